//! Expanding seeds. Each polynomial has its own XOF stream, so they can share permutations.

use alloc::vec::Vec;
use core::array::from_fn;

use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge, run_jobs};
use crate::kernels::ml_kem::sampling::{self, Stream};
use crate::kernels::ml_kem::{N, Poly};
use crate::kernels::secret::{Wiped, declassified};

/// The transform of the public matrix A, or of its transpose, row by row.
pub(super) type Matrix<const K: usize> = [[Poly; K]; K];

#[derive(Clone, Copy)]
pub(super) enum Order {
    Plain,
    Transposed,
}

/// Samples the matrix of the seed `rho`, and does the `other` hashing in the same permutations.
#[inline(never)]
pub(super) fn expand_matrix<'a, const K: usize>(
    backend: Backend,
    rho: &[u8],
    order: Order,
    other: impl IntoIterator<Item = Job<'a>>,
    matrix: &mut Matrix<K>,
) {
    let mut seed = [0; 34];
    seed[..32].copy_from_slice(rho);
    // Public: the seed is part of the public key.
    let seed = &mut declassified(seed);
    let mut sponges: [[_; K]; K] = from_fn(|_| from_fn(|_| Sponge::new(backend, Function::Shake128)));
    for (i, row) in (0..).zip(&mut sponges) {
        for (j, sponge) in (0..).zip(row) {
            [seed[32], seed[33]] = match order {
                Order::Plain => [j, i],
                Order::Transposed => [i, j],
            };
            sponge.absorb(seed);
        }
    }

    let mut streams: [[Stream; K]; K] = [[[0; _]; K]; K];
    let (sponges, streams) = (sponges.as_flattened_mut(), streams.as_flattened_mut());
    let mut jobs = Vec::with_capacity(K * K + 2 * K);
    jobs.extend(sponges.iter_mut().zip(&mut *streams).map(|(sponge, output)| Job {
        sponge,
        input: &[],
        output,
    }));
    // Unlike `extend`, `push` can shorten each job's borrows to those of the entries.
    for job in other {
        jobs.push(job);
    }
    run_jobs(backend, &mut jobs);

    for ((entry, stream), sponge) in matrix.as_flattened_mut().iter_mut().zip(streams).zip(sponges) {
        sampling::uniform(backend, stream, |block| sponge.squeeze(block), entry);
    }
}

/// `COUNT` small polynomials, held as the output of PRF until each is needed.
pub(super) struct Noise<const COUNT: usize> {
    backend: Backend,
    eta: usize,
    sponges: [Sponge; COUNT],
    streams: Wiped<[[u8; N / 4 * 3]; COUNT]>,
}

impl<const COUNT: usize> Noise<COUNT> {
    #[inline(always)]
    pub(super) fn new(backend: Backend, eta: usize) -> Self {
        let sponges = from_fn(|_| Sponge::new(backend, Function::Shake256));
        Self { backend, eta, sponges, streams: Wiped::zeroed() }
    }

    /// The jobs that compute PRF(`seed`, n), for n counting up from `first`.
    pub(super) fn jobs(
        &mut self,
        seed: &[u8],
        first: usize,
    ) -> impl Iterator<Item = Job<'_>> + use<'_, COUNT> {
        for (nonce, sponge) in (first as u8..).zip(&mut self.sponges) {
            sponge.absorb(seed).absorb(&[nonce]);
        }
        let (streams, length) = (self.sponges.iter_mut().zip(self.streams.iter_mut()), 64 * self.eta);
        streams.map(move |(sponge, stream)| Job { sponge, input: &[], output: &mut stream[..length] })
    }

    /// Polynomial number `index`, once the jobs have run.
    pub(super) fn sample(&self, index: usize, poly: &mut Poly) {
        sampling::binomial(self.backend, self.eta, &self.streams[index][..64 * self.eta], poly);
    }
}
