//! Half a line in each AVX2 register: a 32-bit lane holds three bytes or their four characters.

use core::arch::x86_64::*;

use bytemuck::{cast, pod_read_unaligned};

use super::alphabet::CHARACTERS;
use super::{COLUMNS, Line, LineBytes, line_end};
use crate::kernels::backend::Avx2;

/// A table for `_mm256_shuffle_epi8`.
#[inline(always)]
fn table(entries: [i8; 16]) -> __m256i {
    cast([entries; 2])
}

#[target_feature(enable = "avx2")]
pub(super) fn encode(_: Avx2, bytes: &[LineBytes], lines: &mut [Line]) {
    for (bytes, line) in bytes.iter().zip(lines) {
        for (bytes, half) in bytes.as_chunks().0.iter().zip(line.as_chunks_mut::<32>().0) {
            *half = cast(characters(split(bytes)));
        }
        line[COLUMNS] = b'\n';
    }
}

/// Cuts `bytes` into six-bit values.
#[target_feature(enable = "avx2")]
#[inline]
fn split(bytes: &[u8; 24]) -> __m256i {
    // Bytes a, b, c become the 16-bit numbers ab and bc. The upper half is loaded four bytes early.
    let order: [[u8; 16]; 2] = [
        [1, 0, 2, 1, 4, 3, 5, 4, 7, 6, 8, 7, 10, 9, 11, 10],
        [5, 4, 6, 5, 8, 7, 9, 8, 11, 10, 12, 11, 14, 13, 15, 14],
    ];
    let loaded = _mm256_setr_m128i(pod_read_unaligned(&bytes[..16]), pod_read_unaligned(&bytes[8..]));
    let pairs = _mm256_shuffle_epi8(loaded, cast(order));
    // Multiplying shifts the two numbers by different amounts.
    let field = |ab: u16, bc: u16| _mm256_and_si256(pairs, cast([[ab, bc]; 8]));
    let even = _mm256_mulhi_epu16(field(63 << 10, 63 << 6), cast([[1u16 << 6, 1 << 10]; 8]));
    let odd = _mm256_mullo_epi16(field(63 << 4, 63), cast([[1u16 << 4, 1 << 8]; 8]));
    _mm256_or_si256(even, odd)
}

/// What to add to a value of each class: 0 is the capitals, 1 the small letters, and from 52 on each has its own.
const TO_CHARACTER: [i8; 16] = {
    let (mut distances, mut value) = ([0; 16], 0usize);
    while value < 64 {
        distances[value.saturating_sub(51) + (value > 25) as usize] = CHARACTERS[value] as i8 - value as i8;
        value += 1;
    }
    distances
};

#[target_feature(enable = "avx2")]
#[inline]
fn characters(values: __m256i) -> __m256i {
    let past_capitals = _mm256_cmpgt_epi8(values, _mm256_set1_epi8(25));
    let class = _mm256_sub_epi8(_mm256_subs_epu8(values, _mm256_set1_epi8(51)), past_capitals);
    _mm256_add_epi8(values, _mm256_shuffle_epi8(table(TO_CHARACTER), class))
}

#[target_feature(enable = "avx2")]
pub(super) fn decode<const LEN: usize>(_: Avx2, lines: &[[u8; LEN]], bytes: &mut [LineBytes]) -> usize {
    for (count, (line, bytes)) in lines.iter().zip(bytes).enumerate() {
        let (first, first_marks) = values(pod_read_unaligned(&line[..32]));
        let (second, second_marks) = values(pod_read_unaligned(&line[32..COLUMNS]));
        let strangers = _mm256_cmpeq_epi8(_mm256_min_epu8(first_marks, second_marks), _mm256_setzero_si256());
        if _mm256_movemask_epi8(strangers) != 0 || line[COLUMNS..] != *line_end(LEN) {
            return count;
        }
        // The second half's first two words end the first 32 bytes.
        let first = _mm256_permutevar8x32_epi32(join(first), cast([0, 1, 2, 4, 5, 6, 0, 0]));
        let second = _mm256_permutevar8x32_epi32(join(second), cast([2, 4, 5, 6, 0, 0, 0, 1]));
        bytes[..32].copy_from_slice(&cast::<_, [u8; 32]>(_mm256_blend_epi32::<0xc0>(first, second)));
        bytes[32..].copy_from_slice(&cast::<_, [u8; 16]>(_mm256_castsi256_si128(second)));
    }
    lines.len()
}

/// For each low nibble, a bit for each high nibble that makes a character with it.
const HIGH_NIBBLES: [i8; 16] = {
    let (mut masks, mut value) = ([0; 16], 0);
    while value < 64 {
        masks[CHARACTERS[value] as usize % 16] |= 1 << (CHARACTERS[value] / 16);
        value += 1;
    }
    masks
};

/// What to add to a character with each high nibble. `/` shares that of `+`, and so overshoots 63.
const TO_VALUE: [i8; 16] = {
    let (mut distances, mut value) = ([0; 16], 0);
    while value < 63 {
        distances[CHARACTERS[value] as usize / 16] = value as i8 - CHARACTERS[value] as i8;
        value += 1;
    }
    distances
};

/// The characters' values, and a mark for each that is 0 unless it belongs to the alphabet.
#[target_feature(enable = "avx2")]
#[inline]
fn values(characters: __m256i) -> (__m256i, __m256i) {
    let high = _mm256_and_si256(_mm256_srli_epi16::<4>(characters), _mm256_set1_epi8(15));
    // A shuffle reads the low nibble, and gives 0 for bytes beyond ASCII.
    let allowed = _mm256_shuffle_epi8(table(HIGH_NIBBLES), characters);
    let marks =
        _mm256_and_si256(allowed, _mm256_shuffle_epi8(cast([[1u8, 2, 4, 8, 16, 32, 64, 128]; 4]), high));
    let values = _mm256_add_epi8(characters, _mm256_shuffle_epi8(table(TO_VALUE), high));
    (_mm256_min_epu8(values, _mm256_set1_epi8(63)), marks)
}

/// Joins six-bit values into twelve bytes at the start of each half.
#[target_feature(enable = "avx2")]
#[inline]
fn join(values: __m256i) -> __m256i {
    let pairs = _mm256_maddubs_epi16(values, cast([[1u8 << 6, 1]; 16]));
    let groups = _mm256_madd_epi16(pairs, cast([[1u16 << 12, 1]; 8]));
    _mm256_shuffle_epi8(groups, table([2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, -1, -1, -1, -1]))
}
