//! The secret polynomials: ternary, with a fixed number of nonzero coefficients.

use crate::kernels::Backend;
use crate::kernels::ring::Poly;
use crate::kernels::secret::{declassified, declassify};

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
    _backend: Backend,
    bytes: &[u8; FIXED_WEIGHT_BYTES],
    weight: usize,
    poly: &mut Poly,
) -> bool {
    let (words, spares) = bytes[..616].as_chunks().0.split_at(256);
    let mut rejected = [0; 256];
    for n in 0..256 {
        (poly[n], rejected[n]) = draw(words[n], n);
    }
    // Public: a rejected word says nothing about the one that is accepted in its place.
    declassify(&mut rejected);
    if replace_rejected(&rejected, spares, poly).is_none() {
        return false;
    }
    mark_zeros(weight, poly);
    apply_signs(&bytes[616..], poly);
    true
}

/// A number below 256 - `position`, and 1 if it must be rejected.
#[inline(always)]
fn draw(word: [u8; 2], position: usize) -> (u16, u8) {
    let product = u32::from(u16::from_le_bytes(word)) * u32::from(256 - position as u16);
    ((product >> 16) as u16, u8::from((product as u16) < THRESHOLDS[position]))
}

fn replace_rejected(rejected: &[u8; 256], spares: &[[u8; 2]], draws: &mut Poly) -> Option<()> {
    let mut spares = spares.iter();
    // Most polynomials have no rejected word, so sixteen flags are tested at once.
    for (run, flags) in
        rejected.as_chunks::<16>().0.iter().enumerate().filter(|(_, flags)| **flags != [0; 16])
    {
        for position in (0..16).filter(|&n| flags[n] != 0).map(|n| 16 * run + n) {
            let mut candidates = spares.by_ref().map(|&word| draw(word, position));
            // Public: as for the first word of this position.
            draws[position] = candidates.find(|&(_, rejected)| declassified(rejected) == 0)?.0;
        }
    }
    Some(())
}

/// Replaces each draw by all ones if it is below the number of zeros still to place, and by 0 if not.
#[inline(always)]
fn mark_zeros(weight: usize, draws: &mut Poly) {
    let mut zeros_left = 256 - weight as i32;
    for draw in draws {
        let is_zero = (i32::from(*draw) - zeros_left) >> 31;
        zeros_left += is_zero;
        *draw = is_zero as u16;
    }
}

/// Each half of the polynomial takes sixteen bytes, and each run of sixteen one bit of every byte.
#[inline(always)]
fn apply_signs(signs: &[u8], is_zero: &mut Poly) {
    for (half, signs) in is_zero.as_chunks_mut::<128>().0.iter_mut().zip(signs.as_chunks::<16>().0) {
        for (bit, run) in half.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            for (value, &sign) in run.iter_mut().zip(signs) {
                *value = !*value & (((u16::from(sign) << 1) >> bit) & 2).wrapping_sub(1);
            }
        }
    }
}
