//! One polynomial from each sampler, without the hashing.

use core::hint::black_box;

use super::{MAX_EPHEMERAL_BYTES, NOISE_BYTES, ephemeral, fixed_weight, noise};
use crate::kernels::Backend;
use crate::kernels::ring::Poly;
use crate::kernels::workload::{Measure, Workload};

pub(in crate::kernels) static WORKLOADS: &[Workload] = &[
    Workload {
        family: "smaug",
        name: "fixed-weight",
        run: |backend, measure| {
            sample(backend, measure, |backend, bytes, poly| assert!(fixed_weight(backend, bytes, 70, poly)))
        },
    },
    Workload {
        family: "smaug",
        name: "noise",
        run: |backend, measure| sample::<NOISE_BYTES>(backend, measure, noise),
    },
    Workload {
        family: "smaug",
        name: "ephemeral",
        run: |backend, measure| {
            sample::<MAX_EPHEMERAL_BYTES>(backend, measure, |backend, bytes, poly| {
                ephemeral(backend, 4, bytes, poly)
            })
        },
    },
];

/// Words of all ones are never rejected, which is the common case.
fn sample<const LEN: usize>(
    backend: Backend,
    measure: Measure<'_>,
    sampler: fn(Backend, &[u8; LEN], &mut Poly),
) {
    let (bytes, mut poly) = ([0xff; LEN], [0; 256]);
    measure(&mut || sampler(backend, black_box(&bytes), black_box(&mut poly)));
}
