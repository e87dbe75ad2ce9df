//! Packing in NEON assembly. Each function returns how many octets it did.

use super::Octet;
use super::layout::Layout;
use crate::kernels::backend::Neon;

assemble!("aarch64/packing.s");

routines! {
    fn pack_octets(octets: &[Octet], bytes: &mut [u8], shuffles: &[[u8; 16]; 2], width: usize, count: usize, offset: usize, shift: usize);
    fn unpack_octets(octets: &mut [Octet], bytes: &[u8], shuffle: &[u8; 16], width: usize, count: usize);
}

pub(super) fn pack(
    _: Neon,
    width: usize,
    octets: &[Octet],
    offset: u16,
    shift: usize,
    bytes: &mut [u8],
) -> usize {
    let layout = checked_layout(width, octets, bytes);
    // SAFETY: the first argument shows that the CPU has NEON, and the count fits both buffers.
    unsafe { pack_octets(octets, bytes, &layout.join, width, layout.octets, usize::from(offset), shift) };
    layout.octets
}

pub(super) fn unpack(_: Neon, width: usize, bytes: &[u8], octets: &mut [Octet]) -> usize {
    let layout = checked_layout(width, octets, bytes);
    // SAFETY: the first argument shows that the CPU has NEON, and the count fits both buffers.
    unsafe { unpack_octets(octets, bytes, &layout.split, width, layout.octets) };
    layout.octets
}

fn checked_layout(width: usize, octets: &[Octet], bytes: &[u8]) -> &'static Layout {
    let layout = Layout::of(width);
    assert!(layout.octets <= octets.len() && (layout.octets - 1) * width + 16 <= bytes.len());
    layout
}
