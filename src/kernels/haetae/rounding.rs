//! Reducing, rounding and splitting coefficients, one by one and without branches.

use core::hint::black_box;

use super::{Bits, N, Poly, Q, Residues};

/// Makes masks from sign bits by a shift that the compiler cannot see, and so cannot turn into a branch.
#[derive(Clone, Copy)]
pub(super) struct Signs(u32);

impl Signs {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(black_box(i32::BITS - 1))
    }

    /// All ones if `x` is negative.
    #[inline(always)]
    pub(super) fn mask(self, x: i32) -> i32 {
        x.wrapping_shr(self.0)
    }

    /// `x` mod `modulus`, for `x` in [−`modulus`, `modulus`).
    #[inline(always)]
    pub(super) fn raise(self, x: i32, modulus: i32) -> i32 {
        x + (modulus & self.mask(x))
    }

    /// `x` mod `modulus`, for `x` in [0, 2·`modulus`).
    #[inline(always)]
    fn lower(self, x: i32, modulus: i32) -> i32 {
        self.raise(x - modulus, modulus)
    }

    /// `x` mod q, for `x` in [−q, 2q).
    #[inline(always)]
    fn residue(self, x: i32) -> i32 {
        self.lower(self.raise(x, Q), Q)
    }

    /// `x` mod `modulus` in [−⌊`modulus`/2⌋, ⌈`modulus`/2⌉), for `x` at most one `modulus` outside that.
    #[inline(always)]
    fn centred(self, x: i32, modulus: i32) -> i32 {
        let half = modulus >> 1;
        self.lower(self.raise(x + half, modulus), modulus) - half
    }

    /// The number in [0, 2q) that is 2·`x` modulo q and has the given parity, for `x` in [0, q).
    #[inline(always)]
    fn lift(self, x: i32, parity: i32) -> i32 {
        self.lower(2 * x + (Q & self.mask(parity << 31)), 2 * Q)
    }
}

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

/// The fractional bits of a point of the hyperball.
pub(crate) const FRACTION_BITS: u32 = 13;

vectorised! {
    /// Reduces any entries into [0, q).
    pub(crate) fn reduce(output: &mut Residues, input: &Poly) {
        let signs = Signs::new();
        let fold = |x: i32| x - (x >> 16) * Q;
        for (output, &x) in output.iter_mut().zip(input) {
            // The folds leave magnitudes below 2^26 and 2^20, then a number in (−2^14, 2^16 + 2^14).
            *output = signs.residue(fold(fold(fold(x)))) as u16;
        }
    }

    /// Reduces coefficients of magnitude at most 3q/2 into (−q/2, q/2).
    pub(crate) fn centre(poly: &mut Poly) {
        let signs = Signs::new();
        poly.iter_mut().for_each(|x| *x = signs.centred(*x, Q));
    }

    /// Writes b mod q, for `b` in [−q, 2q), as 2p + b0 with p even where b0 is not zero.
    /// Replaces `b` by p and takes b0 from `error`.
    pub(crate) fn split_low_bit(b: &mut Poly, error: &mut Poly) {
        let signs = Signs::new();
        for (b, error) in b.iter_mut().zip(error) {
            let residue = signs.residue(*b);
            let low = (1 - (residue & 2)) & signs.mask(residue << 31);
            *b = (residue - low) >> 1;
            *error -= low;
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

    /// High(Lift(2·`half`, `parity`)), for `half` in [−q, 2q).
    pub(crate) fn high_parts(output: &mut Poly, half: &Poly, parity: &Poly, step: Step) {
        let signs = Signs::new();
        for j in 0..N {
            output[j] = step.high(signs, signs.lift(signs.residue(half[j]), parity[j]));
        }
    }

    /// Replaces the verifier's high parts by the hints, centred modulo H, that lead to the signer's.
    pub(crate) fn make_hints(verifiers: &mut Poly, signers: &Poly, step: Step) {
        let signs = Signs::new();
        for (verifiers, signers) in verifiers.iter_mut().zip(signers) {
            *verifiers = signs.centred(signers - *verifiers, step.count());
        }
    }

    /// Writes the signer's high parts, and replaces `half`, in [0, q), by the part of the response
    /// that the hints stand for.
    pub(crate) fn use_hints(high: &mut Poly, half: &mut Poly, parity: &Poly, hints: &[i8; N], step: Step) {
        let signs = Signs::new();
        for j in 0..N {
            let lifted = signs.lift(half[j], parity[j]);
            let hinted = step.high(signs, lifted) + i32::from(hints[j]);
            high[j] = signs.lower(signs.raise(hinted, step.count()), step.count());
            half[j] = signs.centred((high[j] << step.bits) - lifted + parity[j], 2 * Q) >> 1;
        }
    }
}

/// The parities that row `row` of a commitment is lifted to: only the first has any that are odd.
pub(crate) fn parity_of_row(parity: &Poly, row: usize) -> &Poly {
    static EVEN: Poly = [0; N];
    if row == 0 { parity } else { &EVEN }
}
