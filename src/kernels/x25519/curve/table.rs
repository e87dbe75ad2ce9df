//! The table of multiples of the base point, on the Edwards curve.

use super::words::Words;

/// A point as (y + x)/2, (y - x)/2 and d x y, each below p.
pub(in crate::kernels::x25519) type Addend = [Words; 3];
/// 1 to 8 times a point.
pub(in crate::kernels::x25519) type Row = [Addend; 8];

const HALF: Words = [u64::MAX - 8, u64::MAX, u64::MAX, u64::MAX >> 2];
pub(in crate::kernels::x25519) const NEUTRAL: Addend = [HALF, HALF, [0; 4]];

#[repr(align(64))]
struct Aligned([u8; size_of::<[Row; 32]>()]);

/// The point of row i is 256^i times the base point. A test computes them afresh.
pub(super) fn rows() -> &'static [Row; 32] {
    static TABLE: Aligned = Aligned(*include_bytes!("table.bin"));
    bytemuck::cast_ref(&TABLE.0)
}
