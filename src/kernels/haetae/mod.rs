//! The hot loops of HAETAE, whose ring is Z[X]/(X^256 + 1) with coefficients modulo 64513.

pub(crate) mod gaussian;
pub(crate) mod integer;
pub(crate) mod ring;
pub(crate) mod rounding;
pub(crate) mod scale;
mod signs;
pub(crate) mod spectrum;
pub(crate) mod ternary;
#[cfg(test)]
mod testing;
pub(crate) mod uniform;
#[cfg(feature = "cli")]
pub(crate) mod workloads;

#[cfg(feature = "cli")]
pub(super) use workloads::WORKLOADS;

/// The number of coefficients in a polynomial.
pub(crate) const N: usize = 256;

/// The modulus.
pub(crate) const Q: i32 = 64513;

/// A polynomial, or its NTT. Each kernel states the bounds that it needs and gives.
pub(crate) type Poly = [i32; N];

/// A polynomial, or its NTT, with every entry in [0, q).
pub(crate) type Residues = [u16; N];

/// A polynomial with coefficients 0 and 1, the constant term in the lowest bit.
pub(crate) type Bits = [u8; N / 8];
