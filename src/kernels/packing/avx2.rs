//! Packing two octets at a time.

use core::arch::x86_64::*;

use bytemuck::{bytes_of, cast, pod_read_unaligned};

use super::Octet;
use super::vector::{Layout, Packer};
use crate::kernels::backend::Avx2;

impl Packer for Avx2 {
    fn pack(self, layout: &Layout, octets: &[Octet], offset: u16, shift: usize, bytes: &mut [u8]) {
        // SAFETY: `self` shows that the CPU has AVX2.
        unsafe { pack(layout, octets, offset, shift, bytes) }
    }

    fn unpack(self, layout: &Layout, bytes: &[u8], octets: &mut [Octet]) {
        // SAFETY: `self` shows that the CPU has AVX2.
        unsafe { unpack(layout, bytes, octets) }
    }
}

#[target_feature(enable = "avx2")]
fn pack(layout: &Layout, octets: &[Octet], offset: u16, shift: usize, bytes: &mut [u8]) {
    let width = layout.width;
    let (offset, shift) = (_mm256_set1_epi16(offset as i16), _mm_cvtsi32_si128(shift as i32));
    let mask = _mm256_set1_epi16((1 << width) - 1);
    let weights = _mm256_set1_epi32(1 | 1 << (16 + width));
    let (raise, lower) = (_mm256_set1_epi64x(32 - 2 * width as i64), centring(width));
    let (first, second): (__m256i, __m256i) = (cast([layout.join[0]; 2]), cast([layout.join[1]; 2]));

    for (index, &two) in octets.as_chunks::<2>().0.iter().enumerate() {
        let fields = _mm256_and_si256(_mm256_srl_epi16(_mm256_add_epi16(cast(two), offset), shift), mask);
        let pairs = _mm256_madd_epi16(fields, weights);
        let quartets = _mm256_srlv_epi64(_mm256_sllv_epi32(pairs, raise), lower);
        let joined =
            _mm256_or_si256(_mm256_shuffle_epi8(quartets, first), _mm256_shuffle_epi8(quartets, second));
        let bytes = &mut bytes[2 * width * index..][..width + 16];
        bytes[..16].copy_from_slice(bytes_of(&_mm256_castsi256_si128(joined)));
        bytes[width..].copy_from_slice(bytes_of(&_mm256_extracti128_si256::<1>(joined)));
    }
}

#[target_feature(enable = "avx2")]
fn unpack(layout: &Layout, bytes: &[u8], octets: &mut [Octet]) {
    let width = layout.width;
    let split: __m256i = cast([layout.split; 2]);
    let spare = 16 - width as i64;
    let centre = centring(width);
    let (lower_even, raise_odd) = (_mm256_set1_epi64x(spare), _mm256_set1_epi64x(spare << 32));
    let (weights, lower) = (_mm256_set1_epi32(1 | 1 << (16 + spare)), _mm_cvtsi64_si128(spare));

    for (index, two) in octets.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let bytes = &bytes[2 * width * index..][..width + 16];
        let joined = _mm256_set_m128i(pod_read_unaligned(&bytes[width..]), pod_read_unaligned(&bytes[..16]));
        // Each step centres the fields of a lane, so that half of them fall in each half of it.
        let quartets = _mm256_sllv_epi64(_mm256_shuffle_epi8(joined, split), centre);
        let pairs = _mm256_sllv_epi32(_mm256_srlv_epi32(quartets, lower_even), raise_odd);
        *two = cast(_mm256_srl_epi16(_mm256_mullo_epi16(pairs, weights), lower));
    }
}

/// The shifts between a centred quartet and its place: bit 0, or bit 4 for the second of an odd width.
#[target_feature(enable = "avx2")]
fn centring(width: usize) -> __m256i {
    let first = 32 - 2 * width as i64;
    let second = first - 4 * (width as i64 & 1);
    _mm256_setr_epi64x(first, second, first, second)
}
