//! Verification, in which everything is public.

use alloc::vec;

use super::challenge::Challenge;
use super::hints::Hints;
use super::parameters::{HASH_LEN, PUBLIC_WIDTH, Parameters, SEED_LEN};
use super::sampling;
use super::vectors::{pack, place, unpack};
use crate::Error;
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge};
use crate::kernels::ml_dsa::rounding::{self, DROPPED_BITS};
use crate::kernels::ml_dsa::{N, mask, response, ring, short};
use crate::kernels::packing::packed_len;

const MALFORMED: Error =
    Error::MalformedSignature("its response is out of range or its hint is badly encoded");

/// ML-DSA.Verify_internal (algorithm 8), from μ on. Only one row of the matrix exists at a time.
pub(super) fn verify(
    parameters: &Parameters,
    backend: Backend,
    public: &[u8],
    digest: &[u8; HASH_LEN],
    signature: &[u8],
) -> Result<(), Error> {
    let &Parameters { rows, columns, mask_width, step, .. } = parameters;
    // 1 to 3: pkDecode and sigDecode
    let (matrix_seed, public_vector) = public.split_at(SEED_LEN);
    let (claimed, rest) = signature.split_at(parameters.challenge_len);
    let (response, hints) = rest.split_at(parameters.response_len());
    let hints = Hints::decode(parameters, hints).ok_or(MALFORMED)?;

    // Step 9 is one product for each row: of (Â | NTT(−t1·2^d)) and (ẑ, ĉ).
    let (mut entries, mut vector) = (vec![[0; N]; columns + 1], vec![[0; N]; columns + 1]);
    let (mut poly, mut fields) = ([0; N], [0; N]);
    for (column, transformed) in vector[..columns].iter_mut().enumerate() {
        mask::unpack(backend, &mut poly, mask_width, &response[place(mask_width, column)]);
        // 13: ‖z‖∞ < γ1 − β
        if response::reaches(backend, &poly, parameters.response_bound()) != 0 {
            return Err(MALFORMED);
        }
        ring::ntt(backend, transformed, &poly);
    }
    // 8: c ← SampleInBall(c̃)
    Challenge::sample(parameters, backend, claimed).transform(backend, &mut vector[columns], &mut poly);

    let (mut sponge, mut commitment) = (Sponge::new(backend, Function::Shake256), [0; N]);
    let commitment = &mut commitment[..packed_len(step.width())];
    for row in 0..rows {
        // 5: Â ← ExpandA(ρ), and beside it 12: c̃′ ← H(μ ‖ w1Encode(w1′)), as far as w1′ is known
        let input: &[u8] = if row == 0 { digest } else { commitment };
        let hashing = Job { sponge: &mut sponge, input, output: &mut [] };
        sampling::expand_row(backend, &mut entries[..columns], matrix_seed, row, Some(hashing));
        // 9: w′ ← NTT⁻¹(Â ∘ NTT(z) − NTT(c) ∘ NTT(t1·2^d))
        unpack(backend, &mut fields, PUBLIC_WIDTH, public_vector, row);
        short::widen(backend, &mut poly, &fields, 0, DROPPED_BITS);
        ring::ntt(backend, &mut entries[columns], &poly);
        ring::product(backend, &mut poly, &entries, &vector);
        // 10: w1′ ← UseHint(h, w′)
        rounding::use_hints(backend, &mut fields, &mut poly, hints.row(row), step);
        pack(backend, commitment, step.width(), &fields, 0);
    }
    // 13: c̃ = c̃′
    let mut computed = [0; HASH_LEN];
    let computed = &mut computed[..claimed.len()];
    sponge.absorb(commitment).squeeze(computed);
    (computed == claimed).then_some(()).ok_or(Error::SignatureMismatch)
}
