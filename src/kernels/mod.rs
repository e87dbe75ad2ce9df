//! The hot loops, each as a portable function and its twins for particular CPUs.
//!
//! Every kernel is a safe function that takes a [`Backend`] and matches on it. This is the only
//! place where cryptographic code uses `unsafe`.

#[cfg(any(target_arch = "aarch64", armv7))]
#[macro_use]
mod assembly;

pub(crate) mod backend;
pub(crate) mod field;
pub(crate) mod guard;
pub(crate) mod haetae;
pub(crate) mod keccak;
pub(crate) mod packing;
#[cfg(feature = "cli")]
pub(crate) mod papers;
pub(crate) mod ring;
pub(crate) mod saber;
pub(crate) mod secret;
pub(crate) mod smaug;
pub(crate) mod smaug_round1;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod valgrind;
#[cfg(feature = "cli")]
pub(crate) mod workload;

pub use backend::Backend;

/// What `bench --kernels` measures.
#[cfg(feature = "cli")]
pub(crate) static WORKLOADS: &[&[workload::Workload]] = &[
    keccak::WORKLOADS,
    packing::WORKLOADS,
    ring::WORKLOADS,
    smaug::WORKLOADS,
    saber::WORKLOADS,
    smaug_round1::WORKLOADS,
    haetae::WORKLOADS,
    field::WORKLOADS,
];
