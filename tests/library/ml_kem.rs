//! ML-KEM against NIST's vectors and the `ml-kem` crate, and on the paths that neither reaches by chance.

use ml_kem::{Decapsulate, KeyExport};
use pqtool::schemes::{ML_KEM_512, ML_KEM_768, ML_KEM_1024};
use pqtool::{Backend, Error, PrivateKey, PublicKey, Scheme, schemes};
use sha3::{Digest, Sha3_256};
use shake::{ExtendableOutput, Shake128, Shake256, Update, XofReader};

use crate::support::{Fixed, unhex, vector_json};

/// The crate, on raw bytes.
struct Oracle {
    scheme: &'static Scheme,
    /// The public and the expanded key of a seed.
    keys: fn(&[u8]) -> [Vec<u8>; 2],
    /// The ciphertext and secret for a public key and a message.
    encapsulate: fn(&[u8], &[u8]) -> [Vec<u8>; 2],
    /// The secret for an expanded key and a ciphertext.
    decapsulate: fn(&[u8], &[u8]) -> Vec<u8>,
}

// The crate prefers seeds, but expanded keys exist and must load.
#[allow(deprecated)]
static ORACLES: [Oracle; 3] = {
    use ml_kem::{DecapsulationKey, EncapsulationKey, ExpandedKeyEncoding};
    macro_rules! oracle {
        ($scheme:ident, $set:ty) => {
            Oracle {
                scheme: &$scheme,
                keys: |seed| {
                    let key = DecapsulationKey::<$set>::from_seed(seed.try_into().unwrap());
                    [key.encapsulation_key().to_bytes().to_vec(), key.to_expanded_bytes().to_vec()]
                },
                encapsulate: |public, message| {
                    let key = EncapsulationKey::<$set>::new(public.try_into().unwrap()).unwrap();
                    let (ciphertext, secret) = key.encapsulate_deterministic(message.try_into().unwrap());
                    [ciphertext.to_vec(), secret.to_vec()]
                },
                decapsulate: |expanded, ciphertext| {
                    let key = DecapsulationKey::<$set>::from_expanded(expanded.try_into().unwrap()).unwrap();
                    key.decapsulate(ciphertext.try_into().unwrap()).to_vec()
                },
            }
        };
    }
    [
        oracle!(ML_KEM_512, ml_kem::MlKem512),
        oracle!(ML_KEM_768, ml_kem::MlKem768),
        oracle!(ML_KEM_1024, ml_kem::MlKem1024),
    ]
};

fn xof<X: Default + Update + ExtendableOutput>(parts: &[&[u8]], length: usize) -> Vec<u8> {
    let mut output = vec![0; length];
    X::default().chain(parts.concat()).finalize_xof().read(&mut output);
    output
}

fn encapsulate(key: &PublicKey, message: &[u8]) -> [Vec<u8>; 2] {
    let (ciphertext, secret) = key.encapsulate(&mut Fixed(message)).unwrap();
    [ciphertext, secret.as_bytes().to_vec()]
}

fn coefficient(bytes: &[u8], index: usize) -> u16 {
    u16::from_le_bytes([bytes[3 * index / 2], bytes[3 * index / 2 + 1]]) >> (index % 2 * 4) & 0xfff
}

fn set_coefficient(bytes: &mut [u8], index: usize, value: u16) {
    let change = ((coefficient(bytes, index) ^ value) << (index % 2 * 4)).to_le_bytes();
    bytes[3 * index / 2] ^= change[0];
    bytes[3 * index / 2 + 1] ^= change[1];
}

fn rank(scheme: &Scheme) -> usize {
    scheme.public_key_len() / 384
}

/// Whether three blocks of SHAKE128 are too few for some entry of the key's matrix.
fn is_unlucky(public: &PublicKey) -> bool {
    let rank = rank(public.scheme()) as u8;
    (0..rank * rank).any(|entry| {
        let rho = public.as_bytes().last_chunk::<32>().unwrap();
        let stream = xof::<Shake128>(&[rho, &[entry / rank, entry % rank]], 504);
        (0..336).filter(|&index| coefficient(&stream, index) < 3329).count() < 256
    })
}

