//! The bindings of the routines under `asm/aarch64/ntru_plus`.

use super::inversion::CORRECTION;
use super::layout::{Norms, Row, Rows};
use super::tables::{Outer, SIXTH_ROOT, Twiddle, tables};
use crate::kernels::backend::Neon;

assemble!(
    "aarch64/ntru_plus/pipeline.s",
    "aarch64/ntru_plus/begin.s",
    "aarch64/ntru_plus/inner.s",
    "aarch64/ntru_plus/outer.s",
    "aarch64/ntru_plus/signs.s",
    "aarch64/ntru_plus/product.s",
    "aarch64/ntru_plus/inversion.s",
    "aarch64/ntru_plus/packing.s",
    "aarch64/ntru_plus/end.s",
);

type Gammas = [[Twiddle; 2]];

routines! {
    fn ntru_plus_forward_outer(d: usize, g: usize, output: &mut [Row], signs: &[u8], outer: &Outer, upper: &[Row; 3]);
    fn ntru_plus_forward_inner(d: usize, g: usize, rows: &mut [Row], inner: &[[Twiddle; 4]]);
    fn ntru_plus_inverse_inner(d: usize, g: usize, rows: &mut [Row], inner: &[[Twiddle; 4]]);
    fn ntru_plus_inverse_outer(d: usize, g: usize, rows: &mut [Row], outer: &Outer);
    fn ntru_plus_signs_mod_3(d: usize, g: usize, signs: &mut [u8], rows: &[Row], root: &Twiddle, sixes: usize);
    fn ntru_plus_multiply(d: usize, g: usize, output: &mut [Row], a: &[Row], gammas: &Gammas, b: &[Row]);
    fn ntru_plus_multiply_add(
        d: usize, g: usize, output: &mut [Row], a: &[Row], gammas: &Gammas, b: &[Row], addend: &[Row]
    );
    fn ntru_plus_norms(d: usize, g: usize, cofactors: &mut [Row], a: &[Row], gammas: &Gammas, norms: &mut [[Row; 2]]);
    fn ntru_plus_running_products(d: usize, g: usize, products: &mut [[Row; 2]], norms: &[[Row; 2]]);
    fn ntru_plus_invert_norms(d: usize, g: usize, norms: &mut [[Row; 2]], products: &[[Row; 2]], correction: u32);
    fn ntru_plus_scale_cofactors(
        d: usize, g: usize, cofactors: &mut [Row], a: &[Row], gammas: &Gammas, inverses: &[[Row; 2]]
    );
    fn ntru_plus_pack(d: usize, g: usize, bytes: &mut [u8], rows: &[Row], scale: &Twiddle);
    fn ntru_plus_unpack(d: usize, g: usize, rows: &mut [Row], bytes: &[u8]) -> u32;
}

/// Calls routines, each with the shape of the rows as its first two arguments.
macro_rules! call {
    ($($routine:ident($($argument:expr),+));+ $(;)?) => {{
        const { assert!(matches!((D, G), (4, 6) | (3 | 4, 9)), "the routines have code for these shapes") };
        // SAFETY: the function's token shows that this CPU has NEON. The routines stay within rows and
        // tables of this shape, and within bytes of the length that the kernel's dispatch has checked.
        unsafe { $($routine(D, G, $($argument),+));+ }
    }};
}

fn flat<const D: usize, const G: usize>(rows: &Rows<D, G>) -> &[Row] {
    rows.as_flattened().as_flattened()
}

fn flat_mut<const D: usize, const G: usize>(rows: &mut Rows<D, G>) -> &mut [Row] {
    rows.as_flattened_mut().as_flattened_mut()
}

pub(super) fn ntt<const D: usize, const G: usize>(_: Neon, output: &mut Rows<D, G>, signs: &[u8]) {
    let tables = tables::<G>();
    call! {
        ntru_plus_forward_outer(flat_mut(output), signs, &tables.forward_outer, &tables.forward_upper);
        ntru_plus_forward_inner(flat_mut(output), &tables.forward_inner);
    }
}

pub(super) fn inverse_ntt_mod_3<const D: usize, const G: usize>(
    _: Neon,
    signs: &mut [u8],
    rows: &mut Rows<D, G>,
) {
    call! {
        ntru_plus_inverse_inner(flat_mut(rows), &tables::<G>().inverse_inner);
        ntru_plus_inverse_outer(flat_mut(rows), &tables::<G>().inverse_outer);
        ntru_plus_signs_mod_3(signs, flat(rows), const { &Twiddle::splat(SIXTH_ROOT) }, const { D * G / 3 });
    }
}

pub(super) fn multiply<const D: usize, const G: usize>(
    _: Neon,
    output: &mut Rows<D, G>,
    a: &Rows<D, G>,
    b: &Rows<D, G>,
) {
    call!(ntru_plus_multiply(flat_mut(output), flat(a), &tables::<G>().gammas, flat(b)));
}

pub(super) fn multiply_add<const D: usize, const G: usize>(
    _: Neon,
    output: &mut Rows<D, G>,
    a: &Rows<D, G>,
    b: &Rows<D, G>,
    addend: &Rows<D, G>,
) {
    call!(ntru_plus_multiply_add(flat_mut(output), flat(a), &tables::<G>().gammas, flat(b), flat(addend)));
}

pub(super) fn find_norms<const D: usize, const G: usize>(
    _: Neon,
    cofactors: &mut Rows<D, G>,
    norms: &mut Norms<G>,
    products: &mut Norms<G>,
    a: &Rows<D, G>,
) {
    call! {
        ntru_plus_norms(flat_mut(cofactors), flat(a), &tables::<G>().gammas, norms);
        ntru_plus_running_products(products, norms);
    }
}

pub(super) fn divide_by_norms<const D: usize, const G: usize>(
    _: Neon,
    cofactors: &mut Rows<D, G>,
    norms: &mut Norms<G>,
    products: &Norms<G>,
    a: &Rows<D, G>,
) {
    call! {
        ntru_plus_invert_norms(norms, products, CORRECTION as u32);
        ntru_plus_scale_cofactors(flat_mut(cofactors), flat(a), &tables::<G>().gammas, norms);
    }
}

pub(super) fn pack<const D: usize, const G: usize>(
    _: Neon,
    bytes: &mut [u8],
    rows: &Rows<D, G>,
    scale: &Twiddle,
) {
    call!(ntru_plus_pack(bytes, flat(rows), scale));
}

pub(super) fn unpack<const D: usize, const G: usize>(_: Neon, rows: &mut Rows<D, G>, bytes: &[u8]) -> u32 {
    call!(ntru_plus_unpack(flat_mut(rows), bytes))
}
