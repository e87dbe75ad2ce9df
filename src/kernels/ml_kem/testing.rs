//! Inputs for the tests of these kernels.

use core::ops::RangeInclusive;
use std::vec::Vec;

use super::{N, Poly, Q};
use crate::kernels::testing::Inputs;

/// Polynomials that are zero, at one end of `range`, at both ends, and anywhere within it.
pub(super) fn polys(range: RangeInclusive<i16>) -> Vec<Poly> {
    let (ends, mut inputs) = ([*range.start(), *range.end()], Inputs::new(3329));
    let mut polys = vec![[0; N], [ends[0]; N], [ends[1]; N]];
    for _ in 0..5 {
        polys.push([(); N].map(|()| ends[inputs.word() as usize % 2]));
        polys.push([(); N].map(|()| inputs.within(ends[0].into()..=ends[1].into()) as i16));
    }
    polys
}

pub(super) fn residue(value: impl Into<i64>) -> i64 {
    value.into().rem_euclid(Q.into())
}
