//! The secret that two parties end up sharing.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use ctutils::CtEq;
use zeroize::Zeroizing;

/// A shared secret. It is wiped on drop, compared in constant time, and hidden from `Debug`.
pub struct SharedSecret(pub(super) Zeroizing<Vec<u8>>);

impl SharedSecret {
    /// Has `write` fill in a 32-byte secret where it will stay, so that no copy is left to wipe.
    pub(super) fn written_by<E>(write: impl FnOnce(&mut [u8; 32]) -> Result<(), E>) -> Result<Self, E> {
        let mut secret = Self(Zeroizing::new(vec![0; 32]));
        write(&mut secret.0.as_chunks_mut().0[0])?;
        Ok(secret)
    }

    /// The secret: 32 bytes, unless it came from [`agree_unhashed`](crate::PrivateKey::agree_unhashed).
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

impl PartialEq for SharedSecret {
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes().ct_eq(other.as_bytes()).into()
    }
}

impl Eq for SharedSecret {}

impl fmt::Debug for SharedSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedSecret").finish_non_exhaustive()
    }
}
