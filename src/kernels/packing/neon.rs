//! Packing in NEON assembly.

use super::Octet;
use super::vector::{Layout, Packer};
use crate::kernels::backend::Neon;

assemble!("aarch64/packing.s");

routines! {
    fn pack_octets(octets: &[Octet], bytes: &mut [u8], shuffles: &[[u8; 16]; 2], width: usize, count: usize, offset: usize, shift: usize);
    fn unpack_octets(octets: &mut [Octet], bytes: &[u8], shuffle: &[u8; 16], width: usize, count: usize);
}

impl Packer for Neon {
    fn pack(self, layout: &Layout, octets: &[Octet], offset: u16, shift: usize, bytes: &mut [u8]) {
        let count = checked_count(layout, octets, bytes);
        // SAFETY: `self` shows that the CPU has NEON, and the count fits both buffers.
        unsafe { pack_octets(octets, bytes, &layout.join, layout.width, count, usize::from(offset), shift) }
    }

    fn unpack(self, layout: &Layout, bytes: &[u8], octets: &mut [Octet]) {
        let count = checked_count(layout, octets, bytes);
        // SAFETY: `self` shows that the CPU has NEON, and the count fits both buffers.
        unsafe { unpack_octets(octets, bytes, &layout.split, layout.width, count) }
    }
}

fn checked_count(layout: &Layout, octets: &[Octet], bytes: &[u8]) -> usize {
    let count = octets.len();
    assert!(count > 0 && count.is_multiple_of(4) && (count - 1) * layout.width + 16 <= bytes.len());
    count
}
