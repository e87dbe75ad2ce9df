//! The comment lines that say which key a file belongs to.

use super::{Error, Fingerprint};
use crate::{PublicKey, Scheme};

/// The `# scheme:` and `# key:` lines above a PEM block. They can cause a refusal, never an acceptance.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Hints {
    /// The scheme.
    pub scheme: Option<&'static Scheme>,
    /// A fingerprint, or its start if the line was wrapped.
    pub key: Option<String>,
}

impl Hints {
    /// Those of a file that belongs to `key`.
    pub fn of(key: &PublicKey) -> Self {
        Self { scheme: Some(key.scheme()), key: Some(key.fingerprint().to_string()) }
    }

    /// The stated fingerprint, if it is not `actual`.
    pub fn other_key_than(&self, actual: Fingerprint) -> Option<&str> {
        self.key.as_deref().filter(|stated| !actual.to_string().starts_with(stated))
    }

    pub(super) fn check_scheme(&self, actual: &'static Scheme) -> Result<(), Error> {
        match self.scheme {
            Some(stated) if stated != actual => Err(Error::SchemeHint { stated, actual }),
            _ => Ok(()),
        }
    }

    /// Refuses a key that differs from its own hints, and tells whether they vouch for it.
    pub(super) fn check_key(&self, key: &PublicKey) -> Result<bool, Error> {
        self.check_scheme(key.scheme())?;
        if self.key.is_none() {
            return Ok(false);
        }
        let actual = key.fingerprint();
        match self.other_key_than(actual) {
            Some(stated) => Err(Error::KeyHint { stated: stated.into(), actual }),
            None => Ok(self.key.as_deref().and_then(Fingerprint::parse).is_some()),
        }
    }
}
