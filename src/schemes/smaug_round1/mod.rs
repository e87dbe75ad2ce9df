//! SMAUG as Cheon, Choe, Hong, Hong, Seong, Shin and Yi submitted it to round 1 of KpqC.
//!
//! **It must not protect data.** Key generation repeats one secret polynomial, which leaves a
//! problem in dimension 256 whatever the parameter set, and the authors have replaced these
//! parameters. It is here to reproduce a paper and to read old material.

mod encryption;
mod kem;
mod parameters;
mod sampling;

pub(crate) use self::parameters::Round1;
use super::scheme::{Container, Operations, PrivateForm, Scheme, SecretChecks, Standing};
use crate::kernels::ring::Narrow;

pub(super) static SETS: &[&Scheme] = &[&SMAUG_R1_128, &SMAUG_R1_192, &SMAUG_R1_256];

/// Round-1 SMAUG-128, which is broken.
pub static SMAUG_R1_128: Scheme =
    row::<2>("smaug-r1-128", "b2da04813abbdf53243ecf8775a9685b85a68458e75e4122722ef737288e9720");

/// Round-1 SMAUG-192, which is broken.
pub static SMAUG_R1_192: Scheme =
    row::<3>("smaug-r1-192", "d0f2b43111427c7b2cd6a85c51a8e4715a4b52f1eadcc779f1c57c47517652d4");

/// Round-1 SMAUG-256, which is broken.
pub static SMAUG_R1_256: Scheme =
    row::<5>("smaug-r1-256", "0298344d3c80624dd4af399d773aec6dc54473a2e094887db24538971aba6161");

const fn row<const K: usize>(name: &'static str, self_test_digest: &'static str) -> Scheme {
    Scheme {
        name,
        aliases: &[],
        version: "KpqC round 1",
        standing: Standing::Broken,
        category: None,
        category_note: None,
        caution: Some("its keys repeat one secret polynomial, and its authors replaced it"),
        receives_files: false,
        secret_checks: SecretChecks::Full,
        library: None,
        container: Container::Bare,
        public_len: Round1::<K>::PUBLIC_LEN,
        private_len: Round1::<K>::PRIVATE_LEN,
        private_form: PrivateForm::Whole,
        operations: Operations::Kem(&Round1::<K> { multiplier: Narrow }),
        self_test_digest,
    }
}
