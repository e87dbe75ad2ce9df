//! The public matrix, expanded a few blocks at a time.
//!
//! It comes from one long SHAKE128 stream, which cannot be split and is the longest chain of
//! permutations in every operation. So each other hash is run beside a stretch of it.

use core::array;

use super::parameters::Q_LEN;
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge};

pub(super) struct Matrix<const L: usize> {
    sponge: Sponge,
    entries: [[[u8; Q_LEN]; L]; L],
    /// How many bytes of `entries` have been squeezed.
    filled: usize,
}

impl<const L: usize> Matrix<L> {
    const LEN: usize = L * L * Q_LEN;

    /// Nothing is expanded until it is asked for.
    #[inline(always)]
    pub(super) fn new(backend: Backend, seed: &[u8]) -> Self {
        let mut sponge = Sponge::new(backend, Function::Shake128);
        sponge.absorb(seed);
        Self { sponge, entries: [[[0; Q_LEN]; L]; L], filled: 0 }
    }

    /// The job of expanding the next `blocks` blocks, or as many as are left.
    #[must_use = "the blocks count as expanded from now on"]
    pub(super) fn expand(&mut self, blocks: usize) -> Job<'_> {
        let end = self.filled + blocks * Function::Shake128.rate();
        self.expand_to(end)
    }

    fn expand_to(&mut self, end: usize) -> Job<'_> {
        let start = self.filled;
        self.filled = end.min(Self::LEN).max(start);
        let output = &mut self.entries.as_flattened_mut().as_flattened_mut()[start..self.filled];
        Job { sponge: &mut self.sponge, input: &[], output }
    }

    pub(super) fn row(&mut self, i: usize) -> [&[u8]; L] {
        self.expand_through(i, L - 1);
        array::from_fn(|j| self.entries[i][j].as_slice())
    }

    pub(super) fn column(&mut self, j: usize) -> [&[u8]; L] {
        self.expand_through(L - 1, j);
        array::from_fn(|i| self.entries[i][j].as_slice())
    }

    fn expand_through(&mut self, i: usize, j: usize) {
        let Job { sponge, output, .. } = self.expand_to((L * i + j + 1) * Q_LEN);
        sponge.squeeze(output);
    }
}

/// The permutations that `function` takes to absorb `length` bytes and give a short output.
pub(super) const fn blocks_to_hash(function: Function, length: usize) -> usize {
    length / function.rate() + 1
}
