//! The permutation alone, and the shapes of work that the schemes bring.

use core::array::from_fn;
use core::hint::black_box;

use super::permutation::permute;
use super::{Function, Job, Sponge, hash, kt256, run_jobs};
use crate::kernels::Backend;
use crate::kernels::workload::{Measure, Run, Workload};

pub(in crate::kernels) static WORKLOADS: &[Workload] = &[
    workload("permute-1", permutation::<1>),
    workload("permute-2", permutation::<2>),
    workload("permute-3", permutation::<3>),
    workload("permute-4", permutation::<4>),
    workload("sha3-256-1KiB", digest),
    workload("shake256-12x2-blocks", streams::<12, 2>),
    workload("shake256-6x51-blocks", streams::<6, 51>),
    workload("kt256-12-chunks", leaves),
];

const fn workload(name: &'static str, run: Run) -> Workload {
    Workload { family: "keccak", name, run }
}

fn permutation<const N: usize>(backend: Backend, measure: Measure<'_>) {
    let mut states = [[0; 25]; N];
    measure(&mut || permute(backend, black_box(&mut states).each_mut()));
}

fn digest(backend: Backend, measure: Measure<'_>) {
    let (input, mut output) = ([0; 1024], [0; 32]);
    measure(&mut || hash(backend, Function::Sha3_256, &[black_box(&input)], black_box(&mut output)));
}

fn leaves(backend: Backend, measure: Measure<'_>) {
    let (chunks, mut values) = (vec![0; 12 * kt256::CHUNK_LEN], [[0; 64]; 12]);
    measure(&mut || kt256::chaining_values(backend, black_box(&chunks), black_box(&mut values)));
}

/// Expands `STREAMS` seeds to `BLOCKS` blocks each.
fn streams<const STREAMS: usize, const BLOCKS: usize>(backend: Backend, measure: Measure<'_>) {
    let seed = [0; 34];
    let mut outputs = [[[0; Function::Shake256.rate()]; BLOCKS]; STREAMS];
    measure(&mut || {
        let mut sponges: [_; STREAMS] = from_fn(|_| Sponge::new(backend, Function::Shake256));
        let mut parts = sponges.iter_mut().zip(black_box(&mut outputs));
        let mut jobs: [_; STREAMS] = from_fn(|_| {
            let (sponge, output) = parts.next().expect("there is a sponge for each stream");
            Job { sponge, input: black_box(&seed), output: output.as_flattened_mut() }
        });
        run_jobs(backend, &mut jobs);
    });
}
