//! "Optimized Implementation of CSIDH-512 through Three-Level Hybrid Montgomery Reduction on ARM
//! Cortex-M7" (Journal of the Korea Institute of Information Security and Cryptology 33(2), 2023).
//!
//! The paper changes only the reduction, so its contenders share pqtool's action and, on 32-bit Arm,
//! its multiplication.

use core::hint::black_box;

use super::{Comparison, Paper, anywhere};
use crate::kernels::Backend;
use crate::kernels::field::integer::Wide;
use crate::kernels::field::workloads::two_products;
use crate::kernels::field::{Field, Integer, with_field};
use crate::kernels::papers::reduction::{Order, with_reduction};
use crate::kernels::workload::Measure;
use crate::schemes::csidh::{STARTING_CURVE, apply_seed};

pub(super) static PAPER: Paper = Paper {
    name: "csidh",
    summary: "Three-level hybrid Montgomery reduction for CSIDH-512, on a Cortex-M7",
    comparisons: &[
        Comparison {
            subject: "reduction",
            published: "",
            contenders: &[
                anywhere("scanning", |backend, measure| reduction_in(Order::Scanning, backend, measure)),
                anywhere("paper", |backend, measure| reduction_in(Order::Hybrid, backend, measure)),
                // The other back ends reduce as they multiply.
                #[cfg(armv7)]
                super::Contender { name: "pqtool", needs: Some("armv7"), run: reduction_in_rows },
            ],
        },
        Comparison {
            subject: "two-products",
            published: "",
            contenders: &[
                anywhere("scanning", |backend, measure| products_in(Order::Scanning, backend, measure)),
                anywhere("paper", |backend, measure| products_in(Order::Hybrid, backend, measure)),
                anywhere("pqtool", |backend, measure| with_field!(backend, |f| two_products(f, measure))),
            ],
        },
        Comparison {
            subject: "group-action",
            published: "1.33",
            contenders: &[
                anywhere("scanning", |backend, measure| action_in(Order::Scanning, backend, measure)),
                anywhere("paper", |backend, measure| action_in(Order::Hybrid, backend, measure)),
                anywhere("pqtool", |backend, measure| with_field!(backend, |f| action(f, backend, measure))),
            ],
        },
    ],
};

fn reduction_in(order: Order, backend: Backend, measure: Measure<'_>) {
    with_reduction!(backend, order, |field| reduction(|wide| field.reduce(wide), measure));
}

#[cfg(armv7)]
fn reduction_in_rows(backend: Backend, measure: Measure<'_>) {
    if let crate::kernels::backend::Isa::Armv7(cpu) = backend.isa() {
        reduction(|wide| cpu.reduce(wide), measure);
    }
}

fn products_in(order: Order, backend: Backend, measure: Measure<'_>) {
    with_reduction!(backend, order, |field| two_products(field, measure));
}

fn action_in(order: Order, backend: Backend, measure: Measure<'_>) {
    with_reduction!(backend, order, |field| action(field, backend, measure));
}

/// A reduction takes constant time, so it may start from whatever the last one left.
fn reduction(reduce: impl Fn(&mut Wide) -> Integer, measure: Measure<'_>) {
    let mut wide = [[1; 8]; 2];
    measure(&mut || {
        black_box(&reduce(black_box(&mut wide)));
    });
}

/// One seed makes the same random choices on any field, so the contenders do the same operations.
fn action<F: Field>(field: F, backend: Backend, measure: Measure<'_>) {
    let mut public = STARTING_CURVE;
    measure(&mut || apply_seed(field, backend, black_box(&[0; 32]), &STARTING_CURVE, black_box(&mut public)));
}
