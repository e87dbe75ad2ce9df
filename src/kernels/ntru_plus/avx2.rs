//! Lanes as AVX2 registers.

use core::arch::x86_64::*;
use core::ops::{Add, Sub};

use bytemuck::cast;

use super::lanes::{Bits, Lanes};
use super::layout::{Q, Q_INVERSE, Row};
use super::tables::Twiddle;
use crate::kernels::backend::Avx2;

kernels_over!(
    Register,
    #[target_feature(enable = "avx2")]
    Avx2
);

/// Private to this file, and named only by the kernels above, which need AVX2.
#[derive(Clone, Copy)]
struct Register(__m256i);

/// Runs intrinsics on behalf of a [`Register`].
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: code for `Register` is reached only from functions that need AVX2.
        unsafe { $intrinsics }
    };
}

/// Methods that are one instruction on two registers.
macro_rules! lanewise {
    ($($name:ident $intrinsic:ident),+) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self(avx2!($intrinsic(self.0, other.0)))
        }
    )+};
}

impl Add for Register {
    type Output = Self;

    lanewise!(add _mm256_add_epi16);
}

impl Sub for Register {
    type Output = Self;

    lanewise!(sub _mm256_sub_epi16);
}

impl Register {
    lanewise!(high_product _mm256_mulhi_epi16, rounded_product _mm256_mulhrs_epi16, equal _mm256_cmpeq_epi16);

    /// −1 in the lanes whose bit is set.
    #[inline(always)]
    fn from_bits(byte: u8) -> Self {
        let bits = Self(cast([[1i16, 2, 4, 8, 16, 32, 64, 128]; 2]));
        Self(avx2!(_mm256_set1_epi8(byte as i8))).and(bits).equal(bits)
    }

    /// The 32-bit sums a·b + c·d, of the first four lanes of each half and of the last four.
    #[inline(always)]
    fn two_products((a, b): (Self, Self), (c, d): (Self, Self)) -> [__m256i; 2] {
        let (left, right) = (a.zip(c), b.zip(d));
        avx2!([_mm256_madd_epi16(left[0].0, right[0].0), _mm256_madd_epi16(left[1].0, right[1].0)])
    }
}

impl Lanes for Register {
    lanewise!(low_product _mm256_mullo_epi16);

    #[inline(always)]
    fn load(row: &Row) -> Self {
        Self(cast(*row))
    }

    #[inline(always)]
    fn row(self) -> Row {
        cast(self.0)
    }

    #[inline(always)]
    fn from_signs(plus: u8, minus: u8) -> Self {
        Self::from_bits(minus) - Self::from_bits(plus)
    }

    #[inline(always)]
    fn times(self, twiddle: &Twiddle) -> Self {
        let multiples = self.rounded_product(Self::load(&twiddle.quotients));
        self.low_product(Self::load(&twiddle.values)) - multiples.low_product(Self::splat(Q))
    }

    #[inline(always)]
    fn dot(terms: &[(Self, Self)]) -> Self {
        let zero = Self::splat(0);
        let [low, high] = if let [(a, b)] = *terms {
            [a.low_product(b), a.high_product(b)]
        } else {
            let mut sums = [zero.0; 2];
            for pair in terms.chunks(2) {
                let more = Self::two_products(pair[0], *pair.get(1).unwrap_or(&(zero, zero)));
                sums = avx2!([_mm256_add_epi32(sums[0], more[0]), _mm256_add_epi32(sums[1], more[1])]);
            }
            Self(sums[0]).unzip(Self(sums[1]))
        };
        high - low.low_product(Self::splat(Q_INVERSE)).high_product(Self::splat(Q))
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        avx2!([Self(_mm256_unpacklo_epi16(self.0, other.0)), Self(_mm256_unpackhi_epi16(self.0, other.0))])
    }

    #[inline(always)]
    fn unzip(self, other: Self) -> [Self; 2] {
        let evens_first = cast([[0u8, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15]; 2]);
        let (a, b) =
            avx2!((_mm256_shuffle_epi8(self.0, evens_first), _mm256_shuffle_epi8(other.0, evens_first)));
        avx2!([Self(_mm256_unpacklo_epi64(a, b)), Self(_mm256_unpackhi_epi64(a, b))])
    }
}

impl Bits for Register {
    lanewise!(and _mm256_and_si256, greater _mm256_cmpgt_epi16);

    #[inline(always)]
    fn from_bytes([first, second]: [[u8; 16]; 2]) -> Self {
        Self(avx2!(_mm256_set_m128i(cast(second), cast(first))))
    }

    #[inline(always)]
    fn to_bytes(self) -> [[u8; 16]; 2] {
        avx2!([cast(_mm256_castsi256_si128(self.0)), cast(_mm256_extracti128_si256::<1>(self.0))])
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Self(avx2!(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self(avx2!(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn pair_halves(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        avx2!([Self(_mm256_permute2x128_si256::<0x20>(a, b)), Self(_mm256_permute2x128_si256::<0x31>(a, b))])
    }

    #[inline(always)]
    fn mask_bits([a, b]: [Self; 2]) -> [[u8; 2]; 2] {
        cast(avx2!(_mm256_movemask_epi8(_mm256_permute4x64_epi64::<0xd8>(_mm256_packs_epi16(a.0, b.0)))))
    }
}
