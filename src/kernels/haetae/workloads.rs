//! The kernels as benchmarks run them. Those whose time does not depend on their input get zeros.

use core::hint::black_box;

use bytemuck::Zeroable;

use super::{N, Poly, gaussian, integer, ring, scale, spectrum, ternary, uniform};
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, hash};
use crate::kernels::workload::{Measure, Run, Workload};

pub(in crate::kernels) static WORKLOADS: &[Workload] = &[
    workload("ntt", ntt),
    workload("inverse-ntt", inverse_ntt),
    workload("pointwise", pointwise),
    workload("add", add),
    workload("subtract", subtract),
    workload("gaussian-32", gaussian),
    workload("scale", scale),
    workload("spectrum", spectrum),
    workload("sparse-product-58", sparse_product),
    workload("ternary", ternary),
    workload("uniform", uniform),
];

const fn workload(name: &'static str, run: Run) -> Workload {
    Workload { family: "haetae", name, run }
}

/// Zeros that the compiler knows nothing about.
fn blank<T: Zeroable>() -> T {
    black_box(T::zeroed())
}

pub(crate) fn ntt(backend: Backend, measure: Measure<'_>) {
    let (mut output, input) = blank();
    measure(&mut || ring::ntt(backend, &mut output, &input));
}

pub(crate) fn inverse_ntt(backend: Backend, measure: Measure<'_>) {
    let mut poly = blank();
    measure(&mut || ring::inverse_ntt(backend, &mut poly));
}

pub(crate) fn pointwise(backend: Backend, measure: Measure<'_>) {
    let (mut output, row, vector): (_, [_; 1], [_; 1]) = blank();
    measure(&mut || ring::pointwise(backend, &mut output, &row, &vector));
}

pub(crate) fn add(backend: Backend, measure: Measure<'_>) {
    let (mut poly, other) = blank();
    measure(&mut || ring::add(backend, &mut poly, &other));
}

pub(crate) fn subtract(backend: Backend, measure: Measure<'_>) {
    let (mut poly, other) = blank();
    measure(&mut || ring::subtract(backend, &mut poly, &other));
}

fn gaussian(backend: Backend, measure: Measure<'_>) {
    let (mut samples, candidates) = blank();
    measure(&mut || gaussian::evaluate(backend, &mut samples, &candidates));
}

fn scale(backend: Backend, measure: Measure<'_>) {
    let (mut output, magnitudes, signs, factor) = blank();
    measure(&mut || scale::scale(backend, &mut output, &magnitudes, &signs, &factor));
}

fn spectrum(backend: Backend, measure: Measure<'_>) {
    let (mut powers, poly, mut scratch) = blank();
    measure(&mut || spectrum::add_powers(backend, &mut powers, &poly, &mut scratch));
}

fn sparse_product(backend: Backend, measure: Measure<'_>) {
    let (mut output, poly): (Poly, _) = blank();
    let exponents: [u8; 58] = core::array::from_fn(|index| (index * N / 58) as u8);
    measure(&mut || integer::sparse_product(backend, &mut output, &poly, &exponents, 0));
}

fn ternary(backend: Backend, measure: Measure<'_>) {
    let (mut poly, bytes) = blank();
    measure(&mut || ternary::digits(backend, &mut poly, &bytes));
}

fn uniform(backend: Backend, measure: Measure<'_>) {
    let mut words = [0; N];
    hash(backend, Function::Shake128, &[], bytemuck::bytes_of_mut(&mut words));
    measure(&mut || {
        black_box(uniform::keep_residues(backend, &mut black_box(words)));
    });
}
