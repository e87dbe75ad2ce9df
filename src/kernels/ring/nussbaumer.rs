//! Nussbaumer's transform: evaluation at the 32 powers of y, which are the roots of X^32 - 1 in R.
//!
//! Multiplying by a power of y only moves and negates coefficients, so the transform needs no
//! multiplier. Node k of a level holds a remainder modulo X^2n - y^2t, with t = `twiddle(k)`; its
//! children 2k and 2k + 1 hold those modulo X^n - y^t and X^n + y^t.

use super::lanes::{Lanes, unrolled};
use super::{Block, Evaluation, Scratch};

/// Products modulo 2^11: the inverse transform divides by 32.
pub(crate) struct Narrow;

impl Evaluation for Narrow {
    type Spectrum = [Block; 6];

    #[cfg(neon)]
    const NEON: super::neon::Transforms<Self::Spectrum> = super::neon::NUSSBAUMER;

    #[inline(always)]
    fn evaluate<V: Lanes>(coefficients: &[V; 16], values: &mut Scratch) {
        // With only 16 coefficients, a polynomial is its own remainder modulo X^16 - 1 and X^16 + 1.
        unrolled!(half in 0..2 => {
            let mut remainder = *coefficients;
            split(&mut remainder, half);
            unrolled!(quarter in 0..2 => {
                let (node, eight) = (2 * half + quarter, &mut remainder[8 * quarter..][..8]);
                split(eight, node);
                unrolled!(n in 0..2 => split(&mut eight[4 * n..][..4], 2 * node + n));
                unrolled!(n in 0..4 => split(&mut eight[2 * n..][..2], 4 * node + n));
                unrolled!(n in 0..8 => values[8 * node + n] = eight[n].row());
            });
        });
    }

    #[inline(always)]
    fn interpolate<V: Lanes>(values: &mut Scratch) -> [V; 16] {
        let [cyclic, negacyclic] = unrolled!(half in 0..2 => {
            let mut remainder = unrolled!(n in 0..16 => V::read(&values[16 * half + n]));
            unrolled!(quarter in 0..2 => {
                let (node, eight) = (2 * half + quarter, &mut remainder[8 * quarter..][..8]);
                unrolled!(n in 0..4 => merge(&mut eight[2 * n..][..2], 4 * node + n));
                unrolled!(n in 0..2 => merge(&mut eight[4 * n..][..4], 2 * node + n));
                merge(eight, node);
            });
            merge(&mut remainder, half);
            remainder
        });
        unrolled!(n in 0..16 => {
            let (low, high) = (cyclic[n] + negacyclic[n], cyclic[n] - negacyclic[n]);
            (low + high.rotate(1)).shift_right(5)
        })
    }
}

const fn twiddle(node: usize) -> usize {
    ((node as u8).reverse_bits() >> 4) as usize
}

/// Replaces the remainder at `node` by those of its two children.
#[inline(always)]
fn split<V: Lanes>(remainder: &mut [V], node: usize) {
    let (low, high) = remainder.split_at_mut(remainder.len() >> 1);
    for (low, high) in low.iter_mut().zip(high) {
        let twisted = high.rotate(twiddle(node));
        (*low, *high) = (*low + twisted, *low - twisted);
    }
}

/// The inverse of [`split`], times two.
#[inline(always)]
fn merge<V: Lanes>(remainder: &mut [V], node: usize) {
    let (low, high) = remainder.split_at_mut(remainder.len() >> 1);
    for (low, high) in low.iter_mut().zip(high) {
        let difference = match twiddle(node) {
            0 => *low - *high,
            power => (*high - *low).rotate(16 - power),
        };
        (*low, *high) = (*low + *high, difference);
    }
}
