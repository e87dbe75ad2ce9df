//! The 74 small primes, their addition chains, and CTIDH's batches of them.

use ctutils::{CtAssign, CtEq};

pub(super) const PRIME_COUNT: usize = 74;
pub(super) const BATCH_COUNT: usize = 14;

/// A prime, with a shortest differential addition chain for it.
///
/// A chain starts from the multiples (x, y, z) = (1, 2, 3). A move makes them (y, z, y + z) if its
/// bit is set, and (x, z, x + z) if not. After the last move, z is the prime.
#[derive(Clone, Copy)]
pub(super) struct Prime {
    pub(super) value: u32,
    pub(super) moves: u32,
    /// The first move is the lowest bit.
    pub(super) bits: u32,
}

impl Prime {
    /// Walks back from each (x, value − x, value), which has only one predecessor.
    const fn with_shortest_chain(value: u32) -> Self {
        let mut best = Self { value, moves: 16, bits: 0 };
        let mut start = value / 2;
        while start > 0 {
            let (mut x, mut y, mut moves, mut bits) = (start, value - start, 0, 0);
            while y > 2 && x != 0 && moves < best.moves {
                let dropped = y - x;
                bits = bits << 1 | (dropped < x) as u32;
                (x, y) = if dropped < x { (dropped, x) } else { (x, dropped) };
                moves += 1;
            }
            if x == 1 && y == 2 && moves < best.moves {
                best = Self { value, moves, bits };
            }
            start -= 1;
        }
        best
    }
}

/// The odd primes up to 373, then 587.
pub(super) static PRIMES: [Prime; PRIME_COUNT] = {
    let mut primes = [Prime::with_shortest_chain(587); PRIME_COUNT];
    let (mut found, mut candidate) = (0, 3);
    while found < PRIME_COUNT - 1 {
        let mut tried = 0;
        while tried < found && candidate % primes[tried].value != 0 {
            tried += 1;
        }
        if tried == found {
            primes[found] = Prime::with_shortest_chain(candidate);
            found += 1;
        }
        candidate += 2;
    }
    primes
};

/// One of several primes. Which one is secret, so work on it takes as long as the worst of them.
#[derive(Clone, Copy)]
pub(super) struct Hidden {
    pub(super) prime: Prime,
    pub(super) fewest_moves: u32,
    pub(super) most_moves: u32,
}

impl Hidden {
    /// `candidates[index]`, reading every candidate.
    pub(super) fn among(candidates: &[Prime], index: u32) -> Self {
        let mut hidden = Self::from(candidates[0]);
        for (position, candidate) in (1u32..).zip(&candidates[1..]) {
            let chosen = position.ct_eq(&index);
            hidden.prime.value.ct_assign(&candidate.value, chosen);
            hidden.prime.moves.ct_assign(&candidate.moves, chosen);
            hidden.prime.bits.ct_assign(&candidate.bits, chosen);
            hidden.fewest_moves = hidden.fewest_moves.min(candidate.moves);
            hidden.most_moves = hidden.most_moves.max(candidate.moves);
        }
        hidden
    }
}

impl From<Prime> for Hidden {
    fn from(prime: Prime) -> Self {
        Self { prime, fewest_moves: prime.moves, most_moves: prime.moves }
    }
}

/// Consecutive primes whose isogenies all look alike.
pub(super) struct Batch {
    first: usize,
    count: usize,
    /// The most that the absolute values of the batch's exponents add up to.
    pub(super) bound: u8,
    /// The baby and giant steps of square-root Vélu. They are tuning, and need only keep
    /// 4 · babies · giants below the smallest prime.
    pub(super) babies: usize,
    pub(super) giants: usize,
}

pub(super) const MOST_BABIES: usize = 20;
pub(super) const MOST_GIANTS: usize = 6;

/// The key space of CTIDH for this prime, about 2^256 vectors.
pub(super) static BATCHES: [Batch; BATCH_COUNT] = [
    Batch { first: 0, count: 2, bound: 10, babies: 0, giants: 0 },
    Batch { first: 2, count: 3, bound: 14, babies: 0, giants: 0 },
    Batch { first: 5, count: 4, bound: 16, babies: 0, giants: 0 },
    Batch { first: 9, count: 4, bound: 17, babies: 7, giants: 1 },
    Batch { first: 13, count: 5, bound: 17, babies: 5, giants: 2 },
    Batch { first: 18, count: 5, bound: 17, babies: 8, giants: 2 },
    Batch { first: 23, count: 6, bound: 18, babies: 8, giants: 3 },
    Batch { first: 29, count: 7, bound: 18, babies: 10, giants: 3 },
    Batch { first: 36, count: 7, bound: 18, babies: 10, giants: 4 },
    Batch { first: 43, count: 8, bound: 18, babies: 12, giants: 4 },
    Batch { first: 51, count: 8, bound: 18, babies: 15, giants: 4 },
    Batch { first: 59, count: 6, bound: 13, babies: 14, giants: 5 },
    Batch { first: 65, count: 8, bound: 13, babies: 16, giants: 5 },
    Batch { first: 73, count: 1, bound: 1, babies: 20, giants: 6 },
];

impl Batch {
    /// Where the batch lies in [`PRIMES`], and in a vector of exponents.
    pub(super) fn range(&self) -> core::ops::Range<usize> {
        self.first..self.first + self.count
    }

    pub(super) fn primes(&self) -> &'static [Prime] {
        &PRIMES[self.range()]
    }

    pub(super) fn smallest(&self) -> u32 {
        PRIMES[self.first].value
    }

    pub(super) fn largest(&self) -> u32 {
        PRIMES[self.first + self.count - 1].value
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;
    use crate::kernels::field::integer::PRIME;
    use crate::kernels::field::tests::big;

    #[test]
    fn the_batches_hold_the_odd_factors_of_the_group_order() {
        let primes = BATCHES.iter().flat_map(Batch::primes);
        assert_eq!(primes.map(|prime| prime.value).product::<BigUint>() * 4u8, big(&PRIME) + 1u8);
    }

    #[test]
    fn chains_reach_their_primes_and_are_shortest() {
        for prime in &PRIMES {
            let (x, y) = (0..prime.moves)
                .fold((1, 2), |(x, y), step| (if prime.bits >> step & 1 == 1 { y } else { x }, x + y));
            assert_eq!(x + y, prime.value);
        }
        assert_eq!(PRIMES.iter().map(|prime| 6 * (prime.moves + 2)).sum::<u32>(), 4554);
    }
}
