//! The public keys that a file is sealed to.

use std::collections::HashSet;

use super::{Half, KeyFile, Purpose};
use crate::cli::arguments::KeySource;
use crate::cli::{Error, Result, Session, wording};
use pqtool::formats::age::MAX_STANZAS;
use pqtool::formats::{Fingerprint, Item};
use pqtool::{Kind, PublicKey, Scheme, Standing};

#[derive(Default)]
pub(crate) struct RecipientList {
    /// In the order given, without repeats.
    pub(crate) keys: Vec<PublicKey>,
    fingerprints: HashSet<Fingerprint>,
    /// Whether the form of some key rules out a typing mistake.
    pub(crate) any_vouched: bool,
}

impl RecipientList {
    pub(crate) fn load(
        session: &Session,
        sources: &[KeySource],
        scheme: Option<&'static Scheme>,
    ) -> Result<Self> {
        let purpose = Purpose::Produce(Kind::Kem);
        let mut list = Self::default();
        for source in sources {
            let file = KeyFile::load(session, source, scheme, Half::Public)?;
            file.check_lapse(purpose)?;
            file.public_keys(purpose)?.into_iter().try_for_each(|key| list.add(&file.name, key))?;
            list.any_vouched |=
                file.items.iter().any(|item| matches!(item, Item::Public { vouched: true, .. }));
        }
        Ok(list)
    }

    fn add(&mut self, name: &str, key: &PublicKey) -> Result<()> {
        if key.scheme().standing() == Standing::Broken {
            let reason = wording::caution_sentence(key.scheme()).unwrap_or_default();
            return Err(Error::failed(format!("{name} can never be a recipient, because {reason}"))
                .hint("ask its owner for a key of x-wing or smaug-128"));
        }
        if self.fingerprints.insert(key.fingerprint()) {
            self.keys.push(key.clone());
        }
        if self.keys.len() > MAX_STANZAS {
            return Err(Error::failed(format!(
                "{name} brings too many recipients: the limit is {MAX_STANZAS}"
            )));
        }
        Ok(())
    }

    pub(crate) fn contains(&self, fingerprint: Fingerprint) -> bool {
        self.fingerprints.contains(&fingerprint)
    }
}