/// Runs `check` on every case of one of NIST's files, on every variant, and returns their number.
fn nist_cases(
    file: &str,
    check: impl Fn(&'static Scheme, Backend, &dyn Fn(&str) -> Option<Vec<u8>>),
) -> usize {
    let mut cases = 0;
    for group in vector_json(&format!("nist/{file}.json.gz"))["testGroups"].as_array().unwrap() {
        let scheme = schemes::by_name(group["parameterSet"].as_str().unwrap()).unwrap();
        for case in group["tests"].as_array().unwrap() {
            let field = |name: &str| case.get(name).or(group.get(name)).map(unhex);
            Backend::variants().for_each(|backend| check(scheme, backend, &field));
            cases += 1;
        }
    }
    cases
}

#[test]
#[ignore = "needs $PQTOOL_VECTORS"]
fn nists_keys_are_generated() {
    let cases = nist_cases("ml-kem-key-gen", |scheme, backend, field| {
        let [d, z, ek, dk] = ["d", "z", "ek", "dk"].map(|name| field(name).unwrap());
        let key = PrivateKey::generate(scheme, backend, &mut Fixed(&[d, z].concat())).unwrap();
        assert_eq!(key.public_key().as_bytes(), ek, "{scheme} on {backend:?}");
        assert_eq!(PrivateKey::from_bytes(scheme, backend, &dk).unwrap().public_key().as_bytes(), ek);
        #[cfg(feature = "cli")]
        assert_eq!(pqtool::lab::probes::working_key(&key), dk, "{scheme} on {backend:?}");
    });
    assert_eq!(cases, 75);
}

#[test]
#[ignore = "needs $PQTOOL_VECTORS"]
fn nists_ciphertexts_are_made_and_opened() {
    let cases = nist_cases("ml-kem-encap-decap", |scheme, backend, field| {
        let [dk, c, k] = ["dk", "c", "k"].map(|name| field(name).unwrap());
        let key = PrivateKey::from_bytes(scheme, backend, &dk).unwrap();
        assert_eq!(key.decapsulate(&c).unwrap().as_bytes(), k, "{scheme} on {backend:?}");
        if let Some(m) = field("m") {
            let public = PublicKey::from_bytes(scheme, backend, &field("ek").unwrap()).unwrap();
            assert_eq!(encapsulate(&public, &m), [c, k], "{scheme} on {backend:?}");
        }
    });
    assert_eq!(cases, 105);
}

/// Each round makes a key, encapsulates, and decapsulates that ciphertext, one with a bit flipped and a random one.
#[test]
fn fifty_rounds_agree_with_the_crate() {
    for oracle @ &Oracle { scheme, .. } in &ORACLES {
        let mut unlucky = 0;
        for round in 0..50_u32 {
            let stream = xof::<Shake128>(&[&round.to_le_bytes()], 96 + scheme.ciphertext_len().unwrap());
            let (seed, message, random) = (&stream[..64], &stream[64..96], &stream[96..]);
            let [public, expanded] = (oracle.keys)(seed);
            let sent = (oracle.encapsulate)(&public, message);
            let mut damaged = sent[0].clone();
            damaged[97 * round as usize % random.len()] ^= 1 << (round % 8);
            let rejections = [&damaged[..], random].map(|bad| (bad, (oracle.decapsulate)(&expanded, bad)));

            for backend in Backend::variants() {
                let at = format!("{scheme}, round {round}, on {backend:?}");
                let key = PrivateKey::generate(scheme, backend, &mut Fixed(seed)).unwrap();
                assert_eq!([key.public_key().as_bytes(), key.as_secret_bytes()], [&public, seed], "{at}");
                assert_eq!(encapsulate(key.public_key(), message), sent, "{at}");
                assert_eq!(key.decapsulate(&sent[0]).unwrap().as_bytes(), sent[1], "{at}");
                for (ciphertext, secret) in &rejections {
                    assert_eq!(key.decapsulate(ciphertext).unwrap().as_bytes(), secret, "{at}");
                }
                unlucky += u32::from(backend == Backend::PORTABLE && is_unlucky(key.public_key()));
            }
        }
        assert!(unlucky > 0, "no key of {scheme} needed a fourth block");
    }
}

#[test]
fn extreme_keys_and_ciphertexts_agree_with_the_crate() {
    for oracle @ &Oracle { scheme, .. } in &ORACLES {
        let [mut public, expanded] = (oracle.keys)(&[1; 64]);
        for (value, byte) in [(0, 0), (1664, 0x88), (3328, 0xff)] {
            (0..256 * rank(scheme)).for_each(|index| set_coefficient(&mut public, index, value));
            let ciphertext = vec![byte; scheme.ciphertext_len().unwrap()];
            let sent = (oracle.encapsulate)(&public, &[byte; 32]);
            let received = (oracle.decapsulate)(&expanded, &ciphertext);
            for backend in Backend::variants() {
                assert_eq!(
                    encapsulate(&PublicKey::from_bytes(scheme, backend, &public).unwrap(), &[byte; 32]),
                    sent
                );
                let key = PrivateKey::from_bytes(scheme, backend, &expanded).unwrap();
                assert_eq!(key.decapsulate(&ciphertext).unwrap().as_bytes(), received);
            }
        }
    }
}

#[test]
fn a_change_to_any_byte_of_a_ciphertext_is_rejected() {
    let key = PrivateKey::from_bytes(&ML_KEM_512, Backend::detect(), &[[1; 32], [2; 32]].concat()).unwrap();
    let [ciphertext, _] = encapsulate(key.public_key(), &[3; 32]);
    for place in 0..ciphertext.len() {
        let mut damaged = ciphertext.clone();
        damaged[place] ^= 1;
        assert_eq!(key.decapsulate(&damaged).unwrap().as_bytes(), xof::<Shake256>(&[&[2; 32], &damaged], 32));
    }
}

#[test]
fn a_public_key_with_a_value_of_q_or_more_is_refused() {
    for &Oracle { scheme, keys, .. } in &ORACLES {
        let [public, _] = keys(&[1; 64]);
        for (backend, index) in
            Backend::variants().flat_map(|backend| (0..256 * rank(scheme)).map(move |index| (backend, index)))
        {
            let mut changed = public.clone();
            set_coefficient(&mut changed, index, [3329, 3330, 4095][index % 3]);
            let refusal = PublicKey::from_bytes(scheme, backend, &changed).unwrap_err();
            assert_eq!(refusal, Error::InvalidPublicKey("a coefficient is not reduced modulo 3329"));
        }
    }
}

#[test]
fn an_expanded_key_must_be_consistent() {
    for &Oracle { scheme, keys, .. } in &ORACLES {
        let ([_, expanded], [_, other]) = (keys(&[1; 64]), keys(&[2; 64]));
        let (ek, h) = (384 * rank(scheme), expanded.len() - 64);
        for backend in Backend::variants() {
            let refusal = |change: &dyn Fn(&mut [u8])| {
                let mut changed = expanded.clone();
                change(&mut changed);
                PrivateKey::from_bytes(scheme, backend, &changed).unwrap_err()
            };
            let damaged = Error::InvalidPrivateKey("the public key inside it is damaged");
            assert_eq!(refusal(&|key| key[h - 1] ^= 1), damaged);
            assert_eq!(refusal(&|key| key[h + 31] ^= 1), damaged);
            let unreduced_and_hashed = |key: &mut [u8]| {
                set_coefficient(&mut key[ek..], 5, 3329);
                let hash = Sha3_256::digest(&key[ek..h]);
                key[h..h + 32].copy_from_slice(&hash);
            };
            assert_eq!(refusal(&unreduced_and_hashed), damaged);
            assert_eq!(
                refusal(&|key| key[..ek].copy_from_slice(&other[..ek])),
                Error::InvalidPrivateKey("it does not belong to the public key inside it")
            );
        }
    }
}

/// The standard's decoding reduces, and it has no check on the secret vector.
#[test]
fn a_secret_vector_need_not_be_reduced() {
    for oracle @ &Oracle { scheme, .. } in &ORACLES {
        let [public, mut expanded] = (oracle.keys)(&[1; 64]);
        let [ciphertext, secret] = (oracle.encapsulate)(&public, &[3; 32]);
        for index in 0..256 * rank(scheme) {
            if let raised @ ..4096 = coefficient(&expanded, index) + 3329 {
                set_coefficient(&mut expanded, index, raised);
            }
        }
        for backend in Backend::variants() {
            let key = PrivateKey::from_bytes(scheme, backend, &expanded).unwrap();
            assert_eq!(key.decapsulate(&ciphertext).unwrap().as_bytes(), secret);
        }
    }
}
