//! The thresholds as a binary search tree in byte planes, for look-ups within vector registers.

use super::tables::THRESHOLDS;

/// The bytes of a threshold.
pub(super) const PLANES: usize = 11;

/// For each level from the root, how many rows of 16 hold the nodes that a search can reach.
pub(super) const WIDTHS: [usize; 8] = [1, 1, 1, 1, 1, 2, 3, 6];

/// For each level and then each plane from the lowest, that level's rows. Bytes have their top bit
/// flipped, so that they compare as signed. Nodes past the table's end are above every number.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Tree(pub(super) [[u8; 16]; 16 * PLANES]);

pub(super) static TREE: Tree = {
    let mut rows = [[0; 16]; 16 * PLANES];
    let (mut level, mut start) = (0, 0);
    while level < WIDTHS.len() {
        let (width, below) = (WIDTHS[level], WIDTHS.len() - 1 - level);
        assert!(THRESHOLDS.len() >> (below + 1) < 16 * width);
        let mut place = 0;
        while place < PLANES * 16 * width {
            let (plane, node) = (place / (16 * width), place % (16 * width));
            let index = ((2 * node + 1) << below) - 1;
            let threshold = if index < THRESHOLDS.len() { THRESHOLDS[index] } else { u128::MAX };
            rows[start + place / 16][place % 16] = threshold.to_le_bytes()[plane] ^ 0x80;
            place += 1;
        }
        (level, start) = (level + 1, start + PLANES * width);
    }
    Tree(rows)
};
