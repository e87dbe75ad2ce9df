//! Lanes as plain arrays, which compilers vectorise where they can.

use core::array::from_fn;
use core::ops::{Add, Mul, Sub};

use super::lanes::{Lanes, Row};
use crate::kernels::{Backend, packing};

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
        from_fn(|j| Self(from_fn(|i| rows[i][j])))
    }

    fn transpose_packed(width: usize, bytes: &[u8]) -> [Self; 16] {
        let mut poly = [0; 256];
        packing::unpack(Backend::PORTABLE, width, bytes, &mut poly);
        Self::transpose(bytemuck::cast_ref(&poly))
    }
}
