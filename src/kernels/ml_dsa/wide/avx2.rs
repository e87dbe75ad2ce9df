//! Unpacking two quartets at a time.

use core::arch::x86_64::*;

use bytemuck::{bytes_of, cast, pod_read_unaligned};

use super::layout::{CANDIDATES_START, GROUP, Layout};
use crate::kernels::backend::Avx2;
use crate::kernels::ml_dsa::{N, Poly};

/// The fields of the group whose bytes start `bytes`.
#[inline]
#[target_feature(enable = "avx2")]
fn group(layout: &Layout, bytes: &[u8]) -> [__m256i; 2] {
    let width = layout.width as usize;
    let load = |start: usize| pod_read_unaligned(&bytes[start..start + 16]);
    let octet = |low, high, shuffles: [[u8; 16]; 2]| {
        let lanes = _mm256_shuffle_epi8(_mm256_set_m128i(load(high), load(low)), cast(shuffles));
        _mm256_and_si256(_mm256_srlv_epi32(lanes, cast([layout.shifts; 2])), _mm256_set1_epi32(layout.mask))
    };
    [octet(0, width / 2, [layout.shuffles[0]; 2]), octet(width, 2 * width - 16, layout.shuffles)]
}

#[target_feature(enable = "avx2")]
pub(super) fn unpack_from_half(_: Avx2, poly: &mut Poly, layout: &Layout, bytes: &[u8]) {
    let half = _mm256_set1_epi32(1 << (layout.width - 1));
    for (index, output) in poly.as_chunks_mut::<GROUP>().0.iter_mut().enumerate() {
        let [first, second] = group(layout, &bytes[2 * layout.width as usize * index..]);
        *output = cast([_mm256_sub_epi32(half, first), _mm256_sub_epi32(half, second)]);
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn unpack_in_place(_: Avx2, poly: &mut Poly, layout: &Layout) -> u32 {
    let mut largest = _mm256_setzero_si256();
    for index in 0..N / GROUP {
        let fields = group(layout, &bytes_of(poly)[CANDIDATES_START + 3 * GROUP * index..]);
        largest = _mm256_max_epu32(largest, _mm256_max_epu32(fields[0], fields[1]));
        poly.as_chunks_mut::<GROUP>().0[index] = cast(fields);
    }
    cast::<_, [u32; 8]>(largest).into_iter().fold(0, u32::max)
}
