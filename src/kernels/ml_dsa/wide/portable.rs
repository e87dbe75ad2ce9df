//! Unpacking in plain Rust.

use super::layout::{CANDIDATES_START, GROUP, Layout};
use crate::kernels::ml_dsa::{N, Poly};

/// The fields of a group whose 2·`WIDTH` bytes start `bytes`.
#[inline(always)]
fn group<const WIDTH: usize>(layout: &Layout, bytes: &[u8]) -> [i32; GROUP] {
    let bytes = &bytes[..2 * WIDTH];
    core::array::from_fn(|index| {
        let (start, shift) = (index * WIDTH / 8, index * WIDTH % 8);
        i32::from_le_bytes([bytes[start], bytes[start + 1], bytes[start + 2], 0]) >> shift & layout.mask
    })
}

pub(super) fn unpack_from_half(poly: &mut Poly, layout: &Layout, bytes: &[u8]) {
    for (index, output) in poly.as_chunks_mut().0.iter_mut().enumerate() {
        let bytes = &bytes[2 * layout.width as usize * index..];
        let fields = if layout.width == 18 { group::<18>(layout, bytes) } else { group::<20>(layout, bytes) };
        *output = fields.map(|field| (1 << (layout.width - 1)) - field);
    }
}

pub(super) fn unpack_in_place(poly: &mut Poly, layout: &Layout) -> u32 {
    let mut largest = 0;
    for index in 0..N / GROUP {
        let fields = group::<24>(layout, &bytemuck::bytes_of(poly)[CANDIDATES_START + 3 * GROUP * index..]);
        largest = fields.into_iter().fold(largest, i32::max);
        poly.as_chunks_mut().0[index] = fields;
    }
    largest as u32
}
