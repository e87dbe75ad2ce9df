//! The bindings of `response.s`.

use super::Sums;
use crate::kernels::backend::Neon;
use crate::kernels::ml_dsa::Poly;

assemble!("aarch64/ml_dsa/response.s");

routines! {
    fn ml_dsa_reaches(poly: &Poly, bound: u32) -> u32;
    fn ml_dsa_add_difference(poly: &mut Poly, bound: u32, sums: &Sums) -> u32;
}

pub(super) fn reaches(_: Neon, poly: &Poly, bound: i32) -> u32 {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_dsa_reaches(poly, bound as u32) }
}

pub(super) fn add_difference(_: Neon, poly: &mut Poly, sums: &Sums, bound: i32) -> u32 {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_dsa_add_difference(poly, bound as u32, sums) }
}
