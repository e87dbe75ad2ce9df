//! Lanes as AVX2 registers.

use core::arch::x86_64::*;
use core::ops::{Add, Mul, Sub};

use bytemuck::{Zeroable, cast, pod_read_unaligned};

use super::lanes::{Lanes, unrolled};
use super::{Evaluation, Multiplicand, Poly, Scratch, pointwise, transform};
use crate::kernels::backend::Avx2;

#[target_feature(enable = "avx2")]
pub(super) fn forward<M: Evaluation>(
    _: Avx2,
    source: Multiplicand<'_>,
    scratch: &mut Scratch,
    spectrum: &mut M::Spectrum,
) {
    transform::forward::<M, Register>(source, scratch, spectrum);
}

#[target_feature(enable = "avx2")]
pub(super) fn multiply<M: Evaluation>(
    _: Avx2,
    row: &[M::Spectrum],
    vector: &[M::Spectrum],
    sum: &mut M::Spectrum,
) {
    for (index, block) in sum.as_mut().iter_mut().enumerate() {
        let pairs =
            row.iter().zip(vector).map(|(left, right)| [&left.as_ref()[index], &right.as_ref()[index]]);
        let product = pointwise::multiply(pairs, Register::read);
        *block = unrolled!(n in 0..8 => product[n].row());
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn inverse<M: Evaluation>(_: Avx2, sum: &M::Spectrum, scratch: &mut Scratch, product: &mut Poly) {
    transform::inverse::<M, Register>(sum, scratch, product);
}

/// Private to this file, and named only by the three functions above, which need AVX2.
#[derive(Clone, Copy, Zeroable)]
struct Register(__m256i);

/// Runs intrinsics on behalf of a [`Register`].
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: code for `Register` is reached only from functions that need AVX2.
        unsafe { $intrinsics }
    };
}

macro_rules! lanewise {
    ($($operator:ident $name:ident $intrinsic:ident),+) => {$(
        impl $operator for Register {
            type Output = Self;

            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                Self(avx2!($intrinsic(self.0, other.0)))
            }
        }
    )+};
}

lanewise!(Add add _mm256_add_epi16, Sub sub _mm256_sub_epi16, Mul mul _mm256_mullo_epi16);

impl Lanes for Register {
    #[inline(always)]
    fn load(lanes: &[u16; 16]) -> Self {
        Self(cast(*lanes))
    }

    #[inline(always)]
    fn lanes(self) -> [u16; 16] {
        cast(self.0)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self(avx2!(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn rotate(self, power: usize) -> Self {
        let negated = Self::splat(0) - self;
        let by_eight = avx2!(_mm256_permute2x128_si256::<0x03>(self.0, negated.0));
        let (from, towards) = if power < 8 { (self.0, by_eight) } else { (by_eight, negated.0) };
        Self(avx2!(match power & 7 {
            0 => from,
            1 => _mm256_alignr_epi8::<14>(from, towards),
            2 => _mm256_alignr_epi8::<12>(from, towards),
            3 => _mm256_alignr_epi8::<10>(from, towards),
            4 => _mm256_alignr_epi8::<8>(from, towards),
            5 => _mm256_alignr_epi8::<6>(from, towards),
            6 => _mm256_alignr_epi8::<4>(from, towards),
            _ => _mm256_alignr_epi8::<2>(from, towards),
        }))
    }

    #[inline(always)]
    fn transpose(rows: &[[u16; 16]; 16]) -> [Self; 16] {
        columns::<16>(bytemuck::bytes_of(rows))
    }

    #[inline(always)]
    fn transpose_packed(width: usize, bytes: &[u8]) -> [Self; 16] {
        match width {
            8 => columns::<8>(bytes),
            9 => columns::<9>(bytes),
            10 => columns::<10>(bytes),
            11 => columns::<11>(bytes),
            _ => columns::<13>(bytes),
        }
    }
}

/// The columns of 16 rows of 16 packed fields. Transposing comes first, so that all lanes shift alike.
#[inline(always)]
fn columns<const WIDTH: usize>(bytes: &[u8]) -> [Register; 16] {
    let bytes = &bytes[..32 * WIDTH];
    // The first eight fields lie in the first 16 bytes of a row, and the others in the last 16.
    let halves = unrolled!(half in 0..2 => {
        let start = half * (2 * WIDTH - 16);
        let words = transpose_halves(unrolled!(row in 0..8 => {
            let [low, high] = unrolled!(n in 0..2 => {
                pod_read_unaligned(&bytes[start + 2 * WIDTH * (row + 8 * n)..][..16])
            });
            avx2!(_mm256_set_m128i(high, low))
        }));
        unrolled!(n in 0..8 => field(&words, WIDTH * (8 * half + n) - 8 * start, WIDTH))
    });
    unrolled!(n in 0..16 => halves[n >> 3][n & 7])
}

/// The bits from `position` on, of which at least `width` are right.
#[inline(always)]
fn field(words: &[__m256i; 8], position: usize, width: usize) -> Register {
    let (word, bit) = (position >> 4, position & 15);
    let low = Register(words[word]).shift_right(bit as u32);
    if bit + width <= 16 { low } else { low + Register(words[word + 1]).times(1 << (16 - bit)) }
}

/// Transposes the 8 × 8 matrix in the low halves, and that in the high halves.
#[inline(always)]
fn transpose_halves(rows: [__m256i; 8]) -> [__m256i; 8] {
    let pairs = unrolled!(n in 0..4 => {
        let (a, b) = (rows[2 * n], rows[2 * n + 1]);
        avx2!([_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)])
    });
    let quads = unrolled!(n in 0..4 => {
        let (a, b) = (pairs[n & 2][n & 1], pairs[n | 1][n & 1]);
        avx2!([_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)])
    });
    cast(unrolled!(n in 0..4 => {
        let (a, b) = (quads[n >> 1][n & 1], quads[2 + (n >> 1)][n & 1]);
        avx2!([_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)])
    }))
}
