//! Saber, round 3: a KEM on module learning with rounding, by Basso, Bermudo Mera, D'Anvers,
//! Karmakar, Sinha Roy, Van Beirendonck and Vercauteren.

mod encryption;
mod kem;
mod matrix;
mod parameters;
mod schedule;
mod secret;

pub(crate) use self::parameters::Saber;
use super::scheme::{Container, DerLayout, Operations, PrivateForm, Scheme, SecretChecks, Standing};
use crate::kernels::ring::{Narrow, Wide};

pub(super) static SETS: &[&Scheme] = &[&LIGHTSABER, &SABER, &FIRESABER];

/// LightSaber, which claims NIST category 1.
pub static LIGHTSABER: Scheme = row::<2>(
    "lightsaber",
    "1.3.6.1.4.1.22554.5.3.7",
    "7cfe4f5c47461ca4a905dad7cdbf4f9e4d5cd3ca5013179a47447bcef3727dde",
);

/// Saber, which claims NIST category 3.
pub static SABER: Scheme = row::<3>(
    "saber",
    "1.3.6.1.4.1.22554.5.3.8",
    "89d269575f5c56de273275be1c430300afc7646a4331e3bceb61e9f4b7f9537c",
);

/// FireSaber, which claims NIST category 5.
pub static FIRESABER: Scheme = row::<4>(
    "firesaber",
    "1.3.6.1.4.1.22554.5.3.9",
    "8ee4c04def7796f38c0862be39226108f0939ee492d2758339a3c63ee7ffe8e3",
);

const fn row<const L: usize>(
    name: &'static str,
    oid: &'static str,
    self_test_digest: &'static str,
) -> Scheme {
    Scheme {
        name,
        aliases: &[],
        version: "round 3",
        standing: Standing::NistFinalist,
        category: Some(2 * L as u8 - 3),
        category_note: None,
        caution: None,
        receives_files: true,
        secret_checks: SecretChecks::Full,
        library: None,
        container: Container::Der(oid, DerLayout::PublicInSequence),
        public_len: Saber::<L>::PUBLIC_LEN,
        private_len: Saber::<L>::PRIVATE_LEN,
        private_form: PrivateForm::Whole,
        operations: Operations::Kem(&Saber::<L> { modulo_q: Wide, modulo_p: Narrow }),
        self_test_digest,
    }
}
