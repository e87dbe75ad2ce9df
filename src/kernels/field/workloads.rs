//! The field's rows in `bench --kernels`.

use core::hint::black_box;

use super::{Field, with_field};
use crate::kernels::workload::{Measure, Workload};

pub(crate) static WORKLOADS: &[Workload] = &[
    Workload {
        family: "csidh",
        name: "two-products",
        run: |backend, measure| with_field!(backend, |field| two_products(field, measure)),
    },
    Workload {
        family: "csidh",
        name: "two-squares",
        run: |backend, measure| with_field!(backend, |field| two_squares(field, measure)),
    },
];

// The arithmetic takes constant time, so any operands will do.
pub(crate) fn two_products<F: Field>(field: F, measure: Measure<'_>) {
    measure(&mut || {
        black_box(&field.mul(black_box(&F::ONE), black_box(&F::ONE)));
    });
}

fn two_squares<F: Field>(field: F, measure: Measure<'_>) {
    measure(&mut || {
        black_box(&field.square(black_box(&F::ONE)));
    });
}
