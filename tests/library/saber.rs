//! Saber: known answers, implicit rejection, import checks, and two independent implementations.

use pqtool::schemes::{FIRESABER, LIGHTSABER, SABER};
use pqtool::{Backend, Error, PrivateKey, Scheme};
use sha3::{Digest, Sha3_256};

use crate::support::{Drbg, kem_known_answers, unhex, vector_file, vector_json};

struct Set {
    scheme: &'static Scheme,
    rank: usize,
    /// The largest size of a secret coefficient.
    bound: i16,
    known_answers: &'static str,
}

static SETS: [Set; 3] = [
    Set {
        scheme: &LIGHTSABER,
        rank: 2,
        bound: 5,
        known_answers: "24da94a9f0dd2a2c40d4e062f81c0dcf0c39edb1c5767d8ddaa952173ab47d01",
    },
    Set {
        scheme: &SABER,
        rank: 3,
        bound: 4,
        known_answers: "1391e5bd9f20ea099f3b22a4675c0a8b89f368237d598154128e36ac663ce7e6",
    },
    Set {
        scheme: &FIRESABER,
        rank: 4,
        bound: 3,
        known_answers: "c2ded33f357a35697650ab16d4e0545586219369ce4e52727d5a2b72631dbf60",
    },
];

const WRONG_HASH: Error = Error::InvalidPrivateKey("its public key does not match the hash stored with it");
const OUT_OF_RANGE: Error = Error::InvalidPrivateKey("a secret coefficient is out of range");
const MISMATCH: Error = Error::InvalidPrivateKey("its secret does not match its public key");

fn each_set(check: impl Fn(&Set, PrivateKey, Backend)) {
    for set in &SETS {
        for backend in Backend::variants() {
            check(set, PrivateKey::generate(set.scheme, backend, &mut Drbg::master()).unwrap(), backend);
        }
    }
}

#[test]
fn known_answers() {
    each_set(|set, _, backend| {
        let digest = kem_known_answers(set.scheme, backend, |private| private);
        assert_eq!(digest, set.known_answers, "{} on {backend:?}", set.scheme);
    });
}

