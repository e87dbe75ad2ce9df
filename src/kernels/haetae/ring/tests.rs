use std::vec::Vec;

use super::*;
use crate::kernels::haetae::{N, Q};
use crate::kernels::testing::{agreed, polys};

fn residue(x: i64) -> i64 {
    x.rem_euclid(Q.into())
}

fn transformed(input: &Poly) -> Poly {
    agreed([0; N], |backend, output| ntt(backend, output, input))
}

#[test]
fn ntt_evaluates_at_the_roots() {
    let power = |exponent: usize| (0..exponent).fold(1, |product, _| residue(product * i64::from(ROOT)));
    let points: Vec<i64> = (0..=255u8).map(|j| power(2 * usize::from(j.reverse_bits()) + 1)).collect();
    for input in polys(-(1 << 15)..=1 << 15) {
        for (value, point) in transformed(&input).into_iter().zip(&points) {
            let expected = input.iter().rev().fold(0, |sum, &x| residue(sum * point + i64::from(x)));
            assert_eq!(residue(value.into()), expected);
        }
    }
}

#[test]
fn inverse_ntt_undoes_the_ntt_and_the_division() {
    for input in polys(-(1 << 18)..=1 << 18) {
        let output = agreed(input, inverse_ntt);
        assert!(output.iter().all(|x| x.abs() <= Q / 2 + (1 << 10)));
        let again = transformed(&output.map(|x| (x + Q / 2).rem_euclid(Q) - Q / 2));
        assert_eq!(again.map(|x| residue(x.into())), input.map(|x| residue(i64::from(x) << 32)));
    }
}

#[test]
fn pointwise_sums_products() {
    let row: Vec<Residues> = polys(0..=Q - 1).iter().map(|poly| poly.map(|x| x as u16)).collect();
    let vector = polys(-i32::MAX..=i32::MAX);
    for range in [0..1, 1..2, 2..4, 0..7, 5..12] {
        let (row, vector) = (&row[range.clone()], &vector[range]);
        let output = agreed([0; N], |backend, output| pointwise(backend, output, row, vector));
        for (j, &x) in output.iter().enumerate() {
            let sum = row.iter().zip(vector).map(|(a, b)| i64::from(a[j]) * i64::from(b[j])).sum();
            assert_eq!(residue(i64::from(x) << 32), residue(sum));
            assert!(x.abs() <= (row.len() as i32 + 1) * Q / 2);
        }
    }
}

#[test]
fn no_input_within_the_stated_bounds_can_overflow() {
    let transformed = RING.ntt_bound(1 << 15);
    let sums = RING.pointwise_bound(7, (Q - 1).into(), transformed);
    assert!(sums <= 1 << 18);
    assert!(RING.inverse_ntt_bound(1 << 18) <= i64::from(Q / 2 + (1 << 10)));
}

#[test]
fn sums_and_differences_are_exact() {
    for pair in polys(-(1 << 29)..=1 << 29).windows(2) {
        let (a, b) = (pair[0], pair[1]);
        assert_eq!(agreed(a, |backend, a| add(backend, a, &b)), core::array::from_fn(|j| a[j] + b[j]));
        assert_eq!(agreed(a, |backend, a| subtract(backend, a, &b)), core::array::from_fn(|j| a[j] - b[j]));
    }
}
