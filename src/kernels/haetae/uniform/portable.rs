//! Rejection sampling in plain Rust.

use crate::kernels::haetae::Q;

/// Moves the little-endian words below q to the front, as numbers, and counts them.
#[inline]
pub(crate) fn keep_residues(words: &mut [u16]) -> usize {
    let mut kept = 0;
    for index in 0..words.len() {
        let word = u16::from_le(words[index]);
        words[kept] = word;
        kept += usize::from(word < Q as u16);
    }
    kept
}
