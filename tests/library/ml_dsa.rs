//! ML-DSA against NIST's key vectors and the `ml-dsa` crate, and on the rare paths that those vectors miss.

#![cfg(feature = "standards")]
// The crate prefers seeds, but expanded keys are what these tests alter.
#![allow(deprecated)]

use ml_dsa::{ExpandedSigningKey, MlDsa44, MlDsa65, MlDsa87, MlDsaParams, Signature, VerifyingKey};
use pqtool::schemes::{ML_DSA_44, ML_DSA_65, ML_DSA_87, by_name};
use pqtool::{Backend, Error, PrivateKey, PublicKey, Scheme};

use crate::support::{Drbg, Fixed, unhex, vector_json};

/// A parameter set as FIPS 204 gives it, and the crate's operations on it.
struct Set {
    scheme: &'static Scheme,
    rows: usize,
    most_hints: usize,
    challenge_len: usize,
    response_bits: usize,
    beta: u32,
    /// From a seed to the public and the expanded key.
    keys: fn(&[u8]) -> [Vec<u8>; 2],
    /// Deterministically, with an expanded key.
    sign: fn(&[u8], &[u8]) -> Vec<u8>,
    verify: Verify,
}

/// From a public key, a message and a signature to the verdict, or nothing if the signature is malformed.
type Verify = fn(&[u8], &[u8], &[u8]) -> Option<bool>;

impl Set {
    fn of<P: MlDsaParams>(scheme: &'static Scheme, sizes: [usize; 4], beta: u32) -> Self {
        let [rows, most_hints, challenge_len, response_bits] = sizes;
        Self {
            scheme,
            rows,
            most_hints,
            challenge_len,
            response_bits,
            beta,
            keys: |seed| {
                let key = ExpandedSigningKey::<P>::from_seed(seed.try_into().unwrap());
                [key.verifying_key().encode().to_vec(), key.to_expanded().to_vec()]
            },
            sign: |key, message| {
                let key = ExpandedSigningKey::<P>::from_expanded(key.try_into().unwrap());
                key.sign_deterministic(message, b"").unwrap().encode().to_vec()
            },
            verify: |public, message, signature| {
                let signature = Signature::<P>::decode(signature.try_into().unwrap())?;
                Some(
                    VerifyingKey::<P>::decode(public.try_into().unwrap())
                        .verify_with_context(message, b"", &signature),
                )
            },
        }
    }

    fn all() -> [Self; 3] {
        [
            Self::of::<MlDsa44>(&ML_DSA_44, [4, 80, 32, 18], 78),
            Self::of::<MlDsa65>(&ML_DSA_65, [6, 55, 48, 20], 196),
            Self::of::<MlDsa87>(&ML_DSA_87, [8, 75, 64, 20], 120),
        ]
    }

    fn key(&self, backend: Backend, bytes: &[u8]) -> PrivateKey {
        PrivateKey::from_bytes(self.scheme, backend, bytes).unwrap()
    }

    /// The crate's verdict, which every back end must share.
    fn verdict(&self, public: &[u8], message: &[u8], signature: &[u8]) -> Option<bool> {
        let expected = (self.verify)(public, message, signature);
        for backend in Backend::available() {
            let ours = match PublicKey::from_bytes(self.scheme, backend, public)
                .unwrap()
                .verify(message, b"", signature)
            {
                Ok(()) => Some(true),
                Err(Error::SignatureMismatch) => Some(false),
                Err(Error::MalformedSignature(_)) => None,
                Err(other) => panic!("{other}"),
            };
            assert_eq!(ours, expected, "{} on {backend:?}", self.scheme);
        }
        expected
    }

    /// A public key, and its signature of the empty message.
    fn sample(&self) -> (Vec<u8>, Vec<u8>) {
        let key = self.key(Backend::detect(), &SEED);
        (key.public_key().as_bytes().to_vec(), signed(&key, b"").unwrap())
    }
}

const SEED: [u8; 32] = [7; 32];

fn signed(key: &PrivateKey, message: &[u8]) -> Result<Vec<u8>, Error> {
    key.sign(message, b"", &mut Fixed(&[0; 32]))
}

#[test]
#[ignore = "needs the published vectors"]
fn nist_keys_are_reproduced() {
    let mut count = 0;
    for group in vector_json("nist/ml-dsa-key-gen.json.gz")["testGroups"].as_array().unwrap() {
        let scheme = by_name(group["parameterSet"].as_str().unwrap()).unwrap();
        for case in group["tests"].as_array().unwrap() {
            let [seed, public, expanded] = ["seed", "pk", "sk"].map(|field| unhex(&case[field]));
            for backend in Backend::variants() {
                let key = PrivateKey::generate(scheme, backend, &mut Fixed(&seed)).unwrap();
                let imported = PrivateKey::from_bytes(scheme, backend, &expanded).unwrap();
                assert!([&key, &imported].iter().all(|key| key.public_key().as_bytes() == public));
                // Equal signatures show that the seed expands to this K, s1, s2 and t0.
                assert!(signed(&key, b"").unwrap() == signed(&imported, b"").unwrap());
            }
            count += 1;
        }
    }
    assert_eq!(count, 75);
}

