//! Scaling with AVX2, by the steps of the portable code.

use core::arch::x86_64::*;

use bytemuck::cast;

use super::{FINAL_SHIFT, Factor, LIMB_BITS, LOW_ROUNDING};
use crate::kernels::backend::Avx2;
use crate::kernels::haetae::{Bits, N, Poly};

/// The last columns of four products, before their final shift.
#[inline]
#[target_feature(enable = "avx2")]
fn top_columns(magnitudes: [u64; 4], [a, b]: &Factor) -> __m256i {
    let add = |x, y| _mm256_add_epi64(x, y);
    let carry = |x| _mm256_srli_epi64::<{ LIMB_BITS as i32 }>(x);
    let times = |x, limb: u32| _mm256_mul_epu32(x, _mm256_set1_epi32(limb as i32));
    let (low, high) = (cast(magnitudes), _mm256_srli_epi64::<32>(cast(magnitudes)));
    let mut column = add(times(low, a[0]), _mm256_set1_epi64x(LOW_ROUNDING as i64));
    column = add(carry(column), add(times(low, a[1]), times(high, b[0])));
    column = add(carry(column), add(times(low, a[2]), times(high, b[1])));
    add(carry(column), add(times(high, b[2]), _mm256_set1_epi64x(1 << (FINAL_SHIFT - 1))))
}

#[target_feature(enable = "avx2")]
pub(super) fn scale(_: Avx2, output: &mut Poly, magnitudes: &[u64; N], signs: &Bits, factor: &Factor) {
    let groups = output.as_chunks_mut::<8>().0.iter_mut().zip(magnitudes.as_chunks().0.as_chunks::<2>().0);
    for ((output, &[first, second]), &signs) in groups.zip(signs) {
        let (first, second) = (cast(top_columns(first, factor)), cast(top_columns(second, factor)));
        let high_words = _mm256_permute4x64_epi64::<0xd8>(cast(_mm256_shuffle_ps::<0xdd>(first, second)));
        let rounded = _mm256_srli_epi32::<{ FINAL_SHIFT as i32 - 32 }>(high_words);
        let bits = _mm256_sllv_epi32(
            _mm256_set1_epi32(signs.into()),
            _mm256_setr_epi32(31, 30, 29, 28, 27, 26, 25, 24),
        );
        let negation = _mm256_srai_epi32::<31>(bits);
        *output = cast(_mm256_sub_epi32(_mm256_xor_si256(rounded, negation), negation));
    }
}
