//! Where the bits of an octet go in a 16-byte vector, for each width.
//!
//! Shifting lanes of 16, 32 and 64 bits closes the gaps within each *quartet* of coefficients. Byte
//! shuffles then join the two quartets, which share a byte if the width is odd.

/// A shuffle index that gives zero, in NEON and in AVX2.
const NOTHING: u8 = 0x80;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The bit at which the second quartet starts within its first byte.
    #[cfg(target_arch = "x86_64")]
    pub(super) nibble: usize,
    /// Shuffles that move the first and the second quartet from their 64-bit lanes to the stream.
    pub(super) join: [[u8; 16]; 2],
    /// The shuffle that moves both back.
    pub(super) split: [u8; 16],
    /// How many octets, an even number, start at least 16 bytes before the end of a polynomial.
    pub(super) octets: usize,
}

impl Layout {
    pub(super) fn of(width: usize) -> &'static Self {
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
        Self {
            #[cfg(target_arch = "x86_64")]
            nibble: 4 * (width % 2),
            join,
            split,
            octets: (33 - 16usize.div_ceil(width)) & !1,
        }
    }
}
