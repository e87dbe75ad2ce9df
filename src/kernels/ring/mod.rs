//! Inner products in Z\[X\]/(X^256 + 1) modulo a power of two, in wrapping 16-bit lanes.
//!
//! With y = X^16, a polynomial is a_0 + a_1 X + ... + a_15 X^15 over the small ring
//! R = Z\[y\]/(y^16 + 1). A [`Evaluation`] evaluates it at enough points to fix a product, the values are
//! multiplied in R with one point to a lane, and a whole inner product is interpolated once.
//! Interpolation divides by a power of two, which is paid for with the bits above the modulus.
//! No prime is involved, so factors may have any size and sign.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod lanes;
#[cfg(neon)]
mod neon;
mod nussbaumer;
mod pointwise;
mod portable;
#[cfg(test)]
mod tests;
mod toom;
mod transform;
#[cfg(feature = "cli")]
mod workloads;

use bytemuck::{Pod, Zeroable};

use self::lanes::{Lanes, Row};
pub(crate) use self::nussbaumer::Narrow;
pub(crate) use self::toom::Wide;
#[cfg(feature = "cli")]
pub(super) use self::workloads::WORKLOADS;
use super::Backend;
use super::packing::packed_len;
use super::secret::Wiped;

/// Coefficients modulo 2^16, the constant term first. Negative ones are in two's complement.
pub(crate) type Poly = [u16; 256];

/// Eight coefficients of the values at sixteen points, with one point to a lane.
type Block = [Row; 8];

/// Room for the values at every point of either method, one to a row.
type Scratch = [Row; 64];

/// A choice of evaluation points: [`Narrow`] or [`Wide`].
pub(crate) trait Evaluation {
    /// The values of one polynomial: three blocks for each sixteen points. Back ends order them differently.
    type Spectrum: Pod + AsRef<[Block]> + AsMut<[Block]>;

    /// Writes the values of the polynomial with these coefficients in R.
    fn evaluate<V: Lanes>(coefficients: &[V; 16], values: &mut Scratch);

    /// Finds the product that has these values, reduced by X^16 = y. It may overwrite them.
    fn interpolate<V: Lanes>(values: &mut Scratch) -> [V; 16];

    /// The same two steps in assembly, each with the transposition on the side of the spectrum.
    #[cfg(neon)]
    const NEON: neon::Transforms<Self::Spectrum>;
}

/// The widths that a transform can read without unpacking them first.
const PACKED_WIDTHS: [usize; 5] = [8, 9, 10, 11, 13];

/// A polynomial as it is handed to a transform.
#[derive(Clone, Copy)]
enum Multiplicand<'a> {
    Plain(&'a Poly),
    /// One of [`PACKED_WIDTHS`], and exactly the bytes of one polynomial of that width.
    Packed(usize, &'a [u8]),
}

/// A secret vector of `K` polynomials, transformed once for any number of inner products.
///
/// It is large and wiped on drop, so make it where it is used and lend it out by reference.
pub(crate) struct SpectralVector<M: Evaluation, const K: usize> {
    backend: Backend,
    row: [M::Spectrum; K],
    vector: Wiped<[M::Spectrum; K]>,
    sum: Wiped<M::Spectrum>,
    scratch: Wiped<Scratch>,
}

impl<M: Evaluation, const K: usize> SpectralVector<M, K> {
    /// The zero vector.
    #[inline(always)]
    pub(crate) fn new(backend: Backend) -> Self {
        const { assert!(K > 0) };
        Self {
            backend,
            row: Zeroable::zeroed(),
            vector: Wiped::zeroed(),
            sum: Wiped::zeroed(),
            scratch: Wiped::zeroed(),
        }
    }

    /// Replaces one polynomial of the vector.
    pub(crate) fn set(&mut self, index: usize, poly: &Poly) {
        forward::<M>(self.backend, Multiplicand::Plain(poly), &mut self.scratch, &mut self.vector[index]);
    }

    /// Writes the inner product with a public `row`, modulo 2^11 for [`Narrow`] and 2^13 for [`Wide`].
    pub(crate) fn dot(&mut self, row: &[Poly; K], product: &mut Poly) {
        self.dot_sources(row.each_ref().map(Multiplicand::Plain), product);
    }

    /// Like [`dot`](Self::dot), and faster, for a row that is still packed with one of [`PACKED_WIDTHS`].
    ///
    /// Only the low `width` bits of the product mean anything. Each slice is read from its start,
    /// and may be longer than one polynomial.
    pub(crate) fn dot_packed(&mut self, width: usize, row: [&[u8]; K], product: &mut Poly) {
        assert!(PACKED_WIDTHS.contains(&width));
        self.dot_sources(row.map(|bytes| Multiplicand::Packed(width, &bytes[..packed_len(width)])), product);
    }

    fn dot_sources(&mut self, row: [Multiplicand<'_>; K], product: &mut Poly) {
        let Self { backend, row: spectra, vector, sum, scratch } = self;
        for (source, spectrum) in row.into_iter().zip(spectra.iter_mut()) {
            forward::<M>(*backend, source, scratch, spectrum);
        }
        multiply::<M>(*backend, spectra, &**vector, sum);
        inverse::<M>(*backend, sum, scratch, product);
    }
}

fn forward<M: Evaluation>(
    backend: Backend,
    source: Multiplicand<'_>,
    scratch: &mut Scratch,
    spectrum: &mut M::Spectrum,
) {
    dispatch!(backend, forward::<M>(source, scratch, spectrum));
}

fn multiply<M: Evaluation>(
    backend: Backend,
    row: &[M::Spectrum],
    vector: &[M::Spectrum],
    sum: &mut M::Spectrum,
) {
    dispatch!(backend, multiply::<M>(row, vector, sum));
}

fn inverse<M: Evaluation>(backend: Backend, sum: &M::Spectrum, scratch: &mut Scratch, product: &mut Poly) {
    dispatch!(backend, inverse::<M>(sum, scratch, product));
}
