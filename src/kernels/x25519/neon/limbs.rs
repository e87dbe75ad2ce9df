//! Elements as ten signed limbs, of 26 and 25 bits by turns.
//!
//! In a tight element, each limb but the last fits its width without a sign, and the last is off by at
//! most 2^10. A loose one has limbs of that size and of either sign.

use crate::kernels::x25519::curve::words::{Words, add};

/// Each limb of two elements.
pub(super) type Pair = [[i32; 2]; 10];

pub(super) const fn offset(limb: usize) -> usize {
    (51 * limb).div_ceil(2)
}

pub(super) const fn mask(limb: usize) -> i32 {
    0x3ff_ffff >> (limb & 1)
}

/// The limbs of p.
pub(super) const MODULUS: [i32; 10] = {
    let (even, odd) = (mask(0), mask(1));
    [even - 18, odd, even, odd, even, odd, even, odd, even, odd]
};

/// Takes numbers below 2^255.
#[inline(always)]
pub(super) fn split(words: [&Words; 2]) -> Pair {
    let mut pair = [[0; 2]; 10];
    for (limb, lanes) in pair.iter_mut().enumerate() {
        let (word, shift) = (offset(limb) / 64, offset(limb) % 64);
        for (lane, words) in lanes.iter_mut().zip(words) {
            let next = if offset(limb + 1) > 64 * (word + 1) { words[word + 1] << (64 - shift) } else { 0 };
            *lane = (words[word] >> shift | next) as i32 & mask(limb);
        }
    }
    pair
}

/// One element of a tight pair, as a number below 2^255.
pub(super) fn join(pair: &Pair, lane: usize) -> Words {
    let mut words = [0; 4];
    for (limb, lanes) in pair.iter().enumerate() {
        let (word, shift) = (offset(limb) / 64, offset(limb) % 64);
        let placed = ((lanes[lane] & mask(limb)) as u128) << shift;
        words[word] |= placed as u64;
        words[(word + 1) & 3] |= (placed >> 64) as u64;
    }
    // This is -1 only if what the mask left is large, and 1 only if it is small.
    let excess = i64::from(pair[9][lane] >> 25);
    add(&words, &[19 * excess, excess >> 63, excess >> 63, excess >> 63].map(|word| word as u64))
}
