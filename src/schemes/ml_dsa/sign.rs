//! Signing.

use alloc::vec;
use alloc::vec::Vec;

use super::challenge::Challenge;
use super::parameters::{HASH_LEN, Parameters};
use super::private::Private;
use super::vectors::{pack, place, unpack};
use super::{hints, sampling};
use crate::Error;
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, hash};
use crate::kernels::ml_dsa::response::{self, Sums};
use crate::kernels::ml_dsa::rounding::{self, DROPPED_BITS};
use crate::kernels::ml_dsa::{Fields, N, Poly, mask, ring, short};
use crate::kernels::packing::packed_len;
use crate::kernels::rotations::Rotations;
use crate::kernels::secret::{Wiped, WipedSlice, declassified, declassify};

/// ML-DSA.Sign_internal (algorithm 7), from μ on.
pub(super) fn sign(
    parameters: &Parameters,
    backend: Backend,
    expanded: &[u8],
    digest: &[u8; HASH_LEN],
    draw: &[u8],
    signature: &mut [u8],
) -> Result<(), Error> {
    let key = Private::decode(parameters, expanded);
    let mut scratch = Wiped::zeroed();
    // 2, 3, 5: s1, s2 and Â
    let mut signer = Signer::new(parameters, backend, &key, &mut scratch);
    // 7: ρ″ ← H(K ‖ rnd ‖ μ)
    let mut mask_seed = Wiped::<[u8; HASH_LEN]>::zeroed();
    hash(backend, Function::Shake256, &[key.signing_seed, draw, digest], &mut *mask_seed);

    let mut challenge_seed = [0; HASH_LEN];
    let challenge_seed = &mut challenge_seed[..parameters.challenge_len];
    let mut nonce = 0u16;
    while let Some(next) = nonce.checked_add(parameters.columns as u16) {
        // 11: y ← ExpandMask(ρ″, κ)
        sampling::expand_mask(parameters, backend, &mut signer.mask, &*mask_seed, nonce);
        // 12, 13: w ← A·y, w1 ← HighBits(w)
        signer.commit();
        // 15: c̃ ← H(μ ‖ w1Encode(w1))
        hash(backend, Function::Shake256, &[digest, &signer.commitment], challenge_seed);
        // Public: it hashes a mask that has not yet met the secret, and a rejected z is never shown.
        declassify(challenge_seed);
        // 16: c ← SampleInBall(c̃)
        let challenge = Challenge::sample(parameters, backend, challenge_seed);
        // 18 to 23, then 25 to 28
        if signer.respond(&challenge) && signer.make_hints(&challenge, key.dropped) {
            // 33: sigEncode(c̃, z, h)
            signer.encode(challenge_seed, signature);
            return Ok(());
        }
        nonce = next;
    }
    Err(Error::AttemptsExhausted)
}

#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Scratch {
    poly: Poly,
    fields: Fields,
    sums: Sums,
}

/// What the attempts work on. Each buffer has just its parameter set's size, and some serve twice.
struct Signer<'a> {
    parameters: &'a Parameters,
    backend: Backend,
    /// Â, row by row.
    matrix: Vec<Poly>,
    /// s1 and then s2.
    shorts: WipedSlice<Rotations>,
    /// y, packed.
    mask: WipedSlice<u8>,
    /// ŷ, and then z.
    response: WipedSlice<Poly>,
    /// w0, then w0 − c·s2, and then h.
    low: WipedSlice<Poly>,
    /// w1, packed.
    commitment: WipedSlice<u8>,
    scratch: &'a mut Scratch,
}

impl<'a> Signer<'a> {
    fn new(
        parameters: &'a Parameters,
        backend: Backend,
        key: &Private<'_>,
        scratch: &'a mut Scratch,
    ) -> Self {
        let &Parameters { rows, columns, eta, .. } = parameters;
        let mut matrix = vec![[0; N]; rows * columns];
        for row in 0..rows {
            sampling::expand_row(
                backend,
                &mut matrix[row * columns..][..columns],
                &key.matrix_seed,
                row,
                None,
            );
        }
        let mut shorts = WipedSlice::zeroed(columns + rows);
        for (index, short) in shorts.iter_mut().enumerate() {
            unpack(backend, &mut scratch.fields, parameters.short_width(), key.shorts, index);
            response::rotate(backend, short, &scratch.fields, eta);
        }
        Self {
            parameters,
            backend,
            matrix,
            shorts,
            mask: WipedSlice::zeroed(parameters.response_len()),
            response: WipedSlice::zeroed(columns),
            low: WipedSlice::zeroed(rows),
            commitment: WipedSlice::zeroed(rows * packed_len(parameters.step.width())),
            scratch,
        }
    }

