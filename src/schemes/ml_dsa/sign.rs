//! Signing.

use alloc::vec;
use alloc::vec::Vec;

use super::parameters::{HASH_LEN, Parameters};
use super::private::Private;
use super::vectors::{pack, place, unpack};
use super::{hints, sampling};
use crate::Error;
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, hash};
use crate::kernels::ml_dsa::response::{self, SECOND_SHIFT};
use crate::kernels::ml_dsa::rounding::{self, DROPPED_BITS};
use crate::kernels::ml_dsa::{Fields, N, Poly, mask, ring, short};
use crate::kernels::packing::packed_len;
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
    // 2, 3, 5: ŝ1, ŝ2 and Â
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
        // 16, 17: ĉ ← NTT(SampleInBall(c̃))
        signer.take_challenge(challenge_seed);
        // 18 to 23, then 25 to 28
        if signer.respond() && signer.make_hints(key.dropped) {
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
    /// ĉ.
    challenge: [Poly; 1],
    poly: Poly,
    fields: Fields,
}

/// What the attempts work on. Each buffer has just its parameter set's size, and some serve twice.
struct Signer<'a> {
    parameters: &'a Parameters,
    backend: Backend,
    /// Â, row by row.
    matrix: Vec<Poly>,
    /// The NTT of s1 + 2^9·s2, with zeros below s1. One product with ĉ gives both c·s1 and c·s2.
    shorts: WipedSlice<Poly>,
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
        let mut shorts = WipedSlice::zeroed(rows);
        let Scratch { poly, fields, .. } = scratch;
        for (row, transformed) in shorts.iter_mut().enumerate() {
            unpack(backend, fields, parameters.short_width(), key.shorts, columns + row);
            short::widen(backend, poly, fields, eta, SECOND_SHIFT);
            if row < columns {
                unpack(backend, fields, parameters.short_width(), key.shorts, row);
                short::add_widened(backend, poly, fields, eta);
            }
            ring::ntt(backend, transformed, poly);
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

    fn take_challenge(&mut self, seed: &[u8]) {
        let Scratch { challenge: [challenge], poly, .. } = self.scratch;
        sampling::sample_in_ball(self.parameters, self.backend, poly, seed);
        ring::ntt(self.backend, challenge, poly);
    }

    /// Computes z = y + c·s1 and w0 − c·s2, and says whether both are short enough.
    ///
    /// The second is short exactly where HighBits(w − c·s2) is w1 and r0 is short, and it then is r0.
    fn respond(&mut self) -> bool {
        let (parameters, backend) = (self.parameters, self.backend);
        let Scratch { challenge, poly: products, .. } = self.scratch;
        for (row, low) in self.low.iter_mut().enumerate() {
            ring::product(backend, products, challenge, &self.shorts[row..=row]);
            let mut too_long = response::subtract_second(backend, low, products, parameters.low_bound());
            if let Some(z) = self.response.get_mut(row) {
                mask::unpack(
                    backend,
                    z,
                    parameters.mask_width,
                    &self.mask[place(parameters.mask_width, row)],
                );
                too_long |= response::add_first(backend, z, products, parameters.response_bound());
            }
            // Public: the chance that a coefficient is rejected does not depend on the secret.
            if declassified(too_long) != 0 {
                return false;
            }
        }
        true
    }

    /// Computes h, and says whether c·t0 is short enough and h has few enough ones.
    ///
    /// Nearly every attempt that comes this far is the last, so t0 is transformed here and not kept.
    fn make_hints(&mut self, dropped: &[u8]) -> bool {
        let (&Parameters { step, most_hints, .. }, backend) = (self.parameters, self.backend);
        let Scratch { challenge, poly, fields } = self.scratch;
        let mut transformed = Wiped::<[Poly; 1]>::zeroed();
        let (mut too_long, mut ones) = (0, 0);
        for (row, low) in self.low.iter_mut().enumerate() {
            unpack(backend, fields, DROPPED_BITS, dropped, row);
            short::widen(backend, poly, fields, 1 << (DROPPED_BITS - 1), 0);
            ring::ntt(backend, &mut transformed[0], poly);
            ring::product(backend, poly, challenge, &*transformed);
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
