//! A file that was named as a key, and the keys that a command may take from it.

use std::collections::HashSet;
use std::fs::{self, Metadata};

use super::Purpose;
use super::selection::{needed_blocks, too_many};
use crate::cli::arguments::{KeySource, Source};
use crate::cli::io::{Input, report};
use crate::cli::passphrase::Unlocker;
use crate::cli::{Error, Result, Session, system};
use pqtool::formats::{
    self, Block, BlockKind, Contents, Fingerprint, Item, Protected, Protection, SecretBytes,
};
use pqtool::keyring::{Entry, Keyring, Lapse, Name};
use pqtool::{PrivateKey, PublicKey, Scheme};

/// Which half `@NAME` stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Half {
    Public,
    /// The private one, if the keyring has it.
    Private,
}

pub(crate) struct KeyFile<'a> {
    pub(super) session: &'a Session,
    pub(crate) name: String,
    /// At least one.
    pub(crate) items: Vec<Item>,
    pub(crate) lapse: Option<Lapse>,
    /// What `--scheme` says.
    scheme: Option<&'static Scheme>,
    /// The file as it was found, of which `items` are the part that the command needs.
    pub(super) contents: Option<Contents>,
}

impl<'a> KeyFile<'a> {
    pub(crate) fn load(
        session: &'a Session,
        source: &KeySource,
        scheme: Option<&'static Scheme>,
        half: Half,
    ) -> Result<Self> {
        match source {
            KeySource::File(source) => Self::read(session, open_key(source)?, scheme),
            KeySource::Variable(variable) => {
                Self::parse(session, source.to_string(), &variable.read("key")?, scheme)
            }
            KeySource::Literal(text) => Self::parse(session, source.to_string(), text.as_bytes(), scheme),
            KeySource::Keyring(name) => {
                let keyring = Keyring::locate()?;
                let file = Self::of_entry(session, name, &keyring.get(name)?, half)?;
                if let Ok(metadata) = fs::metadata(keyring.path_of(name)) {
                    file.warn_of_exposure(&metadata);
                }
                Ok(Self { scheme, ..file })
            }
        }
    }

    pub(crate) fn read(
        session: &'a Session,
        mut input: Input,
        scheme: Option<&'static Scheme>,
    ) -> Result<Self> {
        let bytes = input.read_small(&[])?;
        let file = Self::parse(session, input.name, &bytes, scheme)?;
        file.warn_of_exposure(&input.metadata);
        Ok(file)
    }

    pub(crate) fn of_entry(session: &'a Session, name: &Name, entry: &Entry, half: Half) -> Result<Self> {
        let private = entry.private.as_ref().filter(|_| half == Half::Private);
        let file = Self::parse(
            session,
            format!("@{name}"),
            private.map_or(entry.public_text(), |private| &private.text),
            None,
        )?;
        if !matches!(&file.items[..], [item] if fingerprint_of(item) == Some(entry.fingerprint())) {
            return Err(Error::failed(format!("@{name} is damaged: its two halves do not belong together")));
        }
        Ok(Self { lapse: entry.lapse(), ..file })
    }

    pub(crate) fn parse(
        session: &'a Session,
        name: String,
        bytes: &[u8],
        scheme: Option<&'static Scheme>,
    ) -> Result<Self> {
        Self::of_scanned(session, name, bytes, formats::scan(bytes), scheme)
    }

    pub(super) fn of_scanned(
        session: &'a Session,
        name: String,
        bytes: &[u8],
        scanned: std::result::Result<Contents, formats::Error>,
        scheme: Option<&'static Scheme>,
    ) -> Result<Self> {
        let imported = match &scanned {
            Ok(contents) => needed_blocks(session, &name, contents)?.into_iter().map(Block::import).collect(),
            Err(error) => Err(error.clone()),
        };
        let as_bare_key = |error| match scheme.and_then(|scheme| formats::bare_key(bytes, scheme)) {
            Some(item) => item.map(|item| vec![item]),
            None => Err(error),
        };
        let mut items: Vec<Item> = imported.or_else(as_bare_key).map_err(|error| match error {
            formats::Error::Unlabelled => unlabelled(&name, bytes, scheme),
            other => Error::format(format!("cannot use {name}"), &other),
        })?;
        // age keeps protected identities in ordinary sealed files.
        if let [item @ Item::Sealed] = &mut items[..]
            && let Some(protected) = Protected::in_sealed_file(bytes)
        {
            *item = Item::Protected(protected);
        }
        // A private key with its own public half beside it is one key.
        let private: HashSet<_> =
            items.iter().filter(|item| item.is_private()).filter_map(fingerprint_of).collect();
        items
            .retain(|item| !matches!(item, Item::Public { key, .. } if !private.is_empty() && private.contains(&key.fingerprint())));
        warn_of_weakness(&name, &items);
        Ok(Self { session, name, items, lapse: None, scheme, contents: scanned.ok() })
    }

