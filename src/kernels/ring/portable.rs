//! Lanes as plain arrays, which compilers vectorise where they can.

use core::iter::once;
use core::num::Wrapping;
use core::ops::{Add, Mul, Sub};

use bytemuck::{Zeroable, cast_mut, cast_ref};

use super::lanes::{Lanes, Row};
use super::{Block, Evaluation, Multiplicand, Poly, Scratch, pointwise, transform};
use crate::kernels::{Backend, packing};

pub(super) fn forward<M: Evaluation>(
    source: Multiplicand<'_>,
    scratch: &mut Scratch,
    spectrum: &mut M::Spectrum,
) {
    transform::forward::<M, Row>(source, scratch, spectrum);
}

pub(super) fn inverse<M: Evaluation>(sum: &M::Spectrum, scratch: &mut Scratch, product: &mut Poly) {
    transform::inverse::<M, Row>(sum, scratch, product);
}

pub(super) fn multiply<M: Evaluation>(row: &[M::Spectrum], vector: &[M::Spectrum], sum: &mut M::Spectrum) {
    *sum = Zeroable::zeroed();
    for (left, right) in row.iter().zip(vector) {
        for ((left, right), sum) in left.as_ref().iter().zip(right.as_ref()).zip(sum.as_mut()) {
            add_product(left, right, sum);
        }
    }
}

/// A plain loop over the lanes vectorises reliably, and fits the registers where it does not.
#[inline(never)]
fn add_product(left: &Block, right: &Block, sum: &mut Block) {
    for lane in 0..16 {
        let product = pointwise::multiply(once([left, right]), |row| Wrapping(row.0[lane]));
        for (row, term) in sum.iter_mut().zip(product) {
            row.0[lane] = row.0[lane].wrapping_add(term.0);
        }
    }
}

/// Without vector registers an inlined operation is some fifty instructions, too many to repeat.
macro_rules! inline_if_vectorised {
    ($($function:item)+) => {$(
        #[cfg_attr(any(target_feature = "sse2", target_feature = "neon"), inline(always))]
        #[cfg_attr(not(any(target_feature = "sse2", target_feature = "neon")), inline(never))]
        $function
    )+};
}

macro_rules! lanewise {
    ($($operator:ident $name:ident $wrapping:ident),+) => {$(
        impl $operator for Row {
            type Output = Self;

            inline_if_vectorised! {
                fn $name(mut self, other: Self) -> Self {
                    for lane in 0..16 {
                        self.0[lane] = self.0[lane].$wrapping(other.0[lane]);
                    }
                    self
                }
            }
        }
    )+};
}

lanewise!(Add add wrapping_add, Sub sub wrapping_sub, Mul mul wrapping_mul);

impl Lanes for Row {
    #[inline(always)]
    fn load(lanes: &[u16; 16]) -> Self {
        Self(*lanes)
    }

    #[inline(always)]
    fn lanes(self) -> [u16; 16] {
        self.0
    }

    inline_if_vectorised! {
        fn shift_right(self, bits: u32) -> Self {
            Self(self.0.map(|lane| lane >> bits))
        }

        fn rotate(self, power: usize) -> Self {
            let extended = [(Self::splat(0) - self).0, self.0];
            let mut rotated = [0; 16];
            rotated.copy_from_slice(&extended.as_flattened()[16 - power..][..16]);
            Self(rotated)
        }
    }

    #[inline(never)]
    fn transpose(rows: &[[u16; 16]; 16]) -> [Self; 16] {
        let (mut halfway, mut columns) = ([0; 256], [Self::zeroed(); 16]);
        interleave_quarters(cast_ref(rows), &mut halfway);
        interleave_quarters(&halfway, cast_mut(&mut columns));
        columns
    }

    fn transpose_packed(width: usize, bytes: &[u8]) -> [Self; 16] {
        let mut poly = [0; 256];
        packing::unpack(Backend::PORTABLE, width, bytes, &mut poly);
        Self::transpose(cast_ref(&poly))
    }
}

/// Rotates the bits of each index by two, so doing it twice transposes.
#[inline(always)]
fn interleave_quarters(input: &Poly, output: &mut Poly) {
    for (n, four) in output.as_chunks_mut().0.iter_mut().enumerate() {
        *four = [input[n], input[64 + n], input[128 + n], input[192 + n]];
    }
}
