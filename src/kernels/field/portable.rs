//! Montgomery multiplication in plain Rust, one word of the multiplier at a time.

use super::integer::{Integer, NEGATED_INVERSE, PRIME, reduce_once};
use super::words::{Pair, Words};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Words for Portable {
    fn mul_words(self, a: &Pair, b: &Pair) -> Pair {
        [mul(&a[0], &b[0]), mul(&a[1], &b[1])]
    }
}

/// Adds `factor` times `words` to `sum`, and returns the word that is carried out.
#[inline(always)]
fn add_multiple(sum: &mut [u64], words: &[u64], factor: u64) -> u64 {
    let mut carry = 0;
    for (sum, word) in sum.iter_mut().zip(words) {
        (*sum, carry) = word.carrying_mul_add(factor, *sum, carry);
    }
    carry
}

/// Divides `sum` + 2^512 · `top` by 2^64 modulo p. The quotient must fit.
#[inline(always)]
fn drop_word(sum: &mut Integer, top: u64) {
    let factor = sum[0].wrapping_mul(NEGATED_INVERSE);
    let carry = add_multiple(sum, &PRIME, factor);
    *sum = core::array::from_fn(|i| if i < 7 { sum[i + 1] } else { top.wrapping_add(carry) });
}

#[inline(never)]
fn mul(a: &Integer, b: &Integer) -> Integer {
    // The sum stays below 2p.
    let mut sum = [0; 8];
    for &factor in b {
        let top = add_multiple(&mut sum, a, factor);
        drop_word(&mut sum, top);
    }
    reduce_once(&sum)
}
