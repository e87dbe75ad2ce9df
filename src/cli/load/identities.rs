//! Finding the private key that opens a sealed file.

use pqtool::formats::age::{FileKey, Identity, SealedFile, Stanza};
use pqtool::formats::{Fingerprint, Item};
use pqtool::keyring::Lapse;
use pqtool::{Kind, PublicKey, Scheme};

use super::key_file::{Half, KeyFile, fingerprint_of};
use super::purpose::Purpose;
use crate::cli::arguments::KeySource;
use crate::cli::io::report;
use crate::cli::passphrase::Unlocker;
use crate::cli::{Error, Result, Session};

const PURPOSE: Purpose = Purpose::Consume(Kind::Kem);

struct Candidate {
    name: String,
    lapse: Option<Lapse>,
    /// Whether the user has been told of the lapse.
    warned: bool,
    item: Item,
}

/// Private keys to try. A protected one is unlocked at most once, and only if no other will do.
pub(crate) struct Identities {
    /// The one that last opened a file is first.
    ready: Vec<Candidate>,
    locked: Vec<Candidate>,
    pub(super) unlocker: Unlocker,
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
            for (name, entry) in session.known.entries()? {
                let added =
                    entry.as_ref().map_err(Error::clone).and_then(|entry| match entry.scheme().kind() {
                        Kind::Kem if entry.private.is_some() => {
                            identities.add(KeyFile::of_entry(session, name, entry, Half::Private)?)
                        }
                        _ => Ok(()),
                    });
                added.unwrap_or_else(report::warning);
            }
        }
        for keys in [&mut identities.ready, &mut identities.locked] {
            keys.sort_by_key(|key| key.lapse.is_some());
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
            list.push(Candidate { name: file.name.clone(), lapse: file.lapse, warned: false, item });
        }
        Ok(())
    }

    /// The file key, or an error that says why there is none.
    pub(super) fn unlock(&mut self, name: &str, file: &SealedFile<'_>) -> Result<FileKey> {
        let Some(file_key) = self.search(name, file, true)? else {
            return Err(match self.unlock_failure.clone() {
                Some(failure) => failure.hint(format!("no other key opens {name}")),
                None => self.no_match(name, file),
            }
            .because("no-key"));
        };
        let opener = &mut self.ready[0];
        if !std::mem::replace(&mut opener.warned, true) {
            PURPOSE.check_lapse(&opener.name, opener.lapse)?;
        }
        Ok(file_key)
    }

    /// The name of a key that opens the file, and the file key. Nobody is asked for a passphrase.
    pub(crate) fn opener(&mut self, name: &str, file: &SealedFile<'_>) -> Result<Option<(String, FileKey)>> {
        let found = self.search(name, file, !self.unlocker.would_ask())?;
        Ok(found.map(|file_key| (self.ready[0].name.clone(), file_key)))
    }

    /// The names of the keys that are still locked and might open the file.
    pub(crate) fn untried(&self, file: &SealedFile<'_>) -> Vec<String> {
        self.locked.iter().filter(|key| may_open(key, file)).map(|key| key.name.clone()).collect()
    }

    /// The fingerprints of the keys that were given, as far as they are known without a passphrase.
    pub(super) fn given_fingerprints(&self) -> impl Iterator<Item = Fingerprint> {
        let given = self.ready.iter().chain(&self.locked).filter(|_| !self.from_keyring);
        given.filter_map(|key| fingerprint_of(&key.item))
    }

    /// The name and public half of a given key that is `wanted`. Those that may be it are unlocked to find out.
    pub(super) fn find_given(
        &mut self,
        wanted: impl Fn(Fingerprint) -> bool,
    ) -> Result<Option<(String, PublicKey)>> {
        while !self.from_keyring {
            let mut halves = self.ready.iter().filter_map(|key| Some((&key.name, key.item.public_key()?)));
            if let Some((name, key)) = halves.find(|(_, key)| wanted(key.fingerprint())) {
                return Ok(Some((name.clone(), key.clone())));
            }
            if !self.unlock_next(|key| fingerprint_of(&key.item).is_none_or(&wanted)) {
                return self.unlock_failure.clone().map_or(Ok(None), Err);
            }
        }
        Ok(None)
    }

    /// Moves the key that opens the file to the front, since the next file is likely to have the same.
    fn search(&mut self, name: &str, file: &SealedFile<'_>, may_unlock: bool) -> Result<Option<FileKey>> {
        let mut index = 0;
        while index < self.ready.len() || (may_unlock && self.unlock_next(|key| may_open(key, file))) {
            let Some(candidate) = self.ready.get(index) else { continue };
            let found = identity_of(&candidate.item).map_or(Ok(None), |identity| file.unlock(identity));
            if let Some(file_key) =
                found.map_err(|error| Error::sealed(format!("cannot open {name}"), error))?
            {
                self.ready[..=index].rotate_right(1);
                return Ok(Some(file_key));
            }
            index += 1;
        }
        Ok(None)
    }

    /// Tries to unlock the first key that is `wanted`, and returns whether there was one.
    fn unlock_next(&mut self, wanted: impl Fn(&Candidate) -> bool) -> bool {
        let Some(index) = self.locked.iter().position(wanted) else { return false };
        let Candidate { name, lapse, warned, item } = self.locked.remove(index);
        if let Item::Protected(key) = item {
            let unlocked = |item| Candidate { name: name.clone(), lapse, warned, item };
            match self.unlocker.unlock(&name, &key) {
                Ok((items, _)) => self.ready.extend(items.into_iter().map(unlocked)),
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

fn identity_of(item: &Item) -> Option<&dyn Identity> {
    match item {
        Item::Private(key) => Some(key),
        Item::Classic(identity) => Some(identity),
        _ => None,
    }
}

/// A protected key that does not state its scheme may open anything.
fn may_open(key: &Candidate, file: &SealedFile<'_>) -> bool {
    key.item
        .scheme()
        .is_none_or(|scheme| file.recipient_stanzas().any(|stanza| stanza.scheme() == Some(scheme)))
}
