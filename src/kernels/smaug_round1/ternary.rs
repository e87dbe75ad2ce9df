//! Sparse ternary polynomials, built and listed without a secret position ever choosing an address.

use core::array;
use core::hint::black_box;

use bytemuck::Zeroable;
use ctutils::{Choice, CtEq};

use super::{Bitmap, spread};
use crate::kernels::Backend;
use crate::kernels::ring::Poly;
use crate::kernels::secret::Wiped;

/// A candidate term has its position in bits 0 to 7, and this bit set if it is +1.
const PLUS_BIT: u32 = 9;

/// A polynomial with coefficients -1, 0 and 1.
#[derive(Clone, Copy, Zeroable)]
pub(crate) struct Ternary {
    nonzero: Bitmap,
    plus: Bitmap,
    weight: u64,
}

/// Turns bits into masks by a shift that the compiler cannot see, so that it cannot make them branches.
#[derive(Clone, Copy)]
struct Masks(u32);

impl Masks {
    fn new() -> Self {
        Self(black_box(63) & 63)
    }

    /// All ones if this bit of `word` is set, and otherwise zero.
    fn of_bit(self, word: u64, bit: u32) -> u64 {
        ((word << (63 - bit)).cast_signed() >> self.0).cast_unsigned()
    }

    /// All ones if `left < right`. Both are below 2^63.
    fn below(self, left: u64, right: u64) -> u64 {
        self.of_bit(left.wrapping_sub(right), 63)
    }
}

impl Ternary {
    /// Offers the 24 candidates of a random block: six of ten bits from each of its four words.
    pub(crate) fn offer_block(&mut self, block: &[u8; 32], weight: usize) {
        let masks = Masks::new();
        for &word in block.as_chunks().0 {
            for j in 0..6 {
                self.offer(masks, u64::from_le_bytes(word) >> (10 * j), weight);
            }
        }
    }

    /// Adds the terms of a list, whose first `plus_count` positions hold +1 and whose others hold -1.
    pub(crate) fn offer_list(&mut self, list: &[u8], plus_count: u8) {
        let masks = Masks::new();
        for (j, &position) in (0..).zip(list) {
            let plus = masks.below(j, plus_count.into()) & 1 << PLUS_BIT;
            self.offer(masks, u64::from(position) | plus, list.len());
        }
    }

    /// Adds a term, unless its position is taken or there are `weight` terms already.
    #[inline(always)]
    fn offer(&mut self, masks: Masks, candidate: u64, weight: usize) {
        let offset = candidate & 63;
        let bit = (masks.below(self.weight, weight as u64) & 1) << offset;
        let (odd_word, upper_half) = (masks.of_bit(candidate, 6), masks.of_bit(candidate, 7));
        let (lower, upper) = (bit & !upper_half, bit & upper_half);
        let term = [lower & !odd_word, lower & odd_word, upper & !odd_word, upper & odd_word];

        let plus = masks.of_bit(candidate, PLUS_BIT);
        let fresh: Bitmap = array::from_fn(|w| term[w] & !self.nonzero[w]);
        self.nonzero = array::from_fn(|w| self.nonzero[w] | fresh[w]);
        self.plus = array::from_fn(|w| self.plus[w] | fresh[w] & plus);
        self.weight = self.weight.wrapping_add((fresh[0] | fresh[1] | fresh[2] | fresh[3]) >> offset);
    }

    pub(crate) fn has_weight(&self, weight: usize) -> Choice {
        self.weight.ct_eq(&(weight as u64))
    }

    pub(crate) fn write_coefficients(&self, backend: Backend, poly: &mut Poly) {
        let mut plus = Wiped::<Poly>::zeroed();
        spread(backend, &self.nonzero, poly);
        spread(backend, &self.plus, &mut plus);
        for (value, plus) in poly.iter_mut().zip(&*plus) {
            *value = (plus << 1).wrapping_sub(*value);
        }
    }

    /// Lists the +1 terms in ascending order, then the -1 terms in descending order, and returns
    /// how many are +1. `list` has one byte for each term, and fewer than 128.
    pub(crate) fn write_list(&self, list: &mut [u8]) -> u8 {
        // The list follows a walk up through the +1 terms and back down through the -1 terms.
        let mut walk = Wiped::<[u64; 8]>::zeroed();
        for w in 0..4 {
            (walk[w], walk[7 - w]) = (self.plus[w], (self.nonzero[w] ^ self.plus[w]).reverse_bits());
        }
        let mut terms_met = Wiped::<[u8; 512]>::zeroed();
        let mut count = 0u8;
        for (word, counts) in walk.iter().zip(terms_met.as_chunks_mut::<64>().0) {
            for (bit, met) in counts.iter_mut().enumerate() {
                count = count.wrapping_add((word >> bit) as u8 & 1);
                *met = count;
            }
        }

        // Term j comes after the steps at which no more than j terms have been met.
        let (masks, plus_count) = (Masks::new(), terms_met[255]);
        for (j, position) in (0u8..).zip(list) {
            let steps =
                terms_met.iter().fold(0u8, |steps, met| steps.wrapping_add(met.wrapping_sub(j + 1) >> 7));
            let on_the_way_down = !masks.below(j.into(), plus_count.into());
            *position = steps ^ on_the_way_down as u8;
        }
        plus_count
    }
}
