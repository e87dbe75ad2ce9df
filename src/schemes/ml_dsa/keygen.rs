//! Making key pairs, and checking expanded keys from elsewhere.

use alloc::vec;

use super::parameters::{HASH_LEN, PUBLIC_WIDTH, Parameters, SEED_LEN};
use super::private::Private;
use super::sampling;
use super::vectors::{pack, unpack};
use crate::Error;
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge, hash};
use crate::kernels::ml_dsa::rounding::{self, DROPPED_BITS};
use crate::kernels::ml_dsa::{Fields, N, Poly, ring, short};
use crate::kernels::packing::packed_len;
use crate::kernels::secret::{Wiped, WipedSlice, declassified, declassify};

/// ML-DSA.KeyGen_internal (algorithm 6).
pub(super) fn generate(
    parameters: &Parameters,
    backend: Backend,
    seed: &[u8],
    public: &mut [u8],
    expanded: &mut [u8],
) {
    let (seeds, rest) = expanded.split_at_mut(2 * SEED_LEN);
    let (public_hash, rest) = rest.split_at_mut(HASH_LEN);
    let (shorts, dropped) = rest.split_at_mut(parameters.shorts_len());

    // 1: (ρ, ρ′, K) ← H(ξ ‖ k ‖ ℓ)
    let mut derived = Wiped::<[u8; 2 * SEED_LEN + HASH_LEN]>::zeroed();
    hash(
        backend,
        Function::Shake256,
        &[seed, &[parameters.rows as u8, parameters.columns as u8]],
        &mut *derived,
    );
    let (matrix_seed, rest) = derived.split_at_mut(SEED_LEN);
    let (shorts_seed, signing_seed) = rest.split_at(HASH_LEN);
    // Public: ρ is part of the public key.
    declassify(matrix_seed);
    seeds[..SEED_LEN].copy_from_slice(matrix_seed);
    seeds[SEED_LEN..].copy_from_slice(signing_seed);
    // 4: (s1, s2) ← ExpandS(ρ′)
    sampling::expand_shorts(parameters, backend, shorts, shorts_seed);
    // 3, 5 to 9
    public_hash.copy_from_slice(&derive_public(parameters, backend, matrix_seed, shorts, public, dropped));
}

/// Checks an expanded key, all but its t0, and writes its public key and a copy of it.
pub(super) fn import(
    parameters: &Parameters,
    backend: Backend,
    expanded: &[u8],
    public: &mut [u8],
    copy: &mut [u8],
) -> Result<(), Error> {
    let key = Private::decode(parameters, expanded);
    let (mut fields, mut borrows) = (Wiped::<Fields>::zeroed(), 0);
    for index in 0..parameters.columns + parameters.rows {
        unpack(backend, &mut fields, parameters.short_width(), key.shorts, index);
        borrows |= fields.iter().fold(0, |borrows, &field| borrows | (2 * parameters.eta - i32::from(field)));
    }
    // Public: whether the key is well formed.
    if declassified(borrows < 0) {
        return Err(Error::InvalidPrivateKey("a secret coefficient is out of range"));
    }
    let public_hash = derive_public(parameters, backend, &key.matrix_seed, key.shorts, public, copy);
    if public_hash != key.public_hash {
        return Err(Error::InvalidPrivateKey("it does not match the public key hash inside it"));
    }
    copy.copy_from_slice(expanded);
    Ok(())
}

/// Writes the public key and t0, and returns tr. Only one row of the matrix exists at a time.
fn derive_public(
    parameters: &Parameters,
    backend: Backend,
    matrix_seed: &[u8],
    shorts: &[u8],
    public: &mut [u8],
    dropped: &mut [u8],
) -> [u8; HASH_LEN] {
    let &Parameters { rows, columns, eta, .. } = parameters;
    let (mut poly, mut fields, mut high) = (Wiped::<Poly>::zeroed(), Wiped::<Fields>::zeroed(), [0; N]);
    let mut transformed = WipedSlice::zeroed(columns);
    for (column, transformed) in transformed.iter_mut().enumerate() {
        unpack(backend, &mut fields, parameters.short_width(), shorts, column);
        short::widen(backend, &mut poly, &fields, eta, 0);
        ring::ntt(backend, transformed, &poly);
    }

    public[..SEED_LEN].copy_from_slice(matrix_seed);
    let (mut sponge, mut unhashed) = (Sponge::new(backend, Function::Shake256), 0..SEED_LEN);
    let mut entries = vec![[0; N]; columns];
    for row in 0..rows {
        // 3: Â ← ExpandA(ρ), and beside it 9: tr ← H(pk), as far as pk is known
        let hashing = Job { sponge: &mut sponge, input: &public[unhashed.clone()], output: &mut [] };
        sampling::expand_row(backend, &mut entries, matrix_seed, row, Some(hashing));
        // 5: t ← NTT⁻¹(Â ∘ NTT(s1)) + s2
        ring::product(backend, &mut poly, &entries, &transformed);
        unpack(backend, &mut fields, parameters.short_width(), shorts, columns + row);
        short::add_widened(backend, &mut poly, &fields, eta);
        // 6: (t1, t0) ← Power2Round(t)
        rounding::power2round(backend, &mut high, &mut fields, &poly);
        // Public: t1 is part of the public key.
        declassify(&mut high);
        // 8, 10: pkEncode and skEncode
        pack(backend, &mut public[SEED_LEN..], PUBLIC_WIDTH, &high, row);
        pack(backend, dropped, DROPPED_BITS, &fields, row);
        unhashed = unhashed.end..unhashed.end + packed_len(PUBLIC_WIDTH);
    }
    let mut public_hash = [0; HASH_LEN];
    sponge.absorb(&public[unhashed]).squeeze(&mut public_hash);
    public_hash
}
