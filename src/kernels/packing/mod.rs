//! Polynomials as little-endian bit streams, `width` bits to a coefficient.
//!
//! Eight coefficients, an *octet*, always fill `width` whole bytes. The degree `N` is any multiple of 32.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(any(neon, target_arch = "x86_64"))]
mod vector;
#[cfg(feature = "cli")]
mod workloads;

#[cfg(feature = "cli")]
pub(super) use self::workloads::WORKLOADS;
use super::Backend;

type Octet = [u16; 8];

/// The bytes that a polynomial of 256 coefficients takes.
pub(crate) const fn packed_len(width: usize) -> usize {
    32 * width
}

/// Writes each coefficient modulo 2^`width`, for a `width` of 1 to 13. They must fill `bytes` exactly.
pub(crate) fn pack<const N: usize>(backend: Backend, width: usize, poly: &[u16; N], bytes: &mut [u8]) {
    pack_rounded(backend, width, poly, 0, 0, bytes);
}

/// Like [`pack`], but writes `(coefficient + offset) >> shift`. The sum wraps at 16 bits.
pub(crate) fn pack_rounded<const N: usize>(
    backend: Backend,
    width: usize,
    poly: &[u16; N],
    offset: u16,
    shift: usize,
    bytes: &mut [u8],
) {
    const { assert!(N > 0 && N.is_multiple_of(32)) };
    assert!(bytes.len() == N / 8 * width && width + shift <= 16);
    let octets = poly.as_chunks().0;
    dispatch!(backend, {
        Neon(cpu) => vector::pack(cpu, width, octets, offset, shift, bytes),
        Avx2(cpu) => vector::pack(cpu, width, octets, offset, shift, bytes),
        _ => portable::pack(width, octets, offset, shift, bytes),
    });
}

/// The inverse of [`pack`]. It accepts any bytes, and gives coefficients below 2^`width`.
pub(crate) fn unpack<const N: usize>(backend: Backend, width: usize, bytes: &[u8], poly: &mut [u16; N]) {
    const { assert!(N > 0 && N.is_multiple_of(32)) };
    assert!(bytes.len() == N / 8 * width);
    let octets = poly.as_chunks_mut().0;
    dispatch!(backend, {
        Neon(cpu) => vector::unpack(cpu, width, bytes, octets),
        Avx2(cpu) => vector::unpack(cpu, width, bytes, octets),
        _ => portable::unpack(width, bytes, octets),
    });
}
