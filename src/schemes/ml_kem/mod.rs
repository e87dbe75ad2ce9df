//! ML-KEM (FIPS 203).
//!
//! A private key is the seed d ‖ z, or the expanded key dk that other tools write. The working key is dk.

mod encryption;
mod expansion;
mod kem;
pub(super) mod parameters;

use parameters::{Parameters, SET_512, SET_768, SET_1024};

use super::contract::{Health, Kem, Keys, draw};
use super::scheme::{Container, DerLayout, Operations, PrivateForm, SecretChecks};
use crate::{Backend, Error, Random, Scheme, Standing};

const SEED_LEN: usize = 64;

/// `ml-kem-512`, as in FIPS 203.
pub static ML_KEM_512: Scheme = row(
    "ml-kem-512",
    "2.16.840.1.101.3.4.4.1",
    &SET_512,
    "e3479087f5c8e21e3bc2aa4812c2d61a2d407aee845cb6644a4a2ab893bc47ac",
);

/// `ml-kem-768`, as in FIPS 203.
pub static ML_KEM_768: Scheme = row(
    "ml-kem-768",
    "2.16.840.1.101.3.4.4.2",
    &SET_768,
    "f64f2f30b840f258ed799fb30a3234d3eb4f083b7448f58a5102d91e51db75bc",
);

/// `ml-kem-1024`, as in FIPS 203.
pub static ML_KEM_1024: Scheme = row(
    "ml-kem-1024",
    "2.16.840.1.101.3.4.4.3",
    &SET_1024,
    "6c8552078c590680dfda76da4eaab39261e673f29cb3a300e29399e08bef49be",
);

pub(super) static SETS: &[&Scheme] = &[&ML_KEM_512, &ML_KEM_768, &ML_KEM_1024];

const fn row<const K: usize>(
    name: &'static str,
    oid: &'static str,
    parameters: &'static Parameters<K>,
    self_test_digest: &'static str,
) -> Scheme {
    Scheme {
        name,
        aliases: &[],
        version: "FIPS 203",
        standing: Standing::NistStandard,
        category: Some(2 * K as u8 - 3),
        category_note: None,
        caution: None,
        receives_files: true,
        secret_checks: SecretChecks::UnderOneKey,
        library: None,
        container: Container::Der(oid, DerLayout::SeedOrExpanded),
        public_len: Parameters::<K>::PUBLIC_LEN,
        private_len: SEED_LEN,
        private_form: PrivateForm::SeedOrExpanded(Parameters::<K>::EXPANDED_LEN),
        operations: Operations::Kem(parameters),
        self_test_digest,
    }
}

impl<const K: usize> Keys for Parameters<K> {
    fn stack_len(&self) -> usize {
        (12 + 8 * K) << 10
    }

    fn working_len(&self) -> usize {
        Self::EXPANDED_LEN
    }

    /// Algorithm 19, ML-KEM.KeyGen.
    fn keygen(
        &self,
        backend: Backend,
        random: &mut dyn Random,
        public: &mut [u8],
        private: &mut [u8],
        working: &mut [u8],
    ) -> Result<(), Error> {
        let (d, z) = private.split_at_mut(32);
        random.fill(d)?;
        random.fill(z)?;
        self.generate(backend, private, public, working);
        Ok(())
    }

    fn check_public(&self, backend: Backend, public: &[u8]) -> Result<(), Error> {
        self.check_modulus(backend, public)
    }

    fn import_private(
        &self,
        backend: Backend,
        private: &[u8],
        public: &mut [u8],
        working: &mut [u8],
    ) -> Result<Health, Error> {
        if private.len() == SEED_LEN {
            self.generate(backend, private, public, working);
        } else {
            self.check_expanded(backend, private, public)?;
            working.copy_from_slice(private);
        }
        Ok(Health::Sound)
    }
}

impl<const K: usize> Kem for Parameters<K> {
    fn ciphertext_len(&self) -> usize {
        self.ciphertext_bytes()
    }

    /// Algorithm 20, ML-KEM.Encaps.
    fn encaps(
        &self,
        backend: Backend,
        public: &[u8],
        random: &mut dyn Random,
        ciphertext: &mut [u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        self.encapsulate(backend, public, &*draw::<32>(random)?, ciphertext, secret);
        Ok(())
    }

    /// Algorithm 21, ML-KEM.Decaps.
    fn decaps(
        &self,
        backend: Backend,
        key: &[u8],
        ciphertext: &[u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        self.decapsulate(backend, key, ciphertext, secret);
        Ok(())
    }
}
