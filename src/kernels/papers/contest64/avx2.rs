//! One AVX2 register for each byte of the state, and PCLMULQDQ for the tag.

use core::arch::x86_64::*;

use bytemuck::cast;

use super::{Block, COUNTERS, LANES, ROUNDS, next_key};
use crate::kernels::backend::Avx2;

pub(super) fn key_stream(_: Avx2, key: &Block) -> [Block; LANES] {
    // SAFETY: the token shows that the CPU has AVX2 and BMI2.
    unsafe { sliced_key_stream(key) }
}

pub(super) fn tag(_: Avx2, h: u64, ciphertext: &[Block]) -> u64 {
    // SAFETY: the token shows that the CPU has AVX2 and PCLMULQDQ.
    unsafe { carryless_tag(h, ciphertext) }
}

/// Byte `J - 1` of the next state of every block. `keys` has the round key in each 64-bit lane.
#[target_feature(enable = "avx2")]
#[inline]
fn mix<const J: i32>(state: &[__m256i; 8], keys: __m256i) -> __m256i {
    let key = _mm256_shuffle_epi8(keys, _mm256_set1_epi8(J as i8));
    let sum = _mm256_add_epi8(state[J as usize - 1], _mm256_xor_si256(key, state[J as usize]));
    let bytes = _mm256_xor_si256(key, sum);
    if J == 1 {
        // Doubling drops the top bit, and the comparison gives -1 where it was set.
        return _mm256_sub_epi8(
            _mm256_add_epi8(bytes, bytes),
            _mm256_cmpgt_epi8(_mm256_setzero_si256(), bytes),
        );
    }
    let wrapping = _mm256_set1_epi8(-1 << (8 - J));
    let left = _mm256_slli_epi16::<J>(_mm256_andnot_si256(wrapping, bytes));
    _mm256_or_si256(left, _mm256_srl_epi16(_mm256_and_si256(wrapping, bytes), _mm_cvtsi32_si128(8 - J)))
}

#[target_feature(enable = "avx2,bmi2")]
fn sliced_key_stream(key: &Block) -> [Block; LANES] {
    let (mut state, mut key) = (cast::<_, [__m256i; 8]>(COUNTERS), u64::from_le_bytes(*key));
    for round in 0..ROUNDS {
        let keys = _mm256_set1_epi64x(key as i64);
        state = [
            mix::<1>(&state, keys),
            mix::<2>(&state, keys),
            mix::<3>(&state, keys),
            mix::<4>(&state, keys),
            mix::<5>(&state, keys),
            mix::<6>(&state, keys),
            mix::<7>(&state, keys),
            state[0],
        ];
        key = next_key(key, round + 1);
    }
    unslice(state)
}

/// Three perfect shuffles of eight rows transpose them, in each half of the registers.
#[target_feature(enable = "avx2")]
#[inline]
fn unslice(mut rows: [__m256i; 8]) -> [Block; LANES] {
    for _ in 0..3 {
        let old = rows;
        for index in 0..4 {
            rows[2 * index] = _mm256_unpacklo_epi8(old[index], old[index + 4]);
            rows[2 * index + 1] = _mm256_unpackhi_epi8(old[index], old[index + 4]);
        }
    }
    let halves = cast::<_, [[__m128i; 2]; 8]>(rows);
    cast([halves.map(|[low, _]| low), halves.map(|[_, high]| high)])
}

/// The product of the low halves, modulo x^64 + x^9 + 1, in the low half.
#[target_feature(enable = "avx2,pclmulqdq")]
#[inline]
fn multiply(a: __m128i, b: __m128i) -> __m128i {
    let product = _mm_clmulepi64_si128::<0>(a, b);
    let high = _mm_unpackhi_epi64(product, product);
    let high = _mm_xor_si128(high, _mm_srli_epi64::<55>(high));
    _mm_xor_si128(_mm_xor_si128(product, high), _mm_slli_epi64::<9>(high))
}

#[target_feature(enable = "avx2,pclmulqdq")]
fn carryless_tag(h: u64, ciphertext: &[Block]) -> u64 {
    let h = _mm_cvtsi64_si128(h as i64);
    let mut tag = multiply(h, h);
    for block in ciphertext {
        let product = multiply(h, _mm_xor_si128(tag, _mm_cvtsi64_si128(i64::from_le_bytes(*block))));
        tag = multiply(product, product);
    }
    _mm_cvtsi128_si64(tag) as u64
}
