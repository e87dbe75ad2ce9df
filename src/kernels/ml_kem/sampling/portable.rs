//! Sampling in plain Rust.

use super::Candidates;
use crate::kernels::ml_kem::{Poly, Q};

/// Writes the 12-bit values that are below q, and counts them. What follows them is unspecified.
pub(super) fn keep_residues(bytes: &[u8], residues: &mut Candidates) -> usize {
    let mut kept = 0;
    for &[low, middle, high] in bytes.as_chunks().0 {
        for value in
            [i16::from_le_bytes([low, middle & 15]), (u16::from_le_bytes([middle, high]) >> 4) as i16]
        {
            residues[kept] = value;
            kept += usize::from(value < Q);
        }
    }
    kept
}

/// [`count_bits`] on each nibble, with an `eta` of 2.
pub(super) fn count_nibbles(bytes: &[u8; 128], poly: &mut Poly) {
    for (&byte, pair) in bytes.iter().zip(poly.as_chunks_mut().0) {
        *pair = [byte & 15, byte >> 4].map(i16::from);
    }
    count_bits(poly, 2);
}

/// Replaces each value by the number of ones in its low `eta` bits, less that in the next `eta`.
pub(super) fn count_bits(poly: &mut Poly, eta: usize) {
    let ones = |bits: i16| bits - (bits >> 1) - (bits >> 2);
    poly.iter_mut().for_each(|bits| *bits = ones(*bits & ((1 << eta) - 1)) - ones(*bits >> eta));
}
