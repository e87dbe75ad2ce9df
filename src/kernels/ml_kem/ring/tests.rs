//! The transforms and products against their definitions.

use core::array::from_fn;

use bytemuck::Zeroable;

use super::*;
use crate::kernels::ml_kem::Q;
use crate::kernels::ml_kem::testing::{polys, residue};
use crate::kernels::testing::agreed;

/// 17^(2 BitRev7(pair) + 1).
fn gamma(pair: usize) -> i64 {
    (0..=(pair as u8).reverse_bits()).fold(1, |power, _| residue(17 * power))
}

/// The remainders modulo each X^2 - γ: FIPS 203, equation 4.12.
fn remainders(poly: &Poly) -> [i64; N] {
    from_fn(|index| {
        let (terms, gamma) = (poly[index % 2..].iter().step_by(2), gamma(index / 2));
        terms.rev().fold(0, |sum, &term| residue(sum * gamma + i64::from(term)))
    })
}

fn inputs() -> impl Iterator<Item = Poly> {
    let single = (0..N).step_by(15).map(|place| from_fn(|index| if index == place { Q - 1 } else { 0 }));
    polys(-Q..=Q).into_iter().chain(single)
}

#[test]
fn the_transform_gives_the_remainders() {
    for poly in inputs() {
        assert_eq!(agreed(poly, ntt).map(residue), remainders(&poly));
    }
}

#[test]
fn the_inverse_gives_the_polynomial_with_those_remainders() {
    for transform in inputs() {
        assert_eq!(remainders(&agreed(transform, inverse_ntt)), transform.map(residue));
    }
}

fn check_inner_product<const K: usize>(row: [Poly; K], transforms: [Poly; K]) {
    let factors =
        transforms.map(|poly| agreed(Factor::zeroed(), |backend, factor| prepare(backend, &poly, factor)));
    let sum = agreed([0; N], |backend, sum| inner_product(backend, &row, &factors, sum));
    for pair in 0..N / 2 {
        let at = |poly: &Poly| (i64::from(poly[2 * pair]), i64::from(poly[2 * pair + 1]));
        let terms = row.iter().map(at).zip(transforms.iter().map(at));
        let (even, odd) = terms.fold((0, 0), |(even, odd), ((a0, a1), (b0, b1))| {
            (even + a0 * b0 + a1 * b1 * gamma(pair), odd + a0 * b1 + a1 * b0)
        });
        assert_eq!([sum[2 * pair], sum[2 * pair + 1]].map(residue), [even, odd].map(residue));
    }
}

#[test]
fn inner_products_of_every_rank_are_right() {
    let (rows, transforms) = (polys(-4095..=4095), polys(i16::MIN..=i16::MAX));
    for (row, transforms) in rows.windows(4).zip(transforms.windows(4)) {
        check_inner_product::<2>(from_fn(|i| row[i]), from_fn(|i| transforms[i]));
        check_inner_product::<3>(from_fn(|i| row[i]), from_fn(|i| transforms[i]));
        check_inner_product::<4>(from_fn(|i| row[i]), from_fn(|i| transforms[i]));
        check_inner_product([row[0]; 4], [transforms[0]; 4]);
    }
}
