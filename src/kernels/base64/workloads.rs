//! Twelve KiB each way.

use core::hint::black_box;

use super::{BYTES_PER_LINE, COLUMNS, decode_lines, encode_lines};
use crate::kernels::Backend;
use crate::kernels::workload::{Measure, Workload};

const LINES: usize = 256;

pub(in crate::kernels) static WORKLOADS: &[Workload] = &[
    Workload { family: "base64", name: "encode-12KiB", run: encode },
    Workload { family: "base64", name: "decode-12KiB", run: decode },
];

fn encode(backend: Backend, measure: Measure<'_>) {
    let (bytes, mut lines) = ([[0; BYTES_PER_LINE]; LINES], [[0; COLUMNS + 1]; LINES]);
    measure(&mut || encode_lines(backend, black_box(&bytes), black_box(&mut lines)));
}

fn decode(backend: Backend, measure: Measure<'_>) {
    let (mut bytes, mut lines) = ([[0; BYTES_PER_LINE]; LINES], [[0; COLUMNS + 1]; LINES]);
    encode_lines(backend, &bytes, &mut lines);
    measure(&mut || {
        let (count, _) = decode_lines(backend, black_box(lines.as_flattened()), black_box(&mut bytes));
        assert_eq!(count, LINES);
    });
}
