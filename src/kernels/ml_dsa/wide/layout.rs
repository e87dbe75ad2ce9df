//! Where the fields of a *group* lie: 16 of them, in 2·`width` bytes.

use crate::kernels::ml_dsa::N;

pub(super) const GROUP: usize = 16;

/// With 24-bit fields from this byte on, each group is read before the results reach it.
pub(in crate::kernels::ml_dsa) const CANDIDATES_START: usize = N;

/// Vector code loads 16 bytes for each quartet of fields. The first three start at their quartet and the
/// last ends with it, so that no load leaves the group. `unpack.s` reads the members in order.
#[repr(C)]
#[cfg_attr(not(any(neon, target_arch = "x86_64")), allow(dead_code))]
pub(in crate::kernels::ml_dsa) struct Layout {
    /// For the first three quartets and for the last: the bytes that each lane takes.
    pub(super) shuffles: [[u8; 16]; 2],
    /// How far each lane's field then lies above bit 0.
    pub(super) shifts: [i32; 4],
    /// The bits of a field that count.
    pub(super) mask: i32,
    pub(super) width: i32,
}

impl Layout {
    /// Fields lie `width` bits apart, and the low `bits` of each count.
    pub(in crate::kernels::ml_dsa) const fn new(width: usize, bits: usize) -> Self {
        assert!(matches!(width, 18 | 20 | 24) && bits <= width);
        let (mut shuffles, mut shifts) = ([[0; 16]; 2], [0; 4]);
        let mut index = 0;
        while index < 16 {
            let (lane, byte) = (index / 4, index % 4);
            // Three bytes hold every field, so the fourth may be any.
            let source = lane * width / 8 + byte % 3;
            (shuffles[0][index], shuffles[1][index]) = (source as u8, (source + 16 - width / 2) as u8);
            shifts[lane] = (lane * width % 8) as i32;
            index += 1;
        }
        Self { shuffles, shifts, mask: (1 << bits) - 1, width: width as i32 }
    }
}
