//! Elements as full words in Montgomery form, always below p, for CPUs that multiply in scalar registers.

use ctutils::{Choice, CtEq};

use super::integer::{Integer, add_mod, power_of_two, sub_mod};
use super::{Field, portable};
use crate::kernels::Backend;

/// Montgomery multiplication of integers below p.
pub(crate) trait Multiplier: Copy {
    /// a · b / 2^512 mod p.
    fn mul(self, a: &Integer, b: &Integer) -> Integer;

    #[inline(always)]
    fn square(self, a: &Integer) -> Integer {
        self.mul(a, a)
    }
}

impl Multiplier for Backend {
    #[inline(always)]
    fn mul(self, a: &Integer, b: &Integer) -> Integer {
        portable::mul(a, b)
    }
}

/// The field, over a [`Multiplier`].
#[derive(Clone, Copy)]
pub(crate) struct Words<M>(pub(crate) M);

type Pair = [Integer; 2];

impl<M: Multiplier> Field for Words<M> {
    type Pair = Pair;

    const ONE: Pair = [power_of_two(512); 2];

    fn load(self, lanes: &Pair) -> Pair {
        *lanes
    }

    fn store(self, a: &Pair) -> Pair {
        *a
    }

    #[inline(never)]
    fn mul(self, a: &Pair, b: &Pair) -> Pair {
        [self.0.mul(&a[0], &b[0]), self.0.mul(&a[1], &b[1])]
    }

    #[inline(never)]
    fn square(self, a: &Pair) -> Pair {
        [self.0.square(&a[0]), self.0.square(&a[1])]
    }

    #[inline(never)]
    fn add(self, a: &Pair, b: &Pair) -> Pair {
        [add_mod(&a[0], &b[0]), add_mod(&a[1], &b[1])]
    }

    #[inline(never)]
    fn sub(self, a: &Pair, b: &Pair) -> Pair {
        [sub_mod(&a[0], &b[0]), sub_mod(&a[1], &b[1])]
    }

    #[inline(never)]
    fn butterfly(self, a: &Pair) -> Pair {
        [add_mod(&a[0], &a[1]), sub_mod(&a[0], &a[1])]
    }

    #[inline(always)]
    fn pick<const A: usize, const B: usize>(self, a: &Pair, b: &Pair) -> Pair {
        [a[A], b[B]]
    }

    fn is_zero<const LANE: usize>(self, a: &Pair) -> Choice {
        a[LANE].iter().fold(0, |bits, word| bits | word).ct_eq(&0)
    }
}
