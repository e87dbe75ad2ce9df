//! Reducing and rounding, 16 coefficients at a time.

use core::arch::x86_64::*;

use bytemuck::cast;

use crate::kernels::backend::Avx2;
use crate::kernels::ml_kem::constant::Constant;
use crate::kernels::ml_kem::{Poly, Q};

#[inline(always)]
fn map(poly: &mut Poly, function: impl Fn(__m256i) -> __m256i) {
    poly.as_chunks_mut::<16>().0.iter_mut().for_each(|run| *run = cast(function(cast(*run))));
}

#[target_feature(enable = "avx2")]
pub(super) fn reduce(_: Avx2, poly: &mut Poly) {
    let (q, reciprocal) = (_mm256_set1_epi16(Q), _mm256_set1_epi16(Constant::ONE.quotient));
    map(poly, |x| {
        let small = _mm256_sub_epi16(x, _mm256_mullo_epi16(_mm256_mulhrs_epi16(x, reciprocal), q));
        _mm256_min_epu16(small, _mm256_add_epi16(small, q))
    });
}

#[target_feature(enable = "avx2")]
pub(super) fn compress(_: Avx2, poly: &mut Poly, width: usize, scale: i16) {
    let [q, half, minus_half] = [_mm256_set1_epi16(Q), _mm256_set1_epi16(Q / 2), _mm256_set1_epi16(-Q / 2)];
    let (shift, scale) = (_mm_cvtsi32_si128(width as i32), _mm256_set1_epi16(scale));
    map(poly, |x| {
        let estimate = _mm256_mulhrs_epi16(x, scale);
        let remainder = _mm256_sub_epi16(_mm256_sll_epi16(x, shift), _mm256_mullo_epi16(estimate, q));
        let raised = _mm256_sub_epi16(estimate, _mm256_cmpgt_epi16(remainder, half));
        _mm256_add_epi16(raised, _mm256_cmpgt_epi16(minus_half, remainder))
    });
}

#[target_feature(enable = "avx2")]
pub(super) fn decompress(_: Avx2, poly: &mut Poly, width: usize) {
    let shift = _mm_cvtsi32_si128(15 - width as i32);
    map(poly, |x| _mm256_mulhrs_epi16(_mm256_sll_epi16(x, shift), _mm256_set1_epi16(Q)));
}
