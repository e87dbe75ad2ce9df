//! What a scheme implements: operations on raw bytes.
//!
//! Callers pass slices of exactly the row's lengths, and keys that have passed their import checks.
//! A scheme makes its own random draws: one for each in its specification, in that order.
//!
//! Operations on a private key get its *working key*, which key generation and import write once.
//! A scheme that has nothing to expand leaves it empty, and gets the private key itself.

use crate::kernels::Backend;
use crate::kernels::keccak::Sponge;
use crate::kernels::secret::Wiped;
use crate::{Error, Random};

/// The verdict on a private key that is usable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Health {
    Sound,
    /// It works, but its owner should replace it, for this reason.
    Weak(&'static str),
}

/// Making and checking keys.
pub(crate) trait Keys: Sync {
    /// The most stack that an operation on secrets uses, which is wiped after each. `tests/wiping.rs` checks it.
    fn stack_len(&self) -> usize;

    /// How much of the private key the authors' known-answer files (`.rsp`) hold, if they publish any.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    fn known_answer_key_len(&self) -> Option<usize> {
        None
    }

    /// The length of the working key.
    fn working_len(&self) -> usize {
        0
    }

    fn keygen(
        &self,
        backend: Backend,
        random: &mut dyn Random,
        public: &mut [u8],
        private: &mut [u8],
        working: &mut [u8],
    ) -> Result<(), Error>;

    /// The import checks of a public key, beyond its length.
    fn check_public(&self, _backend: Backend, _public: &[u8]) -> Result<(), Error> {
        Ok(())
    }

    /// Runs the import checks of a private key, and writes its public half and its working key.
    fn import_private(
        &self,
        backend: Backend,
        private: &[u8],
        public: &mut [u8],
        working: &mut [u8],
    ) -> Result<Health, Error>;
}

pub(crate) trait Kem: Keys {
    fn ciphertext_len(&self) -> usize;

    fn encaps(
        &self,
        backend: Backend,
        public: &[u8],
        random: &mut dyn Random,
        ciphertext: &mut [u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error>;

    /// A scheme that rejects explicitly gives [`Error::CiphertextRejected`], whichever test failed.
    fn decaps(
        &self,
        backend: Backend,
        key: &[u8],
        ciphertext: &[u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error>;

    /// Whether the specification's decapsulation starts from the seed. Other implementations are then
    /// timed with the expansion, and so the benchmark includes it.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    fn is_specified_from_seed(&self) -> bool {
        false
    }
}

/// Signing and verifying see the message only through a 64-byte digest, so both can stream.
pub(crate) trait Signature: Keys {
    fn signature_len(&self) -> usize;

    /// The sponge that gives the digest once it has absorbed the message. `context` has at most 255 bytes.
    fn message_sponge(&self, backend: Backend, public: &[u8], context: &[u8]) -> Sponge;

    /// The same sponge, for one who has the private key, which may spare hashing the public one.
    fn signer_sponge(&self, backend: Backend, public: &[u8], _key: &[u8], context: &[u8]) -> Sponge {
        self.message_sponge(backend, public, context)
    }

    fn sign(
        &self,
        backend: Backend,
        key: &[u8],
        digest: &[u8; 64],
        random: &mut dyn Random,
        signature: &mut [u8],
    ) -> Result<(), Error>;

    fn verify(
        &self,
        backend: Backend,
        public: &[u8],
        digest: &[u8; 64],
        signature: &[u8],
    ) -> Result<(), Error>;
}

pub(crate) trait Nike: Keys {
    /// Writes the raw shared value, which is as long as a public key.
    fn agree(&self, backend: Backend, key: &[u8], peer: &[u8], shared: &mut [u8]);
}

/// What the operations on a private key are given.
pub(crate) fn operand<'a>(private: &'a [u8], working: &'a [u8]) -> &'a [u8] {
    if working.is_empty() { private } else { working }
}

/// Makes one draw of `N` bytes. The copies that returning it may leave are on the stack that the guard wipes.
#[inline(always)]
pub(crate) fn draw<const N: usize>(random: &mut dyn Random) -> Result<Wiped<[u8; N]>, Error> {
    let mut bytes = Wiped::<[u8; N]>::zeroed();
    random.fill(&mut *bytes)?;
    Ok(bytes)
}

/// Gives its draws in order from the sponge's output.
impl Random for Sponge {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        self.squeeze(bytes);
        Ok(())
    }
}
