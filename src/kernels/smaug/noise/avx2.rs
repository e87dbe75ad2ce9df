//! The noise of 32 coefficients at a time, one to a byte.

use core::arch::x86_64::*;

use bytemuck::{cast, pod_read_unaligned};

use super::{NOISE_BYTES, STEPS, SWAPS};
use crate::kernels::backend::Avx2;
use crate::kernels::ring::Poly;

#[target_feature(enable = "avx2")]
pub(super) fn noise(_: Avx2, bytes: &[u8; NOISE_BYTES], poly: &mut Poly) {
    for (runs, values) in bytes.as_chunks::<40>().0.iter().zip(poly.as_chunks_mut::<32>().0) {
        // Each half of a register serves two runs. One load starts with the first and one ends with the second.
        let load = |at: usize| {
            _mm256_set_m128i(
                pod_read_unaligned(&runs[at + 20..][..16]),
                pod_read_unaligned(&runs[at..][..16]),
            )
        };
        let (first, second) = (load(0), load(4));
        let last_planes = _mm256_unpackhi_epi64(first, second);
        let low = transpose_bits(_mm256_unpacklo_epi64(first, _mm256_bsrli_epi128::<6>(second)));
        let (ninth, sign) = (spread(last_planes, 0), spread(last_planes, 1));

        let exceeds = |step: u16| {
            let low_exceeds =
                _mm256_cmpeq_epi8(_mm256_max_epu8(low, _mm256_set1_epi8((step + 1) as i8)), low);
            if step < 256 {
                _mm256_or_si256(low_exceeds, ninth)
            } else {
                _mm256_and_si256(low_exceeds, ninth)
            }
        };
        let negated =
            _mm256_add_epi8(_mm256_add_epi8(exceeds(STEPS[0]), exceeds(STEPS[1])), exceeds(STEPS[2]));
        let signed = _mm256_sub_epi8(sign, _mm256_xor_si256(negated, sign));
        *values = cast([
            _mm256_cvtepi8_epi16(_mm256_castsi256_si128(signed)),
            _mm256_cvtepi8_epi16(_mm256_extracti128_si256::<1>(signed)),
        ]);
    }
}

#[target_feature(enable = "avx2")]
fn transpose_bits(mut bits: __m256i) -> __m256i {
    for (distance, mask) in SWAPS {
        let (distance, mask) = (_mm_cvtsi32_si128(distance as i32), _mm256_set1_epi64x(mask as i64));
        let swapped = _mm256_and_si256(_mm256_xor_si256(bits, _mm256_srl_epi64(bits, distance)), mask);
        bits = _mm256_xor_si256(bits, _mm256_xor_si256(swapped, _mm256_sll_epi64(swapped, distance)));
    }
    bits
}

/// Turns each bit of plane 8 + `index` into a byte of zeros or ones. Plane 8 is in bytes 0 and 14.
#[target_feature(enable = "avx2")]
fn spread(last_planes: __m256i, index: u8) -> __m256i {
    let copies = _mm256_shuffle_epi8(last_planes, cast([[[index; 8], [14 + index; 8]]; 2]));
    let picks = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
    _mm256_cmpeq_epi8(_mm256_and_si256(copies, picks), picks)
}
