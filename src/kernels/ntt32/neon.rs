//! The bindings of `ntt.s` and `pointwise.s`.

use bytemuck::{Pod, cast_slice};

use super::ring::{Inputs, Ring};
use super::twiddles::{N, Poly, Table};
use crate::kernels::backend::Neon;

assemble!("aarch64/ntt32/ntt.s", "aarch64/ntt32/pointwise.s");

routines! {
    fn ntt32_forward(output: &mut Poly, input: &Poly, table: &Table, q: u32, short: usize);
    fn ntt32_inverse(poly: &mut Poly, table: &Table, q: u32);
    fn ntt32_pointwise_16(output: &mut Poly, row: &[[u16; N]], vector: &[Poly], terms: usize, q: u32, inverse: u32);
    fn ntt32_pointwise_32(output: &mut Poly, row: &[Poly], vector: &[Poly], terms: usize, q: u32, inverse: u32);
}

pub(super) fn ntt(_: Neon, ring: &Ring, output: &mut Poly, input: &Poly) {
    let short = usize::from(ring.inputs == Inputs::Short);
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ntt32_forward(output, input, &ring.forward.table, ring.q as u32, short) }
}

pub(super) fn inverse_ntt(_: Neon, ring: &Ring, poly: &mut Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ntt32_inverse(poly, &ring.inverse.table, ring.q as u32) }
}

pub(super) fn pointwise<T: Pod>(_: Neon, ring: &Ring, output: &mut Poly, row: &[[T; N]], vector: &[Poly]) {
    const { assert!(matches!(size_of::<T>(), 2 | 4)) };
    let (terms, q, inverse) = (row.len(), ring.q as u32, ring.q_inverse as u32);
    // SAFETY: the token shows that this CPU has NEON. The one caller has checked that the slices are
    // equally long and not empty, and each cast keeps the length.
    unsafe {
        match size_of::<T>() {
            2 => ntt32_pointwise_16(output, cast_slice(row), vector, terms, q, inverse),
            _ => ntt32_pointwise_32(output, cast_slice(row), vector, terms, q, inverse),
        }
    }
}
