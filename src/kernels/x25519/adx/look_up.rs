//! Reading the base point's table with AVX2.

use core::arch::x86_64::*;

use bytemuck::cast;

use super::Pair;
use crate::kernels::x25519::curve::table::{NEUTRAL, Row};
use crate::kernels::x25519::curve::words::{MODULUS, add, opaque};

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn look_up(addends: &mut [Pair; 3], row: &Row, digits: [i32; 2]) {
    for (lane, digit) in digits.into_iter().enumerate() {
        let size = _mm256_abs_epi32(_mm256_set1_epi32(digit));
        let mut chosen: [__m256i; 3] = cast(NEUTRAL);
        for (multiple, addend) in (1..).zip(row) {
            let is_match = _mm256_cmpeq_epi32(size, _mm256_set1_epi32(multiple));
            for (chosen, &words) in chosen.iter_mut().zip(addend) {
                *chosen = _mm256_blendv_epi8(*chosen, cast(words), is_match);
            }
        }

        // Negating a point negates x. Modulo 2^256, p - a is the complement of a - p - 1.
        let negative = opaque((digit >> 31).into());
        let ([sum, difference, product], mask) = (chosen, _mm256_set1_epi64x(negative));
        addends[0][lane] = cast(_mm256_blendv_epi8(sum, difference, mask));
        addends[1][lane] = cast(_mm256_blendv_epi8(difference, sum, mask));
        let lowered = add(&cast(product), &MODULUS.map(|word| !word & negative as u64));
        addends[2][lane] = lowered.map(|word| word ^ negative as u64);
    }
}
