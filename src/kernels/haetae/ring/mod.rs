//! Multiplication modulo q through the NTT, addition and subtraction.

mod portable;
mod twiddles;

use super::{Poly, Residues};
use crate::kernels::Backend;

pub(crate) fn ntt(_backend: Backend, output: &mut Poly, input: &Poly) {
    portable::ntt(output, input);
}

pub(crate) fn pointwise(_backend: Backend, output: &mut Poly, row: &[Residues], vector: &[Poly]) {
    portable::pointwise(output, row, vector);
}

pub(crate) fn inverse_ntt(_backend: Backend, poly: &mut Poly) {
    portable::inverse_ntt(poly);
}

pub(crate) fn add(_backend: Backend, poly: &mut Poly, other: &Poly) {
    portable::add(poly, other);
}

pub(crate) fn subtract(_backend: Backend, poly: &mut Poly, other: &Poly) {
    portable::subtract(poly, other);
}
