//! Signing: attempts, each with a fresh mask, until one gives a response that hides the secret.

use ctutils::Choice;

use super::ball::Ball;
use super::challenge::{self, challenge};
use super::expand::{Nonces, Streams};
use super::params::{MAX_POLYS, MAX_ROWS, Params, SEED_LEN};
use super::public_map::PublicMap;
use super::{encoding, secret};
use crate::Error;
use crate::kernels::Backend;
use crate::kernels::haetae::integer::{self, Rotations};
use crate::kernels::haetae::rounding::{self, FRACTION_BITS};
use crate::kernels::haetae::{Bits, N, Poly, ring};
use crate::kernels::keccak::{Function, hash};
use crate::kernels::secret::{Wiped, declassified, declassify};

#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Workspace {
    seed: [u8; 64],
    secret: [Rotations; MAX_POLYS],
    ball: Ball,
    /// y, with 13 fractional bits.
    mask: [Poly; MAX_POLYS],
    /// y rounded, and at last the rounded response z.
    rounded: [Poly; MAX_POLYS],
    /// What the challenge adds to the mask, ±c·(1, s, e). Before and after, it is scratch space.
    shift: [Poly; MAX_POLYS],
    /// Half the commitment w, modulo q.
    image: [Poly; MAX_ROWS],
    parity: Poly,
    high: [Poly; MAX_ROWS],
    /// Bit 0 gives the sign of the shift, and bit 1 says whether the second test applies.
    coins: [u8; 1],
}

pub(super) const WORKSPACE_LEN: usize = size_of::<Workspace>();

pub(super) fn sign(
    params: &Params,
    backend: Backend,
    private: &[u8],
    digest: &[u8; 64],
    draw: &[u8; 32],
    signature: &mut [u8],
) -> Result<(), Error> {
    let map = PublicMap::new(params, backend, private);
    let mut work = Wiped::<Workspace>::zeroed();
    let work = &mut *work;
    secret::unpack(params, &mut work.shift, private);
    for (rotations, poly) in work.secret.iter_mut().zip(&work.shift[..params.polys()]) {
        integer::rotations(rotations, poly);
    }
    let signing_key = &private[params.private_len() - SEED_LEN..];
    hash(backend, Function::Shake256, &[signing_key, draw, digest], &mut work.seed);

    let mut nonces = Nonces::default();
    loop {
        let mask = &mut work.mask[..params.polys()];
        let mask_length = work.ball.sample(params, backend, mask, &work.seed, &mut nonces)?;
        // The coins use up no nonce: they are also the first signs of the next mask.
        Streams::new(backend, Function::Shake256, &work.seed, nonces.peek(1)?)
            .read([&mut work.coins[..]].into_iter());

        work.commit(params, backend, &map);
        let challenge = challenge(params, backend, &work.high, &work.parity, digest);
        work.shift_by(params, backend, &challenge);
        if work.hides_secret(params, backend, mask_length)
            && work.respond(params, backend, &challenge, signature)
        {
            return Ok(());
        }
    }
}

impl Workspace {
    /// Rounds the mask, and computes the high parts and parities of its image.
    fn commit(&mut self, params: &Params, backend: Backend, map: &PublicMap) {
        for (rounded, mask) in self.rounded.iter_mut().zip(&self.mask[..params.polys()]) {
            rounding::round(backend, rounded, mask);
        }
        let (vector, errors) = self.rounded[..params.polys()].split_at(params.columns);
        self.parity = vector[0];
        rounding::parity(backend, &mut self.parity, &Bits::default());
        map.apply(&mut self.image, vector, &mut self.shift);
        for (row, (image, error)) in self.image.iter_mut().zip(errors).enumerate() {
            ring::add(backend, image, error);
            let parity = rounding::parity_of_row(&self.parity, row);
            rounding::high_parts(backend, &mut self.high[row], image, parity, params.step);
        }
    }

    fn shift_by(&mut self, params: &Params, backend: Backend, challenge: &Bits) {
        let mut list = [0; N];
        let exponents = challenge::exponents(challenge, &mut list);
        let negation = core::hint::black_box(-i32::from(self.coins[0] & 1));
        for (shift, secret) in self.shift.iter_mut().zip(&self.secret[..params.polys()]) {
            integer::sparse_product(backend, shift, secret, exponents, negation);
        }
    }

    /// The two rejection tests, on |z|² and |2z − y|² where z = y + δ for the shift δ.
    fn hides_secret(&self, params: &Params, backend: Backend, mask_length: i64) -> bool {
        let (mask, shift) = (&self.mask[..params.polys()], &self.shift[..params.polys()]);
        let cross = integer::inner_product(backend, mask, shift) << FRACTION_BITS;
        let shift_length = integer::inner_product(backend, shift, shift) << (2 * FRACTION_BITS);
        let response_length = (mask_length + 2 * cross + shift_length) as u64;
        let mirrored_length = (mask_length + 4 * cross + 4 * shift_length) as u64;

        let scaled = |bound: i64| (bound as u64) << (2 * FRACTION_BITS);
        let too_long = Choice::from_u64_lt(scaled(params.response_bound), response_length);
        let in_both_balls = Choice::from_u64_lt(mirrored_length, scaled(params.mask_bound));
        let rejected = too_long | (in_both_balls & Choice::from_u8_lsb(self.coins[0] >> 1));
        // Public: the combined verdict is independent of the secret, which is the point of the tests.
        !declassified(rejected.to_bool())
    }

    /// Completes an attempt that has passed. Fails if the signature does not fit its encoding.
    fn respond(&mut self, params: &Params, backend: Backend, challenge: &Bits, signature: &mut [u8]) -> bool {
        for (rounded, shift) in self.rounded.iter_mut().zip(&self.shift[..params.polys()]) {
            ring::add(backend, rounded, shift);
        }
        let (response, errors) = self.rounded[..params.polys()].split_at_mut(params.columns);
        let hints = &mut self.shift[..params.rows];
        for (row, (hints, error)) in hints.iter_mut().zip(errors).enumerate() {
            ring::subtract(backend, &mut self.image[row], error);
            let parity = rounding::parity_of_row(&self.parity, row);
            rounding::high_parts(backend, hints, &self.image[row], parity, params.step);
            rounding::make_hints(backend, hints, &self.high[row], params.step);
        }
        // Public: a response that has passed the tests, and its hints, are independent of the secret.
        declassify(response);
        declassify(hints);
        encoding::encode(params, signature, challenge, response, hints).is_some()
    }
}
