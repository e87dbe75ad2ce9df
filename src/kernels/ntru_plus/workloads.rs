//! The kernels of NTRU+864.

use core::hint::black_box;

use bytemuck::Zeroable;

use super::{Product, Spectrum, inverse_ntt_mod_3, invert, multiply, ntt, unpack};
use crate::kernels::workload::{Measure, Run, Workload};

pub(in crate::kernels) static WORKLOADS: &[Workload] = &[
    workload("ntt", |backend, measure| {
        on_operands(measure, |it| ntt(backend, &mut it.output, &it.bytes[..216]))
    }),
    workload("inverse-ntt", |backend, measure| {
        on_operands(measure, |it| inverse_ntt_mod_3(backend, &mut it.bytes[..216], &mut it.product))
    }),
    workload("multiply", |backend, measure| {
        on_operands(measure, |it| multiply(backend, &mut it.product, &it.input, &it.input))
    }),
    workload("invert", |backend, measure| {
        on_operands(measure, |it| assert!(invert(backend, &mut it.output, &it.input)))
    }),
    workload("pack", |backend, measure| on_operands(measure, |it| it.input.pack(backend, &mut it.bytes))),
    workload("unpack", |backend, measure| {
        on_operands(measure, |it| assert!(unpack(backend, &mut it.output, &it.bytes).to_bool()))
    }),
];

const fn workload(name: &'static str, run: Run) -> Workload {
    Workload { family: "ntru-plus", name, run }
}

#[derive(Zeroable)]
struct Operands {
    input: Spectrum<3, 9>,
    output: Spectrum<3, 9>,
    product: Product<3, 9>,
    bytes: [u8; 1296],
}

fn on_operands(measure: Measure<'_>, kernel: impl Fn(&mut Operands)) {
    let mut operands = Operands::zeroed();
    operands.input.add_a_third();
    measure(&mut || kernel(black_box(&mut operands)));
}
