//! A proof that nothing overflows: the kernels run on lanes that hold the greatest magnitude possible.

use core::array::from_fn;
use core::ops::{Add, Sub};

use bytemuck::Zeroable;

use super::lanes::Lanes;
use super::layout::{Q, Row, Rows};
use super::tables::{Twiddle, centred, reciprocal};
use super::{inversion, product, transform};

#[derive(Clone, Copy)]
struct Bound(Row);

impl Bound {
    fn each(bound: impl Fn(usize) -> i64) -> Self {
        Self(Row(from_fn(|lane| bound(lane).try_into().expect("a lane can overflow"))))
    }

    fn at(self, lane: usize) -> i64 {
        self.0.0[lane].into()
    }
}

impl Add for Bound {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::each(|lane| self.at(lane) + other.at(lane))
    }
}

impl Sub for Bound {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(other)
    }
}

impl Lanes for Bound {
    fn load(row: &Row) -> Self {
        Self(Row(row.0.map(i16::abs)))
    }

    fn row(self) -> Row {
        self.0
    }

    fn from_signs(_: u8, _: u8) -> Self {
        Self::splat(1)
    }

    fn low_product(self, other: Self) -> Self {
        Self::each(|lane| self.at(lane) * other.at(lane))
    }

    fn times(self, twiddle: &Twiddle) -> Self {
        let q = i64::from(Q);
        Self::each(|lane| {
            let error = (i64::from(twiddle.values.0[lane]) << 15) - i64::from(twiddle.quotients.0[lane]) * q;
            (self.at(lane) * error.abs() + (q << 14)) >> 15
        })
    }

    fn dot(terms: &[(Self, Self)]) -> Self {
        Self::each(|lane| {
            (terms.iter().map(|(a, b)| a.at(lane) * b.at(lane)).sum::<i64>() + (i64::from(Q) << 15)) >> 16
        })
    }

    fn zip(self, other: Self) -> [Self; 2] {
        self.0.zip(other.0).map(Self)
    }

    fn unzip(self, other: Self) -> [Self; 2] {
        self.0.unzip(other.0).map(Self)
    }
}

fn filled<const D: usize, const G: usize>(bound: i16) -> Rows<D, G> {
    [[[Row([bound; 16]); D]; 2]; G]
}

fn greatest<const D: usize, const G: usize>(rows: &Rows<D, G>) -> i16 {
    rows.as_flattened().as_flattened().iter().flat_map(|row| row.0).max().unwrap()
}

/// Follows every way in which the kernels' contracts let one feed another.
fn check<const D: usize, const G: usize>() {
    let (mut transformed, mut output) = (filled::<D, G>(0), filled::<D, G>(0));
    transform::ntt::<Bound, D, G>(&mut transformed, &[0; 288]);
    assert!(i32::from(greatest(&transformed)) < 63 * i32::from(Q) / 10, "{}", greatest(&transformed));

    let candidate = filled::<D, G>(greatest(&transformed) + centred(reciprocal(3)).abs());
    let (mut inverse, mut norms, mut products) = (filled::<D, G>(0), Zeroable::zeroed(), Zeroable::zeroed());
    inversion::find_norms::<Bound, D, G>(&mut inverse, &mut norms, &mut products, &candidate);
    assert!(products[G - 1].iter().flat_map(|row| row.0).all(|total| total < Q), "q could pass for nonzero");
    inversion::divide_by_norms::<Bound, D, G>(&mut inverse, &mut norms, &products, &candidate);
    let reduced = filled::<D, G>(greatest(&inverse).max(4095));

    let difference = Bound::splat(greatest(&reduced)) - Bound::splat(greatest(&transformed));
    let any = filled::<D, G>(difference.0.0[0].max(greatest(&candidate)));
    product::multiply_add::<Bound, D, G>(&mut output, &any, &reduced, &any);

    product::multiply_add::<Bound, D, G>(&mut output, &reduced, &reduced, &reduced);
    transform::inverse_layers::<Bound, D, G>(&mut output);
    let half = Bound::splat(greatest(&output));
    assert!(transform::join_halves(half, half).iter().all(|bound| bound.0.0[0] <= Q + Q / 2));
}

#[test]
fn no_lane_can_overflow() {
    check::<4, 6>();
    check::<3, 9>();
    check::<4, 9>();
}

#[test]
#[should_panic(expected = "a lane can overflow")]
fn an_input_beyond_the_contract_is_caught() {
    transform::inverse_layers::<Bound, 4, 6>(&mut filled(2 * Q));
}
