//! The mask: a uniform point of a hyperball, made by scaling a Gaussian vector to a fixed length
//! and dropping two of its coordinates.

use core::ops::Range;

use super::expand::Nonces;
use super::params::{MAX_POLYS, Params};
use super::room::Room;
use crate::Error;
use crate::kernels::Backend;
use crate::kernels::haetae::gaussian::{self, BATCH, Candidate, SQUARE_SPLIT, Samples};
use crate::kernels::haetae::rounding::FRACTION_BITS;
use crate::kernels::haetae::{Bits, N, Poly, integer, scale};
use crate::kernels::keccak::Function;
use crate::kernels::secret::{declassified, declassify};
use crate::schemes::streams::Streams;

/// The coordinates that are dropped: one more sample from each of the first streams.
const DROPPED: usize = 2;

/// The most batches that a stream gives in one round. More would crowd the first-level cache.
const ROUND_BATCHES: usize = 2;

/// The fractional bits of sums of squares and of their inverse roots.
const PRECISION: u32 = 76;

/// Each polynomial's samples, and room for a dropped one.
type Magnitudes = [u64; N + 1];

/// The sampler's small buffers, which the caller wipes.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Ball {
    samples: Samples,
    signs: [Bits; MAX_POLYS],
    factor: scale::Factor,
}

impl Ball {
    /// The bytes of a room that come before the point.
    pub(super) fn point_offset(params: &Params) -> usize {
        params.polys() * size_of::<Magnitudes>()
    }

    /// The bytes of a room that sampling uses. The point takes the place of the candidates.
    pub(super) fn room_len(params: &Params) -> usize {
        Self::point_offset(params) + params.polys() * ROUND_BATCHES * size_of::<[Candidate; BATCH]>()
    }

    /// Leaves a point with 13 fractional bits at [`point_offset`](Self::point_offset), and returns its squared length.
    pub(super) fn sample(
        &mut self,
        params: &Params,
        backend: Backend,
        room: &mut Room,
        seed: &[u8],
        nonces: &mut Nonces,
    ) -> Result<i64, Error> {
        let count = params.polys();
        let dimension = (N * count + DROPPED) as u128;
        loop {
            let mut streams = Streams::new(backend, Function::Shake256, seed, nonces.take(count)?);
            let mut phase = room.phase();
            let (magnitudes, candidates) = (phase.take(count), phase.take(ROUND_BATCHES * count));
            let squares = self.sample_gaussian(backend, &mut streams, magnitudes, candidates);
            // Public: whether a draw is kept. This fails with a probability below 2^−200.
            if !declassified(
                (squares > dimension << (PRECISION - 1)) & (squares < dimension << (PRECISION + 1)),
            ) {
                continue;
            }
            scale::factor(&mut self.factor, scaling_factor(params, squares));
            let mut phase = room.phase();
            let (magnitudes, point) = (phase.take::<Magnitudes>(count), phase.take::<Poly>(count));
            for ((poly, magnitudes), signs) in point.iter_mut().zip(&*magnitudes).zip(&self.signs) {
                scale::scale(backend, poly, &magnitudes.as_chunks().0[0], signs, &self.factor);
            }
            let length = integer::inner_product(backend, point, point);
            // Public: a draw that rounding took out of the ball is never used.
            if declassified(length <= params.mask_bound << (2 * FRACTION_BITS)) {
                return Ok(length);
            }
        }
    }

    /// Fills in the signs and magnitudes, and returns the sum of the squares.
    ///
    /// In each round the streams lay their candidates end to end, and none gives more than it still
    /// needs. So no block is hashed in vain, and the last few candidates of all streams share batches.
    fn sample_gaussian(
        &mut self,
        backend: Backend,
        streams: &mut Streams,
        magnitudes: &mut [Magnitudes],
        candidates: &mut [[Candidate; BATCH]],
    ) -> u128 {
        let count = magnitudes.len();
        streams.read(self.signs.iter_mut().map(|signs| signs.as_mut_slice()));
        let mut kept = [0; MAX_POLYS];
        let mut squares = 0;
        loop {
            let mut shares = [0; MAX_POLYS];
            for (stream, share) in shares[..count].iter_mut().enumerate() {
                *share = (N + usize::from(stream < DROPPED) - kept[stream]).min(ROUND_BATCHES * BATCH);
            }
            if shares == [0; MAX_POLYS] {
                return squares;
            }
            let mut rest = candidates.as_flattened_mut();
            streams.read(
                shares.iter().map_while(|&share| Some(rest.split_off_mut(..share)?.as_flattened_mut())),
            );

            let mut position = 0;
            for (stream, share) in shares.into_iter().enumerate() {
                let end = position + share;
                while position < end {
                    let first = position % BATCH;
                    if first == 0 {
                        gaussian::evaluate(backend, &mut self.samples, &candidates[position / BATCH]);
                        // Public: a rejected candidate is never used, and says nothing about the others.
                        declassify(&mut self.samples.accepted);
                    }
                    let lanes = first..BATCH.min(first + end - position);
                    position += lanes.len();
                    squares += keep(&self.samples, lanes, &mut magnitudes[stream], &mut kept[stream]);
                }
            }
        }
    }
}

/// Appends the accepted samples among `lanes` to the `kept` magnitudes, and returns the sum of their squares.
fn keep(samples: &Samples, lanes: Range<usize>, magnitudes: &mut Magnitudes, kept: &mut usize) -> u128 {
    let (mut high, mut low, mut count) = (0, 0, *kept);
    for lane in lanes {
        if samples.accepted[lane] != 0 {
            magnitudes[count] = samples.magnitude[lane];
            count += 1;
            high += u128::from(samples.square_high[lane]);
            low += samples.square_low[lane];
        }
    }
    *kept = count;
    (high << SQUARE_SPLIT) + u128::from(low)
}

/// ⌊(a·b + `rounding`) / 2^76⌋, for factors below 2^90.
fn product(a: u128, b: u128, rounding: u128) -> u128 {
    const SPLIT: u32 = 48;
    let halves = |x: u128| (u128::from(x as u64 & ((1 << SPLIT) - 1)), u128::from((x >> SPLIT) as u64));
    let ((a0, a1), (b0, b1)) = (halves(a), halves(b));
    let middle = ((a0 * b0 + rounding) >> SPLIT) + a0 * b1 + a1 * b0;
    (middle >> (PRECISION - SPLIT)) + ((a1 * b1) << (2 * SPLIT - PRECISION))
}

/// The radius over the root of `squares`, by six steps of Newton's iteration.
fn scaling_factor(params: &Params, squares: u128) -> u128 {
    // The reference rounds in two stages, which adds the second term.
    let rounded = |a, b| product(a, b, (1 << (PRECISION - 1)) + (1 << 47));
    let half = (squares + 1) >> 1;
    let mut inverse_root = params.tangent.0 - rounded(half, params.tangent.1);
    for _ in 0..6 {
        let excess = rounded(half, product(inverse_root, inverse_root, 0));
        inverse_root = rounded(inverse_root, (3 << (PRECISION - 1)) - excess);
    }
    (inverse_root * u128::from(params.radius) + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS
}
