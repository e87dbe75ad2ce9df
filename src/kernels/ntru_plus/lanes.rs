//! The sixteen-lane vector that the portable and AVX2 kernels are written over.
//!
//! Code over it uses no closures, which might not be inlined into a function that enables a CPU feature.

use core::ops::{Add, Sub};

use super::layout::Row;
use super::tables::Twiddle;

/// Arithmetic modulo q. Shuffles treat the two halves, of eight lanes each, alike and apart.
pub(super) trait Lanes: Copy + Add<Output = Self> + Sub<Output = Self> {
    fn load(row: &Row) -> Self;

    fn row(self) -> Row;

    /// In both halves, lane j is bit j of `plus` minus bit j of `minus`.
    fn from_signs(plus: u8, minus: u8) -> Self;

    /// The low 16 bits of each product.
    fn low_product(self, other: Self) -> Self;

    /// Barrett's multiplication. A magnitude m gives at most q/2 + m·q/2^16, which is below q.
    fn times(self, twiddle: &Twiddle) -> Self;

    /// Montgomery's reduction of a sum s of products: s/2^16 modulo q, at most q/2 + |s|/2^16 in magnitude.
    fn dot(terms: &[(Self, Self)]) -> Self;

    /// Alternates the lanes of the two.
    fn zip(self, other: Self) -> [Self; 2];

    /// Undoes [`zip`](Self::zip).
    fn unzip(self, other: Self) -> [Self; 2];

    #[inline(always)]
    fn splat(value: i16) -> Self {
        Self::load(&Row([value; 16]))
    }

    #[inline(always)]
    fn negated(self) -> Self {
        Self::splat(0) - self
    }

    #[inline(always)]
    fn load_all<const N: usize>(rows: &[Row; N]) -> [Self; N] {
        let mut all = [Self::splat(0); N];
        for index in 0..N {
            all[index] = Self::load(&rows[index]);
        }
        all
    }

    /// A perfect shuffle: alternates the lanes of the first `N` vectors with those of the last `N`.
    #[inline(always)]
    fn shuffle<const N: usize>([first, last]: [[Self; N]; 2]) -> [[Self; N]; 2] {
        let mut shuffled = [first, last];
        let pairs = shuffled.as_flattened_mut().as_chunks_mut().0;
        for index in 0..N {
            pairs[index] = first[index].zip(last[index]);
        }
        shuffled
    }

    #[inline(always)]
    fn unshuffle<const N: usize>(shuffled: [[Self; N]; 2]) -> [[Self; N]; 2] {
        let [mut first, mut last] = shuffled;
        let pairs = shuffled.as_flattened().as_chunks().0;
        for index in 0..N {
            let [a, b] = pairs[index];
            [first[index], last[index]] = a.unzip(b);
        }
        [first, last]
    }
}

/// What turning values into bytes takes.
pub(super) trait Bits: Lanes {
    /// Each half from the eight little-endian words of its 16 bytes.
    fn from_bytes(halves: [[u8; 16]; 2]) -> Self;

    fn to_bytes(self) -> [[u8; 16]; 2];

    fn and(self, other: Self) -> Self;

    fn shift_left(self, bits: u32) -> Self;

    /// Shifts zeros in.
    fn shift_right(self, bits: u32) -> Self;

    /// −1 where `self` is greater, and 0 elsewhere.
    fn greater(self, other: Self) -> Self;

    /// The first halves of both, and their second halves.
    fn pair_halves(self, other: Self) -> [Self; 2];

    /// A bit for each lane of two results of [`greater`](Self::greater).
    fn mask_bits(masks: [Self; 2]) -> [[u8; 2]; 2];
}

/// Defines a back end's kernels as the generic ones on these lanes, each with the given attribute,
/// and with any evidence of the CPU as its first argument.
macro_rules! kernels_over {
    ($lanes:ty, #[$attribute:meta] $($cpu:ty)?) => {
        use super::layout::{Norms, Rows};
        use super::{inversion, packing, product, transform};

        kernels_over! {
            @each $lanes, #[$attribute] [$($cpu)?]
            transform::ntt(output: &mut Rows<D, G>, signs: &[u8]);
            transform::inverse_ntt_mod_3(signs: &mut [u8], rows: &mut Rows<D, G>);
            product::multiply(output: &mut Rows<D, G>, a: &Rows<D, G>, b: &Rows<D, G>);
            product::multiply_add(output: &mut Rows<D, G>, a: &Rows<D, G>, b: &Rows<D, G>, addend: &Rows<D, G>);
            inversion::find_norms(cofactors: &mut Rows<D, G>, norms: &mut Norms<G>, products: &mut Norms<G>, a: &Rows<D, G>);
            inversion::divide_by_norms(cofactors: &mut Rows<D, G>, norms: &mut Norms<G>, products: &Norms<G>, a: &Rows<D, G>);
            packing::pack(bytes: &mut [u8], rows: &Rows<D, G>, scale: &Twiddle);
            packing::unpack(rows: &mut Rows<D, G>, bytes: &[u8]) -> u32;
        }
    };
    (@each $lanes:ty, #[$attribute:meta] $cpu:tt $($module:ident::$name:ident $arguments:tt $(-> $ret:ty)?;)+) => {
        $(kernels_over!(@one $lanes, #[$attribute] $cpu $module::$name $arguments $($ret)?);)+
    };
    (@one $lanes:ty, #[$attribute:meta] [$($cpu:ty)?] $module:ident::$name:ident($($arg:ident: $ty:ty),*) $($ret:ty)?) => {
        #[$attribute]
        pub(super) fn $name<const D: usize, const G: usize>($(_: $cpu,)? $($arg: $ty),*) $(-> $ret)? {
            $module::$name::<$lanes, D, G>($($arg),*)
        }
    };
}
