//! The secret polynomials: ternary, with a fixed number of nonzero coefficients.

use core::array::from_fn;

use crate::kernels::Backend;
use crate::kernels::ring::Poly;
use crate::kernels::secret::{Wiped, declassified, declassify};

/// A 16-bit word for each position, 52 spare words, and 256 signs.
pub(crate) const FIXED_WEIGHT_BYTES: usize = 648;

/// For each position, 2^16 modulo the number of positions that are left. A product of that number
/// and a word is biased, and the word is rejected, if its low half is below this.
static THRESHOLDS: [u16; 256] = {
    let mut thresholds = [0; 256];
    let mut n = 0;
    while n < 256 {
        thresholds[n] = ((1 << 16) % (256 - n)) as u16;
        n += 1;
    }
    thresholds
};

/// Writes a polynomial with `weight` coefficients of ±1, or returns false if the spare words run out.
#[must_use]
pub(crate) fn fixed_weight(
    backend: Backend,
    bytes: &[u8; FIXED_WEIGHT_BYTES],
    weight: usize,
    poly: &mut Poly,
) -> bool {
    let (words, signs) = bytes.split_at(FIXED_WEIGHT_BYTES - 32);
    let (words, spares) = words.as_chunks().0.split_at(256);
    // Public: a rejected word says nothing about the one that is accepted in its place.
    let any_rejected = declassified(draw_all(backend, words, poly));
    if any_rejected && replace_rejected(words, spares, poly).is_none() {
        return false;
    }
    let mut counts = Wiped::<[u16; 257]>::zeroed();
    count_zeros(weight, poly, &mut counts);
    apply_signs(backend, signs, &counts, poly);
    true
}

/// 256 less a uniform number t < 256 - `position`, and whether it must be rejected.
#[inline(always)]
fn draw(word: [u8; 2], position: usize) -> (u16, bool) {
    let (word, left) = (u16::from_le_bytes(word), 256 - position as u16);
    (256 - ((u32::from(word) * u32::from(left)) >> 16) as u16, word.wrapping_mul(left) < THRESHOLDS[position])
}

vectorised! {
    /// Returns whether any word is rejected, which holds for about one polynomial in five.
    fn draw_all(words: &[[u8; 2]], draws: &mut Poly) -> bool {
        let mut any_rejected = 0;
        for (position, (value, &word)) in draws.iter_mut().zip(&words[..256]).enumerate() {
            let (number, rejected) = draw(word, position);
            *value = number;
            any_rejected |= u16::from(rejected);
        }
        any_rejected != 0
    }
}

fn replace_rejected(words: &[[u8; 2]], spares: &[[u8; 2]], draws: &mut Poly) -> Option<()> {
    let mut rejected = [false; 256];
    for (position, (flag, &word)) in rejected.iter_mut().zip(words).enumerate() {
        *flag = draw(word, position).1;
    }
    // Public: a rejected word says nothing about the one that is accepted in its place.
    declassify(&mut rejected);
    let mut spares = spares.iter();
    // Rejections are rare, so sixteen flags are tested at once.
    for (run, flags) in
        rejected.as_chunks::<16>().0.iter().enumerate().filter(|(_, flags)| **flags != [false; 16])
    {
        for position in (0..16).filter(|&n| flags[n]).map(|n| 16 * run + n) {
            let mut candidates = spares.by_ref().map(|&word| draw(word, position));
            // Public: as above.
            draws[position] = candidates.find(|&(_, rejected)| !declassified(rejected))?.0;
        }
    }
    Some(())
}

/// Entry n is 256 less the zeros still to place at position n. A position is zero if its t is
/// below that many. Counting upward makes each step of this serial chain two instructions.
fn count_zeros(weight: usize, draws: &Poly, counts: &mut [u16; 257]) {
    let mut count = weight as u32;
    counts[0] = count as u16;
    // The compiler unrolls a run of sixteen, but not the whole loop.
    for (draws, entries) in draws.as_chunks::<16>().0.iter().zip(counts[1..].as_chunks_mut::<16>().0) {
        for (&draw, entry) in draws.iter().zip(entries) {
            count += u32::from(count < u32::from(draw));
            *entry = count as u16;
        }
    }
}

vectorised! {
    /// Each half of the polynomial takes sixteen bytes, and each run of sixteen one bit of every byte.
    fn apply_signs(signs: &[u8], counts: &[u16; 257], poly: &mut Poly) {
        for half in 0..2 {
            let mut signs: [u16; 16] = from_fn(|n| u16::from(signs[16 * half + n]) << 1);
            for run in 8 * half..8 * (half + 1) {
                for (n, sign) in (16 * run..).zip(&mut signs) {
                    let nonzero = counts[n + 1].wrapping_sub(counts[n]).wrapping_sub(1);
                    poly[n] = nonzero & (*sign & 2).wrapping_sub(1);
                    *sign >>= 1;
                }
            }
        }
    }
}
