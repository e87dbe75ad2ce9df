//! Sampling with byte shuffles.

use core::arch::x86_64::*;

use bytemuck::{cast, pod_read_unaligned};

use super::{Candidates, SPREAD, Stream};
use crate::kernels::backend::Avx2;
use crate::kernels::ml_kem::{Poly, Q};
use crate::kernels::shuffles::SHUFFLES;

#[target_feature(enable = "avx2,popcnt")]
pub(super) fn keep_residues(_: Avx2, stream: &Stream, residues: &mut Candidates) -> usize {
    // The second load ends with the 24 bytes, so its values start four bytes in.
    let spread = cast([SPREAD, SPREAD.map(|byte| byte + 4)]);
    let mut kept = 0;
    for bytes in stream.as_chunks::<24>().0 {
        let loaded = _mm256_set_m128i(pod_read_unaligned(&bytes[8..]), pod_read_unaligned(&bytes[..16]));
        let words = _mm256_shuffle_epi8(loaded, spread);
        let aligned = _mm256_blend_epi16::<0xaa>(words, _mm256_srli_epi16::<4>(words));
        let values = _mm256_and_si256(aligned, _mm256_set1_epi16(0xfff));
        let below = _mm256_cmpgt_epi16(_mm256_set1_epi16(Q), values);
        let [first, _, second, _] = _mm256_movemask_epi8(_mm256_packs_epi16(below, below)).to_le_bytes();
        for (half, mask) in cast::<_, [__m128i; 2]>(values).into_iter().zip([first, second]) {
            let gathered: [i16; 8] = cast(_mm_shuffle_epi8(half, cast(SHUFFLES[usize::from(mask)])));
            residues[kept..kept + 8].copy_from_slice(&gathered);
            kept += mask.count_ones() as usize;
        }
    }
    kept
}

#[target_feature(enable = "avx2")]
pub(super) fn count_nibbles(_: Avx2, bytes: &[u8; 128], poly: &mut Poly) {
    // The table is in a register, so no address depends on the bits.
    let values = cast([0i8, 1, 1, 2, -1, 0, 0, 1, -1, 0, 0, 1, -2, -1, -1, 0]);
    for (&bytes, runs) in bytes.as_chunks::<16>().0.iter().zip(poly.as_chunks_mut::<32>().0) {
        let [even, odd] = [cast(bytes), _mm_srli_epi16::<4>(cast(bytes))]
            .map(|nibbles| _mm_shuffle_epi8(values, _mm_and_si128(nibbles, _mm_set1_epi8(15))));
        let (first, second) = (_mm_unpacklo_epi8(even, odd), _mm_unpackhi_epi8(even, odd));
        *runs = cast([_mm256_cvtepi8_epi16(first), _mm256_cvtepi8_epi16(second)]);
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn count_bits(_: Avx2, poly: &mut Poly, eta: usize) {
    // The table is in a register, so no address depends on the bits.
    let ones = cast([[0u8, 1, 1, 2, 1, 2, 2, 3]; 4]);
    let (mask, shift) = (_mm256_set1_epi16((1 << eta) - 1), _mm_cvtsi32_si128(eta as i32));
    for run in poly.as_chunks_mut::<16>().0 {
        let (low, high) = (_mm256_and_si256(cast(*run), mask), _mm256_srl_epi16(cast(*run), shift));
        *run = cast(_mm256_sub_epi16(_mm256_shuffle_epi8(ones, low), _mm256_shuffle_epi8(ones, high)));
    }
}
