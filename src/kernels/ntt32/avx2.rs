//! The transforms with AVX2, eight coefficients to a vector.

use core::arch::x86_64::*;

use bytemuck::cast;

use super::ring::{Inputs, Ring};
use super::twiddles::{N, Poly, Twiddle, Twiddles};
use crate::kernels::backend::Avx2;

type Lanes = [i32; 8];

/// Values, and their quotients.
type Factor = (__m256i, __m256i);

#[inline]
#[target_feature(enable = "avx2")]
fn broadcast(twiddle: Twiddle) -> Factor {
    (_mm256_set1_epi32(twiddle.value), _mm256_set1_epi32(twiddle.quotient))
}

#[inline]
fn by_lane(twiddles: &Twiddles<8>) -> Factor {
    (cast(twiddles.values), cast(twiddles.quotients))
}

/// Barrett's multiplication, with the results of the portable one.
#[inline]
#[target_feature(enable = "avx2")]
fn multiply(a: __m256i, (value, quotient): Factor, q: __m256i) -> __m256i {
    let rounded = |a, b| _mm256_add_epi64(_mm256_mul_epi32(a, b), _mm256_set1_epi64x(1 << 30));
    let (even, odd) = (rounded(a, quotient), rounded(odd_lanes(a), odd_lanes(quotient)));
    let multiple = _mm256_blend_epi32::<0xaa>(_mm256_srli_epi64::<31>(even), _mm256_add_epi64(odd, odd));
    _mm256_sub_epi32(_mm256_mullo_epi32(a, value), _mm256_mullo_epi32(multiple, q))
}

#[inline]
#[target_feature(enable = "avx2")]
fn odd_lanes(a: __m256i) -> __m256i {
    _mm256_shuffle_epi32::<0xf5>(a)
}

#[inline]
#[target_feature(enable = "avx2")]
fn mix(a: __m256i, b: __m256i) -> [__m256i; 2] {
    [_mm256_add_epi32(a, b), _mm256_sub_epi32(a, b)]
}

#[inline]
#[target_feature(enable = "avx2")]
fn forward([a, b]: [__m256i; 2], factor: Factor, q: __m256i) -> [__m256i; 2] {
    mix(a, multiply(b, factor, q))
}

#[inline]
#[target_feature(enable = "avx2")]
fn backward([a, b]: [__m256i; 2], factor: Factor, q: __m256i) -> [__m256i; 2] {
    let [sum, difference] = mix(a, b);
    [sum, multiply(difference, factor, q)]
}

/// Swaps the odd runs of `RUN` lanes in the first vector with the even ones in the second.
#[inline]
#[target_feature(enable = "avx2")]
fn exchange<const RUN: usize>([a, b]: [__m256i; 2]) -> [__m256i; 2] {
    match RUN {
        4 => [_mm256_permute2x128_si256::<0x20>(a, b), _mm256_permute2x128_si256::<0x31>(a, b)],
        2 => [_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)],
        _ => [
            _mm256_blend_epi32::<0xaa>(a, _mm256_slli_epi64::<32>(b)),
            _mm256_blend_epi32::<0xaa>(_mm256_srli_epi64::<32>(a), b),
        ],
    }
}

