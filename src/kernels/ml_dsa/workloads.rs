//! The kernels as benchmarks run them. Their time does not depend on their input, so they get zeros.

use core::hint::black_box;

use super::rounding::Step;
use super::{Fields, N, Poly, mask, response, ring, rounding};
use crate::kernels::Backend;
use crate::kernels::packing::packed_len;
use crate::kernels::workload::{Measure, Workload};

pub(in crate::kernels) static WORKLOADS: &[Workload] = &[
    Workload { family: "ml-dsa", name: "ntt", run: ntt },
    Workload { family: "ml-dsa", name: "product-5", run: product },
    Workload { family: "ml-dsa", name: "unpack-20", run: unpack },
    Workload { family: "ml-dsa", name: "decompose", run: decompose },
    Workload { family: "ml-dsa", name: "respond-49", run: respond },
];

fn ntt(backend: Backend, measure: Measure<'_>) {
    let [mut output, input]: [Poly; 2] = black_box([[0; N]; 2]);
    measure(&mut || ring::ntt(backend, &mut output, &input));
}

fn product(backend: Backend, measure: Measure<'_>) {
    let (mut output, [row, vector]) = black_box(([0; N], [[[0; N]; 5]; 2]));
    measure(&mut || ring::product(backend, &mut output, &row, &vector));
}

fn unpack(backend: Backend, measure: Measure<'_>) {
    let (mut poly, bytes) = black_box(([0; N], [0; packed_len(20)]));
    measure(&mut || mask::unpack(backend, &mut poly, 20, &bytes));
}

fn decompose(backend: Backend, measure: Measure<'_>) {
    let (mut high, mut poly, step): (Fields, Poly, _) = black_box(([0; N], [0; N], Step::dividing_into(16)));
    measure(&mut || rounding::decompose(backend, &mut high, &mut poly, step));
}

fn respond(backend: Backend, measure: Measure<'_>) {
    let (mut poly, mut sums, short) = black_box(([0; N], [[0; N]; 2], [0; 2 * N]));
    let places: [u8; 49] = core::array::from_fn(|term| 5 * term as u8);
    measure(&mut || {
        black_box(response::add_product(
            backend,
            &mut poly,
            &mut sums,
            &short,
            places.split_at(25).into(),
            1,
        ));
    });
}
