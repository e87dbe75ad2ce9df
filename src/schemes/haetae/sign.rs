//! Signing: attempts, each with a fresh mask, until one gives a response that hides the secret.

use ctutils::Choice;

use super::ball::Ball;
use super::challenge::{self, challenge};
use super::expand::Nonces;
use super::params::{Params, SEED_LEN};
use super::public_map::PublicMap;
use super::room::{Phase, Room};
use super::{encoding, secret};
use crate::Error;
use crate::kernels::Backend;
use crate::kernels::haetae::integer;
use crate::kernels::haetae::rounding::{self, FRACTION_BITS};
use crate::kernels::haetae::{Bits, N, Poly, ring};
use crate::kernels::keccak::{Function, hash};
use crate::kernels::rotations::Rotations;
use crate::kernels::secret::{Wiped, WipedSlice, declassified, declassify};
use crate::schemes::streams::Streams;

pub(super) fn sign(
    params: &Params,
    backend: Backend,
    private: &[u8],
    digest: &[u8; 64],
    draw: &[u8; 32],
    signature: &mut [u8],
) -> Result<(), Error> {
    let map = PublicMap::new(params, backend, private);
    let mut room = Room::new(Ball::room_len(params).max(Attempt::room_len(params)));
    let secret = rotated_secret(params, private, room.phase());
    let (mut ball, mut nonces) = (Wiped::<Ball>::zeroed(), Nonces::default());
    let (mut seed, mut coins) = (Wiped::<[u8; 64]>::zeroed(), Wiped::<[u8; 1]>::zeroed());

    // seed = SHAKE256(K ‖ rnd ‖ μ)
    let signing_key = &private[params.private_len() - SEED_LEN..];
    hash(backend, Function::Shake256, &[signing_key, draw, digest], &mut *seed);
    loop {
        // 1. Sample the mask y and the coins β. These use up no nonce: they are also the next mask's first signs.
        let mask_length = ball.sample(params, backend, &mut room, &*seed, &mut nonces)?;
        Streams::new(backend, Function::Shake256, &*seed, nonces.peek(1)?).read([&mut coins[..]].into_iter());
        let mut attempt = Attempt::around_mask(params, room.phase(), coins[0]);
        // 2. Commit to the rounded mask.
        attempt.commit(params, backend, &map);
        // 3. c = Challenge(ω, π, μ)
        let challenge = challenge(params, backend, attempt.high, attempt.parity, digest);
        // 4. z = y ± c·(1, s, e)
        attempt.shift_by(backend, &secret, &challenge);
        // 5. Reject unless z hides the secret.
        if !attempt.hides_secret(params, backend, mask_length) {
            continue;
        }
        // 6. Make the hints and encode. Reject if that does not fit.
        if attempt.respond(params, backend, &challenge, signature) {
            return Ok(());
        }
    }
}

/// Reads the secret vector, by way of a room that is still zero.
fn rotated_secret(params: &Params, private: &[u8], mut phase: Phase<'_>) -> WipedSlice<Rotations> {
    let (polys, mut secret) = (phase.take(params.polys()), WipedSlice::zeroed(params.polys()));
    secret::unpack(params, polys, private);
    for (rotations, poly) in secret.iter_mut().zip(&*polys) {
        integer::rotations(rotations, poly);
    }
    secret
}

/// What an attempt computes from its mask, in the room that sampling the mask has left.
struct Attempt<'a> {
    /// y rounded, and at last the rounded response z.
    rounded: &'a mut [Poly],
    /// What the challenge adds to the mask, ±c·(1, s, e). Before and after, it is scratch space.
    shift: &'a mut [Poly],
    /// y, with 13 fractional bits.
    mask: &'a [Poly],
    /// Half the commitment w, modulo q.
    image: &'a mut [Poly],
    /// ω, the high parts of w.
    high: &'a mut [Poly],
    /// π, the parities of w.
    parity: &'a mut Poly,
    /// Bit 0 gives the sign of the shift, and bit 1 says whether the second test applies.
    coins: u8,
}

