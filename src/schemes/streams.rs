//! Numbered streams of one seed, hashed side by side.

use alloc::vec::Vec;

use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge, run_jobs};

/// The streams of `seed` followed by each nonce.
pub(super) struct Streams {
    backend: Backend,
    sponges: Vec<Sponge>,
}

impl Streams {
    pub(super) fn new(
        backend: Backend,
        function: Function,
        seed: &[u8],
        nonces: impl ExactSizeIterator<Item = u16>,
    ) -> Self {
        // The sponges get the seed only where they will stay, as a move would leave a copy behind.
        let mut sponges: Vec<Sponge> = (0..nonces.len()).map(|_| Sponge::new(backend, function)).collect();
        for (sponge, nonce) in sponges.iter_mut().zip(nonces) {
            sponge.absorb(seed).absorb(&nonce.to_le_bytes());
        }
        Self { backend, sponges }
    }

    /// Fills one output from each stream.
    pub(super) fn read<'a>(&mut self, outputs: impl Iterator<Item = &'a mut [u8]>) {
        self.read_beside(outputs, None);
    }

    /// Like [`read`](Self::read), and shares the permutations with an unrelated job.
    pub(super) fn read_beside<'a: 'j, 'j>(
        &'j mut self,
        outputs: impl Iterator<Item = &'a mut [u8]>,
        beside: Option<Job<'j>>,
    ) {
        let mut jobs = Vec::with_capacity(self.sponges.len() + 1);
        jobs.extend(self.sponges.iter_mut().zip(outputs).map(|(sponge, output)| Job {
            sponge,
            input: &[],
            output,
        }));
        jobs.extend(beside);
        run_jobs(self.backend, &mut jobs);
    }

    /// The streams in order, for reading on one at a time.
    pub(super) fn sponges(&mut self) -> impl Iterator<Item = &mut Sponge> {
        self.sponges.iter_mut()
    }
}
