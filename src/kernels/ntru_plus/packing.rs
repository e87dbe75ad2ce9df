//! Twelve bits to a value, straight from and to the order of `Rows`.
//!
//! A lane's 2·`D` values are packed where they stand, and a transposition then gives each lane its own
//! 16 bytes, of which 3·`D` count. Reads and writes overlap, and stay within the bytes of a group.

use super::lanes::Bits;
use super::layout::{Q, Rows};
use super::tables::Twiddle;

#[inline(always)]
fn transpose<V: Bits>(rows: [[V; 4]; 2]) -> [[V; 4]; 2] {
    V::shuffle(V::shuffle(V::shuffle(rows)))
}

#[inline(always)]
pub(super) fn pack<V: Bits, const D: usize, const G: usize>(
    bytes: &mut [u8],
    rows: &Rows<D, G>,
    scale: &Twiddle,
) {
    let (zero, lane_len, group_len) = (V::splat(0), 3 * D, 24 * D);
    let (first, second) = bytes[..2 * G * group_len].split_at_mut(G * group_len);
    for (group, rows) in rows.iter().enumerate() {
        let mut values = [[zero; 4]; 2];
        for (value, row) in values.as_flattened_mut().iter_mut().zip(rows.as_flattened()) {
            let reduced = V::load(row).times(scale);
            *value = reduced + zero.greater(reduced).and(V::splat(Q));
        }
        let ([a, b, c], [d, e, f]) = (squeeze(values[0]), squeeze(values[1]));
        let lanes = transpose([[a, b, c, d], [e, f, zero, zero]]);

        let first = &mut first[group * group_len..][..group_len];
        let second = &mut second[group * group_len..][..group_len];
        for lane in 0..8 {
            let (halves, len) = (lanes.as_flattened()[lane].to_bytes(), if lane < 7 { 16 } else { lane_len });
            first[lane * lane_len..][..len].copy_from_slice(&halves[0][..len]);
            second[lane * lane_len..][..len].copy_from_slice(&halves[1][..len]);
        }
    }
}

/// Returns 0 if every value is below q, and otherwise 1.
#[inline(always)]
pub(super) fn unpack<V: Bits, const D: usize, const G: usize>(rows: &mut Rows<D, G>, bytes: &[u8]) -> u32 {
    let (zero, group_len) = (V::splat(0), 24 * D);
    let mut excesses = zero;
    for (group, rows) in rows.iter_mut().enumerate() {
        let first = &bytes[group * group_len..][..group_len];
        let second = &bytes[(G + group) * group_len..][..group_len];
        let mut lanes = [[zero; 4]; 2];
        for lane in 0..8 {
            lanes.as_flattened_mut()[lane] =
                V::from_bytes([lane_bytes::<D>(first, lane), lane_bytes::<D>(second, lane)]);
        }
        let [[a, b, c, d], [e, f, ..]] = transpose(lanes);
        let values = [spread([a, b, c]), spread([d, e, f])];
        for (row, &value) in rows.as_flattened_mut().iter_mut().zip(values.as_flattened()) {
            excesses = excesses - value.greater(V::splat(Q - 1));
            *row = value.row();
        }
    }
    u32::from(excesses.row().0.iter().fold(0, |any, count| any | count) != 0)
}

/// Sixteen bytes that start with those of this lane.
#[inline(always)]
fn lane_bytes<const D: usize>(group: &[u8], lane: usize) -> [u8; 16] {
    let start = (lane * 3 * D).min(group.len() - 16);
    let mut bytes = [0; 16];
    bytes.copy_from_slice(&group[start..][..16]);
    if lane < 7 { bytes } else { (u128::from_le_bytes(bytes) >> (8 * (16 - 3 * D))).to_le_bytes() }
}

/// Four values of 12 bits as three words.
#[inline(always)]
fn squeeze<V: Bits>([a, b, c, d]: [V; 4]) -> [V; 3] {
    [a + b.shift_left(12), b.shift_right(4) + c.shift_left(8), c.shift_right(8) + d.shift_left(4)]
}

#[inline(always)]
fn spread<V: Bits>([a, b, c]: [V; 3]) -> [V; 4] {
    let mask = V::splat(0xfff);
    [
        a.and(mask),
        (a.shift_right(12) + b.shift_left(4)).and(mask),
        (b.shift_right(8) + c.shift_left(8)).and(mask),
        c.shift_right(4),
    ]
}
