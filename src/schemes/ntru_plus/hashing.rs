//! The specification's F, G and H, and the expansion of a draw into a candidate.

use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge, hash, run_jobs};

/// F.
pub(super) fn hash_public(backend: Backend, public: &[u8]) -> [u8; 32] {
    let mut phi = [0; 32];
    hash(backend, Function::Shake256, &[&[0], public], &mut phi);
    phi
}

/// G.
pub(super) fn derive_mask(backend: Backend, packed_r: &[u8], mask: &mut [u8]) {
    hash(backend, Function::Shake256, &[&[1], packed_r], mask);
}

/// H.
pub(super) fn derive_secret(
    backend: Backend,
    message: &[u8],
    phi: &[u8],
    secret: &mut [u8; 32],
    rho: &mut [u8],
) {
    let mut sponge = Sponge::new(backend, Function::Shake256);
    sponge.absorb(&[2]).absorb(message).absorb(phi).squeeze(secret);
    sponge.squeeze(rho);
}

/// The signs of a candidate for f or g.
pub(super) fn expand_candidate(backend: Backend, draw: &[u8; 32], signs: &mut [u8]) {
    hash(backend, Function::Shake256, &[draw], signs);
}

/// [`expand_candidate`] twice, side by side.
pub(super) fn expand_candidates(backend: Backend, draws: [&[u8; 32]; 2], [first, second]: [&mut [u8]; 2]) {
    let [one, other] =
        &mut [Sponge::new(backend, Function::Shake256), Sponge::new(backend, Function::Shake256)];
    let jobs = &mut [
        Job { sponge: one, input: draws[0], output: first },
        Job { sponge: other, input: draws[1], output: second },
    ];
    run_jobs(backend, jobs);
}
