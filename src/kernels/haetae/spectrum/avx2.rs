//! The power spectrum with AVX2.

use core::arch::x86_64::*;

use bytemuck::cast;

use super::{Largest, Powers, Scratch, portable};
use crate::kernels::backend::Avx2;
use crate::kernels::haetae::Poly;

/// The portable transform is laid out for the compiler to vectorise.
#[target_feature(enable = "avx2")]
pub(super) fn add_powers(_: Avx2, powers: &mut Powers, poly: &Poly, scratch: &mut Scratch) {
    portable::add_powers(powers, poly, scratch);
}

/// In each lane, the largest values that it has seen, in falling order.
type Lists = [__m256i; size_of::<Largest>() / size_of::<u32>()];

#[inline]
#[target_feature(enable = "avx2")]
fn insert(lists: &mut Lists, mut new: __m256i) {
    for kept in lists {
        (*kept, new) = (_mm256_max_epu32(*kept, new), _mm256_min_epu32(*kept, new));
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn largest(_: Avx2, output: &mut Largest, powers: &Powers) {
    let mut lists: Lists = [_mm256_setzero_si256(); _];
    for &powers in powers.as_chunks::<8>().0 {
        insert(&mut lists, cast(powers));
    }
    for distance in [4, 2, 1] {
        let partners =
            _mm256_xor_si256(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32(distance));
        for kept in lists {
            insert(&mut lists, _mm256_permutevar8x32_epi32(kept, partners));
        }
    }
    for (output, kept) in output.iter_mut().zip(lists) {
        *output = _mm256_cvtsi256_si32(kept) as u32;
    }
}
