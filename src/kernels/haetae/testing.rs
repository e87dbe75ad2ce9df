//! What the tests of these kernels share.

use core::fmt::Debug;
use core::ops::RangeInclusive;
use std::vec::Vec;

use super::{N, Poly};
use crate::kernels::Backend;
use crate::kernels::testing::Inputs;

/// Runs `kernel` on a copy of `start` with every variant, and returns the one result that all must give.
pub(super) fn agreed<T: Clone + PartialEq + Debug>(start: T, kernel: impl Fn(Backend, &mut T)) -> T {
    let result = |backend| {
        let mut value = start.clone();
        kernel(backend, &mut value);
        value
    };
    let portable = result(Backend::PORTABLE);
    for backend in Backend::variants().skip(1) {
        assert_eq!(result(backend), portable, "{backend:?}");
    }
    portable
}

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
