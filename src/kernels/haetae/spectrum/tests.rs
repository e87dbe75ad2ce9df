use std::vec::Vec;

use super::roots::ROOTS;
use super::*;
use crate::kernels::testing::{agreed, polys};

fn rounded(x: i64) -> i64 {
    (x + (1 << 15)) >> 16
}

fn root(j: usize) -> (i64, i64) {
    (ROOTS[0][j].into(), ROOTS[1][j].into())
}

/// The scheme's recursive definition.
fn transform(list: &[(i64, i64)]) -> Vec<(i64, i64)> {
    if list.len() == 1 {
        return list.to_vec();
    }
    let [even, odd] =
        [0, 1].map(|first| transform(&Vec::from_iter(list[first..].iter().copied().step_by(2))));
    let half = |sign: i64| {
        even.iter().zip(&odd).enumerate().map(move |(j, (even, (a, b)))| {
            let (c, d) = root(2 * N * j / list.len());
            (
                even.0 + sign * (rounded(a * c) - rounded(b * d)),
                even.1 + sign * (rounded(a * d) + rounded(b * c)),
            )
        })
    };
    half(1).chain(half(-1)).collect()
}

#[test]
fn powers_follow_the_definition_and_saturate() {
    for start in [0, 12_345, u32::MAX - (1 << 24)] {
        for poly in polys(-2..=2) {
            let twisted = (0..N).map(|j| (i64::from(poly[j]) * root(j).0, i64::from(poly[j]) * root(j).1));
            let expected = transform(&Vec::from_iter(twisted)).into_iter().map(|(x, y)| {
                u32::try_from(i64::from(start) + rounded(x * x) + rounded(y * y)).unwrap_or(u32::MAX)
            });
            let powers = agreed([start; N], |backend, powers| {
                add_powers(backend, powers, &poly, &mut [[[0; N]; 2]; 2])
            });
            assert_eq!(powers[..], Vec::from_iter(expected));
        }
    }
}

#[test]
fn the_largest_powers_are_found_with_their_repeats() {
    for poly in [polys(-i32::MAX..=i32::MAX), polys(0..=99)].concat() {
        let powers = poly.map(|x| x as u32);
        let mut sorted = powers;
        sorted.sort_unstable_by(|a, b| b.cmp(a));
        assert_eq!(agreed([0; 5], |backend, output| largest(backend, output, &powers)), sorted[..5]);
    }
}
