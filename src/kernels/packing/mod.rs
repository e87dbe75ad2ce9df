//! Polynomials as little-endian bit streams, `width` bits to a coefficient.

mod portable;
#[cfg(test)]
mod tests;

use super::Backend;
use super::ring::Poly;

#[cfg(feature = "bench")]
pub(super) static WORKLOADS: &[super::workload::Workload] = &[];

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
    _backend: Backend,
    width: usize,
    poly: &Poly,
    offset: u16,
    shift: usize,
    bytes: &mut [u8],
) {
    assert!(bytes.len() == packed_len(width) && width + shift <= 16);
    portable::pack(width, poly, offset, shift, bytes);
}

/// The inverse of [`pack`]. It accepts any bytes, and gives coefficients below 2^`width`.
pub(crate) fn unpack(_backend: Backend, width: usize, bytes: &[u8], poly: &mut Poly) {
    assert!(bytes.len() == packed_len(width));
    portable::unpack(width, bytes, poly);
}
