//! Each step of a product, and the matrix-vector products of SMAUG-T192 and Saber.

use core::hint::black_box;

use bytemuck::Zeroable;

use super::{Evaluation, Multiplicand, Narrow, SpectralVector, Wide};
use crate::kernels::Backend;
use crate::kernels::packing::packed_len;
use crate::kernels::workload::{Measure, Run, Workload};

const RANK: usize = 3;

pub(in crate::kernels) static WORKLOADS: &[Workload] = &[
    workload("nussbaumer-forward", forward::<Narrow, 11>),
    workload("nussbaumer-pointwise-3", multiply::<Narrow>),
    workload("nussbaumer-inverse", inverse::<Narrow>),
    workload("nussbaumer-matrix-3x3", matrix::<Narrow, 11>),
    workload("toom-forward", forward::<Wide, 13>),
    workload("toom-pointwise-3", multiply::<Wide>),
    workload("toom-inverse", inverse::<Wide>),
    workload("toom-matrix-3x3", matrix::<Wide, 13>),
];

const fn workload(name: &'static str, run: Run) -> Workload {
    Workload { family: "ring", name, run }
}

fn forward<M: Evaluation, const WIDTH: usize>(backend: Backend, measure: Measure<'_>) {
    let (bytes, mut scratch, mut spectrum) =
        (vec![0; packed_len(WIDTH)], Zeroable::zeroed(), Zeroable::zeroed());
    measure(&mut || {
        super::forward::<M>(
            backend,
            Multiplicand::Packed(WIDTH, &bytes),
            &mut scratch,
            black_box(&mut spectrum),
        )
    });
}

fn multiply<M: Evaluation>(backend: Backend, measure: Measure<'_>) {
    let (factors, mut sum) = ([[Zeroable::zeroed(); RANK]; 2], Zeroable::zeroed());
    measure(&mut || {
        let [row, vector] = black_box(&factors);
        super::multiply::<M>(backend, row, vector, black_box(&mut sum));
    });
}

fn inverse<M: Evaluation>(backend: Backend, measure: Measure<'_>) {
    let (sum, mut scratch, mut product) = (Zeroable::zeroed(), Zeroable::zeroed(), [0; 256]);
    measure(&mut || super::inverse::<M>(backend, black_box(&sum), &mut scratch, black_box(&mut product)));
}

/// From a packed matrix and a plain vector to plain products, wiping included.
fn matrix<M: Evaluation, const WIDTH: usize>(backend: Backend, measure: Measure<'_>) {
    let (entry, mut poly) = (vec![0; packed_len(WIDTH)], [0; 256]);
    measure(&mut || {
        let mut multiplier = SpectralVector::<M, RANK>::new(backend);
        for index in 0..RANK {
            multiplier.set(index, black_box(&poly));
        }
        for _ in 0..RANK {
            multiplier.dot_packed(WIDTH, black_box([&entry; RANK]), black_box(&mut poly));
        }
    });
}
