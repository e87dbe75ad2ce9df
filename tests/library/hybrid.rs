//! The hybrids against their definition, rebuilt from other libraries and the inner KEM alone.

#![cfg(feature = "standards")]

use curve25519_dalek::MontgomeryPoint;
use curve25519_dalek::constants::EIGHT_TORSION;
use pqtool::{Backend, Error, PrivateKey, PublicKey, Scheme, schemes};
use sha3::{Digest, Sha3_256};
use shake::{ExtendableOutput, Shake256, Update, XofReader};

use crate::support::{Drbg, Fixed};

/// Each hybrid, and the KEM inside it.
fn hybrids() -> Vec<(&'static Scheme, &'static Scheme)> {
    let inner = |hybrid: &Scheme| schemes::by_name(hybrid.name().strip_suffix("-x25519")?);
    let found = Vec::from_iter(schemes::all().filter_map(|hybrid| Some((hybrid, inner(hybrid)?))));
    assert!(!found.is_empty());
    found
}

fn generate(scheme: &'static Scheme, backend: Backend, seed: u8) -> PrivateKey {
    PrivateKey::generate(scheme, backend, &mut Fixed(&[seed; 32])).unwrap()
}

#[test]
fn keys_ciphertexts_and_secrets_follow_the_definition() {
    for (hybrid, inner) in hybrids() {
        for (backend, seed) in Backend::variants().flat_map(|backend| (0..8).map(move |seed| (backend, seed)))
        {
            let label = [b"pqtool-hybrid-v1", hybrid.name().as_bytes(), &[0]].concat();
            let mut stream = [0; 1024];
            Shake256::default().chain(&label).chain([seed; 32]).finalize_xof().read(&mut stream);
            let (scalar, inner_draws) = stream.split_first_chunk().unwrap();
            let inner_key = PrivateKey::generate(inner, backend, &mut Fixed(inner_draws)).unwrap();
            let point = MontgomeryPoint::mul_base_clamped(*scalar);
            let public = [inner_key.public_key().as_bytes(), &point.0].concat();

            let mut random = Drbg::new(&[seed; 48]);
            let (inner_ciphertext, inner_secret) = inner_key.public_key().encapsulate(&mut random).unwrap();
            let ephemeral: [u8; 32] = random.draw(32).try_into().unwrap();
            let ciphertext =
                [&inner_ciphertext[..], &MontgomeryPoint::mul_base_clamped(ephemeral).0].concat();
            let agreed = point.mul_clamped(ephemeral).0;
            let secret =
                Sha3_256::digest([inner_secret.as_bytes(), &agreed, &ciphertext, &public, &label].concat());

            let key = generate(hybrid, backend, seed);
            assert_eq!((key.as_secret_bytes(), key.public_key().as_bytes()), (&[seed; 32][..], &public[..]));
            let (sent, shared) = key.public_key().encapsulate(&mut Drbg::new(&[seed; 48])).unwrap();
            assert_eq!((&sent, shared.as_bytes()), (&ciphertext, &secret[..]), "{hybrid} on {backend:?}");
            let imported = PrivateKey::from_bytes(hybrid, backend, &[seed; 32]).unwrap();
            assert_eq!(imported.decapsulate(&ciphertext), Ok(shared));
        }
    }
}

#[test]
fn a_change_to_either_half_of_a_ciphertext_loses_the_secret() {
    for (hybrid, _) in hybrids() {
        let key = generate(hybrid, Backend::detect(), 1);
        let (ciphertext, secret) = key.public_key().encapsulate(&mut Drbg::master()).unwrap();
        // X25519 ignores the last bit, so only the combiner's hash notices that one.
        for (at, bit) in [(0, 1), (ciphertext.len() - 32, 1), (ciphertext.len() - 1, 0x80)] {
            let mut changed = ciphertext.clone();
            changed[at] ^= bit;
            match key.decapsulate(&changed) {
                Ok(other) => assert_ne!(other, secret),
                Err(error) => assert_eq!((error, at), (Error::CiphertextRejected, 0)),
            }
        }
    }
}

#[test]
fn points_of_low_order_are_refused_in_keys_and_ciphertexts() {
    for (hybrid, _) in hybrids() {
        let key = generate(hybrid, Backend::detect(), 2);
        let (ciphertext, _) = key.public_key().encapsulate(&mut Drbg::master()).unwrap();
        for point in EIGHT_TORSION.map(|point| point.to_montgomery().0) {
            let ending_in_it = |bytes: &[u8]| [&bytes[..bytes.len() - 32], &point].concat();
            let public =
                PublicKey::from_bytes(hybrid, Backend::detect(), &ending_in_it(key.public_key().as_bytes()));
            assert!(matches!(public, Err(Error::InvalidPublicKey(_))));
            assert!(matches!(key.decapsulate(&ending_in_it(&ciphertext)), Err(Error::InvalidCiphertext(_))));
        }
    }
}
