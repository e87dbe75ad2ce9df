//! Evaluating candidates for the discrete Gaussian, a batch at a time and in constant time.
//!
//! A candidate is 26 bytes: 83 bits u (in 11 bytes) that pick an integer part x from a table,
//! 48 bits v that decide on acceptance, and a fraction f of 72 bits. Its value is G = x·2^72 + f.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;
mod portable;
mod tables;
#[cfg(test)]
mod tests;
#[cfg(any(neon, target_arch = "x86_64"))]
mod tree;

use bytemuck::{Pod, Zeroable};

use crate::kernels::Backend;

pub(crate) type Candidate = [u8; 26];

/// The number of candidates that are evaluated together.
pub(crate) const BATCH: usize = 32;

/// ⌊G²/2^76⌋ is `square_high`·2^20 + `square_low`.
pub(crate) const SQUARE_SPLIT: u32 = 20;

/// What a batch of candidates gives. The assembly relies on the order of the fields.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C, align(32))]
pub(crate) struct Samples {
    /// G/2^16, rounded.
    pub(crate) magnitude: [u64; BATCH],
    /// Below 2^63.
    pub(crate) square_high: [u64; BATCH],
    /// Below 2^54.
    pub(crate) square_low: [u64; BATCH],
    /// All ones for an accepted candidate, and zero for a rejected one.
    pub(crate) accepted: [u64; BATCH],
    /// x.
    integer: [u8; BATCH],
}

pub(crate) fn evaluate(backend: Backend, samples: &mut Samples, candidates: &[Candidate; BATCH]) {
    dispatch!(backend, search(&mut samples.integer, candidates));
    dispatch!(backend, finish(samples, candidates));
}
