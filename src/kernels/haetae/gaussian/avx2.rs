//! The Gaussian sampler with AVX2.

use core::arch::x86_64::*;
use core::array::from_fn;

use bytemuck::{cast, pod_read_unaligned};

use super::tables::EXPONENTIAL;
use super::tree::{PLANES, TREE, WIDTHS};
use super::{BATCH, Candidate, Samples};
use crate::kernels::backend::Avx2;

/// Sixteen bytes from `start` on of two candidates, in the two halves of a vector.
#[inline]
#[target_feature(enable = "avx2")]
fn halves(low: &Candidate, high: &Candidate, start: usize) -> __m256i {
    _mm256_set_m128i(pod_read_unaligned(&high[start..][..16]), pod_read_unaligned(&low[start..][..16]))
}

/// One step of a 16 × 16 transposition, which takes four.
#[inline]
#[target_feature(enable = "avx2")]
fn interleave(rows: &[__m256i; 16]) -> [__m256i; 16] {
    let mut mixed = *rows;
    for (row, pair) in mixed.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        *pair =
            [_mm256_unpacklo_epi8(rows[row], rows[row + 8]), _mm256_unpackhi_epi8(rows[row], rows[row + 8])];
    }
    mixed
}

/// Takes each lane from `node` to its child, in a level of `WIDTH` rows that `rows` then moves past.
#[inline]
#[target_feature(enable = "avx2")]
fn descend<const WIDTH: usize>(node: __m256i, planes: &[__m256i; 16], rows: &mut &[[u8; 16]]) -> __m256i {
    let (level, rest) = rows.split_at(PLANES * WIDTH);
    *rows = rest;
    // A shuffle gives zero where the top bit of an index is set, which is so for the other rows' nodes.
    let indices: [__m256i; WIDTH] = from_fn(|row| {
        _mm256_adds_epu8(_mm256_sub_epi8(node, _mm256_set1_epi8(16 * row as i8)), _mm256_set1_epi8(0x70))
    });
    // −1 where the number exceeds the threshold in the planes so far, which then wins a tie.
    let mut above = _mm256_setzero_si256();
    for (&plane, rows) in planes.iter().zip(level.as_chunks::<WIDTH>().0) {
        let mut threshold = _mm256_setzero_si256();
        for (&row, index) in rows.iter().zip(indices) {
            let found = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(cast(row)), index);
            threshold = _mm256_or_si256(threshold, found);
        }
        above = _mm256_cmpgt_epi8(_mm256_subs_epi8(plane, threshold), above);
    }
    _mm256_sub_epi8(_mm256_add_epi8(node, node), above)
}

/// A binary search in 32 lanes at once, on numbers that are cut into planes of one byte.
#[target_feature(enable = "avx2")]
pub(super) fn search(_: Avx2, integers: &mut [u8; BATCH], candidates: &[Candidate; BATCH]) {
    let mut planes = [_mm256_setzero_si256(); 16];
    for (row, plane) in planes.iter_mut().enumerate() {
        *plane = halves(&candidates[row], &candidates[row + 16], 0);
    }
    planes = interleave(&interleave(&interleave(&interleave(&planes))));
    planes[PLANES - 1] = _mm256_and_si256(planes[PLANES - 1], _mm256_set1_epi8(7));
    for plane in &mut planes {
        *plane = _mm256_xor_si256(*plane, _mm256_set1_epi8(i8::MIN));
    }

    let (mut node, mut rows) = (_mm256_setzero_si256(), &TREE.0[..]);
    for _ in 0..5 {
        node = descend::<1>(node, &planes, &mut rows);
    }
    node = descend::<{ WIDTHS[5] }>(node, &planes, &mut rows);
    node = descend::<{ WIDTHS[6] }>(node, &planes, &mut rows);
    *integers = cast(descend::<{ WIDTHS[7] }>(node, &planes, &mut rows));
}

/// Four candidates on their way through the exponential, in 64-bit lanes.
#[derive(Clone, Copy)]
struct Quad {
    /// t, as its low 24 bits and the rest.
    t: [__m256i; 2],
    /// What the exponential must exceed.
    bound: __m256i,
}

#[inline]
#[target_feature(enable = "avx2")]
fn low_limb(x: __m256i) -> __m256i {
    _mm256_and_si256(x, _mm256_set1_epi64x((1 << 24) - 1))
}

#[inline]
#[target_feature(enable = "avx2")]
fn carry(x: __m256i) -> __m256i {
    _mm256_srli_epi64::<24>(x)
}