impl<'a> Attempt<'a> {
    fn room_len(params: &Params) -> usize {
        Ball::point_offset(params) + (params.polys() + 2 * params.rows + 1) * size_of::<Poly>()
    }

    fn around_mask(params: &Params, mut phase: Phase<'a>, coins: u8) -> Self {
        let (rounded, shift) = (phase.take(params.polys()), phase.take(params.polys()));
        phase.skip_to(Ball::point_offset(params));
        let (mask, image, high) =
            (phase.take(params.polys()), phase.take(params.rows), phase.take(params.rows));
        Self { rounded, shift, mask, image, high, parity: &mut phase.take(1)[0], coins }
    }

    /// Rounds the mask, and computes the high parts and parities of its image.
    fn commit(&mut self, params: &Params, backend: Backend, map: &PublicMap) {
        for (rounded, mask) in self.rounded.iter_mut().zip(self.mask) {
            rounding::round(backend, rounded, mask);
        }
        let (vector, errors) = self.rounded.split_at(params.columns);
        *self.parity = vector[0];
        rounding::parity(backend, self.parity, &Bits::default());
        map.apply(self.image, vector, self.shift);
        for (row, (image, error)) in self.image.iter_mut().zip(errors).enumerate() {
            ring::add(backend, image, error);
            let parity = rounding::parity_of_row(self.parity, row);
            rounding::high_parts(backend, &mut self.high[row], image, parity, params.step);
        }
    }

    fn shift_by(&mut self, backend: Backend, secret: &[Rotations], challenge: &Bits) {
        let mut list = [0; N];
        let exponents = challenge::exponents(challenge, &mut list);
        let negation = core::hint::black_box(-i32::from(self.coins & 1));
        for (shift, secret) in self.shift.iter_mut().zip(secret) {
            integer::sparse_product(backend, shift, secret, exponents, negation);
        }
    }

    /// The two rejection tests, on |z|² and |2z − y|² where z = y + δ for the shift δ.
    fn hides_secret(&self, params: &Params, backend: Backend, mask_length: i64) -> bool {
        let (mask, shift) = (self.mask, &*self.shift);
        let cross = integer::inner_product(backend, mask, shift) << FRACTION_BITS;
        let shift_length = integer::inner_product(backend, shift, shift) << (2 * FRACTION_BITS);
        let response_length = (mask_length + 2 * cross + shift_length) as u64;
        let mirrored_length = (mask_length + 4 * cross + 4 * shift_length) as u64;

        let scaled = |bound: i64| (bound as u64) << (2 * FRACTION_BITS);
        let too_long = Choice::from_u64_lt(scaled(params.response_bound), response_length);
        let in_both_balls = Choice::from_u64_lt(mirrored_length, scaled(params.mask_bound));
        let rejected = too_long | (in_both_balls & Choice::from_u8_lsb(self.coins >> 1));
        // Public: the combined verdict is independent of the secret, which is the point of the tests.
        !declassified(rejected.to_bool())
    }

    /// Completes an attempt that has passed. Fails if the signature does not fit its encoding.
    fn respond(&mut self, params: &Params, backend: Backend, challenge: &Bits, signature: &mut [u8]) -> bool {
        for (rounded, shift) in self.rounded.iter_mut().zip(&*self.shift) {
            ring::add(backend, rounded, shift);
        }
        let (response, errors) = self.rounded.split_at_mut(params.columns);
        let hints = &mut self.shift[..params.rows];
        for (row, (hints, error)) in hints.iter_mut().zip(errors).enumerate() {
            ring::subtract(backend, &mut self.image[row], error);
            let parity = rounding::parity_of_row(self.parity, row);
            rounding::high_parts(backend, hints, &self.image[row], parity, params.step);
            rounding::make_hints(backend, hints, &self.high[row], params.step);
        }
        // Public: a response that has passed the tests, and its hints, are independent of the secret.
        declassify(response);
        declassify(hints);
        encoding::encode(params, signature, challenge, response, hints).is_some()
    }
}
