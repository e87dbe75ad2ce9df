//! Rejection sampling of public residues.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;
mod portable;

pub(crate) use portable::keep_residues as keep_residues_of;

use super::Residues;
use crate::kernels::Backend;

/// [`keep_residues_of`] for a whole polynomial. What follows the kept words is unspecified.
pub(crate) fn keep_residues(backend: Backend, words: &mut Residues) -> usize {
    dispatch!(backend, keep_residues(words))
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::kernels::haetae::Q;
    use crate::kernels::testing::{agreed, polys};

    #[test]
    fn exactly_the_words_below_q_are_kept_in_order() {
        for poly in [polys(0..=0xffff), polys(Q - 4..=Q + 3), polys(Q - 1..=Q)].concat() {
            let kept = agreed(Vec::new(), |backend, kept| {
                let mut words = poly.map(|word| (word as u16).to_le());
                let count = keep_residues(backend, &mut words);
                kept.extend(words[..count].iter().map(|&word| i32::from(word)));
            });
            assert_eq!(kept, Vec::from_iter(poly.into_iter().filter(|&word| word < Q)));
        }
    }
}
