//! Seeded inputs for the tests that hold each kernel to its portable twin.

use core::fmt::Debug;
use core::ops::RangeInclusive;
use std::vec::Vec;

use bytemuck::Pod;

use super::Backend;
use super::ntt32::{N, Poly};

/// SplitMix64: quick, repeatable, and not for secrets.
pub(crate) struct Inputs(u64);

impl Inputs {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + (self.word() % (range.end().abs_diff(*range.start()) + 1)) as i64
    }

    pub(crate) fn fill(&mut self, bytes: &mut [u8]) {
        for chunk in bytes.chunks_mut(8) {
            chunk.copy_from_slice(&self.word().to_le_bytes()[..chunk.len()]);
        }
    }

    /// A value with random bits.
    pub(crate) fn any<T: Pod>(&mut self) -> T {
        let mut value = T::zeroed();
        self.fill(bytemuck::bytes_of_mut(&mut value));
        value
    }
}

/// Runs `kernel` on a copy of `start` with every variant, and returns the one result that all must give.
pub(crate) fn agreed<T: Clone + PartialEq + Debug>(start: T, kernel: impl Fn(Backend, &mut T)) -> T {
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
pub(crate) fn polys(range: RangeInclusive<i32>) -> Vec<Poly> {
    let (ends, mut inputs) = ([*range.start(), *range.end()], Inputs::new(64513));
    let mut polys = vec![[ends[0]; N], [ends[1]; N]];
    for _ in 0..5 {
        polys.push([(); N].map(|()| ends[inputs.word() as usize % 2]));
        polys.push([(); N].map(|()| inputs.within(ends[0].into()..=ends[1].into()) as i32));
    }
    polys
}
