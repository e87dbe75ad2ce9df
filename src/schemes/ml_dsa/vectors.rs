//! Single polynomials of packed vectors, which have `width` bits to a coefficient.

use core::ops::Range;

use crate::kernels::ml_dsa::Fields;
use crate::kernels::packing::packed_len;
use crate::kernels::{Backend, packing};

/// The bytes of polynomial `index`. Inlined into a loop, it has the compiler divide to bound the loop.
#[inline(never)]
pub(super) fn place(width: usize, index: usize) -> Range<usize> {
    index * packed_len(width)..(index + 1) * packed_len(width)
}

pub(super) fn pack(backend: Backend, vector: &mut [u8], width: usize, fields: &Fields, index: usize) {
    packing::pack(backend, width, fields, &mut vector[place(width, index)]);
}

pub(super) fn unpack(backend: Backend, fields: &mut Fields, width: usize, vector: &[u8], index: usize) {
    packing::unpack(backend, width, &vector[place(width, index)], fields);
}
