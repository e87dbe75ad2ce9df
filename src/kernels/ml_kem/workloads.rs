//! Each kernel on one polynomial, and a row of ML-KEM-768's matrix product.

use core::hint::black_box;

use bytemuck::Zeroable;

use super::{N, Poly, encoding, ring, sampling};
use crate::kernels::Backend;
use crate::kernels::workload::{Measure, Run, Workload};

const fn workload(name: &'static str, run: Run) -> Workload {
    Workload { family: "ml-kem", name, run }
}

pub(in crate::kernels) static WORKLOADS: &[Workload] = &[
    workload("ntt", |backend, measure| on_poly(measure, |poly| ring::ntt(backend, poly))),
    workload("inverse-ntt", |backend, measure| on_poly(measure, |poly| ring::inverse_ntt(backend, poly))),
    workload("row-product", row_product),
    workload("uniform", |backend, measure| {
        let stream = core::array::from_fn(|index| index as u8 & 0x77);
        on_poly(measure, |poly| sampling::uniform(backend, black_box(&stream), |_| {}, poly));
    }),
    workload("noise", |backend, measure| {
        on_poly(measure, |poly| sampling::binomial(backend, 2, black_box(&[0; 128]), poly));
    }),
    workload("compress-10", |backend, measure| {
        let mut bytes = [0; 320];
        on_poly(measure, |poly| encoding::compress(backend, 10, poly, black_box(&mut bytes)));
    }),
];

/// The polynomial is zero, which the transforms keep within their bounds however often they run.
fn on_poly(measure: Measure<'_>, mut kernel: impl FnMut(&mut Poly)) {
    let mut poly = [0; N];
    measure(&mut || kernel(black_box(&mut poly)));
}

fn row_product(backend: Backend, measure: Measure<'_>) {
    let (row, factors) = ([[0; N]; 3], [ring::Factor::zeroed(); 3]);
    on_poly(measure, |sum| ring::inner_product(backend, black_box(&row), black_box(&factors), sum));
}