    /// What must stand above the key when the file is rewritten. It fails if more than that would be lost.
    pub(crate) fn kept_text(&self) -> Result<SecretBytes> {
        let Some(contents) = &self.contents else { return Ok(SecretBytes::default()) };
        let is_key = |block: &&Block| matches!(block.kind(), BlockKind::PrivateKey | BlockKind::PublicKey);
        let other = contents.blocks().iter().find(|block| !is_key(block));
        let (line, what) = match (other, contents.commented_out_key()) {
            (Some(block), _) if contents.blocks().len() > 1 => (block.line(), block.kind().noun()),
            (_, Some(line)) => (line, "what may be a commented-out key"),
            _ => return Ok(contents.remarks()),
        };
        Err(Error::failed(format!("refusing to rewrite {}: line {line} has {what}", self.name))
            .hint("move that to a file of its own first"))
    }

    /// Of an armored sealed file, the armor as age demands it.
    pub(crate) fn clean_armor(&self) -> Option<String> {
        let ([Item::Sealed], Some(contents)) = (&self.items[..], &self.contents) else { return None };
        contents.blocks().iter().find_map(Block::clean_armor)
    }

    /// Refuses an item whose scheme does not serve `purpose` or contradicts `--scheme`, and a revoked key that is to produce.
    pub(crate) fn check_scheme(&self, item: &Item, purpose: Purpose) -> Result<()> {
        let Some(actual) = item.scheme() else { return Ok(()) };
        purpose.check_scheme(self.session, &self.name, actual)?;
        if let Purpose::Produce(_) = purpose
            && let Some(key) = fingerprint_of(item)
        {
            self.session.known.check_not_revoked(&self.name, key)?;
        }
        match self.scheme.filter(|&stated| stated != actual) {
            Some(stated) => Err(Error::failed(format!(
                "{} is {} of {actual}, but --scheme says {stated}",
                self.name,
                item.noun()
            ))),
            None => Ok(()),
        }
    }

