//! Rejection sampling with byte shuffles.

use core::arch::x86_64::*;

use bytemuck::cast;

use crate::kernels::backend::Avx2;
use crate::kernels::haetae::{N, Q, Residues};
use crate::kernels::shuffles::SHUFFLES;

#[target_feature(enable = "avx2,popcnt")]
pub(super) fn keep_residues(_: Avx2, words: &mut Residues) -> usize {
    let mut kept = 0;
    for index in 0..N / 8 {
        let vector = cast(words.as_chunks::<8>().0[index]);
        let below = _mm_cmpeq_epi16(_mm_min_epu16(vector, _mm_set1_epi16((Q - 1) as i16)), vector);
        let mask = _mm_movemask_epi8(_mm_packs_epi16(below, below)) as u8;
        let gathered: [u16; 8] = cast(_mm_shuffle_epi8(vector, cast(SHUFFLES[usize::from(mask)])));
        words[kept..kept + 8].copy_from_slice(&gathered);
        kept += mask.count_ones() as usize;
    }
    kept
}
