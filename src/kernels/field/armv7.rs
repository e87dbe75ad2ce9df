//! The field on 32-bit Arm, from `asm/arm/field.s`.

use core::mem::MaybeUninit;

use super::integer::{Integer, MODULUS, PRIME};
use super::words::{Pair, Words};
use crate::kernels::backend::Armv7;

/// A product before its reduction: the lower half, then the upper.
pub(crate) type Wide = [Integer; 2];

assemble!("arm/field.s");

routines! {
    fn field_product(wide: &mut MaybeUninit<Wide>, a: &Integer, b: &Integer);
    fn field_square(wide: &mut MaybeUninit<Wide>, a: &Integer);
    fn field_reduce(wide: &mut Wide, modulus: &[u64; 10]);
    fn field_add(out: &mut MaybeUninit<Integer>, a: &Integer, b: &Integer, modulus: &[u64; 10]);
    fn field_sub(out: &mut MaybeUninit<Integer>, a: &Integer, b: &Integer, modulus: &[u64; 10]);
}

/// Has `write` fill in each lane of a pair.
///
/// # Safety
///
/// `write` must write all of the integer that it is given.
#[inline(always)]
unsafe fn written_by(write: impl Fn(usize, &mut MaybeUninit<Integer>)) -> Pair {
    let mut lanes = [MaybeUninit::uninit(); 2];
    write(0, &mut lanes[0]);
    write(1, &mut lanes[1]);
    // SAFETY: both lanes have been written.
    unsafe { core::mem::transmute(lanes) }
}

impl Armv7 {
    /// Leaves `wide` / 2^512 modulo p in its upper half, below 2p. `wide` must be below 2^512 · p.
    #[inline(always)]
    pub(crate) fn reduce(self, wide: &mut Wide) {
        // SAFETY: `self` shows that the CPU runs the routine.
        unsafe { field_reduce(wide, &MODULUS) }
    }

    /// Montgomery products, with a choice of what does the work of [`reduce`](Self::reduce).
    #[inline(always)]
    pub(crate) fn mul_reducing_with(self, a: &Pair, b: &Pair, reduce: impl Fn(&mut Wide)) -> Pair {
        // SAFETY: `self` shows that the CPU runs the routines. Each writes all of its output.
        unsafe {
            written_by(|lane, out| {
                let mut wide = MaybeUninit::uninit();
                field_product(&mut wide, &a[lane], &b[lane]);
                reduce(wide.assume_init_mut());
                field_sub(out, &wide.assume_init_ref()[1], &PRIME, &MODULUS);
            })
        }
    }
}

impl Words for Armv7 {
    #[inline(never)]
    fn mul_words(self, a: &Pair, b: &Pair) -> Pair {
        self.mul_reducing_with(a, b, |wide| self.reduce(wide))
    }

    #[inline(never)]
    fn square_words(self, a: &Pair) -> Pair {
        // SAFETY: `self` shows that the CPU runs the routines. Each writes all of its output.
        unsafe {
            written_by(|lane, out| {
                let mut wide = MaybeUninit::uninit();
                field_square(&mut wide, &a[lane]);
                self.reduce(wide.assume_init_mut());
                field_sub(out, &wide.assume_init_ref()[1], &PRIME, &MODULUS);
            })
        }
    }

    #[inline(never)]
    fn add_words(self, a: &Pair, b: &Pair) -> Pair {
        // SAFETY: `self` shows that the CPU runs the routine, which writes all of `out`.
        unsafe { written_by(|lane, out| field_add(out, &a[lane], &b[lane], &MODULUS)) }
    }

    #[inline(never)]
    fn sub_words(self, a: &Pair, b: &Pair) -> Pair {
        // SAFETY: `self` shows that the CPU runs the routine, which writes all of `out`.
        unsafe { written_by(|lane, out| field_sub(out, &a[lane], &b[lane], &MODULUS)) }
    }

    #[inline(never)]
    fn butterfly_words(self, a: &Pair) -> Pair {
        // SAFETY: `self` shows that the CPU runs the routines, which write all of `out`.
        unsafe {
            written_by(|lane, out| match lane {
                0 => field_add(out, &a[0], &a[1], &MODULUS),
                _ => field_sub(out, &a[0], &a[1], &MODULUS),
            })
        }
    }
}
