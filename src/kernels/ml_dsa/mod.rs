//! The hot loops of ML-DSA, whose ring is Z[X]/(X^256 + 1) with coefficients modulo 8380417.

pub(crate) mod mask;
pub(crate) mod response;
pub(crate) mod ring;
pub(crate) mod rounding;
pub(crate) mod short;
#[cfg(test)]
mod tests;
pub(crate) mod uniform;
mod wide;
#[cfg(feature = "cli")]
mod workloads;

#[cfg(feature = "cli")]
pub(super) use workloads::WORKLOADS;

pub(crate) use super::ntt32::{N, Poly};

/// The modulus.
pub(crate) const Q: i32 = 8_380_417;

/// A polynomial as the unsigned numbers that are packed for it.
pub(crate) type Fields = [u16; N];
