//! Montgomery curves y² = x³ + Ax² + x, and their points without y.
//!
//! A point is the pair (X, Z), with x = X/Z, and Z = 0 for the neutral point. Its butterfly is
//! (U, V) = (X + Z, X − Z). The same formulas serve the curve and its twist.

use ctutils::{Choice, CtEq};

use super::primes::Hidden;
use crate::kernels::field::integer::PRIME;
use crate::kernels::field::{Field, Integer};

#[derive(Clone, Copy)]
pub(super) struct Curve<F: Field> {
    pub(super) field: F,
    /// (a, d), in the ratio A + 2 : A − 2.
    pub(super) a_d: F::Pair,
    /// (c, a), where c = a − d.
    pub(super) c_a: F::Pair,
}

impl<F: Field> Curve<F> {
    pub(super) fn new(field: F, a_d: F::Pair) -> Self {
        Self { field, a_d, c_a: field.pick::<1, 0>(&field.butterfly(&a_d), &a_d) }
    }

    /// The curve whose A has this Montgomery form.
    pub(super) fn from_coefficient(f: F, coefficient: &Integer) -> Self {
        let two = f.add(&F::ONE, &F::ONE);
        Self::new(f, f.add(&f.load(&[*coefficient; 2]), &f.pick::<0, 0>(&two, &f.negate(&two))))
    }

    /// The numerator and denominator of A, each in both lanes.
    pub(super) fn fraction(&self) -> [F::Pair; 2] {
        let f = self.field;
        let half = f.add(&self.a_d, &f.swap(&self.a_d));
        [f.add(&half, &half), f.spread::<0>(&self.c_a)]
    }

    /// The Montgomery form of A.
    #[inline(never)]
    pub(super) fn coefficient(&self) -> Integer {
        let f = self.field;
        let [numerator, denominator] = self.fraction();
        // The inverse is the power p − 2.
        let mut exponent = PRIME;
        exponent[0] -= 2;
        let mut inverse = F::ONE;
        for bit in (0..511).rev() {
            inverse = f.square(&inverse);
            if exponent[bit / 64] >> (bit % 64) & 1 == 1 {
                inverse = f.mul(&inverse, &denominator);
            }
        }
        f.store(&f.mul(&numerator, &inverse))[0]
    }

    pub(super) fn is_neutral(&self, point: &F::Pair) -> Choice {
        self.field.is_zero::<1>(point)
    }

    /// X′ = cV² · U² and Z′ = n · (cV² + an), where n = U² − V².
    #[inline(never)]
    pub(super) fn double(&self, point: &F::Pair) -> F::Pair {
        let f = self.field;
        let squares = f.square(&f.butterfly(point));
        let n = f.butterfly(&squares);
        let terms = f.mul(&self.c_a, &f.pick::<1, 1>(&squares, &n));
        f.mul(&f.pick::<0, 1>(&terms, &n), &f.pick::<0, 0>(&squares, &f.butterfly(&terms)))
    }

    /// P + Q, given P − Q. If that is neutral or has x = 0, the result is (0, 0), and so is
    /// every sum that it goes into.
    pub(super) fn add(&self, p: &F::Pair, q: &F::Pair, difference: &F::Pair) -> F::Pair {
        let mut sum = *difference;
        self.add_over(p, q, &mut sum);
        sum
    }

    /// [`add`](Self::add), with the sum written over the difference. Most of an action is spent here.
    #[inline(never)]
    fn add_over(&self, p: &F::Pair, q: &F::Pair, difference: &mut F::Pair) {
        let f = self.field;
        let cross = f.mul(&f.swap(&f.butterfly(p)), &f.butterfly(q));
        *difference = f.mul(&f.square(&f.butterfly(&cross)), &f.swap(difference));
    }

    /// Multiplies `point` by 4.
    pub(super) fn quadruple(&self, point: &mut F::Pair) {
        *point = self.double(&self.double(point));
    }

    /// Replaces `point` by a generator of the group that its multiple by `factor` generates.
    #[inline(never)]
    pub(super) fn multiply(&self, point: &mut F::Pair, factor: &Hidden) {
        let f = self.field;
        let (mut x, mut y) = (&mut { *point }, &mut self.double(point));
        let mut z = &mut self.add(y, x, x);
        let mut multiple = *z;
        for made in 1..=factor.most_moves {
            let keep_y = Choice::from_u32_lsb(factor.prime.bits >> (made - 1));
            f.swap_if(!keep_y, x, y);
            self.add_over(y, z, x);
            (x, y, z) = (y, z, x);
            if made >= factor.fewest_moves {
                multiple = f.select(made.ct_eq(&factor.prime.moves), z, &multiple);
            }
        }
        // The chain breaks only if the point's order divides twice a number below the factor. That
        // order is prime to the factor, so the point itself generates the right group.
        let broken = f.is_zero::<0>(&multiple) & f.is_zero::<1>(&multiple);
        *point = f.select(broken, point, &multiple);
    }
}
