//! The ternary polynomials of encryption, whose weight is not fixed.

use crate::kernels::Backend;
use crate::kernels::packing::{packed_len, unpack};
use crate::kernels::ring::Poly;

pub(crate) const MAX_EPHEMERAL_BYTES: usize = packed_len(4);

/// Maps each packed field of 2, 3 or 4 bits to -1, 0 or 1. A half, a quarter or three eighths are not 0.
pub(crate) fn ephemeral(backend: Backend, width: usize, bytes: &[u8], poly: &mut Poly) {
    unpack(backend, width, bytes, poly);
    to_ternary(backend, width, poly);
}

vectorised! {
    fn to_ternary(width: usize, poly: &mut Poly) {
        match width {
            2 => map(poly, |x| x ^ (x >> 1), |x| x),
            3 => map(poly, |x| x & (x >> 1), |x| x >> 1),
            _ => map(poly, |x| (x | (x >> 1)) & (x >> 2), |x| x >> 2),
        }
    }
}

/// Bit 0 of `nonzero` and bit 1 of `negative` decide each coefficient.
#[inline(always)]
fn map(poly: &mut Poly, nonzero: impl Fn(u16) -> u16, negative: impl Fn(u16) -> u16) {
    for x in poly {
        *x = (nonzero(*x) & 1).wrapping_neg() & 1u16.wrapping_sub(negative(*x) & 2);
    }
}
