//! X25519's rows in `bench --kernels`. It takes constant time, so any operands will do.

use core::hint::black_box;

use crate::kernels::workload::Workload;

pub(in crate::kernels) static WORKLOADS: &[Workload] = &[
    Workload {
        family: "x25519",
        name: "base",
        run: |backend, measure| {
            measure(&mut || super::base(backend, black_box(&[1; 32]), black_box(&mut [0; 32])));
        },
    },
    Workload {
        family: "x25519",
        name: "shared",
        run: |backend, measure| {
            measure(&mut || super::shared(backend, black_box(&[1; 32]), &[9; 32], black_box(&mut [0; 32])));
        },
    },
];
