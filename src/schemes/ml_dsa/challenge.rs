//! The challenge c, which has τ coefficients of ±1 and is public.

use super::parameters::Parameters;
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Sponge};
use crate::kernels::ml_dsa::{N, Poly, ring};

/// A challenge as its *terms*, which are numbered from 1: first the positive ones, then the negative.
pub(super) struct Challenge {
    /// Where each term is. Entry 0 takes the writes for places without one.
    places: [u8; 64],
    positive: usize,
    weight: usize,
}

impl Challenge {
    /// SampleInBall (algorithm 29).
    pub(super) fn sample(parameters: &Parameters, backend: Backend, seed: &[u8]) -> Self {
        let weight = parameters.weight;
        let (mut sponge, mut signs, mut picks) = (Sponge::new(backend, Function::Shake256), [0; 8], [0; 64]);
        sponge.absorb(seed).squeeze(&mut signs);
        let mut signs = u64::from_le_bytes(signs) & ((1 << weight) - 1);
        let positive = weight - signs.count_ones() as usize;

        let (mut places, mut terms) = ([0; 64], [0u8; N]);
        let (mut latest, mut last) = ([0, positive as u8], N - weight);
        loop {
            sponge.squeeze(&mut picks);
            for &pick in &picks {
                if usize::from(pick) > last {
                    continue;
                }
                // 11, 12: the term at the pick moves to the last place, and a new one replaces it.
                let (moved, new) = (terms[usize::from(pick)], &mut latest[signs as usize & 1]);
                *new += 1;
                (terms[last], places[usize::from(moved)]) = (moved, last as u8);
                (terms[usize::from(pick)], places[usize::from(*new)]) = (*new, pick);
                (signs, last) = (signs >> 1, last + 1);
                if last == N {
                    return Self { places, positive, weight };
                }
            }
        }
    }

    /// The places of +1, and those of −1.
    pub(super) fn places(&self) -> [&[u8]; 2] {
        self.places[1..=self.weight].split_at(self.positive).into()
    }

    /// Writes ĉ, and overwrites `scratch`.
    pub(super) fn transform(&self, backend: Backend, output: &mut Poly, scratch: &mut Poly) {
        scratch.fill(0);
        for (places, sign) in self.places().into_iter().zip([1, -1]) {
            places.iter().for_each(|&place| scratch[usize::from(place)] = sign);
        }
        ring::ntt(backend, output, scratch);
    }
}