/// Writes the magnitudes and squares of quad `index`, by the steps of the portable code.
#[inline]
#[target_feature(enable = "avx2")]
fn prepare(samples: &mut Samples, candidates: &[Candidate; 4], index: usize) -> Quad {
    let (add, multiply) = (|a, b| _mm256_add_epi64(a, b), |a, b| _mm256_mul_epu32(a, b));
    let (even, odd) =
        (halves(&candidates[0], &candidates[2], 10), halves(&candidates[1], &candidates[3], 10));
    // Bytes 10 to 17, and 18 to 25.
    let (head, tail) = (_mm256_unpacklo_epi64(even, odd), _mm256_unpackhi_epi64(even, odd));
    let integers = _mm_cvtsi32_si128(cast(samples.integer.as_chunks::<4>().0[index]));
    let whole = _mm256_slli_epi64::<24>(_mm256_cvtepu8_epi64(integers));

    let g0 = low_limb(add(_mm256_srli_epi64::<56>(head), _mm256_slli_epi64::<8>(tail)));
    let g1 = low_limb(_mm256_srli_epi64::<16>(tail));
    let g2 = add(_mm256_srli_epi64::<40>(tail), whole);
    let rounded = _mm256_srli_epi64::<16>(add(g0, _mm256_set1_epi64x(1 << 15)));
    let magnitude = add(add(rounded, _mm256_slli_epi64::<8>(g1)), _mm256_slli_epi64::<32>(g2));

    let mut low = add(carry(multiply(g0, g0)), multiply(add(g0, g0), g1));
    low = add(carry(low), add(multiply(g1, g1), multiply(add(g0, g0), g2)));
    low = add(carry(low), multiply(add(g1, g1), g2));
    let high = multiply(g2, g2);
    let excess = add(_mm256_sub_epi64(high, multiply(whole, whole)), _mm256_set1_epi64x(1 << 8));
    let t = _mm256_srli_epi64::<9>(add(excess, carry(low)));

    samples.magnitude.as_chunks_mut::<4>().0[index] = cast(magnitude);
    samples.square_high.as_chunks_mut::<4>().0[index] = cast(high);
    samples.square_low.as_chunks_mut::<4>().0[index] = cast(_mm256_srli_epi64::<4>(low));

    // The bound is v without its lowest bit, or out of reach if that bit and the magnitude are zero.
    let v = _mm256_srli_epi64::<8>(head);
    let zero =
        _mm256_cmpeq_epi64(_mm256_or_si256(magnitude, _mm256_slli_epi64::<63>(v)), _mm256_setzero_si256());
    let even_v = _mm256_and_si256(v, _mm256_set1_epi64x((1 << 48) - 2));
    Quad { t: [low_limb(t), carry(t)], bound: _mm256_or_si256(even_v, _mm256_srli_epi64::<8>(zero)) }
}

/// Horner's step on the negated polynomial: ⌊`sum`·t/2^48⌋ − `coefficient`.
#[inline]
#[target_feature(enable = "avx2")]
fn step(sum: __m256i, [t_low, t_high]: [__m256i; 2], coefficient: i64) -> __m256i {
    /// AVX2 shifts only unsigned 64-bit lanes, so the middle column is raised by this for its shift.
    const BIAS: i64 = 1 << 56;
    let (add, multiply) = (|a, b| _mm256_add_epi64(a, b), |a, b| _mm256_mul_epi32(a, b));
    let (low, high) = (low_limb(sum), carry(sum));
    let middle = add(add(multiply(low, t_high), _mm256_set1_epi64x(BIAS)), multiply(high, t_low));
    let top = add(multiply(high, t_high), _mm256_set1_epi64x(-coefficient - (BIAS >> 24)));
    add(top, carry(add(middle, carry(multiply(low, t_low)))))
}

#[target_feature(enable = "avx2")]
pub(super) fn finish(_: Avx2, samples: &mut Samples, candidates: &[Candidate; BATCH]) {
    let zero = _mm256_setzero_si256();
    let mut quads = [Quad { t: [zero; 2], bound: zero }; BATCH / 4];
    for (index, (quad, candidates)) in quads.iter_mut().zip(candidates.as_chunks().0).enumerate() {
        *quad = prepare(samples, candidates, index);
    }
    let [coefficients @ .., leading] = EXPONENTIAL;
    let mut sums = [_mm256_set1_epi64x(-leading); BATCH / 4];
    for &coefficient in coefficients.iter().rev() {
        for (sum, quad) in sums.iter_mut().zip(&quads) {
            *sum = step(*sum, quad.t, coefficient);
        }
    }
    for ((accepted, sum), quad) in samples.accepted.as_chunks_mut::<4>().0.iter_mut().zip(sums).zip(&quads) {
        *accepted = cast(_mm256_cmpgt_epi64(zero, _mm256_add_epi64(sum, quad.bound)));
    }
}
