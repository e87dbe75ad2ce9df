//! The sixteen-lane vector that the portable and AVX2 products are written over.

use core::ops::{Add, Mul, Sub};

use bytemuck::{Pod, Zeroable};

/// The inverses of 3, 9 and 15 modulo 2^16.
pub(super) const THIRD: u16 = 43691;
pub(super) const NINTH: u16 = 36409;
pub(super) const FIFTEENTH: u16 = 61167;

/// Sixteen lanes in memory.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub(crate) struct Row(pub(super) [u16; 16]);

/// Wrapping 16-bit arithmetic on any number of lanes.
pub(crate) trait Arithmetic:
    Copy + Zeroable + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
}

impl<V: Copy + Zeroable + Add<Output = V> + Sub<Output = V> + Mul<Output = V>> Arithmetic for V {}

/// Sixteen lanes, which are an element of R or one coefficient of sixteen.
pub(crate) trait Lanes: Arithmetic {
    fn load(lanes: &[u16; 16]) -> Self;

    fn lanes(self) -> [u16; 16];

    fn shift_right(self, bits: u32) -> Self;

    /// Multiplies by y^`power` modulo y^16 + 1, where lane i holds the coefficient of y^i and `power` < 16.
    fn rotate(self, power: usize) -> Self;

    /// Lane i of result j is lane j of row i.
    fn transpose(rows: &[[u16; 16]; 16]) -> [Self; 16];

    /// Like [`transpose`](Self::transpose) for a packed polynomial. Bits above `width` may be anything.
    fn transpose_packed(width: usize, bytes: &[u8]) -> [Self; 16];

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::load(&[value; 16])
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        self * Self::splat(factor)
    }

    #[inline(always)]
    fn read(row: &Row) -> Self {
        Self::load(&row.0)
    }

    #[inline(always)]
    fn row(self) -> Row {
        Row(self.lanes())
    }
}

/// Repeats `body` for each value, so that whatever depends on the value is a constant.
///
/// Loops and closures would do, but the first may stay rolled and the second may not be inlined
/// into a function that enables a CPU feature.
macro_rules! unrolled {
    ($name:ident in 0..2 => $body:expr) => { unrolled!($name, $body, 0 1) };
    ($name:ident in 0..3 => $body:expr) => { unrolled!($name, $body, 0 1 2) };
    ($name:ident in 0..4 => $body:expr) => { unrolled!($name, $body, 0 1 2 3) };
    ($name:ident in 0..7 => $body:expr) => { unrolled!($name, $body, 0 1 2 3 4 5 6) };
    ($name:ident in 0..8 => $body:expr) => { unrolled!($name, $body, 0 1 2 3 4 5 6 7) };
    ($name:ident in 0..16 => $body:expr) => { unrolled!($name, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15) };
    ($name:ident, $body:expr, $($value:literal)+) => {
        [$({
            let $name: usize = $value;
            $body
        }),+]
    };
}

pub(super) use unrolled;
