//! What the tests of these kernels share.

use core::ops::RangeInclusive;
use std::vec::Vec;

use super::{N, Poly};
use crate::kernels::testing::Inputs;
pub(super) use crate::kernels::testing::agreed;

/// Twelve polynomials: all at one end of `range`, at both ends, and anywhere within it.
pub(super) fn polys(range: RangeInclusive<i32>) -> Vec<Poly> {
    let (ends, mut inputs) = ([*range.start(), *range.end()], Inputs::new(64513));
    let mut polys = vec![[ends[0]; N], [ends[1]; N]];
    for _ in 0..5 {
        polys.push([(); N].map(|()| ends[inputs.word() as usize % 2]));
        polys.push([(); N].map(|()| inputs.within(ends[0].into()..=ends[1].into()) as i32));
    }
    polys
}
