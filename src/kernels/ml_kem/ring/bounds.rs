//! Worst-case bounds, followed through the steps of the portable code, which its twins match value for value.

use core::ops::{Add, Sub};

use super::portable::{self, Coefficient, montgomery_reduce};
use super::twiddles::{FORWARD, INVERSE, RADIX, TWISTS};
use super::{MAX_RANK, Q_INVERSE};
use crate::kernels::ml_kem::constant::Constant;
use crate::kernels::ml_kem::testing::residue;
use crate::kernels::ml_kem::{N, Q};

/// The largest size that a value can have. Making one that 16 bits cannot hold is a panic.
#[derive(Clone, Copy)]
struct Bound(i64);

const MODULUS: i64 = Q as i64;

impl Add for Bound {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        assert!(self.0 + other.0 <= i16::MAX.into(), "overflow");
        Self(self.0 + other.0)
    }
}

impl Sub for Bound {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::add(self, other)
    }
}

impl Coefficient for Bound {
    /// The product is x (value - q quotient / 2^15), plus q times a rounding error of at most a half.
    fn times(self, Constant { value, quotient }: Constant) -> Self {
        let error = ((i64::from(value) << 15) - i64::from(quotient) * MODULUS).abs();
        Self((self.0 * error + (MODULUS << 14)) >> 15)
    }
}

fn after(transform: fn(&mut [Bound; N]), input: i64) -> i64 {
    let mut bounds = [Bound(input); N];
    transform(&mut bounds);
    bounds.iter().map(|bound| bound.0).max().unwrap()
}

fn twists() -> impl Iterator<Item = Constant> {
    let lanes = TWISTS.iter().flat_map(|run| run.values.into_iter().zip(run.quotients));
    lanes.map(|(value, quotient)| Constant { value, quotient }).chain([RADIX])
}

#[test]
fn the_bound_on_a_product_holds_for_every_input() {
    let samples = FORWARD.iter().chain(&INVERSE).copied().chain(twists()).step_by(37);
    for constant in samples.chain([Constant::ONE, RADIX]) {
        for x in i16::MIN..=i16::MAX {
            let product = i64::from(constant.times(x));
            assert!(product.abs() <= Bound(i64::from(x).abs()).times(constant).0);
            assert_eq!(residue(product), residue(i64::from(x) * i64::from(constant.value)));
        }
    }
    assert!(Bound(1 << 15).times(Constant::ONE).0 < 2 * MODULUS / 3);
}

#[test]
fn the_transforms_cannot_overflow() {
    // Key generation adds a row's product to the transform of its error.
    assert!(after(portable::ntt, MODULUS) < 8 * MODULUS && 9 * MODULUS < 1 << 15);
    assert!(after(portable::inverse_ntt, MODULUS) <= MODULUS);
}

#[test]
#[should_panic = "overflow"]
fn an_input_beyond_the_bound_is_noticed() {
    after(portable::inverse_ntt, 1 << 12);
}

#[test]
fn an_inner_product_cannot_overflow() {
    let factor = twists().map(|twist| Bound(1 << 15).times(twist).0).max().unwrap();
    let wide = 2 * MAX_RANK as i64 * 4095 * factor;
    assert!(wide < 1 << 31 && (wide + (MODULUS << 15)) >> 16 <= MODULUS);

    assert_eq!(Q.wrapping_mul(Q_INVERSE), 1);
    for value in (wide - (1 << 16)..=wide).flat_map(|value| [value, -value]) {
        let reduced = i64::from(montgomery_reduce(value as i32));
        assert!(reduced.abs() <= MODULUS && residue(reduced << 16) == residue(value));
    }
}
