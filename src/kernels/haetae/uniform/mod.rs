//! Rejection sampling of public residues.

use super::{Q, Residues};
use crate::kernels::Backend;

/// Moves the little-endian words below q to the front, as numbers, and counts them.
pub(crate) fn keep_residues(_backend: Backend, words: &mut Residues) -> usize {
    keep_residues_of(words)
}

/// [`keep_residues`] for any number of words.
pub(crate) fn keep_residues_of(words: &mut [u16]) -> usize {
    let mut kept = 0;
    for index in 0..words.len() {
        let word = u16::from_le(words[index]);
        words[kept] = word;
        kept += usize::from(word < Q as u16);
    }
    kept
}
