//! The bindings of `response.s`.

use crate::kernels::backend::Neon;
use crate::kernels::ml_dsa::Poly;

assemble!("aarch64/ml_dsa/response.s");

routines! {
    fn ml_dsa_reaches(poly: &Poly, bound: u32) -> u32;
    fn ml_dsa_add_first(poly: &mut Poly, bound: u32, products: &Poly) -> u32;
    fn ml_dsa_subtract_second(poly: &mut Poly, bound: u32, products: &Poly) -> u32;
}

pub(super) fn reaches(_: Neon, poly: &Poly, bound: i32) -> u32 {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_dsa_reaches(poly, bound as u32) }
}

pub(super) fn add_first(_: Neon, poly: &mut Poly, products: &Poly, bound: i32) -> u32 {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_dsa_add_first(poly, bound as u32, products) }
}

pub(super) fn subtract_second(_: Neon, poly: &mut Poly, products: &Poly, bound: i32) -> u32 {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_dsa_subtract_second(poly, bound as u32, products) }
}