    pub(crate) fn warn_of_exposure<'f>(&self, file: impl Into<Option<&'f Metadata>>) {
        let may_be_data =
            |item: &Item| matches!(item, Item::Protected(key) if key.protection == Protection::Age);
        if file.into().is_some_and(system::is_readable_by_others)
            && self.items.iter().any(|item| item.is_private() && !may_be_data(item))
        {
            report::warning(format!(
                "{} holds a private key that others can read; restrict its permissions with 'chmod 600'",
                self.name
            ));
        }
    }

    /// "alice.pub is a public key; decaps needs the private key".
    pub(crate) fn wrong(&self, item: &Item, needed: &str) -> Error {
        let Self { name, session, .. } = self;
        let error = Error::failed(format!("{name} is {}; {} needs {needed}", item.noun(), session.command));
        match item {
            Item::Classic(_) => error
                .hint("it can only open and reseal old files; make a post-quantum key with 'pqtool keygen'"),
            Item::Sealed => error.hint(format!("open it with 'pqtool open {name}'")),
            Item::Protected(key) if key.protection == Protection::Age => error,
            Item::Private(_) | Item::Protected(_) if needed.contains("public") => {
                error.hint(format!("keep it secret; 'pqtool pubkey {name}' writes its public key"))
            }
            _ => error
                .hint(format!("check the order of the arguments; see 'pqtool {} --help'", session.command)),
        }
    }

    /// Takes out the only item.
    pub(crate) fn only_item(&mut self) -> Result<Item> {
        match <[Item; 1]>::try_from(std::mem::take(&mut self.items)) {
            Ok([item]) => Ok(item),
            Err(items) => Err(too_many(self.session, &self.name, items.len())),
        }
    }

    /// Takes out the only item, unlocking it if it is protected.
    pub(crate) fn unlocked_item(&mut self, purpose: Purpose, unlocker: &Unlocker) -> Result<Item> {
        let mut item = self.only_item()?;
        if let Item::Protected(protected) = &item {
            // Nobody should type a passphrase only to learn that the key is of no use.
            self.check_scheme(&item, purpose)?;
            self.items = unlocker.unlock(&self.name, protected)?.0;
            item = self.only_item()?;
        }
        Ok(item)
    }

    pub(crate) fn private_key(mut self, purpose: Purpose, unlocker: &Unlocker) -> Result<PrivateKey> {
        purpose.check_lapse(&self.name, self.lapse)?;
        let item = self.unlocked_item(purpose, unlocker)?;
        let Item::Private(key) = &item else { return Err(self.wrong(&item, "the private key")) };
        self.check_scheme(&item, purpose)?;
        Ok(key.clone())
    }

    pub(crate) fn public_key(mut self, purpose: Purpose) -> Result<PublicKey> {
        self.check_lapse(purpose)?;
        let item = self.only_item()?;
        self.as_public(&item, purpose).cloned()
    }

    /// All its items, which must be public keys. Whether they have lapsed is left to the caller.
    pub(crate) fn public_keys(&self, purpose: Purpose) -> Result<Vec<&PublicKey>> {
        self.items.iter().map(|item| self.as_public(item, purpose)).collect()
    }

    pub(crate) fn check_lapse(&self, purpose: Purpose) -> Result<()> {
        purpose.check_lapse(&self.name, self.lapse)
    }

    fn as_public<'b>(&self, item: &'b Item, purpose: Purpose) -> Result<&'b PublicKey> {
        let Item::Public { key, .. } = item else { return Err(self.wrong(item, "the public key")) };
        self.check_scheme(item, purpose).map(|()| key)
    }
}

/// A missing file that has the name of a key in the keyring was probably meant as that key.
pub(super) fn open_key(source: &Source) -> Result<Input> {
    Input::open(source).map_err(|error| {
        let name = source.to_string().parse::<Name>().ok();
        match name.filter(|name| Keyring::locate().is_ok_and(|keyring| keyring.get(name).is_ok())) {
            Some(name) => error.hint(format!("for the key of that name in the keyring, write @{name}")),
            None => error,
        }
    })
}

/// How many bytes a file without a label seems meant to stand for.
pub(super) fn bare_len(bytes: &[u8]) -> usize {
    let readings = formats::bare_readings(bytes);
    readings.iter().map(|reading| reading.len()).min().unwrap_or(bytes.len())
}

/// A protected key is taken at its word here, and held to it when it is unlocked.
pub(super) fn fingerprint_of(item: &Item) -> Option<Fingerprint> {
    match item {
        Item::Protected(key) => key.hints.key.as_deref().and_then(Fingerprint::parse),
        other => other.public_key().map(PublicKey::fingerprint),
    }
}

pub(crate) fn warn_of_weakness(name: &str, items: &[Item]) {
    for item in items {
        if let Item::Private(key) = item
            && let Some(reason) = key.weakness()
        {
            report::warning(format!("{name} is a weak key, so replace it: {reason}"));
        }
    }
}

fn unlabelled(name: &str, bytes: &[u8], scheme: Option<&Scheme>) -> Error {
    let Some(scheme) = scheme else {
        return Error::failed(format!("cannot use {name}: it is not a key in PEM, DER or age's form")).hint(
            "if it is a raw or hex key, name its scheme with --scheme; 'pqtool inspect' lists candidates",
        );
    };
    let length = bare_len(bytes);
    let expanded =
        scheme.expanded_private_key_len().map(|length| format!(" or {length}")).unwrap_or_default();
    Error::failed(format!(
        "cannot use {name}: it is neither PEM nor DER, and {length} bytes is the wrong length for a raw key"
    ))
    .hint(format!(
        "a public key of {scheme} has {} bytes, and a private key {}{expanded}",
        scheme.public_key_len(),
        scheme.private_key_len()
    ))
}
