//! The hot loops of ML-KEM (FIPS 203), whose ring is Z[X]/(X^256 + 1) with coefficients modulo 3329.
//!
//! Every back end keeps coefficients in the standard's order and computes the very same 16-bit
//! values, so bounds that hold for the portable code hold for its twins.

mod constant;
pub(crate) mod encoding;
pub(crate) mod ring;
pub(crate) mod sampling;
#[cfg(test)]
mod testing;
#[cfg(feature = "cli")]
mod workloads;

#[cfg(feature = "cli")]
pub(super) use workloads::WORKLOADS;

/// The number of coefficients in a polynomial.
pub(crate) const N: usize = 256;

/// The modulus.
pub(crate) const Q: i16 = 3329;

/// A polynomial, or its NTT. Each kernel states the bounds that it needs and gives.
pub(crate) type Poly = [i16; N];