    /// Decomposes A·y into w1 and w0.
    fn commit(&mut self) {
        let (&Parameters { columns, mask_width, step, .. }, backend) = (self.parameters, self.backend);
        let Scratch { poly, fields, .. } = self.scratch;
        for (column, transformed) in self.response.iter_mut().enumerate() {
            mask::unpack(backend, poly, mask_width, &self.mask[place(mask_width, column)]);
            ring::ntt(backend, transformed, poly);
        }
        for (row, low) in self.low.iter_mut().enumerate() {
            ring::product(backend, low, &self.matrix[row * columns..][..columns], &self.response);
            rounding::decompose(backend, fields, low, step);
            pack(backend, &mut self.commitment, step.width(), fields, row);
        }
    }

    /// Computes w0 − c·s2 and z = y + c·s1, and says whether both are short enough.
    ///
    /// The first is short exactly where HighBits(w − c·s2) is w1 and r0 is short, and it then is r0.
    /// It goes first because it rejects more often.
    fn respond(&mut self, challenge: &Challenge) -> bool {
        let (parameters, backend, width) = (self.parameters, self.backend, self.parameters.mask_width);
        let ((first, second), [plus, minus]) = (self.shorts.split_at(parameters.columns), challenge.places());
        let mut stays_short = |poly: &mut Poly, short, places, bound| {
            // Public: the chance that a coefficient is rejected does not depend on the secret.
            declassified(response::add_product(backend, poly, &mut self.scratch.sums, short, places, bound))
                == 0
        };
        self.low
            .iter_mut()
            .zip(second)
            .all(|(low, short)| stays_short(low, short, [minus, plus], parameters.low_bound()))
            && self.response.iter_mut().zip(first).enumerate().all(|(column, (z, short))| {
                mask::unpack(backend, z, width, &self.mask[place(width, column)]);
                stays_short(z, short, [plus, minus], parameters.response_bound())
            })
    }

    /// Computes h, and says whether c·t0 is short enough and h has few enough ones.
    ///
    /// Nearly every attempt that comes this far is the last, so t0 is transformed here and not kept.
    fn make_hints(&mut self, challenge: &Challenge, dropped: &[u8]) -> bool {
        let (&Parameters { step, most_hints, .. }, backend) = (self.parameters, self.backend);
        let Scratch { poly, fields, .. } = self.scratch;
        let (mut factor, mut transformed) = ([[0; N]], Wiped::<[Poly; 1]>::zeroed());
        challenge.transform(backend, &mut factor[0], poly);
        let (mut too_long, mut ones) = (0, 0);
        for (row, low) in self.low.iter_mut().enumerate() {
            unpack(backend, fields, DROPPED_BITS, dropped, row);
            short::widen(backend, poly, fields, 1 << (DROPPED_BITS - 1), 0);
            ring::ntt(backend, &mut transformed[0], poly);
            ring::product(backend, poly, &factor, &*transformed);
            too_long |= response::reaches(backend, poly, step.half());
            unpack(backend, fields, step.width(), &self.commitment, row);
            ones += rounding::make_hints(backend, low, poly, fields, step);
        }
        // Public: this depends only on t, which the scheme's security allows to be public, and on a
        // response that has passed the tests.
        declassified(too_long | (most_hints as u32).wrapping_sub(ones) >> 31) == 0
    }

    fn encode(&mut self, challenge_seed: &[u8], signature: &mut [u8]) {
        let (parameters, width) = (self.parameters, self.parameters.mask_width);
        // Public: they are the signature.
        declassify(&mut *self.response);
        declassify(&mut *self.low);
        let (head, rest) = signature.split_at_mut(parameters.challenge_len);
        let (response, tail) = rest.split_at_mut(parameters.response_len());
        head.copy_from_slice(challenge_seed);
        for (column, z) in self.response.iter().enumerate() {
            mask::pack(&mut response[place(width, column)], width, z);
        }
        hints::encode(parameters, tail, &self.low);
    }
}
