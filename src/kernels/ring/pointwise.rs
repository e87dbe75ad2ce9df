//! Inner products of values in R, one point to a lane.
//!
//! Three levels of Karatsuba's method on even and odd coefficients leave 27 products modulo
//! z^2 + 1, which is 108 multiplications instead of 256. Each level is undone once for a whole row.

use super::Block;
use super::lanes::{Arithmetic, Row, unrolled};

/// The coefficients of a block that go into one of Karatsuba's three products.
#[derive(Clone, Copy)]
enum Part {
    Even,
    Odd,
    Both,
}

/// Sums the products of pairs of blocks, each modulo z^8 + 1, in the lanes that `read` picks.
#[inline(always)]
pub(super) fn multiply<'a, V: Arithmetic>(
    pairs: impl Iterator<Item = [&'a Block; 2]> + Clone,
    read: impl Fn(&Row) -> V + Copy,
) -> [V; 8] {
    join(
        multiply_part(pairs.clone(), read, Part::Even),
        multiply_part(pairs.clone(), read, Part::Odd),
        multiply_part(pairs, read, Part::Both),
    )
}

#[inline(always)]
fn multiply_part<'a, V: Arithmetic>(
    pairs: impl Iterator<Item = [&'a Block; 2]>,
    read: impl Fn(&Row) -> V + Copy,
    part: Part,
) -> [V; 4] {
    let [mut even, mut odd, mut both] = [[V::zeroed(); 2]; 3];
    for [left, right] in pairs {
        let ([a0, a1, a2, a3], [b0, b1, b2, b3]) = (select(left, read, part), select(right, read, part));
        accumulate(&mut even, [a0, a2], [b0, b2]);
        accumulate(&mut odd, [a1, a3], [b1, b3]);
        accumulate(&mut both, [a0 + a1, a2 + a3], [b0 + b1, b2 + b3]);
    }
    join(even, odd, both)
}

#[inline(always)]
fn select<V: Arithmetic>(block: &Block, read: impl Fn(&Row) -> V, part: Part) -> [V; 4] {
    unrolled!(n in 0..4 => match part {
        Part::Even => read(&block[2 * n]),
        Part::Odd => read(&block[2 * n + 1]),
        Part::Both => read(&block[2 * n]) + read(&block[2 * n + 1]),
    })
}

/// Adds a product modulo z^2 + 1.
#[inline(always)]
fn accumulate<V: Arithmetic>(sum: &mut [V; 2], a: [V; 2], b: [V; 2]) {
    *sum = [sum[0] + a[0] * b[0] - a[1] * b[1], sum[1] + a[0] * b[1] + a[1] * b[0]];
}

/// Undoes one level: a product modulo z^FULL + 1 from those of the even parts, the odd parts and their sums.
#[inline(always)]
pub(super) fn join<V: Arithmetic, const HALF: usize, const FULL: usize>(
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
