//! Finding the private key that opens a sealed file.

use std::fs;
use std::io::Read;
use std::path::Path;

use super::{Half, KeyFile, Purpose, RecipientList};
use crate::cli::arguments::{KeySource, Source};
use crate::cli::io::{self, report};
use crate::cli::passphrase::Unlocker;
use crate::cli::{Error, Result, Session};
use pqtool::formats::age::{self, FileKey, Identity, SealedFile, Stanza};
use pqtool::formats::{self, Item};
use pqtool::keyring::{Keyring, Lapse};
use pqtool::{Kind, Scheme};

const PURPOSE: Purpose = Purpose::Consume(Kind::Kem);

struct Candidate {
    name: String,
    lapse: Option<Lapse>,
    item: Item,
}

/// Private keys to try. A protected one is unlocked at most once, and only if no other will do.
pub(crate) struct Identities {
    ready: Vec<Candidate>,
    locked: Vec<Candidate>,
    unlocker: Unlocker,
    /// Why a key could not be unlocked. It matters only if no other opens the file.
    unlock_failure: Option<Error>,
    from_keyring: bool,
}

impl Identities {
    /// The keys in `sources`, or those of the keyring if there are none.
    pub(crate) fn load(
        session: &Session,
        sources: &[KeySource],
        scheme: Option<&'static Scheme>,
        unlocker: Unlocker,
    ) -> Result<Self> {
        let from_keyring = sources.is_empty();
        let mut identities =
            Self { ready: Vec::new(), locked: Vec::new(), unlocker, unlock_failure: None, from_keyring };
        for source in sources {
            identities.add(KeyFile::load(session, source, scheme, Half::Private)?)?;
        }
        if from_keyring {
            for (name, entry) in Keyring::locate()?.entries()? {
                let added = entry.map_err(Error::from).and_then(|entry| match entry.scheme().kind() {
                    Kind::Kem if entry.private.is_some() => {
                        identities.add(KeyFile::of_entry(session, &name, &entry, Half::Private)?)
                    }
                    _ => Ok(()),
                });
                added.unwrap_or_else(report::warning);
            }
        }
        Ok(identities)
    }

    fn add(&mut self, mut file: KeyFile<'_>) -> Result<()> {
        for item in std::mem::take(&mut file.items) {
            if !item.is_private() {
                return Err(file.wrong(&item, "the private key"));
            }
            file.check_scheme(&item, PURPOSE)?;
            let list = if matches!(item, Item::Protected(_)) { &mut self.locked } else { &mut self.ready };
            list.push(Candidate { name: file.name.clone(), lapse: file.lapse, item });
        }
        Ok(())
    }

    /// The file key, or an error that says why there is none.
    pub(crate) fn unlock(&mut self, name: &str, file: &SealedFile<'_>) -> Result<FileKey> {
        if file.needs_passphrase() {
            return Err(Error::rejected(format!("{name} is sealed with a passphrase, not to a key"))
                .hint("open it with 'pqtool open --passphrase'"));
        }
        let Some((file_key, index)) = self.search(name, file, true)? else {
            return Err(match self.unlock_failure.clone() {
                Some(failure) => failure.hint(format!("no other key opens {name}")),
                None => self.no_match(name, file),
            });
        };
        let candidate = &mut self.ready[index];
        PURPOSE.check_lapse(&candidate.name, candidate.lapse.take())?;
        Ok(file_key)
    }

    /// The name of a key that opens the file. Nobody is asked for a passphrase.
    pub(crate) fn opener(&mut self, name: &str, file: &SealedFile<'_>) -> Result<Option<String>> {
        let found = self.search(name, file, !self.unlocker.would_ask())?;
        Ok(found.map(|(_, index)| self.ready[index].name.clone()))
    }

    /// The names of the keys that are still locked and might open the file.
    pub(crate) fn untried(&self, file: &SealedFile<'_>) -> Vec<String> {
        self.locked.iter().filter(|key| may_open(key, file)).map(|key| key.name.clone()).collect()
    }

