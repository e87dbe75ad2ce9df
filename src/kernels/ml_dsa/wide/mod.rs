//! Unpacking fields that lie 18, 20 or 24 bits apart, and so do not fit the lanes of `packing`.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod layout;
#[cfg(neon)]
mod neon;
mod portable;

pub(super) use layout::{CANDIDATES_START, Layout};

use super::Poly;
use crate::kernels::Backend;
use crate::kernels::packing::packed_len;

/// Writes 2^(`width` − 1) − field.
pub(super) fn unpack_from_half(backend: Backend, poly: &mut Poly, layout: &Layout, bytes: &[u8]) {
    assert!(bytes.len() == packed_len(layout.width as usize));
    dispatch!(backend, unpack_from_half(poly, layout, bytes));
}

/// Unpacks the 24-bit fields that fill `poly` from byte [`CANDIDATES_START`] on, and returns the largest.
pub(super) fn unpack_in_place(backend: Backend, poly: &mut Poly, layout: &Layout) -> u32 {
    assert!(layout.width == 24);
    dispatch!(backend, unpack_in_place(poly, layout))
}
