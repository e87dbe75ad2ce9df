//! Independent hashes, gathered so that they can share permutations, and the matrix that most of them make.

use alloc::vec::Vec;

use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge, run_jobs};
use crate::kernels::packing::packed_len;

/// Hashes that wait to be run together.
pub(super) struct Batch<'a> {
    backend: Backend,
    sponges: Vec<Sponge>,
    buffers: Vec<(&'a [u8], &'a mut [u8])>,
}

impl<'a> Batch<'a> {
    /// `capacity` must cover every hash, because a vector that grows leaves unwiped copies.
    pub(super) fn new(backend: Backend, capacity: usize) -> Self {
        Self { backend, sponges: Vec::with_capacity(capacity), buffers: Vec::with_capacity(capacity) }
    }

    /// Adds the hash of `prefix` ‖ `input`. The prefix is absorbed at once, so it should be short.
    pub(super) fn add(
        &mut self,
        function: Function,
        prefix: &[&[u8]],
        input: &'a [u8],
        output: &'a mut [u8],
    ) {
        debug_assert!(self.sponges.len() < self.sponges.capacity());
        let index = self.sponges.len();
        self.sponges.push(Sponge::new(self.backend, function));
        for part in prefix {
            self.sponges[index].absorb(part);
        }
        self.buffers.push((input, output));
    }

    pub(super) fn run(mut self) {
        let jobs = self.sponges.iter_mut().zip(self.buffers);
        run_jobs(
            self.backend,
            &mut Vec::from_iter(jobs.map(|(sponge, (input, output))| Job { sponge, input, output })),
        );
    }
}

/// The public matrix A. It stays packed, as the XOF gives it.
pub(super) struct Matrix<const K: usize>([[[u8; packed_len(11)]; K]; K]);

impl<const K: usize> Matrix<K> {
    #[inline(always)]
    pub(super) fn zeroed() -> Self {
        Self(bytemuck::Zeroable::zeroed())
    }

    /// Adds the `K`² hashes that expand `seed`.
    pub(super) fn expand<'a>(&'a mut self, batch: &mut Batch<'a>, width: usize, seed: &[u8]) {
        for (i, row) in (0..).zip(&mut self.0) {
            for (j, entry) in (0..).zip(row) {
                batch.add(Function::Shake128, &[seed, &[i, j]], &[], &mut entry[..packed_len(width)]);
            }
        }
    }

    pub(super) fn row(&self, i: usize) -> [&[u8]; K] {
        self.0[i].each_ref().map(|entry| entry.as_slice())
    }

    pub(super) fn column(&self, j: usize) -> [&[u8]; K] {
        self.0.each_ref().map(|row| row[j].as_slice())
    }
}
