//! The keyring's private keys, each imported or unlocked only when a file may need it.

use std::io;

use super::client::Client;
use pqtool::PrivateKey;
use pqtool::formats::age::Stanza;
use pqtool::formats::{self, Item, Protected, SecretBytes};
use pqtool::keyring::{Entry, Keyring, Name};

const TRIES: usize = 3;
/// As the command's default: 1 GiB.
const MAX_WORK_FACTOR: u8 = 20;

pub(super) struct StoredKeys {
    /// Unprotected keys first, and among equals the active ones.
    untried: Vec<(Name, Entry)>,
    /// Why entries could not be read. It matters only if no other key opens a file.
    faults: Vec<String>,
    /// Those that have unlocked a key, since several keys often share one.
    passphrases: Vec<SecretBytes>,
}

impl StoredKeys {
    pub(super) fn of(keyring: Option<&Keyring>) -> Result<Self, String> {
        let keyring = keyring.ok_or("cannot find pqtool's keyring; set PQTOOL_HOME to its folder")?;
        let (mut untried, mut faults) = (Vec::new(), Vec::new());
        for (name, entry) in keyring.entries().map_err(|error| error.to_string())? {
            match entry {
                Ok(entry) if entry.private.is_some() => untried.push((name, entry)),
                Ok(_) => {}
                Err(error) => faults.push(error.to_string()),
            }
        }
        untried.sort_by_key(|(_, entry)| {
            (entry.private.as_ref().is_some_and(|half| half.protected), entry.lapse().is_some())
        });
        Ok(Self { untried, faults, passphrases: Vec::new() })
    }

    /// Another key of a scheme that `stanzas` have. One that cannot be had is only mentioned, because an
    /// error would keep the client from trying its other identities.
    pub(super) fn next_for(
        &mut self,
        stanzas: &[Stanza],
        client: &mut Client<'_>,
    ) -> io::Result<Option<PrivateKey>> {
        let schemes: Vec<_> = stanzas.iter().filter_map(Stanza::scheme).collect();
        while let Some(index) = self.untried.iter().position(|(_, entry)| schemes.contains(&entry.scheme())) {
            let (name, entry) = self.untried.remove(index);
            let items = match formats::read(entry.private.as_ref().map_or(&[], |half| &half.text)) {
                Ok(items) => match &items[..] {
                    [Item::Protected(key)] => self.unlock(&name, key, client)?,
                    _ => Ok(items),
                },
                Err(error) => Err(error.to_string()),
            };
            match items.map(|mut items| items.pop()) {
                Ok(Some(Item::Private(key))) => {
                    client.warn_of_weakness(format!("@{name}"), &key)?;
                    return Ok(Some(key));
                }
                Ok(_) => client.show(format!("cannot use @{name}: it holds no private key"))?,
                Err(error) => client.show(format!("cannot use @{name}: {error}"))?,
            }
        }
        self.faults.drain(..).try_for_each(|fault| client.show(fault)).map(|()| None)
    }

    fn unlock(
        &mut self,
        name: &Name,
        key: &Protected,
        client: &mut Client<'_>,
    ) -> io::Result<Result<Vec<Item>, String>> {
        let attempt = |passphrase: &SecretBytes| match key.unlock(passphrase, MAX_WORK_FACTOR) {
            Err(formats::Error::WrongPassphrase) => None,
            outcome => Some(outcome.map_err(|error| error.to_string())),
        };
        if let Some(outcome) = self.passphrases.iter().find_map(attempt) {
            return Ok(outcome);
        }
        for tried in 0..TRIES {
            let again = if tried == 0 { "" } else { "Wrong passphrase. " };
            let answer = client.ask_secretly(format!("{again}Passphrase for pqtool's key @{name}:"))?;
            let Some(passphrase) = answer.filter(|answer| !answer.is_empty()) else {
                return Ok(Err("it is protected, and no passphrase was given".into()));
            };
            if let Some(outcome) = attempt(&passphrase) {
                self.passphrases.push(passphrase);
                return Ok(outcome);
            }
        }
        Ok(Err(formats::Error::WrongPassphrase.to_string()))
    }
}
