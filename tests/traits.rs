//! The library through other crates' traits.

use std::io;

use pqtool::schemes::{HAETAE_2, SMAUG_128};
use pqtool::{Backend, Error, FromRng, PrivateKey, SystemRandom};
use signature::{Keypair, RandomizedSigner, Signer, Verifier};

/// Gives one byte again and again, or fails.
struct Constant(Option<u8>);

impl rand_core::TryRng for Constant {
    type Error = std::fmt::Error;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        Err(std::fmt::Error)
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        Err(std::fmt::Error)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        self.0.map(|byte| bytes.fill(byte)).ok_or(std::fmt::Error)
    }
}

impl rand_core::TryCryptoRng for Constant {}

fn key(scheme: &'static pqtool::Scheme, byte: Option<u8>) -> Result<PrivateKey, Error> {
    PrivateKey::generate(scheme, Backend::detect(), &mut FromRng(Constant(byte)))
}

#[test]
fn a_generator_decides_the_key_and_its_failure_is_reported() {
    let [a, same, other] = [1, 1, 2].map(|byte| key(&SMAUG_128, Some(byte)).unwrap());
    assert_eq!(a.public_key(), same.public_key());
    assert_ne!(a.public_key(), other.public_key());
    assert_eq!(key(&SMAUG_128, None).err(), Some(Error::Random));
}

#[test]
fn the_signature_traits_use_the_empty_context() {
    let signer = key(&HAETAE_2, Some(1)).unwrap();
    let (public, signature) = (signer.verifying_key(), signer.try_sign(b"message").unwrap());
    assert_eq!(public.verify(b"message", b"", &signature), Ok(()));
    assert!(Verifier::verify(&public, b"message", &signature).is_ok());
    assert!(Verifier::verify(&public, b"another", &signature).is_err());
    assert!(key(&SMAUG_128, Some(1)).unwrap().try_sign(b"message").is_err());

    let mut deterministic = signer.signer(b"").unwrap();
    deterministic.update(b"message");
    assert_eq!(
        signer.try_sign_with_rng(&mut Constant(Some(0)), b"message").ok(),
        deterministic.sign_deterministically().ok()
    );
}

#[test]
fn a_message_can_be_copied_into_a_signer_and_a_verifier() {
    let (key, message) = (key(&HAETAE_2, Some(1)).unwrap(), vec![7; 100_000]);
    let mut signer = key.signer(b"context").unwrap();
    io::copy(&mut message.as_slice(), &mut signer).unwrap();
    let signature = signer.sign(&mut SystemRandom).unwrap();
    assert_eq!(key.public_key().verify(&message, b"context", &signature), Ok(()));
    let mut verifier = key.public_key().verifier(b"context").unwrap();
    io::copy(&mut message.as_slice(), &mut verifier).unwrap();
    assert_eq!(verifier.verify(&signature), Ok(()));
}
