//! Reducing and rounding in plain Rust, with no branch or division.

use crate::kernels::ml_kem::constant::{Constant, rounded_product};
use crate::kernels::ml_kem::{Poly, Q};

pub(super) fn reduce(poly: &mut Poly) {
    for x in poly {
        let small = Constant::ONE.times(*x);
        *x = small + (Q & (small >> 15));
    }
}

/// 2^`width` x / q, rounded. An estimate is off by one at most, and its remainder shows which way.
pub(super) fn compress(poly: &mut Poly, width: usize, scale: i16) {
    const HALF: i16 = Q / 2;
    for x in poly {
        let estimate = rounded_product(*x, scale);
        let remainder = (*x << width).wrapping_sub(estimate.wrapping_mul(Q));
        *x = estimate - ((HALF - remainder) >> 15) + ((HALF + remainder) >> 15);
    }
}

/// q x / 2^`width`, rounded.
pub(super) fn decompress(poly: &mut Poly, width: usize) {
    poly.iter_mut().for_each(|x| *x = rounded_product(*x << (15 - width), Q));
}
