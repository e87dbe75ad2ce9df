//! What Saber and round-1 SMAUG need from a multiplier.
//!
//! The table of schemes uses only [`ring`]. The source papers' multipliers implement the same
//! traits, so that the benchmark compares them inside the very same scheme code.

use crate::kernels::Backend;
use crate::kernels::packing::{packed_len, unpack};
use crate::kernels::ring::{self, Poly};

/// A way to multiply in Z\[X\]/(X^256 + 1) modulo a power of two.
pub(crate) trait Multiplier: Sync {
    /// A vector of `K` zero polynomials. It is large, so lend it out and do not move it.
    fn vector<const K: usize>(&self, backend: Backend) -> impl SecretVector<K>;
}

/// A vector of small polynomials, kept in the form that its multiplier prefers.
pub(crate) trait SecretVector<const K: usize> {
    fn set(&mut self, index: usize, poly: &Poly);

    /// Writes the inner product with a public `row`.
    fn dot(&mut self, row: &[Poly; K], product: &mut Poly);

    /// The same modulo 2^`width`, for a row whose slices each start with a packed polynomial.
    fn dot_packed(&mut self, backend: Backend, width: usize, row: [&[u8]; K], product: &mut Poly) {
        let mut polys = [[0; 256]; K];
        for (poly, bytes) in polys.iter_mut().zip(row) {
            unpack(backend, width, &bytes[..packed_len(width)], poly);
        }
        self.dot(&polys, product);
    }
}

impl<M: ring::Evaluation + Sync> Multiplier for M {
    #[inline(always)]
    fn vector<const K: usize>(&self, backend: Backend) -> impl SecretVector<K> {
        ring::SpectralVector::<M, K>::new(backend)
    }
}

impl<M: ring::Evaluation, const K: usize> SecretVector<K> for ring::SpectralVector<M, K> {
    fn set(&mut self, index: usize, poly: &Poly) {
        Self::set(self, index, poly);
    }

    fn dot(&mut self, row: &[Poly; K], product: &mut Poly) {
        Self::dot(self, row, product);
    }

    fn dot_packed(&mut self, _: Backend, width: usize, row: [&[u8]; K], product: &mut Poly) {
        Self::dot_packed(self, width, row, product);
    }
}
