//! The transforms and products, 16 coefficients to a register.

use core::arch::x86_64::*;
use core::array::from_fn;

use bytemuck::{cast, cast_mut, cast_ref};

use super::twiddles::vector::{FORWARD, INVERSE, Passes};
use super::twiddles::{Constants, RADIX, TWISTS};
use super::{Factor, Q_INVERSE};
use crate::kernels::backend::Avx2;
use crate::kernels::ml_kem::constant::Constant;
use crate::kernels::ml_kem::{Poly, Q};

type Pair = [__m256i; 2];
/// Eight blocks of two registers.
type Blocks = [[[i16; 16]; 2]; 8];

/// A [`Constant`] in each lane.
#[derive(Clone, Copy)]
struct Twiddle {
    values: __m256i,
    quotients: __m256i,
}

impl Twiddle {
    fn each(constants: &Constants<16>) -> Self {
        Self { values: cast(constants.values), quotients: cast(constants.quotients) }
    }

    fn all(constant: Constant) -> Self {
        Self { values: cast([constant.value; 16]), quotients: cast([constant.quotient; 16]) }
    }

    fn across(Passes { across, .. }: &Passes, index: usize) -> Self {
        Self::all(Constant { value: across.values[index], quotient: across.quotients[index] })
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn times(self, x: __m256i) -> __m256i {
        let multiple = _mm256_mullo_epi16(_mm256_mulhrs_epi16(x, self.quotients), _mm256_set1_epi16(Q));
        _mm256_sub_epi16(_mm256_mullo_epi16(x, self.values), multiple)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn forward(self, [a, b]: Pair) -> Pair {
        let product = self.times(b);
        [_mm256_add_epi16(a, product), _mm256_sub_epi16(a, product)]
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn inverse(self, [a, b]: Pair) -> Pair {
        [_mm256_add_epi16(a, b), self.times(_mm256_sub_epi16(b, a))]
    }
}

/// Swaps the odd 128-bit lanes of `a` with the even ones of `b`. The next two do so for smaller lanes.
#[inline]
#[target_feature(enable = "avx2")]
fn transpose_128([a, b]: Pair) -> Pair {
    [_mm256_permute2x128_si256::<0x20>(a, b), _mm256_permute2x128_si256::<0x31>(a, b)]
}

#[inline]
#[target_feature(enable = "avx2")]
fn transpose_64([a, b]: Pair) -> Pair {
    [_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)]
}

#[inline]
#[target_feature(enable = "avx2")]
fn transpose_32([a, b]: Pair) -> Pair {
    [
        _mm256_blend_epi32::<0xaa>(a, _mm256_slli_epi64::<32>(b)),
        _mm256_blend_epi32::<0xaa>(_mm256_srli_epi64::<32>(a), b),
    ]
}

/// The layer that pairs blocks `APART` apart, on one register of each block.
#[inline(always)]
fn across<const APART: usize>(column: &mut [__m256i; 8], butterfly: impl Fn(usize, Pair) -> Pair) {
    for index in 0..4 {
        let low = index + (index & !(APART - 1));
        let twiddle = (4 + index) >> const { APART.ilog2() };
        [column[low], column[low + APART]] = butterfly(twiddle, [column[low], column[low + APART]]);
    }
}

/// Runs `pass` on the first register of every block, and then on the second.
#[inline(always)]
fn for_columns(blocks: &mut Blocks, pass: impl Fn(&mut [__m256i; 8])) {
    for half in 0..2 {
        let mut column = from_fn(|block| cast(blocks[block][half]));
        pass(&mut column);
        blocks.iter_mut().zip(column).for_each(|(block, register)| block[half] = cast(register));
    }
}

/// One step of a transform on four blocks, so that their long chains of latency overlap.
#[inline(always)]
fn step(
    pairs: &mut [Pair; 4],
    twiddles: &[[Constants<16>; 4]; 4],
    layer: usize,
    step: impl Fn(Twiddle, Pair) -> Pair,
) {
    for (pair, twiddles) in pairs.iter_mut().zip(twiddles) {
        *pair = step(Twiddle::each(&twiddles[layer]), *pair);
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn ntt(_: Avx2, poly: &mut Poly) {
    let blocks: &mut Blocks = cast_mut(poly);
    for_columns(blocks, |column| {
        let butterfly = |index, pair| Twiddle::across(&FORWARD, index).forward(pair);
        across::<4>(column, butterfly);
        across::<2>(column, butterfly);
        across::<1>(column, butterfly);
    });
    for (four, twiddles) in blocks.as_chunks_mut::<4>().0.iter_mut().zip(FORWARD.within.as_chunks().0) {
        let pairs = &mut cast(*four);
        step(pairs, twiddles, 0, |twiddle, pair| transpose_128(twiddle.forward(pair)));
        step(pairs, twiddles, 1, |twiddle, pair| transpose_64(twiddle.forward(pair)));
        step(pairs, twiddles, 2, |twiddle, pair| transpose_32(twiddle.forward(pair)));
        step(pairs, twiddles, 3, |twiddle, pair| {
            let [a, b] = twiddle.forward(pair);
            transpose_128([_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)])
        });
        *four = cast(*pairs);
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn inverse_ntt(_: Avx2, poly: &mut Poly) {
    let (blocks, one): (&mut Blocks, _) = (cast_mut(poly), Twiddle::all(Constant::ONE));
    for (four, twiddles) in blocks.as_chunks_mut::<4>().0.iter_mut().zip(INVERSE.within.as_chunks().0) {
        let pairs = &mut cast(*four);
        step(pairs, twiddles, 3, |twiddle, pair| {
            twiddle.inverse(transpose_32(transpose_64(transpose_128(pair))))
        });
        step(pairs, twiddles, 2, |twiddle, pair| twiddle.inverse(transpose_32(pair)));
        step(pairs, twiddles, 1, |twiddle, pair| {
            let [sum, difference] = twiddle.inverse(transpose_64(pair));
            [one.times(sum), difference]
        });
        step(pairs, twiddles, 0, |twiddle, pair| twiddle.inverse(transpose_128(pair)));
        *four = cast(*pairs);
    }
    for_columns(blocks, |column| {
        let butterfly = |index, pair| Twiddle::across(&INVERSE, index).inverse(pair);
        across::<1>(column, butterfly);
        across::<2>(column, butterfly);
        (column[0], column[4]) = (one.times(column[0]), one.times(column[4]));
        across::<4>(column, butterfly);
        column[..4].iter_mut().for_each(|sum| *sum = Twiddle::across(&INVERSE, 0).times(*sum));
    });
}

#[target_feature(enable = "avx2")]
pub(super) fn prepare(_: Avx2, transform: &Poly, factor: &mut Factor) {
    let swap_pairs: __m256i = cast(from_fn::<u8, 32, _>(|byte| (byte as u8 & 15) ^ 2));
    for ((&run, halves), twists) in transform.as_chunks::<16>().0.iter().zip(factor).zip(&TWISTS) {
        let swapped = _mm256_shuffle_epi8(cast(run), swap_pairs);
        *halves = cast([Twiddle::each(twists).times(cast(run)), Twiddle::all(RADIX).times(swapped)]);
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn inner_product<const K: usize>(_: Avx2, row: &[Poly; K], factors: &[Factor; K], sum: &mut Poly) {
    for (index, run) in sum.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let [mut even, mut odd] = [_mm256_setzero_si256(); 2];
        for (poly, factor) in row.iter().zip(factors) {
            let left = cast(cast_ref::<_, [[i16; 16]; 16]>(poly)[index]);
            let [first, second]: Pair = cast(factor[index]);
            even = _mm256_add_epi32(even, _mm256_madd_epi16(left, first));
            odd = _mm256_add_epi32(odd, _mm256_madd_epi16(left, second));
        }
        let low = _mm256_blend_epi16::<0xaa>(even, _mm256_slli_epi32::<16>(odd));
        let high = _mm256_blend_epi16::<0xaa>(_mm256_srli_epi32::<16>(even), odd);
        let quotient = _mm256_mullo_epi16(low, _mm256_set1_epi16(Q_INVERSE));
        *run = cast(_mm256_sub_epi16(high, _mm256_mulhi_epi16(quotient, _mm256_set1_epi16(Q))));
    }
}
