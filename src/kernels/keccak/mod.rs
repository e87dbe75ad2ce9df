//! SHA-3 and SHAKE (FIPS 202), one stream at a time or several side by side, and KT256 (RFC 9861).

mod jobs;
#[cfg(feature = "formats")]
pub(crate) mod kt256;
mod permutation;
mod sponge;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod workloads;

pub(crate) use jobs::{Job, run_jobs};
pub(crate) use sponge::{Function, Sponge, hash};
#[cfg(feature = "cli")]
pub(super) use workloads::WORKLOADS;
