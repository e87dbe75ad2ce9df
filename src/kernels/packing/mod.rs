//! Polynomials as little-endian bit streams, `width` bits to a coefficient.
//!
//! Eight coefficients, an *octet*, always fill `width` whole bytes.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
mod vector;
#[cfg(feature = "cli")]
mod workloads;

#[cfg(feature = "cli")]
pub(super) use self::workloads::WORKLOADS;
use super::Backend;
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
use super::backend::Isa;
use super::ring::Poly;

type Octet = [u16; 8];

/// The bytes that one polynomial takes.
pub(crate) const fn packed_len(width: usize) -> usize {
    32 * width
}

/// Writes each coefficient modulo 2^`width`, for a `width` of 1 to 13. `bytes` has [`packed_len`] bytes.
pub(crate) fn pack(backend: Backend, width: usize, poly: &Poly, bytes: &mut [u8]) {
    pack_rounded(backend, width, poly, 0, 0, bytes);
}

/// Like [`pack`], but writes `(coefficient + offset) >> shift`. The sum wraps at 16 bits.
pub(crate) fn pack_rounded(
    backend: Backend,
    width: usize,
    poly: &Poly,
    offset: u16,
    shift: usize,
    bytes: &mut [u8],
) {
    assert!(bytes.len() == packed_len(width) && width + shift <= 16);
    let octets = poly.as_chunks().0;
    match backend.isa() {
        #[cfg(target_arch = "x86_64")]
        Isa::Avx2(proof) => vector::pack(proof, width, octets, offset, shift, bytes),
        #[cfg(target_arch = "aarch64")]
        Isa::Neon(proof) => vector::pack(proof, width, octets, offset, shift, bytes),
        _ => portable::pack(width, octets, offset, shift, bytes),
    }
}

/// The inverse of [`pack`]. It accepts any bytes, and gives coefficients below 2^`width`.
pub(crate) fn unpack(backend: Backend, width: usize, bytes: &[u8], poly: &mut Poly) {
    assert!(bytes.len() == packed_len(width));
    let octets = poly.as_chunks_mut().0;
    match backend.isa() {
        #[cfg(target_arch = "x86_64")]
        Isa::Avx2(proof) => vector::unpack(proof, width, bytes, octets),
        #[cfg(target_arch = "aarch64")]
        Isa::Neon(proof) => vector::unpack(proof, width, bytes, octets),
        _ => portable::unpack(width, bytes, octets),
    }
}
