//! Where random bytes come from.

use crate::Error;

/// A source of secret random bytes.
///
/// Each draw in a scheme's specification is one call of [`fill`](Self::fill), in the specified
/// order, so a deterministic generator reproduces the official known answers.
pub trait Random {
    /// Fills all of `bytes`, or fails with [`Error::Random`].
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error>;
}

/// The operating system's random source.
#[cfg(feature = "std")]
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemRandom;

#[cfg(feature = "std")]
impl Random for SystemRandom {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        getrandom::fill(bytes).map_err(|_| Error::Random)
    }
}

/// Gives every byte of every draw one value.
pub(crate) struct Constant(pub(crate) u8);

impl Random for Constant {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        bytes.fill(self.0);
        Ok(())
    }
}

/// Any cryptographic generator of the `rand_core` crate, as a [`Random`].
#[cfg(feature = "rand_core")]
#[derive(Clone, Debug)]
pub struct FromRng<R>(pub R);

#[cfg(feature = "rand_core")]
impl<R: rand_core::TryCryptoRng> Random for FromRng<R> {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        self.0.try_fill_bytes(bytes).map_err(|_| Error::Random)
    }
}
