//! CSIDH-512 (Castryck, Lange, Martindale, Panny and Renes, 2018), with the key space of CTIDH.
//!
//! A private key is a seed. A public key, and a shared value, is a curve's A · 2^512 mod p in 64
//! little-endian bytes, as in the reference code.

mod action;
mod blinding;
mod curve;
mod exponents;
mod isogeny;
mod polynomial;
mod primes;
#[cfg(test)]
mod tests;
mod validation;

use self::blinding::Blinding;
use self::exponents::Exponents;
use self::primes::BATCHES;
use super::contract::{Health, Keys, Nike};
use super::scheme::{Container, Operations, PrivateForm, Scheme, SecretChecks, Standing};
use crate::kernels::Backend;
use crate::kernels::field::integer::{from_le_bytes, to_le_bytes};
use crate::kernels::field::{Field, with_field};
use crate::kernels::secret::Wiped;
use crate::{Error, Random};

const SEED_LEN: usize = 32;
const CURVE_LEN: usize = 64;

/// The curve y² = x³ + x, from which every public key is reached.
pub(crate) const STARTING_CURVE: [u8; CURVE_LEN] = [0; CURVE_LEN];

/// CSIDH-512, a non-interactive key exchange. Its quantum security is disputed.
pub static CSIDH_512: Scheme = Scheme {
    name: "csidh-512",
    aliases: &[],
    version: "2018, with CTIDH keys",
    standing: Standing::Experimental,
    category: None,
    category_note: Some("its authors claimed category 1, which later quantum analyses dispute"),
    caution: Some("its quantum security is disputed"),
    receives_files: false,
    secret_checks: SecretChecks::Full,
    library: None,
    container: Container::Bare,
    public_len: CURVE_LEN,
    private_len: SEED_LEN,
    private_form: PrivateForm::Seed,
    operations: Operations::Nike(&Csidh),
    self_test_digest: "e2544ab7df26b5246b6b2cd7b72f4642168b15a8cc489a186ef2e570b59eb9c5",
};

pub(super) static SETS: &[&Scheme] = &[&CSIDH_512];

struct Csidh;

impl Keys for Csidh {
    fn stack_len(&self) -> usize {
        // NEON's elements are larger, and firmware pays for every byte.
        if cfg!(target_pointer_width = "64") { 28 << 10 } else { 24 << 10 }
    }

    fn keygen(
        &self,
        backend: Backend,
        random: &mut dyn Random,
        public: &mut [u8],
        private: &mut [u8],
        _working: &mut [u8],
    ) -> Result<(), Error> {
        random.fill(private)?;
        self.import_private(backend, private, public, &mut []).map(drop)
    }

    fn check_public(&self, backend: Backend, public: &[u8]) -> Result<(), Error> {
        with_field!(backend, |field| validation::check(field, &from_le_bytes(public)))
    }

    fn import_private(
        &self,
        backend: Backend,
        private: &[u8],
        public: &mut [u8],
        _working: &mut [u8],
    ) -> Result<Health, Error> {
        self.agree(backend, private, &STARTING_CURVE, public);
        Ok(Health::Sound)
    }
}

impl Nike for Csidh {
    fn agree(&self, backend: Backend, private: &[u8], peer: &[u8], shared: &mut [u8]) {
        with_field!(backend, |field| apply_seed(field, backend, private, peer, shared));
    }
}

/// Writes the curve that the secret `seed` leads to from the valid curve `start`.
pub(crate) fn apply_seed<F: Field>(field: F, backend: Backend, seed: &[u8], start: &[u8], end: &mut [u8]) {
    let start = from_le_bytes(start);
    // 1. Expand the seed to an exponent for each prime.
    let mut exponents = Wiped::<Exponents>::zeroed();
    exponents::expand(backend, seed, &mut exponents);
    // 2. Walk that many isogenies, with dummy steps up to the bound of each batch.
    let steps = BATCHES.each_ref().map(|batch| batch.bound);
    let mut blinding = Blinding::new(backend, seed, &start);
    end.copy_from_slice(&to_le_bytes(&action::act(field, &start, &mut exponents, steps, &mut blinding)));
}
