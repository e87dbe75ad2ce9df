//! Lanes as plain arrays.

use core::array::from_fn;
use core::ops::{Add, Sub};

use super::lanes::{Bits, Lanes};
use super::layout::{Q, Q_INVERSE, Row};
use super::tables::Twiddle;

kernels_over!(Row, #[inline(never)]);

impl Row {
    #[inline(always)]
    fn with(mut self, other: Self, operation: impl Fn(i16, i16) -> i16) -> Self {
        for lane in 0..16 {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }

    /// Lane `index` of the sixteen that one half of `self` and the same half of `other` have.
    #[inline(always)]
    fn joined(&self, other: &Self, half: usize, index: usize) -> i16 {
        [self, other][index / 8].0[8 * half + index % 8]
    }
}

#[inline(always)]
fn widening(a: i16, b: i16) -> i32 {
    i32::from(a).wrapping_mul(b.into())
}

impl Add for Row {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.with(other, i16::wrapping_add)
    }
}

impl Sub for Row {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.with(other, i16::wrapping_sub)
    }
}

impl Lanes for Row {
    #[inline]
    fn load(row: &Row) -> Self {
        *row
    }

    #[inline]
    fn row(self) -> Row {
        self
    }

    fn from_signs(plus: u8, minus: u8) -> Self {
        // A product moves each lane's bit to the top, where a shift finds it. Comparing might branch.
        let movers = Self(from_fn(|lane| 1 << (15 - lane % 8)));
        let bits = |byte: u8| Self::splat(byte.into()).low_product(movers).shift_right(15);
        bits(plus) - bits(minus)
    }

    #[inline]
    fn low_product(self, other: Self) -> Self {
        self.with(other, i16::wrapping_mul)
    }

    fn times(self, twiddle: &Twiddle) -> Self {
        let multiples =
            self.with(twiddle.quotients, |a, b| (widening(a, b).wrapping_add(1 << 14) >> 15) as i16);
        self.low_product(twiddle.values) - multiples.low_product(Self::splat(Q))
    }

    fn dot(terms: &[(Self, Self)]) -> Self {
        let mut sums = [0i32; 16];
        for (a, b) in terms {
            for (lane, sum) in sums.iter_mut().enumerate() {
                *sum = sum.wrapping_add(widening(a.0[lane], b.0[lane]));
            }
        }
        Self(
            sums.map(|sum| {
                (sum.wrapping_sub(widening((sum as i16).wrapping_mul(Q_INVERSE), Q)) >> 16) as i16
            }),
        )
    }

    fn zip(self, other: Self) -> [Self; 2] {
        let part =
            |start| Self(from_fn(|lane| self.joined(&other, lane / 8, lane % 2 * 8 + start + lane % 8 / 2)));
        [part(0), part(4)]
    }

    fn unzip(self, other: Self) -> [Self; 2] {
        let part = |parity| Self(from_fn(|lane| self.joined(&other, lane / 8, lane % 8 * 2 + parity)));
        [part(0), part(1)]
    }
}

impl Bits for Row {
    #[inline]
    fn from_bytes(halves: [[u8; 16]; 2]) -> Self {
        Self(bytemuck::cast::<_, [i16; 16]>(halves).map(i16::from_le))
    }

    #[inline]
    fn to_bytes(self) -> [[u8; 16]; 2] {
        bytemuck::cast(self.0.map(i16::to_le))
    }

    #[inline]
    fn and(self, other: Self) -> Self {
        self.with(other, |a, b| a & b)
    }

    #[inline]
    fn shift_left(self, bits: u32) -> Self {
        self.with(self, |a, _| a << bits)
    }

    #[inline]
    fn shift_right(self, bits: u32) -> Self {
        self.with(self, |a, _| (a as u16 >> bits) as i16)
    }

    /// Out of line, so that the compiler cannot turn a mask and its use into a branch.
    #[inline(never)]
    fn greater(self, other: Self) -> Self {
        self.with(other, |a, b| (i32::from(b).wrapping_sub(a.into()) >> 16) as i16)
    }

    #[inline]
    fn pair_halves(self, other: Self) -> [Self; 2] {
        [0, 1].map(|half| Self(from_fn(|lane| self.joined(&other, half, lane))))
    }

    fn mask_bits(masks: [Self; 2]) -> [[u8; 2]; 2] {
        masks.map(|mask| (0..16).fold(0i16, |bits, lane| bits | (mask.0[lane] & (1 << lane))).to_le_bytes())
    }
}
