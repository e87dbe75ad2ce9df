//! From a polynomial to its spectrum and back.
//!
//! Evaluation wants one element of R to a vector and multiplication wants one to a lane, so there
//! is a transposition on each side of a [`Evaluation`].

use bytemuck::{cast_mut, cast_ref};

use super::lanes::{Lanes, unrolled};
use super::pointwise::join;
use super::{Block, Evaluation, Multiplicand, Poly, Scratch};

#[inline(always)]
pub(super) fn forward<M: Evaluation, V: Lanes>(
    source: Multiplicand<'_>,
    scratch: &mut Scratch,
    spectrum: &mut M::Spectrum,
) {
    let coefficients = match source {
        Multiplicand::Plain(poly) => V::transpose(cast_ref(poly)),
        Multiplicand::Packed(width, bytes) => V::transpose_packed(width, bytes),
    };
    M::evaluate(&coefficients, scratch);
    for (values, [even, odd, both]) in
        scratch.as_chunks::<16>().0.iter().zip(spectrum.as_mut().as_chunks_mut().0)
    {
        // The first level of Karatsuba's method is stored, as it is used once for each row.
        let powers = V::transpose(cast_ref(values));
        unrolled!(n in 0..8 => {
            let (first, second) = (powers[2 * n], powers[2 * n + 1]);
            (even[n], odd[n], both[n]) = (first.row(), second.row(), (first + second).row());
        });
    }
}

#[inline(always)]
pub(super) fn inverse<M: Evaluation, V: Lanes>(sum: &M::Spectrum, scratch: &mut Scratch, product: &mut Poly) {
    for (values, [even, odd, both]) in
        scratch.as_chunks_mut::<16>().0.iter_mut().zip(sum.as_ref().as_chunks().0)
    {
        let powers: [V; 16] = join(read(even), read(odd), read(both));
        *values = unrolled!(n in 0..16 => powers[n].row());
        let points = V::transpose(cast_ref(values));
        *values = unrolled!(n in 0..16 => points[n].row());
    }
    let coefficients = M::interpolate::<V>(scratch);
    let rows: &mut [[u16; 16]; 16] = cast_mut(product);
    *rows = unrolled!(n in 0..16 => coefficients[n].lanes());
    let natural = V::transpose(rows);
    *rows = unrolled!(n in 0..16 => natural[n].lanes());
}

#[inline(always)]
fn read<V: Lanes>(block: &Block) -> [V; 8] {
    unrolled!(n in 0..8 => V::read(&block[n]))
}
