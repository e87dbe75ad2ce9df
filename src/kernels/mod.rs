//! The hot loops, each as a portable function and its twins for particular CPUs.
//!
//! Every kernel is a safe function that takes a [`Backend`] and dispatches on it. This is the only
//! place where cryptographic code uses `unsafe`.

#[cfg(any(neon, armv7))]
#[macro_use]
mod assembly;
#[macro_use]
pub(crate) mod dispatch;

pub(crate) mod backend;
#[cfg(feature = "formats")]
pub(crate) mod base64;
pub(crate) mod field;
pub(crate) mod guard;
pub(crate) mod haetae;
pub(crate) mod keccak;
#[cfg(feature = "standards")]
pub(crate) mod ml_dsa;
#[cfg(feature = "standards")]
pub(crate) mod ml_kem;
pub(crate) mod ntru_plus;
mod ntt32;
pub(crate) mod packing;
#[cfg(feature = "cli")]
pub(crate) mod papers;
pub(crate) mod ring;
pub(crate) mod rotations;
pub(crate) mod saber;
pub(crate) mod secret;
#[cfg(any(neon, target_arch = "x86_64"))]
mod shuffles;
pub(crate) mod smaug;
pub(crate) mod smaug_round1;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod valgrind;
#[cfg(feature = "cli")]
pub(crate) mod workload;
#[cfg(feature = "standards")]
pub(crate) mod x25519;

pub use backend::Backend;

/// What `bench --kernels` measures.
#[cfg(feature = "cli")]
pub(crate) static WORKLOADS: &[&[workload::Workload]] = &[
    keccak::WORKLOADS,
    packing::WORKLOADS,
    ring::WORKLOADS,
    smaug::WORKLOADS,
    ntru_plus::WORKLOADS,
    saber::WORKLOADS,
    smaug_round1::WORKLOADS,
    haetae::WORKLOADS,
    field::WORKLOADS,
    ml_kem::WORKLOADS,
    ml_dsa::WORKLOADS,
    x25519::WORKLOADS,
    base64::WORKLOADS,
];
