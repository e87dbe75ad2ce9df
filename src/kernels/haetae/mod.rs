//! The hot loops of HAETAE, whose ring is Z[X]/(X^256 + 1) with coefficients modulo 64513.

pub(crate) mod gaussian;
pub(crate) mod integer;
pub(crate) mod ring;
pub(crate) mod rounding;
pub(crate) mod scale;
mod signs;
pub(crate) mod spectrum;
pub(crate) mod ternary;
pub(crate) mod uniform;
#[cfg(feature = "cli")]
pub(crate) mod workloads;

#[cfg(feature = "cli")]
pub(super) use workloads::WORKLOADS;

pub(crate) use super::ntt32::{N, Poly};

/// The modulus.
pub(crate) const Q: i32 = 64513;

/// A polynomial, or its NTT, with every entry in [0, q).
pub(crate) type Residues = [u16; N];

/// A polynomial with coefficients 0 and 1, the constant term in the lowest bit.
pub(crate) type Bits = [u8; N / 8];
