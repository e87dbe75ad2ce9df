//! NTRU+, the final KpqC version with its range checks: a KEM by Jonghyun Kim and Jong Hwan Park.

mod hashing;
mod kem;
mod keys;
mod parameters;

use self::parameters::NtruPlus;
use super::scheme::{Container, DerLayout, Operations, PrivateForm, Scheme, SecretChecks, Standing};

pub(super) static SETS: &[&Scheme] = &[&NTRU_PLUS_768, &NTRU_PLUS_864, &NTRU_PLUS_1152];

/// NTRU+768, which is comparable to NIST category 1.
pub static NTRU_PLUS_768: Scheme = row::<4, 6>(
    &["ntru-plus-768", "ntru+768"],
    1,
    "1.3.6.1.4.1.22554.5.10.1",
    "d7d8c6ee7643936b8a0f7b67d796d869390c4ce6f4cfc2ab5fece63e866246ed",
);

/// NTRU+864, which is comparable to NIST category 3, and so is the match for ML-KEM-768.
pub static NTRU_PLUS_864: Scheme = row::<3, 9>(
    &["ntru-plus-864", "ntru+864"],
    3,
    "1.3.6.1.4.1.22554.5.10.2",
    "c838051a03ebe9a91cbb85203de99854ab2b4691283e52738ae4f314650de0d8",
);

/// NTRU+1152, which is comparable to NIST category 5.
pub static NTRU_PLUS_1152: Scheme = row::<4, 9>(
    &["ntru-plus-1152", "ntru+1152"],
    5,
    "1.3.6.1.4.1.22554.5.10.3",
    "56b15b76c54ce97aba0f4403cde683ba6e22874cfe3d1ad39da69cb3737541e9",
);

const fn row<const D: usize, const G: usize>(
    [name, aliases @ ..]: &'static [&'static str; 2],
    category: u8,
    oid: &'static str,
    self_test_digest: &'static str,
) -> Scheme {
    Scheme {
        name,
        aliases,
        version: "final, July 2026",
        standing: Standing::KpqcSelection,
        category: Some(category),
        category_note: Some(
            "the authors claim no NIST category; their estimates are comparable to the one given",
        ),
        caution: None,
        receives_files: true,
        secret_checks: SecretChecks::Full,
        library: None,
        container: Container::Der(oid, DerLayout::OctetString),
        public_len: NtruPlus::<D, G>::PACKED_LEN,
        private_len: NtruPlus::<D, G>::PRIVATE_LEN,
        private_form: PrivateForm::Whole,
        operations: Operations::Kem(&NtruPlus::<D, G>),
        self_test_digest,
    }
}
