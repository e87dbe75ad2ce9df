//! Inner products of values in R, one point to a lane.
//!
//! Three levels of Karatsuba's method on even and odd coefficients leave 27 products modulo
//! z^2 + 1, which is 108 multiplications instead of 256. Each level is undone once for a whole row.

use super::lanes::{Lanes, unrolled};
use super::{Block, Method};

/// The coefficients of a block that go into one of Karatsuba's three products.
#[derive(Clone, Copy)]
enum Part {
    Even,
    Odd,
    Both,
}

/// Multiplies block by block, each modulo z^8 + 1, and sums over the polynomials.
#[inline(always)]
pub(super) fn multiply<M: Method, V: Lanes>(
    row: &[M::Spectrum],
    vector: &[M::Spectrum],
    sum: &mut M::Spectrum,
) {
    for (index, block) in sum.as_mut().iter_mut().enumerate() {
        let product: [V; 8] = join(
            multiply_part::<M, V>(row, vector, index, Part::Even),
            multiply_part::<M, V>(row, vector, index, Part::Odd),
            multiply_part::<M, V>(row, vector, index, Part::Both),
        );
        *block = unrolled!(n in 0..8 => product[n].row());
    }
}

#[inline(always)]
fn multiply_part<M: Method, V: Lanes>(
    row: &[M::Spectrum],
    vector: &[M::Spectrum],
    index: usize,
    part: Part,
) -> [V; 4] {
    let [mut even, mut odd, mut both] = [[V::splat(0); 2]; 3];
    for (left, right) in row.iter().zip(vector) {
        let [a0, a1, a2, a3] = select::<V>(&left.as_ref()[index], part);
        let [b0, b1, b2, b3] = select::<V>(&right.as_ref()[index], part);
        accumulate(&mut even, [a0, a2], [b0, b2]);
        accumulate(&mut odd, [a1, a3], [b1, b3]);
        accumulate(&mut both, [a0 + a1, a2 + a3], [b0 + b1, b2 + b3]);
    }
    join(even, odd, both)
}

#[inline(always)]
fn select<V: Lanes>(block: &Block, part: Part) -> [V; 4] {
    unrolled!(n in 0..4 => match part {
        Part::Even => V::read(&block[2 * n]),
        Part::Odd => V::read(&block[2 * n + 1]),
        Part::Both => V::read(&block[2 * n]) + V::read(&block[2 * n + 1]),
    })
}

/// Adds a product modulo z^2 + 1.
#[inline(always)]
fn accumulate<V: Lanes>(sum: &mut [V; 2], a: [V; 2], b: [V; 2]) {
    *sum = [sum[0] + a[0] * b[0] - a[1] * b[1], sum[1] + a[0] * b[1] + a[1] * b[0]];
}

/// Undoes one level: a product modulo z^FULL + 1 from those of the even parts, the odd parts and their sums.
#[inline(always)]
pub(super) fn join<V: Lanes, const HALF: usize, const FULL: usize>(
    even: [V; HALF],
    odd: [V; HALF],
    both: [V; HALF],
) -> [V; FULL] {
    const { assert!(FULL == 2 * HALF) };
    let mut product = [even[0] - odd[HALF - 1]; FULL];
    for n in 1..HALF {
        product[2 * n] = even[n] + odd[n - 1];
    }
    for n in 0..HALF {
        product[2 * n + 1] = both[n] - even[n] - odd[n];
    }
    product
}
