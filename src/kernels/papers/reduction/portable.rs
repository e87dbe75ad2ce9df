//! The same orders in plain Rust, where the compiler decides what stays in registers.

use core::array;

use super::Order;
use crate::kernels::field::Integer;
use crate::kernels::field::integer::{NEGATED_INVERSE, PRIME, Wide, reduce_once};
use crate::kernels::field::words::{Pair, Words};

/// The field on 32-bit words.
#[derive(Clone, Copy)]
pub(crate) struct Plain(pub(crate) Order);

impl Plain {
    /// `wide` / 2^512 mod p, for `wide` below 2^512 · p.
    pub(crate) fn reduce(self, wide: &mut Wide) -> Integer {
        self.reduce_words(split(wide.as_flattened()))
    }

    fn reduce_words(self, words: [u32; 32]) -> Integer {
        let mut grid = Grid { columns: words.map(u128::from), factors: [0; 16], prime: split(&PRIME) };
        match self.0 {
            Order::Scanning => grid.red::<16>(0),
            Order::Hybrid => halves::<8>(&mut grid, 0, |grid, i| {
                halves::<4>(grid, i, |grid, i| halves::<2>(grid, i, Grid::red::<2>));
            }),
        }
        let words: [u32; 16] = carry(&grid.columns[16..]);
        reduce_once(&array::from_fn(|i| u64::from(words[2 * i + 1]) << 32 | u64::from(words[2 * i])))
    }
}

impl Words for Plain {
    fn mul_words(self, a: &Pair, b: &Pair) -> Pair {
        [0, 1].map(|lane| {
            let mut columns = [0; 32];
            scan::<16>(&mut columns, &split::<16>(&a[lane]), &split::<16>(&b[lane]));
            self.reduce_words(carry(&columns))
        })
    }
}

/// The sum T + Q · p as it forms. Each column holds back its carries until it is cleared.
struct Grid {
    columns: [u128; 32],
    /// The words of Q.
    factors: [u32; 16],
    prime: [u32; 16],
}

impl Grid {
    /// Finds `K` words of Q from word `i` on, and adds their product with the low `K` words of p.
    #[inline(always)]
    fn red<const K: usize>(&mut self, i: usize) {
        for column in 0..2 * K - 1 {
            let rows = column.saturating_sub(K - 1)..column.min(K);
            let products = rows.map(|row| product(self.factors[i + row], self.prime[column - row]));
            self.columns[i + column] += products.sum::<u128>();
            if column < K {
                let sum = self.columns[i + column];
                self.factors[i + column] = (sum as u32).wrapping_mul(NEGATED_INVERSE as u32);
                self.columns[i + column + 1] +=
                    (sum + product(self.factors[i + column], self.prime[0])) >> 32;
            }
        }
    }
}

/// The work of `Grid::red` for twice `K` words, given `red` for `K`.
#[inline(always)]
fn halves<const K: usize>(grid: &mut Grid, i: usize, red: impl Fn(&mut Grid, usize)) {
    for i in [i, i + K] {
        red(grid, i);
        scan::<K>(&mut grid.columns[i + K..], &grid.factors[i..], &grid.prime[K..]);
    }
}

/// Adds the product of `K` words of `a` and of `b`, column by column.
#[inline(always)]
fn scan<const K: usize>(columns: &mut [u128], a: &[u32], b: &[u32]) {
    for column in 0..2 * K - 1 {
        let rows = column.saturating_sub(K - 1)..(column + 1).min(K);
        columns[column] += rows.map(|row| product(a[row], b[column - row])).sum::<u128>();
    }
}

fn product(a: u32, b: u32) -> u128 {
    (u64::from(a) * u64::from(b)).into()
}

fn carry<const N: usize>(columns: &[u128]) -> [u32; N] {
    let mut sum = 0;
    array::from_fn(|i| {
        sum = (sum >> 32) + columns[i];
        sum as u32
    })
}

fn split<const N: usize>(words: &[u64]) -> [u32; N] {
    array::from_fn(|i| (words[i / 2] >> (32 * (i % 2))) as u32)
}
