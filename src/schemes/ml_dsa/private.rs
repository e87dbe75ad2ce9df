//! The expanded private key (FIPS 204, algorithms 24 and 25).

use super::parameters::{HASH_LEN, Parameters, SEED_LEN};
use crate::kernels::secret::declassified;

/// The parts of an expanded key, in order.
pub(super) struct Private<'a> {
    /// ρ.
    pub(super) matrix_seed: [u8; SEED_LEN],
    /// K.
    pub(super) signing_seed: &'a [u8],
    /// tr.
    pub(super) public_hash: [u8; HASH_LEN],
    /// s1 and then s2, each coefficient as η − s.
    pub(super) shorts: &'a [u8],
    /// t0, each coefficient as 2^12 − t0.
    pub(super) dropped: &'a [u8],
}

impl<'a> Private<'a> {
    pub(super) fn decode(parameters: &Parameters, expanded: &'a [u8]) -> Self {
        const WHOLE: &str = "the key has its row's length";
        let (matrix_seed, rest) = expanded.split_first_chunk().expect(WHOLE);
        let (signing_seed, rest) = rest.split_at(SEED_LEN);
        let (public_hash, rest) = rest.split_first_chunk().expect(WHOLE);
        let (shorts, dropped) = rest.split_at(parameters.shorts_len());
        // Public: ρ is part of the public key, and tr is its hash.
        let (matrix_seed, public_hash) = declassified((*matrix_seed, *public_hash));
        Self { matrix_seed, signing_seed, public_hash, shorts, dropped }
    }
}
