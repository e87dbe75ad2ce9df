//! RejNTTPoly (algorithm 30), in place. Everything here is public.
//!
//! Only one candidate in 1024 is refused. So the first 256 are unpacked as if none were, and the few
//! gaps are closed afterwards.

use super::wide::{self, CANDIDATES_START, Layout};
use super::{N, Poly, Q};
use crate::kernels::Backend;

const CANDIDATE_BITS: usize = 23;

/// The bytes of `poly` that the start of its stream must fill before [`keep_residues`].
pub(crate) fn candidates(poly: &mut Poly) -> &mut [u8] {
    &mut bytemuck::bytes_of_mut(poly)[CANDIDATES_START..]
}

/// Turns the [`candidates`] into residues, and has `more` continue the stream for those that it refuses.
pub(crate) fn keep_residues(backend: Backend, poly: &mut Poly, mut more: impl FnMut(&mut [u8])) {
    static LAYOUT: Layout = Layout::new(24, CANDIDATE_BITS);
    if wide::unpack_in_place(backend, poly, &LAYOUT) < Q as u32 {
        return;
    }
    let mut start = 0;
    while let Some(refused) = first_refused(backend, poly, start) {
        let mut bytes = [0; 4];
        more(&mut bytes[..3]);
        poly.copy_within(refused + 1.., refused);
        poly[N - 1] = i32::from_le_bytes(bytes) & ((1 << CANDIDATE_BITS) - 1);
        start = refused;
    }
}

vectorised! {
    /// The first candidate that is no residue. There is none before `start`.
    fn first_refused(poly: &Poly, start: usize) -> Option<usize> {
        const RUN: usize = 32;
        let mut runs = poly.as_chunks::<RUN>().0.iter().enumerate().skip(start / RUN);
        let (index, run) = runs.find(|(_, run)| run.iter().fold(0, |largest, &x| x.max(largest)) >= Q)?;
        run.iter().position(|&x| x >= Q).map(|place| RUN * index + place)
    }
}
