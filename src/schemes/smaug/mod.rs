//! SMAUG-T, release 1.2.0: a KEM with Module-LWE keys and Module-LWR ciphertexts.

mod encryption;
mod hashing;
mod kem;
mod keys;
mod message;
mod parameters;
mod schedule;

use self::message::Encoding;
use self::parameters::Parameters;
use super::scheme::{Container, DerLayout, Operations, PrivateForm, Scheme, SecretChecks, Standing};

pub(super) static SETS: &[&Scheme] = &[&SMAUG_128, &SMAUG_192, &SMAUG_256, &SMAUG_TIMER];

const MODE_1: Parameters<2> = Parameters {
    key_bits: 10,
    u_bits: 8,
    v_bits: 5,
    weight: 70,
    ephemeral_bits: 3,
    encoding: Encoding::Single,
};
const MODE_3: Parameters<3> = Parameters {
    key_bits: 11,
    u_bits: 9,
    v_bits: 4,
    weight: 88,
    ephemeral_bits: 2,
    encoding: Encoding::Single,
};
const MODE_5: Parameters<4> = Parameters {
    key_bits: 11,
    u_bits: 9,
    v_bits: 7,
    weight: 87,
    ephemeral_bits: 4,
    encoding: Encoding::Single,
};
const TIMER: Parameters<2> = Parameters { v_bits: 3, encoding: Encoding::Double, ..MODE_1 };

/// SMAUG-T128, or mode 1.
pub static SMAUG_128: Scheme = row(
    &MODE_1,
    "smaug-128",
    &["smaug-t1"],
    "1.3.6.1.4.1.22554.5.11.1",
    "6a4ceb3d39ebc9c47f85e701984b1c8ad2ac6a2d92b99bae1fcc112c212a6d23",
);

/// SMAUG-T192, or mode 3.
pub static SMAUG_192: Scheme = row(
    &MODE_3,
    "smaug-192",
    &["smaug-t3"],
    "1.3.6.1.4.1.22554.5.11.2",
    "bf81d00a53e1d1d675563bd5eeaea483615280a8be7527970aa9401822691b98",
);

/// SMAUG-T256, or mode 5.
pub static SMAUG_256: Scheme = row(
    &MODE_5,
    "smaug-256",
    &["smaug-t5"],
    "1.3.6.1.4.1.22554.5.11.3",
    "5380449015aa8d8599d08cbebc97b987d8bca883adab78cb2617237f51cf00a3",
);

/// TiMER: the keys of [`SMAUG_128`] with a shorter ciphertext.
pub static SMAUG_TIMER: Scheme = row(
    &TIMER,
    "smaug-timer",
    &["timer"],
    "1.3.6.1.4.1.22554.5.11.4",
    "8eff46714c3d937b0755fb3ee8f3a056e4a1c19094a86d56d11a969a9e9ac8bc",
);

const fn row<const K: usize>(
    parameters: &'static Parameters<K>,
    name: &'static str,
    aliases: &'static [&'static str],
    oid: &'static str,
    self_test_digest: &'static str,
) -> Scheme {
    Scheme {
        name,
        aliases,
        version: "1.2.0",
        standing: Standing::KpqcSelection,
        category: Some(2 * K as u8 - 3),
        category_note: None,
        caution: None,
        receives_files: true,
        secret_checks: SecretChecks::Full,
        library: None,
        container: Container::Der(oid, DerLayout::OctetString),
        public_len: parameters.public_len(),
        private_len: parameters.private_len(),
        private_form: PrivateForm::Whole,
        operations: Operations::Kem(parameters),
        self_test_digest,
    }
}