/// Applies `butterfly` to all pairs of vectors that lie `HALF` apart within blocks of 2·`HALF`.
///
/// A layer at a time keeps many independent butterflies in flight, which their long latency needs.
#[inline]
#[target_feature(enable = "avx2")]
fn layer<const HALF: usize>(poly: &mut Poly, butterfly: impl Fn([__m256i; 2], usize) -> [__m256i; 2]) {
    let blocks = poly.as_chunks_mut::<8>().0.as_chunks_mut::<HALF>().0.as_chunks_mut::<2>().0;
    for (block, [low, high]) in blocks.iter_mut().enumerate() {
        for (a, b) in low.iter_mut().zip(high) {
            [*a, *b] = cast::<_, [Lanes; 2]>(butterfly([cast(*a), cast(*b)], block));
        }
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn ntt(_: Avx2, ring: &Ring, output: &mut Poly, input: &Poly) {
    let (q, tree, table) = (_mm256_set1_epi32(ring.q), &ring.forward.tree, &ring.forward.table);
    let outer = |pair, index: usize| forward(pair, broadcast(tree[index]), q);
    let inner = |pair, block: usize, layer: usize| forward(pair, by_lane(&table[block][layer]), q);
    *output = *input;
    match ring.inputs {
        Inputs::Short => layer::<16>(output, |[a, b], _| mix(a, _mm256_mullo_epi32(b, broadcast(tree[1]).0))),
        Inputs::Any => layer::<16>(output, |pair, _| outer(pair, 1)),
    }
    layer::<8>(output, |pair, block| outer(pair, 2 + block));
    layer::<4>(output, |pair, block| outer(pair, 4 + block));
    layer::<2>(output, |pair, block| outer(pair, 8 + block));
    layer::<1>(output, |pair, block| exchange::<4>(outer(pair, 16 + block)));
    layer::<1>(output, |pair, block| exchange::<2>(inner(pair, block, 0)));
    layer::<1>(output, |pair, block| exchange::<1>(inner(pair, block, 1)));
    layer::<1>(output, |pair, block| exchange::<4>(exchange::<2>(exchange::<1>(inner(pair, block, 2)))));
}

#[target_feature(enable = "avx2")]
pub(super) fn inverse_ntt(_: Avx2, ring: &Ring, poly: &mut Poly) {
    let (q, tree, table) = (_mm256_set1_epi32(ring.q), &ring.inverse.tree, &ring.inverse.table);
    let outer = |pair, index: usize| backward(pair, broadcast(tree[index]), q);
    let inner = |pair, block: usize, layer: usize| backward(pair, by_lane(&table[block][layer]), q);
    layer::<1>(poly, |pair, block| inner(exchange::<1>(exchange::<2>(exchange::<4>(pair))), block, 2));
    layer::<1>(poly, |pair, block| inner(exchange::<1>(pair), block, 1));
    layer::<1>(poly, |pair, block| inner(exchange::<2>(pair), block, 0));
    layer::<1>(poly, |pair, block| outer(exchange::<4>(pair), 16 + block));
    layer::<2>(poly, |pair, block| outer(pair, 8 + block));
    layer::<4>(poly, |pair, block| outer(pair, 4 + block));
    layer::<8>(poly, |pair, block| outer(pair, 2 + block));
    layer::<16>(poly, |pair, _| {
        let [sum, difference] = outer(pair, 1);
        [multiply(sum, broadcast(tree[0]), q), difference]
    });
}

#[target_feature(enable = "avx2")]
pub(super) fn pointwise<T: Copy + Into<i32>>(
    _: Avx2,
    ring: &Ring,
    output: &mut Poly,
    row: &[[T; N]],
    vector: &[Poly],
) {
    let reduced = |sum| {
        let multiple = _mm256_mul_epi32(sum, _mm256_set1_epi32(ring.q_inverse));
        _mm256_sub_epi64(sum, _mm256_mul_epi32(multiple, _mm256_set1_epi32(ring.q)))
    };
    for (index, output) in output.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let (mut even, mut odd) = (_mm256_setzero_si256(), _mm256_setzero_si256());
        for (a, b) in row.iter().zip(vector) {
            let a = cast::<Lanes, _>(a.as_chunks::<8>().0[index].map(T::into));
            let b = cast(b.as_chunks::<8>().0[index]);
            even = _mm256_add_epi64(even, _mm256_mul_epi32(a, b));
            odd = _mm256_add_epi64(odd, _mm256_mul_epi32(odd_lanes(a), odd_lanes(b)));
        }
        *output = cast(_mm256_blend_epi32::<0xaa>(odd_lanes(reduced(even)), reduced(odd)));
    }
}
