//! Hybrids of a KEM and X25519, which are secure while either half is. Each is one row here.

mod combiner;

use self::combiner::{DOMAIN, Hybrid, POINT_LEN, SEED_LEN};
use super::ntru_plus::NTRU_PLUS_864;
use super::scheme::{Container, Operations, PrivateForm, Scheme, SecretChecks, Standing};
use super::smaug::SMAUG_192;

pub(super) static SETS: &[&Scheme] = &[&SMAUG_192_X25519, &NTRU_PLUS_864_X25519];

/// SMAUG-T192 with X25519.
pub static SMAUG_192_X25519: Scheme = row(
    &Hybrid::new("smaug-192-x25519", &SMAUG_192),
    "abba5373d3df64d707e796a67cf0920e7fe8ac6e94bfd0ea7be5589697b95cae",
);

/// NTRU+864 with X25519. Like NTRU+, it rejects a damaged ciphertext explicitly.
pub static NTRU_PLUS_864_X25519: Scheme = row(
    &Hybrid::new("ntru-plus-864-x25519", &NTRU_PLUS_864),
    "b901e819f0bf738e055f501abaf8a28062631d7b9fd0f6c2c67e079a60061cbb",
);

const fn row(hybrid: &'static Hybrid, self_test_digest: &'static str) -> Scheme {
    Scheme {
        name: hybrid.name,
        aliases: &[],
        version: DOMAIN,
        standing: Standing::Hybrid,
        category: hybrid.inner.category,
        category_note: Some("the category is that of its post-quantum half"),
        caution: None,
        receives_files: true,
        // Importing a seed is the inner key generation, with its samplers.
        secret_checks: SecretChecks::UnderOneKey,
        library: None,
        container: Container::Bare,
        public_len: hybrid.inner.public_len + POINT_LEN,
        private_len: SEED_LEN,
        private_form: PrivateForm::Seed,
        operations: Operations::Kem(hybrid),
        self_test_digest,
    }
}
