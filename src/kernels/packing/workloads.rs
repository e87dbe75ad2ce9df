//! One polynomial each way, at a narrow and a wide width.

use core::hint::black_box;

use super::{pack_rounded, packed_len, unpack};
use crate::kernels::Backend;
use crate::kernels::workload::{Measure, Workload};

pub(in crate::kernels) static WORKLOADS: &[Workload] = &[
    Workload { family: "packing", name: "pack-2", run: packing::<2> },
    Workload { family: "packing", name: "pack-11", run: packing::<11> },
    Workload { family: "packing", name: "unpack-2", run: unpacking::<2> },
    Workload { family: "packing", name: "unpack-11", run: unpacking::<11> },
];

fn packing<const WIDTH: usize>(backend: Backend, measure: Measure<'_>) {
    let (poly, mut bytes) = ([0; 256], vec![0; packed_len(WIDTH)]);
    measure(&mut || pack_rounded(backend, WIDTH, black_box(&poly), 2, 2, black_box(&mut bytes)));
}

fn unpacking<const WIDTH: usize>(backend: Backend, measure: Measure<'_>) {
    let (mut poly, bytes) = ([0; 256], vec![0; packed_len(WIDTH)]);
    measure(&mut || unpack(backend, WIDTH, black_box(&bytes), black_box(&mut poly)));
}
