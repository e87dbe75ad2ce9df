//! Public keys.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::{SharedSecret, check_length};
use crate::kernels::secret::declassify;
use crate::{Backend, Error, Random, Scheme};

/// A public key that has passed its scheme's checks. It does its work on the back end it was made with.
#[derive(Clone)]
pub struct PublicKey {
    pub(super) scheme: &'static Scheme,
    pub(super) backend: Backend,
    pub(super) bytes: Vec<u8>,
}

impl PublicKey {
    /// Imports and checks a raw public key.
    pub fn from_bytes(scheme: &'static Scheme, backend: Backend, bytes: &[u8]) -> Result<Self, Error> {
        check_length("public key", scheme.public_len, bytes)?;
        scheme.keys().check_public(backend, bytes)?;
        Ok(Self { scheme, backend, bytes: bytes.to_vec() })
    }

    /// The key's scheme.
    pub fn scheme(&self) -> &'static Scheme {
        self.scheme
    }

    /// The raw key, as the scheme's specification encodes it.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Makes a fresh secret, and the ciphertext from which the private key recovers it.
    pub fn encapsulate(&self, random: &mut dyn Random) -> Result<(Vec<u8>, SharedSecret), Error> {
        let kem = self.scheme.kem()?;
        let mut ciphertext = vec![0; kem.ciphertext_len()];
        let secret = SharedSecret::written_by(|secret| {
            self.scheme.guarded(|| kem.encaps(self.backend, &self.bytes, random, &mut ciphertext, secret))
        })?;
        // Public: the ciphertext is what gets sent.
        declassify(ciphertext.as_mut_slice());
        Ok((ciphertext, secret))
    }
}

impl PartialEq for PublicKey {
    fn eq(&self, other: &Self) -> bool {
        self.scheme == other.scheme && self.bytes == other.bytes
    }
}

impl Eq for PublicKey {}

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PublicKey").field("scheme", &self.scheme).finish_non_exhaustive()
    }
}
