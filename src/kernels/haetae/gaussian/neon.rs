//! The bindings of `gaussian_search.s` and `gaussian_finish.s`.

use super::tables::EXPONENTIAL;
use super::tree::{TREE, Tree};
use super::{BATCH, Candidate, Samples};
use crate::kernels::backend::Neon;

assemble!("aarch64/haetae/gaussian_search.s", "aarch64/haetae/gaussian_finish.s",);

routines! {
    fn haetae_gaussian_search(integers: &mut [u8; BATCH], candidates: &[Candidate; BATCH], tree: &Tree);
    fn haetae_gaussian_finish(
        samples: &mut Samples,
        candidates: &[Candidate; BATCH],
        coefficients: &[i64; 11],
    );
}

pub(super) fn search(_: Neon, integers: &mut [u8; BATCH], candidates: &[Candidate; BATCH]) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_gaussian_search(integers, candidates, &TREE) }
}

pub(super) fn finish(_: Neon, samples: &mut Samples, candidates: &[Candidate; BATCH]) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_gaussian_finish(samples, candidates, &EXPONENTIAL) }
}
