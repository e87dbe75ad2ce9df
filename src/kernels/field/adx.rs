//! The field on x86-64 CPUs that have MULX and ADX, from `asm/x86_64/field.s`.

use core::mem::MaybeUninit;

use super::integer::MODULUS;
use super::words::{Pair, Words};
use crate::kernels::backend::Avx2;

core::arch::global_asm!(
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/asm/x86_64/field.s")),
    mul = sym pqtool_field_mul,
    add = sym pqtool_field_add,
    sub = sym pqtool_field_sub,
    butterfly = sym pqtool_field_butterfly,
);

unsafe extern "sysv64" {
    fn pqtool_field_mul(out: &mut MaybeUninit<Pair>, a: &Pair, b: &Pair, modulus: &[u64; 10]);
    fn pqtool_field_add(out: &mut MaybeUninit<Pair>, a: &Pair, b: &Pair, modulus: &[u64; 10]);
    fn pqtool_field_sub(out: &mut MaybeUninit<Pair>, a: &Pair, b: &Pair, modulus: &[u64; 10]);
    fn pqtool_field_butterfly(out: &mut MaybeUninit<Pair>, a: &Pair, modulus: &[u64; 10]);
}

/// Evidence that this CPU runs MULX, ADCX and ADOX.
#[derive(Clone, Copy)]
pub(crate) struct Adx(());

impl Adx {
    pub(crate) fn new(avx2: Avx2) -> Option<Self> {
        avx2.has_adx().then_some(Self(()))
    }
}

impl Words for Adx {
    #[inline(always)]
    fn mul_words(self, a: &Pair, b: &Pair) -> Pair {
        written_by!(pqtool_field_mul(a, b, &MODULUS))
    }

    #[inline(always)]
    fn add_words(self, a: &Pair, b: &Pair) -> Pair {
        written_by!(pqtool_field_add(a, b, &MODULUS))
    }

    #[inline(always)]
    fn sub_words(self, a: &Pair, b: &Pair) -> Pair {
        written_by!(pqtool_field_sub(a, b, &MODULUS))
    }

    #[inline(always)]
    fn butterfly_words(self, a: &Pair) -> Pair {
        written_by!(pqtool_field_butterfly(a, &MODULUS))
    }
}
