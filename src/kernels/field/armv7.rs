//! The field on 32-bit Arm, from `asm/arm/field.s`.

use core::mem::MaybeUninit;

use super::integer::{Integer, MODULUS, PRIME, Wide};
use super::words::{Pair, Words};
use crate::kernels::backend::Armv7;

assemble!("arm/field.s");

routines! {
    fn field_product(wide: &mut MaybeUninit<Wide>, a: &Integer, b: &Integer);
    fn field_square(wide: &mut MaybeUninit<Wide>, a: &Integer);
    fn field_reduce(wide: &mut Wide, modulus: &[u64; 10]);
    fn field_add(out: &mut MaybeUninit<Integer>, a: &Integer, b: &Integer, modulus: &[u64; 10]);
    fn field_sub(out: &mut MaybeUninit<Integer>, a: &Integer, b: &Integer, modulus: &[u64; 10]);
}

impl Armv7 {
    #[inline(always)]
    pub(crate) fn product(self, a: &Integer, b: &Integer) -> Wide {
        written_by!(field_product(a, b))
    }

    /// `wide` / 2^512 mod p, for `wide` below 2^512 · p, which it overwrites.
    #[inline(always)]
    pub(crate) fn reduce(self, wide: &mut Wide) -> Integer {
        // SAFETY: `self` shows that the CPU runs the routine.
        unsafe { field_reduce(wide, &MODULUS) };
        self.reduce_once(&wide[1])
    }

    /// a mod p, for a below 2p.
    #[inline(always)]
    pub(crate) fn reduce_once(self, a: &Integer) -> Integer {
        written_by!(field_sub(a, &PRIME, &MODULUS))
    }
}

impl Words for Armv7 {
    #[inline(never)]
    fn mul_words(self, a: &Pair, b: &Pair) -> Pair {
        [self.reduce(&mut self.product(&a[0], &b[0])), self.reduce(&mut self.product(&a[1], &b[1]))]
    }

    #[inline(never)]
    fn square_words(self, [a, b]: &Pair) -> Pair {
        [self.reduce(&mut written_by!(field_square(a))), self.reduce(&mut written_by!(field_square(b)))]
    }

    #[inline(never)]
    fn add_words(self, a: &Pair, b: &Pair) -> Pair {
        [written_by!(field_add(&a[0], &b[0], &MODULUS)), written_by!(field_add(&a[1], &b[1], &MODULUS))]
    }

    #[inline(never)]
    fn sub_words(self, a: &Pair, b: &Pair) -> Pair {
        [written_by!(field_sub(&a[0], &b[0], &MODULUS)), written_by!(field_sub(&a[1], &b[1], &MODULUS))]
    }

    #[inline(never)]
    fn butterfly_words(self, [a, b]: &Pair) -> Pair {
        [written_by!(field_add(a, b, &MODULUS)), written_by!(field_sub(a, b, &MODULUS))]
    }
}

#[cfg(test)]
mod tests {
    use crate::kernels::Backend;
    use crate::kernels::backend::Isa;
    use crate::kernels::field::tests::check_reduction;

    #[test]
    fn the_reduction_agrees_with_big_integers() {
        let Isa::Armv7(cpu) = Backend::detect().isa() else { panic!("32-bit Arm has its own back end") };
        check_reduction(|wide| cpu.reduce(wide));
    }
}
