//! The reductions of `asm/arm/reduction.s`.

use super::Order;
use crate::kernels::backend::Armv7;
use crate::kernels::field::Integer;
use crate::kernels::field::integer::{MODULUS, Wide};
use crate::kernels::field::words::{Pair, Words};

assemble!("arm/reduction.s");

routines! {
    fn reduction_scanning(wide: &mut Wide, modulus: &[u64; 10]);
    fn reduction_hybrid(wide: &mut Wide, modulus: &[u64; 10]);
}

/// The `armv7` field with another reduction. As in the paper, a square is an ordinary product.
#[derive(Clone, Copy)]
pub(crate) struct Assembly(pub(crate) Armv7, pub(crate) Order);

impl Assembly {
    /// `wide` / 2^512 mod p, for `wide` below 2^512 · p, which it overwrites.
    #[inline(always)]
    pub(crate) fn reduce(self, wide: &mut Wide) -> Integer {
        // SAFETY: the `Armv7` shows that the CPU runs the routines.
        unsafe {
            match self.1 {
                Order::Scanning => reduction_scanning(wide, &MODULUS),
                Order::Hybrid => reduction_hybrid(wide, &MODULUS),
            }
        }
        self.0.reduce_once(&wide[1])
    }
}

impl Words for Assembly {
    fn mul_words(self, a: &Pair, b: &Pair) -> Pair {
        [self.reduce(&mut self.0.product(&a[0], &b[0])), self.reduce(&mut self.0.product(&a[1], &b[1]))]
    }

    fn add_words(self, a: &Pair, b: &Pair) -> Pair {
        self.0.add_words(a, b)
    }

    fn sub_words(self, a: &Pair, b: &Pair) -> Pair {
        self.0.sub_words(a, b)
    }

    fn butterfly_words(self, a: &Pair) -> Pair {
        self.0.butterfly_words(a)
    }
}
