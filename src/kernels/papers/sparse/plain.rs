//! The baseline: the three steps as plain loops, which the compiler may vectorise.

use super::Scratch;
use crate::kernels::ring::Poly;

pub(super) fn add(window: &mut Poly, dense: &Poly) {
    for (target, term) in window.iter_mut().zip(dense) {
        *target = target.wrapping_add(*term);
    }
}

pub(super) fn sub(window: &mut Poly, dense: &Poly) {
    for (target, term) in window.iter_mut().zip(dense) {
        *target = target.wrapping_sub(*term);
    }
}

pub(super) fn reduce(sum: &mut Poly, scratch: &Scratch) {
    for (n, target) in sum.iter_mut().enumerate() {
        *target = target.wrapping_add(scratch[n]).wrapping_sub(scratch[n + 256]);
    }
}
