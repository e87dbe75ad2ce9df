//! Reducing, rounding and splitting coefficients, one by one and without branches.
//!
//! A commitment lives modulo 2q. It is kept as half its value modulo q, and its parity.

#[cfg(neon)]
mod neon;
#[cfg(test)]
mod tests;

use super::signs::Signs;
use super::{Bits, N, Poly, Q, Residues};

/// The fractional bits of a point of the hyperball.
pub(crate) const FRACTION_BITS: u32 = 13;

/// The step α between hints, which is a power of two.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) bits: u32,
}

impl Step {
    /// H, the number of high parts.
    #[inline(always)]
    fn count(self) -> i32 {
        (2 * Q - 2) >> self.bits
    }

    #[inline(always)]
    fn high(self, signs: Signs, lifted: i32) -> i32 {
        signs.lower((lifted + (1 << (self.bits - 1))) >> self.bits, self.count())
    }
}

/// The number in [0, 2q) that is 2·`half` modulo q and has the given parity, for `half` in [−q, q).
#[inline(always)]
fn lift(signs: Signs, half: i32, parity: i32) -> i32 {
    signs.lower(2 * signs.raise(half, Q) + (Q & signs.mask(-parity)), 2 * Q)
}

/// The parities of row `row` of a commitment: only the first row has any that are odd.
pub(crate) fn parity_of_row(parity: &Poly, row: usize) -> &Poly {
    static EVEN: Poly = [0; N];
    if row == 0 { parity } else { &EVEN }
}

vectorised! {
    /// Reduces any entries into [0, q).
    pub(crate) fn reduce(output: &mut Residues, input: &Poly) where neon {
        let signs = Signs::new();
        let fold = |x: i32| x - (x >> 16) * Q;
        for (output, &x) in output.iter_mut().zip(input) {
            // The folds leave magnitudes below 2^26 and 2^20, then a number in (−2^14, 2^16 + 2^14).
            *output = signs.wrap(fold(fold(fold(x))), Q) as u16;
        }
    }

    /// Reduces coefficients of magnitude below 3q/2 into (−q/2, q/2).
    pub(crate) fn centre(poly: &mut Poly) {
        let signs = Signs::new();
        poly.iter_mut().for_each(|x| *x = signs.centre(*x, Q));
    }

    /// Writes b mod q, for `b` in [−q, 2q), as 2p + b0 with b0 in [−1, 1] and p even unless b0 is zero.
    /// Replaces `b` by p and takes b0 from `error`.
    pub(crate) fn split_low_bit(b: &mut Poly, error: &mut Poly) where neon {
        let signs = Signs::new();
        for (b, error) in b.iter_mut().zip(error) {
            let residue = signs.wrap(*b, Q);
            *b = (residue >> 1) + (residue >> 1 & residue & 1);
            *error -= residue - 2 * *b;
        }
    }

    /// Rounds a point of the hyperball to integers.
    pub(crate) fn round(output: &mut Poly, input: &Poly) {
        for (output, x) in output.iter_mut().zip(input) {
            *output = (x + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS;
        }
    }

    /// Replaces each coefficient by 0 or 1: its parity, flipped where `flips` has a one.
    pub(crate) fn parity(poly: &mut Poly, flips: &Bits) {
        for (group, &flips) in poly.as_chunks_mut::<8>().0.iter_mut().zip(flips) {
            for (bit, x) in group.iter_mut().enumerate() {
                *x = (*x ^ (i32::from(flips) >> bit)) & 1;
            }
        }
    }

    /// The commitment over α, rounded, modulo H. `half` is in [−q, q).
    pub(crate) fn high_parts(output: &mut Poly, half: &Poly, parity: &Poly, step: Step) where neon {
        let signs = Signs::new();
        for j in 0..N {
            output[j] = step.high(signs, lift(signs, half[j], parity[j]));
        }
    }

    /// Replaces the verifier's high parts by the hints, centred modulo H, that lead to the signer's.
    pub(crate) fn make_hints(verifiers: &mut Poly, signers: &Poly, step: Step) {
        let signs = Signs::new();
        for (verifiers, signers) in verifiers.iter_mut().zip(signers) {
            *verifiers = signs.centre(signers - *verifiers, step.count());
        }
    }

    /// Writes the signer's high parts, and replaces `half`, in [−q, q), by the part of the response
    /// that the hints stand for.
    pub(crate) fn use_hints(
        high: &mut Poly,
        half: &mut Poly,
        parity: &Poly,
        hints: &[i8; N],
        step: Step,
    ) where neon {
        let signs = Signs::new();
        for j in 0..N {
            let lifted = lift(signs, half[j], parity[j]);
            high[j] = signs.wrap(step.high(signs, lifted) + i32::from(hints[j]), step.count());
            half[j] = signs.centre((high[j] << step.bits) - lifted + parity[j], 2 * Q) >> 1;
        }
    }
}
