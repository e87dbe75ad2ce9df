//! What the NEON and AVX2 packers share: one octet to 16 bytes of a register.
//!
//! Shifting lanes of 16, 32 and 64 bits closes the gaps within each *quartet* of coefficients. Byte
//! shuffles then join the two quartets, which share a byte if the width is odd.

use super::Octet;
use crate::kernels::secret::Wiped;

/// Vector code that moves 16 bytes for each octet, and so needs that many from the start of the last.
/// The number of octets is a multiple of four, and not zero.
pub(super) trait Packer: Copy {
    fn pack(self, layout: &Layout, octets: &[Octet], offset: u16, shift: usize, bytes: &mut [u8]);

    fn unpack(self, layout: &Layout, bytes: &[u8], octets: &mut [Octet]);
}

/// Room for the last octets of a polynomial at any width, and for the bytes moved past them.
type Tail = Wiped<[u8; 64]>;

pub(super) fn pack(
    packer: impl Packer,
    width: usize,
    octets: &[Octet],
    offset: u16,
    shift: usize,
    bytes: &mut [u8],
) {
    let (layout, mut tail) = (Layout::of(width), Tail::zeroed());
    let (early, late) = octets.split_at(octets.len().saturating_sub(layout.in_tail));
    packer.pack(layout, late, offset, shift, &mut *tail);
    if !early.is_empty() {
        packer.pack(layout, early, offset, shift, bytes);
    }
    bytes[early.len() * width..].copy_from_slice(&tail[..late.len() * width]);
}

pub(super) fn unpack(packer: impl Packer, width: usize, bytes: &[u8], octets: &mut [Octet]) {
    let (layout, mut tail) = (Layout::of(width), Tail::zeroed());
    let (early, late) = octets.split_at_mut(octets.len().saturating_sub(layout.in_tail));
    tail[..late.len() * width].copy_from_slice(&bytes[early.len() * width..]);
    if !early.is_empty() {
        packer.unpack(layout, bytes, early);
    }
    packer.unpack(layout, &*tail, late);
}

/// A shuffle index that gives zero, in NEON and in AVX2.
const NOTHING: u8 = 0x80;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) width: usize,
    /// Shuffles that move the first and the second quartet from their 64-bit lanes to the stream.
    pub(super) join: [[u8; 16]; 2],
    /// The shuffle that moves both back.
    pub(super) split: [u8; 16],
    /// How many of the last octets go through a [`Tail`].
    in_tail: usize,
}

impl Layout {
    fn of(width: usize) -> &'static Self {
        static LAYOUTS: [Layout; 13] = {
            let mut layouts = [Layout::new(1); 13];
            let mut index = 1;
            while index < layouts.len() {
                layouts[index] = Layout::new(index + 1);
                index += 1;
            }
            layouts
        };
        &LAYOUTS[width - 1]
    }

    const fn new(width: usize) -> Self {
        let second = width / 2;
        let (mut join, mut split) = ([[NOTHING; 16]; 2], [0; 16]);
        let mut byte = 0;
        while byte < 8 {
            (join[0][byte], join[1][second + byte]) = (byte as u8, 8 + byte as u8);
            (split[byte], split[8 + byte]) = (byte as u8, (second + byte) as u8);
            byte += 1;
        }
        Self { width, join, split, in_tail: (16usize.div_ceil(width) - 1).next_multiple_of(4) }
    }
}
