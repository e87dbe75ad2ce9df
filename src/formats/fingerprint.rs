//! The short name of a public key.

use std::fmt;

use base64ct::{Base64Unpadded, Encoding};
use ring::digest::{Context, SHA256};

use crate::PublicKey;

/// SHA-256 of the scheme's name, a zero byte and the raw public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint([u8; 32]);

impl PublicKey {
    /// The key's short name.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut hash = Context::new(&SHA256);
        for part in [self.scheme().name().as_bytes(), &[0], self.as_bytes()] {
            hash.update(part);
        }
        let mut digest = [0; 32];
        digest.copy_from_slice(hash.finish().as_ref());
        Fingerprint(digest)
    }
}

impl Fingerprint {
    pub(super) const PREFIX: &str = "SHA256:";
    pub(super) const TEXT_LEN: usize = Self::PREFIX.len() + 43;

    /// The fingerprint with this digest.
    pub fn from_bytes(digest: [u8; 32]) -> Self {
        Self(digest)
    }

    /// The digest.
    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }

    /// Reads the form that `Display` writes: `SHA256:` and 43 characters of base64.
    pub fn parse(text: &str) -> Option<Self> {
        let digest = Base64Unpadded::decode_vec(text.strip_prefix(Self::PREFIX)?).ok()?;
        digest.try_into().ok().map(Self)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::PREFIX, Base64Unpadded::encode_string(&self.0))
    }
}
