//! The transforms and products in plain Rust.

use core::ops::{Add, Sub};

use super::twiddles::{FORWARD, INVERSE, RADIX, TWISTS};
use super::{Factor, Q_INVERSE};
use crate::kernels::ml_kem::constant::Constant;
use crate::kernels::ml_kem::{N, Poly, Q};

/// What the transforms compute with: a number or, in the tests, a bound on one.
pub(super) trait Coefficient: Copy + Add<Output = Self> + Sub<Output = Self> {
    fn times(self, constant: Constant) -> Self;
}

impl Coefficient for i16 {
    #[inline(always)]
    fn times(self, constant: Constant) -> Self {
        constant.times(self)
    }
}

/// Applies `butterfly` to the coefficients that are `LEN` apart, with the twiddles of that layer.
#[inline(always)]
fn layer<const LEN: usize, T: Copy>(
    poly: &mut [T; N],
    twiddles: &[Constant],
    butterfly: impl Fn(T, T, Constant) -> (T, T),
) {
    let groups = poly.as_chunks_mut::<LEN>().0.as_chunks_mut::<2>().0;
    for ([low, high], &twiddle) in groups.iter_mut().zip(&twiddles[const { N / 2 / LEN }..]) {
        for (a, b) in low.iter_mut().zip(high) {
            (*a, *b) = butterfly(*a, *b, twiddle);
        }
    }
}

/// Each layer adds less than q to the bound, so nothing needs reducing.
pub(super) fn ntt<T: Coefficient>(poly: &mut [T; N]) {
    let butterfly = |a: T, b: T, twiddle| {
        let product = b.times(twiddle);
        (a + product, a - product)
    };
    layer::<128, T>(poly, &FORWARD, butterfly);
    layer::<64, T>(poly, &FORWARD, butterfly);
    layer::<32, T>(poly, &FORWARD, butterfly);
    layer::<16, T>(poly, &FORWARD, butterfly);
    layer::<8, T>(poly, &FORWARD, butterfly);
    layer::<4, T>(poly, &FORWARD, butterfly);
    layer::<2, T>(poly, &FORWARD, butterfly);
}

/// Sums double the bound, so those that could reach 8q are reduced, after the third and the sixth layer.
pub(super) fn inverse_ntt<T: Coefficient>(poly: &mut [T; N]) {
    let butterfly = |a: T, b: T, twiddle| (a + b, (b - a).times(twiddle));
    layer::<2, T>(poly, &INVERSE, butterfly);
    layer::<4, T>(poly, &INVERSE, butterfly);
    layer::<8, T>(poly, &INVERSE, |a, b, twiddle| ((a + b).times(Constant::ONE), (b - a).times(twiddle)));
    layer::<16, T>(poly, &INVERSE, butterfly);
    layer::<32, T>(poly, &INVERSE, butterfly);
    layer::<64, T>(poly, &INVERSE, butterfly);
    for half in poly.as_chunks_mut::<128>().0 {
        half[..32].iter_mut().for_each(|sum| *sum = sum.times(Constant::ONE));
    }
    layer::<128, T>(poly, &INVERSE, |a, b, twiddle| ((a + b).times(INVERSE[0]), (b - a).times(twiddle)));
}

pub(super) fn prepare(transform: &Poly, factor: &mut Factor) {
    for ((run, [first, second]), twists) in transform.as_chunks::<16>().0.iter().zip(factor).zip(&TWISTS) {
        for lane in 0..16 {
            let twist = Constant { value: twists.values[lane], quotient: twists.quotients[lane] };
            (first[lane], second[lane]) = (twist.times(run[lane]), RADIX.times(run[lane ^ 1]));
        }
    }
}

/// `wide` / 2^16 modulo q. The result is at most (|wide| + 2^15 q) / 2^16.
#[inline(always)]
pub(super) fn montgomery_reduce(wide: i32) -> i16 {
    let multiple = i32::from((wide as i16).wrapping_mul(Q_INVERSE)) * i32::from(Q);
    (wide >> 16) as i16 - (multiple >> 16) as i16
}

pub(super) fn inner_product<const K: usize>(row: &[Poly; K], factors: &[Factor; K], sum: &mut Poly) {
    for (index, run) in sum.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let mut wide = [[0; 8]; 2];
        for (poly, factor) in row.iter().zip(factors) {
            let left = poly.as_chunks::<16>().0[index].map(i32::from);
            for (wide, right) in wide.iter_mut().zip(&factor[index]) {
                for (pair, wide) in wide.iter_mut().enumerate() {
                    let term = |lane: usize| left[lane] * i32::from(right[lane]);
                    *wide += term(2 * pair) + term(2 * pair + 1);
                }
            }
        }
        for (index, pair) in run.as_chunks_mut().0.iter_mut().enumerate() {
            *pair = [montgomery_reduce(wide[0][index]), montgomery_reduce(wide[1][index])];
        }
    }
}
