//! Expanding seeds. Each polynomial has its own XOF stream, so they can share permutations.

use alloc::vec::Vec;
use core::array::from_fn;

use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge, run_jobs};
use crate::kernels::packing::packed_len;

/// The most states that a back end permutes at once.
pub(super) const LANES: usize = 4;

#[inline(always)]
pub(super) fn sponges<const N: usize>(backend: Backend, function: Function) -> [Sponge; N] {
    from_fn(|_| Sponge::new(backend, function))
}

/// Jobs that write the first `length` bytes of each stream: number i is the hash of `seed` ‖ `nonce(i)`.
pub(super) fn expansions<'a, const K: usize, const LEN: usize, const NONCE: usize>(
    sponges: &'a mut [Sponge; K],
    seed: &[u8],
    nonce: impl Fn(u8) -> [u8; NONCE],
    streams: &'a mut [[u8; LEN]; K],
    length: usize,
) -> [Job<'a>; K] {
    for (i, sponge) in (0..).zip(sponges.iter_mut()) {
        sponge.absorb(seed).absorb(&nonce(i));
    }
    let mut outputs = streams.iter_mut();
    sponges.each_mut().map(|sponge| {
        let stream = outputs.next().expect("there is a stream for each sponge");
        Job { sponge, input: &[], output: &mut stream[..length] }
    })
}

/// The public matrix A. It stays packed, as the XOF gives it.
pub(super) struct Matrix<const K: usize>([[[u8; packed_len(11)]; K]; K]);

impl<const K: usize> Matrix<K> {
    #[inline(always)]
    pub(super) fn zeroed() -> Self {
        Self(bytemuck::Zeroable::zeroed())
    }

    /// Expands `seed` to entries of `width` bits, and does the `other` jobs alongside.
    pub(super) fn expand<'a>(
        &mut self,
        backend: Backend,
        width: usize,
        seed: &[u8],
        other: impl IntoIterator<Item = Job<'a>>,
    ) {
        self.start(backend, width, seed, other, &mut Self::sponges(backend), 0);
    }

    #[inline(always)]
    pub(super) fn sponges(backend: Backend) -> [[Sponge; K]; K] {
        from_fn(|_| sponges(backend, Function::Shake128))
    }

    /// Like [`expand`](Self::expand), but the last block of `left_over` entries is returned as jobs,
    /// to fill the lanes beside a later hash. The matrix is incomplete until they have run.
    pub(super) fn start<'a, 'b>(
        &'a mut self,
        backend: Backend,
        width: usize,
        seed: &[u8],
        other: impl IntoIterator<Item = Job<'b>>,
        sponges: &'a mut [[Sponge; K]; K],
        left_over: usize,
    ) -> Vec<Job<'a>> {
        const RATE: usize = Function::Shake128.rate();
        let other = other.into_iter();
        let mut jobs = Vec::with_capacity(other.size_hint().0 + K * K);
        // Unlike `extend`, `push` can shorten each job's borrows to those of the entries.
        for job in other {
            jobs.push(job);
        }
        for (i, (sponges, entries)) in (0..).zip(sponges.iter_mut().zip(&mut self.0)) {
            jobs.extend(expansions(sponges, seed, |j| [i, j], entries, packed_len(width)));
        }
        // An entry has two or three blocks.
        let last_block = if packed_len(width) > 2 * RATE { 2 * RATE } else { RATE };
        for job in jobs.iter_mut().rev().take(left_over) {
            job.output = &mut core::mem::take(&mut job.output)[..last_block];
        }
        run_jobs(backend, &mut jobs);

        let entries = sponges.as_flattened_mut().iter_mut().zip(self.0.as_flattened_mut());
        let mut rest = Vec::with_capacity(LANES);
        rest.extend(entries.rev().take(left_over).map(|(sponge, entry)| Job {
            sponge,
            input: &[],
            output: &mut entry[last_block..packed_len(width)],
        }));
        rest
    }

    pub(super) fn row(&self, i: usize) -> [&[u8]; K] {
        self.0[i].each_ref().map(|entry| entry.as_slice())
    }

    pub(super) fn column(&self, j: usize) -> [&[u8]; K] {
        self.0.each_ref().map(|row| row[j].as_slice())
    }
}
