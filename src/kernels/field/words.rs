//! Elements as full words in Montgomery form, always below p, for CPUs that multiply in scalar registers.

use ctutils::Choice;

use super::Field;
use super::integer::{Integer, add_mod, is_zero, power_of_two, sub_mod};

pub(crate) type Pair = [Integer; 2];

/// What a CPU supplies to be a [`Field`] on full words.
pub(crate) trait Words: Copy {
    /// a · b / 2^512 mod p, in each lane.
    fn mul_words(self, a: &Pair, b: &Pair) -> Pair;

    #[inline(always)]
    fn square_words(self, a: &Pair) -> Pair {
        self.mul_words(a, a)
    }

    #[inline(never)]
    fn add_words(self, a: &Pair, b: &Pair) -> Pair {
        [add_mod(&a[0], &b[0]), add_mod(&a[1], &b[1])]
    }

    #[inline(never)]
    fn sub_words(self, a: &Pair, b: &Pair) -> Pair {
        [sub_mod(&a[0], &b[0]), sub_mod(&a[1], &b[1])]
    }

    #[inline(never)]
    fn butterfly_words(self, a: &Pair) -> Pair {
        [add_mod(&a[0], &a[1]), sub_mod(&a[0], &a[1])]
    }
}

impl<W: Words> Field for W {
    type Pair = Pair;

    const ONE: Pair = [power_of_two(512); 2];

    fn load(self, lanes: &Pair) -> Pair {
        *lanes
    }

    fn store(self, a: &Pair) -> Pair {
        *a
    }

    #[inline(always)]
    fn mul(self, a: &Pair, b: &Pair) -> Pair {
        self.mul_words(a, b)
    }

    #[inline(always)]
    fn square(self, a: &Pair) -> Pair {
        self.square_words(a)
    }

    #[inline(always)]
    fn add(self, a: &Pair, b: &Pair) -> Pair {
        self.add_words(a, b)
    }

    #[inline(always)]
    fn sub(self, a: &Pair, b: &Pair) -> Pair {
        self.sub_words(a, b)
    }

    #[inline(always)]
    fn butterfly(self, a: &Pair) -> Pair {
        self.butterfly_words(a)
    }

    #[inline(always)]
    fn pick<const A: usize, const B: usize>(self, a: &Pair, b: &Pair) -> Pair {
        [a[A], b[B]]
    }

    fn is_zero<const LANE: usize>(self, a: &Pair) -> Choice {
        is_zero(&a[LANE])
    }
}