    /// Whether one of the keys is the private half of a recipient.
    pub(crate) fn vouch_for(&mut self, recipients: &RecipientList) -> Result<bool> {
        loop {
            let mut halves = self.ready.iter().filter_map(|key| key.item.public_key());
            if halves.any(|key| recipients.contains(key.fingerprint())) {
                return Ok(true);
            }
            if self.from_keyring || !self.unlock_next(|_| true) {
                return self.unlock_failure.clone().map_or(Ok(false), Err);
            }
        }
    }

    fn search(
        &mut self,
        name: &str,
        file: &SealedFile<'_>,
        may_unlock: bool,
    ) -> Result<Option<(FileKey, usize)>> {
        let mut index = 0;
        while index < self.ready.len() || (may_unlock && self.unlock_next(|key| may_open(key, file))) {
            let identity: &dyn Identity = match self.ready.get(index).map(|key| &key.item) {
                Some(Item::Private(key)) => key,
                Some(Item::Classic(identity)) => identity,
                _ => continue,
            };
            if let Some(file_key) =
                file.unlock(identity).map_err(|error| Error::sealed(format!("cannot open {name}"), error))?
            {
                return Ok(Some((file_key, index)));
            }
            index += 1;
        }
        Ok(None)
    }

    /// Tries to unlock the first key that is `wanted`, and returns whether there was one.
    fn unlock_next(&mut self, wanted: impl Fn(&Candidate) -> bool) -> bool {
        let Some(index) = self.locked.iter().position(wanted) else { return false };
        let Candidate { name, lapse, item } = self.locked.remove(index);
        if let Item::Protected(key) = item {
            match self.unlocker.unlock(&name, &key) {
                Ok((items, _)) => self.ready.extend(items.into_iter().map(|item| Candidate {
                    name: name.clone(),
                    lapse,
                    item,
                })),
                Err(error) => _ = self.unlock_failure.get_or_insert(error),
            }
        }
        true
    }

    fn no_match(&self, name: &str, file: &SealedFile<'_>) -> Error {
        let describe = |stanza: &Stanza| {
            stanza.scheme().map_or_else(|| format!("{:.40}", stanza.kind()), Scheme::to_string)
        };
        let mut kinds: Vec<String> = file.recipient_stanzas().map(describe).collect();
        kinds.sort();
        kinds.dedup();
        kinds.truncate(8);
        let place = if self.from_keyring { "in the keyring" } else { "among those given" };
        let error = Error::rejected(format!("cannot open {name}: no matching key {place}")).hint(format!(
            "it was sealed to other keys, of type {}, or its header is damaged",
            kinds.join(", ")
        ));
        if self.from_keyring { error.hint("name a key file with -k") } else { error }
    }
}

/// A protected key that does not state its scheme may open anything.
fn may_open(key: &Candidate, file: &SealedFile<'_>) -> bool {
    key.item
        .scheme()
        .is_none_or(|scheme| file.recipient_stanzas().any(|stanza| stanza.scheme() == Some(scheme)))
}

/// Reads the header from `reader`, which is `source`. If that is another kind of file, the error says which.
pub(crate) fn read_sealed<'a>(
    session: &Session,
    source: &Source,
    reader: impl Read + Send + 'a,
) -> Result<SealedFile<'a>> {
    SealedFile::read(reader).map_err(|error| {
        let identified = match (&error, source) {
            (age::Error::NotSealed | age::Error::Armor(_), Source::File(path)) => identify(session, path),
            _ => None,
        };
        match identified {
            Some(what) => Error::rejected(format!("{source} is {what}, not a sealed file"))
                .hint(format!("check the order of the arguments; see 'pqtool {} --help'", session.command)),
            None => Error::sealed(format!("cannot open {source}"), error),
        }
    })
}

/// Only a regular file can be read a second time.
fn identify(session: &Session, path: &Path) -> Option<&'static str> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    match formats::read(&io::read_small(&Source::File(path.to_owned())).ok()?) {
        Ok(items) => items.first().filter(|item| !matches!(item, Item::Sealed)).map(Item::noun),
        Err(formats::Error::Foreign(what)) => Some(what),
        Err(_) => None,
    }
}
