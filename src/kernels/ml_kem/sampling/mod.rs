//! Polynomials from the output of an XOF (FIPS 203, section 4.2.2).

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;
mod portable;
#[cfg(test)]
mod tests;

use bytemuck::cast_mut;

use super::{N, Poly};
use crate::kernels::Backend;
use crate::kernels::packing::unpack;

/// One block of SHAKE128.
pub(crate) type Block = [u8; 168];

/// Three blocks, which hold enough residues for 99 polynomials in 100.
pub(crate) type Stream = [u8; 3 * size_of::<Block>()];

/// Room for every 12-bit value of a [`Stream`].
type Candidates = [i16; size_of::<Stream>() / 3 * 2];

/// For each of the eight 12-bit values at the start of a vector, the two bytes that hold it.
#[cfg(any(neon, target_arch = "x86_64"))]
const SPREAD: [u8; 16] = [0, 1, 1, 2, 3, 4, 4, 5, 6, 7, 7, 8, 9, 10, 10, 11];

/// Algorithm 7, SampleNTT, on `stream` and as many `further` blocks as it takes. The bytes must be public.
pub(crate) fn uniform(
    backend: Backend,
    stream: &Stream,
    mut further: impl FnMut(&mut Block),
    poly: &mut Poly,
) {
    let candidates: &mut Candidates = &mut [0; _];
    let mut kept = dispatch!(backend, keep_residues(stream, candidates));
    poly.copy_from_slice(&candidates[..N]);
    while kept < N {
        let block = &mut [0; _];
        further(block);
        let taken = portable::keep_residues(block, candidates).min(N - kept);
        poly[kept..kept + taken].copy_from_slice(&candidates[..taken]);
        kept += taken;
    }
}

/// Algorithm 8, SamplePolyCBD, for an `eta` of 2 or 3. It takes 64 `eta` bytes.
pub(crate) fn binomial(backend: Backend, eta: usize, bytes: &[u8], poly: &mut Poly) {
    if let Some(nibbles) = bytes.as_array() {
        return dispatch!(backend, count_nibbles(nibbles, poly));
    }
    unpack(backend, 2 * eta, bytes, cast_mut::<_, [u16; N]>(poly));
    dispatch!(backend, count_bits(poly, eta));
}
