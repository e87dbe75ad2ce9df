//! From a seed to a vector of exponents that is uniform over the key space. The map is a frozen format.

use ctutils::{Choice, CtAssign, CtEq, CtLt};

use super::primes::{BATCHES, PRIME_COUNT};
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Sponge};
use crate::kernels::secret::{Wiped, declassified};

/// How many steps to take for each prime, and in which direction.
pub(super) type Exponents = [i32; PRIME_COUNT];

/// `VECTORS[n][m]` counts the vectors of n integers whose absolute values add up to at most m.
/// These are the Delannoy numbers, so each is the sum of three neighbours.
static VECTORS: [[u32; 19]; 9] = {
    let mut counts = [[1; 19]; 9];
    let mut n = 1;
    while n < counts.len() {
        let mut m = 1;
        while m < counts[n].len() {
            counts[n][m] = counts[n][m - 1] + counts[n - 1][m] + counts[n - 1][m - 1];
            m += 1;
        }
        n += 1;
    }
    counts
};

pub(super) fn expand(backend: Backend, seed: &[u8], exponents: &mut Exponents) {
    let mut stream = Sponge::new(backend, Function::Shake256);
    stream.absorb(b"pqtool-csidh512-v1").absorb(seed);
    for batch in &BATCHES {
        let rank = draw_below(&mut stream, VECTORS[batch.range().len()][usize::from(batch.bound)]);
        unrank(rank, batch.bound, &mut exponents[batch.range()]);
    }
}

fn draw_below(stream: &mut Sponge, limit: u32) -> u32 {
    let mut word = Wiped::<[u8; 4]>::zeroed();
    loop {
        stream.squeeze(&mut *word);
        let candidate = u32::from_le_bytes(*word) & u32::MAX >> limit.leading_zeros();
        // Public: a discarded word says nothing about the one that is kept.
        if declassified(candidate.ct_lt(&limit)).to_bool() {
            return candidate;
        }
    }
}

/// Writes entry `rank` of the lexicographic list of vectors whose absolute values add up to at most `bound`.
pub(super) fn unrank(mut rank: u32, bound: u8, vector: &mut [i32]) {
    let (bound, mut budget) = (i32::from(bound), i32::from(bound));
    let rows = VECTORS[..vector.len()].iter().rev();
    for (exponent, completions) in vector.iter_mut().zip(rows) {
        let (mut found, mut budget_after) = (Choice::FALSE, 0);
        for value in -bound..=bound {
            // Past the budget, no entry matches and the weight stays 0.
            let (left, mut weight) = (budget.wrapping_sub(value.abs()), 0);
            for (index, count) in (0i32..).zip(completions) {
                weight.ct_assign(count, index.ct_eq(&left));
            }
            let here = !found & rank.ct_lt(&weight);
            exponent.ct_assign(&value, here);
            budget_after.ct_assign(&left, here);
            found |= here;
            rank.ct_assign(&rank.wrapping_sub(weight), !found);
        }
        budget = budget_after;
    }
}
