//! Polynomials from seeds. Each has its own numbered stream, so that all can be hashed side by side.

use core::ops::RangeInclusive;

use super::params::MAX_POLYS;
use crate::Error;
use crate::kernels::Backend;
use crate::kernels::haetae::{N, Poly, Residues, ternary, uniform};
use crate::kernels::keccak::Function;
use crate::kernels::secret::{Wiped, declassified, declassify};
use crate::schemes::streams::Streams;

/// Hands out stream numbers in order, and fails where the reference would wrap around.
#[derive(Default)]
pub(super) struct Nonces {
    next: usize,
}

impl Nonces {
    /// The next `count` numbers, which stay unused.
    pub(super) fn peek(&self, count: usize) -> Result<RangeInclusive<u16>, Error> {
        let last = u16::try_from(self.next + count - 1).map_err(|_| Error::AttemptsExhausted)?;
        Ok(self.next as u16..=last)
    }

    pub(super) fn take(&mut self, count: usize) -> Result<RangeInclusive<u16>, Error> {
        let nonces = self.peek(count)?;
        self.next += count;
        Ok(nonces)
    }
}

/// Samples one uniform polynomial for each nonce.
pub(super) fn uniform(
    backend: Backend,
    polys: &mut [Residues],
    seed: &[u8],
    nonces: impl ExactSizeIterator<Item = u16>,
) {
    /// Enough words to make up for those that are refused, nearly always.
    const SPARE: usize = 12;
    let mut streams = Streams::new(backend, Function::Shake128, seed, nonces);
    streams.read(polys.iter_mut().map(bytemuck::bytes_of_mut));
    for (poly, sponge) in polys.iter_mut().zip(streams.sponges()) {
        let mut kept = uniform::keep_residues(backend, poly);
        while kept < N {
            let mut spare = [0; SPARE];
            sponge.squeeze(bytemuck::bytes_of_mut(&mut spare));
            let count = uniform::keep_residues_of(&mut spare).min(N - kept);
            poly[kept..kept + count].copy_from_slice(&spare[..count]);
            kept += count;
        }
    }
}

/// Samples one secret polynomial with coefficients −1, 0 and 1 for each nonce.
pub(super) fn ternary(backend: Backend, polys: &mut [Poly], seed: &[u8], nonces: RangeInclusive<u16>) {
    let mut streams = Streams::new(backend, Function::Shake256, seed, nonces);
    let mut buffers = Wiped::<[ternary::Padded; MAX_POLYS]>::zeroed();
    streams.read(buffers.iter_mut().map(|bytes| bytes.as_mut_slice()));
    for ((poly, sponge), bytes) in polys.iter_mut().zip(streams.sponges()).zip(buffers.iter_mut()) {
        let mut usable = bytes.map(|byte| byte < ternary::BYTE_LIMIT);
        // Public: a dropped byte is never used, and says nothing about the bytes that are kept.
        declassify(&mut usable);
        let mut kept = 0;
        for (index, usable) in usable.into_iter().enumerate() {
            bytes[kept] = bytes[index];
            kept += usize::from(usable);
        }
        while kept < ternary::BYTES {
            sponge.squeeze(&mut bytes[kept..=kept]);
            // Public: as above.
            kept += usize::from(declassified(bytes[kept] < ternary::BYTE_LIMIT));
        }
        ternary::digits(backend, poly, bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nonces_end_instead_of_wrapping() {
        let mut nonces = Nonces::default();
        assert_eq!(nonces.take(65_530).unwrap().last(), Some(65_529));
        assert!(matches!(nonces.take(7), Err(Error::AttemptsExhausted)));
        assert!(nonces.take(6).unwrap().eq(65_530..=65_535));
        assert!(matches!(nonces.peek(1), Err(Error::AttemptsExhausted)));
    }
}