#[test]
fn a_secret_that_needs_a_third_block_of_its_stream_agrees_with_the_crate() {
    // About one seed in 13,000 has such a polynomial.
    let mut seed = [0; 32];
    seed[..2].copy_from_slice(&10063u16.to_le_bytes());
    let [_, set, _] = Set::all();
    for backend in Backend::variants() {
        assert!(set.key(backend, &seed).public_key().as_bytes() == (set.keys)(&seed)[0]);
    }
}

#[test]
fn a_signature_may_have_exactly_the_most_hints() {
    // The first two-byte messages whose signatures do.
    for (set, message) in Set::all().iter().zip([605u16, 388, 3177]) {
        let ([public, expanded], message) = ((set.keys)(&SEED), message.to_le_bytes());
        let expected = (set.sign)(&expanded, &message);
        assert_eq!(usize::from(expected[expected.len() - 1]), set.most_hints);
        assert!(
            Backend::variants()
                .all(|backend| signed(&set.key(backend, &SEED), &message).unwrap() == expected)
        );
        assert_eq!(set.verdict(&public, &message, &expected), Some(true));
    }
}

#[test]
fn a_hint_has_one_encoding() {
    for set in Set::all() {
        let (public, signature) = set.sample();
        let (most, start) = (set.most_hints as u8, signature.len() - set.most_hints - set.rows);
        let verdict = |places: &[u8], first_end: u8, other_ends: u8| {
            let mut hint = places.to_vec();
            hint.resize(set.most_hints, 0);
            hint.push(first_end);
            hint.resize(set.most_hints + set.rows, other_ends);
            set.verdict(&public, b"", &[&signature[..start], &hint].concat())
        };
        let full = Vec::from_iter(0..most);
        for (places, first_end, other_ends) in
            [(&[][..], 0, 0), (&[0, 255], 2, 2), (&[9, 9], 1, 2), (&full, most, most)]
        {
            assert_eq!(verdict(places, first_end, other_ends), Some(false));
        }
        for (fault, places, first_end, other_ends) in [
            ("out of order", &[9, 8][..], 2, 2),
            ("repeated", &[9, 9], 2, 2),
            ("padding counted as places", &[], 0, 2),
            ("padding that is not zero", &[1, 2], 1, 1),
            ("a row that ends before it starts", &[1, 2], 2, 1),
            ("one too many", &full, most, most + 1),
            ("far too many", &full, 255, 255),
        ] {
            assert_eq!(verdict(places, first_end, other_ends), None, "{fault}");
        }
    }
}

#[test]
fn a_response_is_refused_from_its_bound_on() {
    for set in Set::all() {
        let (public, signature) = set.sample();
        let (bits, end) = (set.response_bits, signature.len() - set.most_hints - set.rows);
        // A field holds γ1 − z.
        let (least, most) = (set.beta, (1 << bits) - set.beta);
        for start in [8 * set.challenge_len, 8 * end - bits] {
            for (field, verdict) in
                [(0, None), (least, None), (least + 1, Some(false)), (most - 1, Some(false)), (most, None)]
            {
                let mut changed = signature.clone();
                for bit in 0..bits {
                    let (byte, shift) = (&mut changed[(start + bit) / 8], (start + bit) % 8);
                    *byte = *byte & !(1 << shift) | ((field >> bit & 1) as u8) << shift;
                }
                assert_eq!(set.verdict(&public, b"", &changed), verdict, "{field}");
            }
        }
    }
}

#[test]
fn damaged_signatures_and_extreme_public_keys_get_the_crates_verdict() {
    let mut random = Drbg::master();
    for set in Set::all() {
        let (public, signature) = set.sample();
        let hints = signature.len() - set.most_hints - set.rows;
        for (start, end) in
            [(0, set.challenge_len), (set.challenge_len, hints), (hints, signature.len())].repeat(5)
        {
            let (mut damaged, draw) = (signature.clone(), random.draw(3));
            damaged[start + usize::from(u16::from_le_bytes([draw[0], draw[1]])) % (end - start)] ^=
                1 << (draw[2] % 8);
            assert_ne!(set.verdict(&public, b"", &damaged), Some(true));
        }
        // Every string is a public key, and all ones make t1·2^d equal to q − 1.
        for byte in [0, 0xff] {
            assert_eq!(set.verdict(&vec![byte; public.len()], b"", &signature), Some(false));
        }
    }
}

#[test]
fn an_expanded_key_is_checked() {
    for set in Set::all() {
        let [public, expanded] = (set.keys)(&SEED);
        let shorts_end = expanded.len() - 416 * set.rows;
        for backend in Backend::available() {
            assert!(set.key(backend, &expanded).public_key().as_bytes() == public);
            // ρ, tr, and the first and last of the short coefficients.
            for (at, cause) in [(0, "hash"), (127, "hash"), (128, "range"), (shorts_end - 1, "range")] {
                let mut damaged = expanded.clone();
                damaged[at] = if cause == "range" { 0xff } else { !damaged[at] };
                let error = PrivateKey::from_bytes(set.scheme, backend, &damaged).unwrap_err();
                assert!(
                    matches!(error, Error::InvalidPrivateKey(reason) if reason.contains(cause)),
                    "{error}"
                );
            }
        }
    }
}
