//! What the keyring knows of keys, however they were given. It is read at most once in a run.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::OnceLock;

use pqtool::formats::Fingerprint;
use pqtool::keyring::{self, Entry, Keyring, Name};

use super::io::report;
use super::{Error, Result};

type NamedEntry = (Name, Result<Entry>);

#[derive(Default)]
pub(crate) struct KnownKeys {
    entries: OnceLock<Result<Vec<NamedEntry>>>,
    revoked: OnceLock<Result<BTreeSet<Fingerprint>>>,
}

impl KnownKeys {
    /// Every entry, in order of name.
    pub(crate) fn entries(&self) -> Result<&[NamedEntry]> {
        let read = || {
            let entries = Keyring::locate()?.entries()?.into_iter();
            Ok(entries.map(|(name, entry)| (name, entry.map_err(Error::from))).collect())
        };
        self.entries.get_or_init(read).as_deref().map_err(Error::clone)
    }

    /// The entry of this key: of several, one that has lapsed. What cannot be read is not found.
    pub(crate) fn find(&self, key: Fingerprint) -> Option<(&Name, &Entry)> {
        let readable =
            self.entries().ok()?.iter().filter_map(|(name, entry)| Some((name, entry.as_ref().ok()?)));
        readable
            .filter(|(_, entry)| entry.fingerprint() == key)
            .min_by_key(|(_, entry)| entry.lapse().is_none())
    }

    /// Fails if there is a list that cannot be read in full.
    pub(crate) fn is_revoked(&self, key: Fingerprint) -> Result<bool> {
        Ok(self.revoked.get_or_init(read_revoked).as_ref().map_err(Error::clone)?.contains(&key))
    }

    /// For a key that is to seal or sign, which the user knows as `name`.
    pub(crate) fn check_not_revoked(&self, name: impl Display, key: Fingerprint) -> Result<()> {
        if self.is_revoked(key)? {
            return Err(Error::failed(format!("{name} is revoked ({key}), so it no longer seals or signs"))
                .hint("use another key; 'pqtool key list' shows which are current"));
        }
        Ok(())
    }
}

fn read_revoked() -> Result<BTreeSet<Fingerprint>> {
    let is_default = || std::env::var_os("PQTOOL_HOME").is_none_or(|folder| folder.is_empty());
    match Keyring::locate().and_then(|keyring| keyring.revoked()) {
        Err(keyring::Error::NoHome) => Ok(BTreeSet::new()),
        // A service often runs with the HOME of whoever started it.
        Err(error @ keyring::Error::Unreachable { .. }) if is_default() => {
            report::warning(format!("{}; no key counts as revoked", Error::from(error)));
            Ok(BTreeSet::new())
        }
        listed => Ok(listed?),
    }
}