#[test]
fn a_change_anywhere_in_the_ciphertext_gives_the_rejection_secret() {
    each_set(|set, key, _| {
        let z = key.as_secret_bytes().last_chunk::<32>().unwrap();
        let (mut ciphertext, _) = key.public_key().encapsulate(&mut Drbg::master()).unwrap();
        for at in (0..ciphertext.len()).rev().step_by(97).chain([0]) {
            ciphertext[at] ^= 1;
            let expected =
                Sha3_256::new().chain_update(z).chain_update(Sha3_256::digest(&ciphertext)).finalize();
            assert_eq!(
                key.decapsulate(&ciphertext).unwrap().as_bytes(),
                &expected[..],
                "{} byte {at}",
                set.scheme
            );
            ciphertext[at] ^= 1;
        }
    });
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn invalid_ciphertexts_give_the_published_secrets() {
    let vectors = vector_json("saber/implicit-rejection.json");
    each_set(|set, _, backend| {
        let vector = &vectors[set.rank - 2];
        let key = PrivateKey::from_bytes(set.scheme, backend, &unhex(&vector["sk"])).unwrap();
        let cases = vector["cases"].as_array().unwrap();
        assert_eq!(cases.len(), 6);
        for case in cases {
            let secret = key.decapsulate(&unhex(&case["ct"])).unwrap();
            assert_eq!(secret.as_bytes(), unhex(&case["ss"]), "{}: {}", set.scheme, case["comment"]);
        }
    });
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn bouncy_castle_keys_load_and_decapsulate() {
    each_set(|Set { scheme, .. }, _, backend| {
        let [private, public, ciphertext, secret] = ["key.der", "pub.der", "ct", "secret"]
            .map(|suffix| vector_file(&format!("interop/bouncy-castle/{scheme}.{suffix}")));
        // The raw keys end their DER encodings.
        let key =
            PrivateKey::from_bytes(scheme, backend, &private[private.len() - scheme.private_key_len()..])
                .unwrap();
        assert!(public.ends_with(key.public_key().as_bytes()), "{scheme}");
        assert_eq!(key.decapsulate(&ciphertext).unwrap().as_bytes(), secret, "{scheme}");
    });
}

#[test]
fn import_checks_the_public_key_against_its_hash_and_the_secret() {
    each_set(|set, key, backend| {
        let import = |bytes: &[u8]| PrivateKey::from_bytes(set.scheme, backend, bytes);
        assert_eq!(import(key.as_secret_bytes()).unwrap().public_key(), key.public_key());

        let public = 416 * set.rank..416 * set.rank + set.scheme.public_key_len();
        let (last_of_b, last_of_seed, last_of_hash) = (public.end - 33, public.end - 1, public.end + 31);
        for at in [public.start, last_of_b, last_of_seed, last_of_hash] {
            let mut bytes = key.as_secret_bytes().to_vec();
            bytes[at] ^= 1;
            assert_eq!(import(&bytes).unwrap_err(), WRONG_HASH, "{} byte {at}", set.scheme);

            let hash = Sha3_256::digest(&bytes[public.clone()]);
            bytes[public.end..][..32].copy_from_slice(&hash);
            assert_eq!(
                import(&bytes).err(),
                (at != last_of_hash).then_some(MISMATCH),
                "{} byte {at}",
                set.scheme
            );
        }
    });
}

#[test]
fn import_checks_the_range_of_every_secret_polynomial() {
    each_set(|set, key, backend| {
        for end in (1..=set.rank).map(|count| 416 * count) {
            for value in [-4096, -set.bound - 1, -set.bound, set.bound, set.bound + 1, 4095] {
                // The last coefficient of a polynomial is the top 13 bits of its last two bytes.
                let mut bytes = key.as_secret_bytes().to_vec();
                let word = bytes[..end].last_chunk_mut().unwrap();
                *word = (value << 3 | i16::from_le_bytes(*word) & 7).to_le_bytes();
                let expected = match value.abs() > set.bound {
                    true => Some(OUT_OF_RANGE),
                    false => (bytes != key.as_secret_bytes()).then_some(MISMATCH),
                };
                assert_eq!(
                    PrivateKey::from_bytes(set.scheme, backend, &bytes).err(),
                    expected,
                    "{} {value}",
                    set.scheme
                );
            }
        }
    });
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn keys_and_ciphertexts_pass_both_ways_with_pqcrypto_saber() {
    use pqcrypto_traits::kem::{Ciphertext, PublicKey, SecretKey, SharedSecret};

    macro_rules! both_ways {
        ($scheme:expr, $peer:ident) => {
            for backend in Backend::variants() {
                use pqcrypto_saber::$peer::{decapsulate, encapsulate, keypair};
                let (their_public, their_private) = keypair();
                let theirs = PrivateKey::from_bytes($scheme, backend, their_private.as_bytes()).unwrap();
                assert_eq!(theirs.public_key().as_bytes(), their_public.as_bytes());

                let mut random = Drbg::master();
                for key in [theirs, PrivateKey::generate($scheme, backend, &mut random).unwrap()] {
                    let (sent, ciphertext) =
                        encapsulate(&PublicKey::from_bytes(key.public_key().as_bytes()).unwrap());
                    assert_eq!(key.decapsulate(ciphertext.as_bytes()).unwrap().as_bytes(), sent.as_bytes());

                    let (ciphertext, sent) = key.public_key().encapsulate(&mut random).unwrap();
                    let private = SecretKey::from_bytes(key.as_secret_bytes()).unwrap();
                    let received = decapsulate(&Ciphertext::from_bytes(&ciphertext).unwrap(), &private);
                    assert_eq!(received.as_bytes(), sent.as_bytes());
                }
            }
        };
    }
    both_ways!(&LIGHTSABER, lightsaber);
    both_ways!(&SABER, saber);
    both_ways!(&FIRESABER, firesaber);
}
