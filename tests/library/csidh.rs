//! CSIDH-512: known answers, refused keys, the published vectors, and agreement with CIRCL.

use std::hash::{BuildHasher, RandomState};
use std::process::Command;

use num_bigint::BigUint;
use pqtool::schemes::CSIDH_512;
use pqtool::{Backend, Error, PrivateKey, PublicKey};

use crate::support::{unhex, vector_json};

/// The public keys of the seeds of all 0x00 and all 0xff, and the curve that they share.
const ALICE: &str = "9aa3cd91315135761d2eaea442fd06d52d564759e5640b16b9480040d18eb36a\
                     fd400d6d5d3faa9e6defa3e471c3bae9652998f5a6e15274a663aa62ba978035";
const BOB: &str = "19b5e5680c5e9cddbc1d86e0be1502bb7afd07a976fbb65bbae0e27b81d091c6\
                   3a722098f87784b7ac04d7c1fff382447e3731ba5ab76e999c93d3f4cccc3e4a";
const SHARED: &str = "fdfc36bba1b9c6293f3017f5ae046641fca8c460479d58c458ae334fcd2a00f0\
                      1efada1812f992a4ae32ad437522630599afb759b2022069da2d1b524bb4845b";

fn private_key(backend: Backend, seed: &[u8]) -> PrivateKey {
    PrivateKey::from_bytes(&CSIDH_512, backend, seed).unwrap()
}

/// The raw value that `key` shares with the raw public key `peer`, which is validated on `backend`.
fn shared_with(key: &PrivateKey, backend: Backend, peer: &[u8]) -> Vec<u8> {
    let peer = PublicKey::from_bytes(&CSIDH_512, backend, peer).unwrap();
    key.agree_unhashed(&peer).unwrap().as_bytes().to_vec()
}

/// Checks that `key` is refused with a message that holds `reason`, or accepted if that is `valid`.
fn assert_verdict(key: &[u8], reason: &str) {
    for backend in Backend::available() {
        match PublicKey::from_bytes(&CSIDH_512, backend, key) {
            Ok(_) => assert_eq!(reason, "valid", "{key:x?} on {backend}"),
            Err(Error::Length { .. }) => assert_eq!(reason, "length"),
            Err(Error::InvalidPublicKey(message)) => {
                assert!(reason != "valid" && message.contains(reason), "{key:x?} on {backend}: {message}");
            }
            Err(error) => panic!("{key:x?} on {backend}: {error}"),
        }
    }
}

#[test]
fn known_answers_hold_on_every_back_end() {
    for backend in Backend::available() {
        let key = private_key(backend, &[0; 32]);
        assert_eq!(hex::encode(key.public_key().as_bytes()), ALICE, "{backend}");
        assert_eq!(hex::encode(shared_with(&key, backend, &hex::decode(BOB).unwrap())), SHARED, "{backend}");
    }
}

#[test]
fn invalid_keys_are_refused_with_their_reason() {
    let p = BigUint::parse_bytes(
        b"65b48e8f740f89bffc8ab0d15e3e4c4ab42d083aedc88c425afbfcc69322c9cd\
          a7aac6c567f35507516730cc1f0b4f25c2721bf457aca8351b81b90533c6c87b",
        16,
    )
    .unwrap();
    let bytes = |integer: &BigUint| [integer.to_bytes_le(), vec![0; 64]].concat()[..64].to_vec();
    let curve = |numerator: i32, denominator: u32| {
        let numerator = &p + numerator.max(0).unsigned_abs() - numerator.min(0).unsigned_abs();
        bytes(&(((numerator * BigUint::from(denominator).modinv(&p).unwrap()) << 512) % &p))
    };
    assert_verdict(&[1; 63], "length");
    assert_verdict(&bytes(&p), "range");
    assert_verdict(&[0xff; 64], "range");
    assert_verdict(&[0; 64], "zero");
    assert_verdict(&curve(2, 1), "singular");
    assert_verdict(&curve(-2, 1), "singular");
    assert_verdict(&curve(1, 1), "ordinary");
    // On these two, the first point that is tried has order 3 or 2, which divides p + 1.
    assert_verdict(&curve(-71, 32), "ordinary");
    assert_verdict(&curve(-5, 2), "ordinary");
    assert_verdict(&curve(6, 1), "valid");
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn published_verdicts_hold() {
    let vectors = vector_json("csidh/validation.json");
    let keys = vectors["keys"].as_array().unwrap();
    assert_eq!(keys.len(), 25);
    for key in keys {
        assert_verdict(&unhex(&key["public_key"]), key["reason"].as_str().unwrap());
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn published_seeds_give_their_public_keys_and_shared_curves() {
    let (seeds, pairs) = (vector_json("csidh/seeds.json"), vector_json("csidh/shared.json"));
    for backend in Backend::available() {
        let mut agreements = 0;
        for entry in seeds["seeds"].as_array().unwrap() {
            let key = private_key(backend, &unhex(&entry["seed"]));
            assert_eq!(key.public_key().as_bytes(), unhex(&entry["public_key"]), "{backend}");
            for pair in pairs["pairs"].as_array().unwrap() {
                for (ours, theirs) in [(&pair["a"], &pair["b"]), (&pair["b"], &pair["a"])] {
                    if ours["seed"] == entry["seed"] {
                        let shared = shared_with(&key, backend, &unhex(&theirs["public_key"]));
                        assert_eq!(shared, unhex(&pair["shared"]), "{backend}");
                        agreements += 1;
                    }
                }
            }
        }
        assert_eq!(agreements, 12);
    }
}

#[test]
#[ignore = "needs the program in benches/circl, built and named in $PQTOOL_CIRCL"]
fn fresh_keys_agree_with_circl() {
    let program =
        std::env::var_os("PQTOOL_CIRCL").expect("PQTOOL_CIRCL must name the program in benches/circl");
    for backend in Backend::available() {
        // The standard library seeds its hashers from the system, with or without our `std` feature.
        let seed = [0, 1, 2, 3].map(|i| RandomState::new().hash_one(i).to_le_bytes()).concat();
        let key = private_key(backend, &seed);
        let public = hex::encode(key.public_key().as_bytes());
        let output = Command::new(&program).args(["agree", &public]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let text = String::from_utf8(output.stdout).unwrap();
        let (peer, expected) = text.trim().split_once('\n').unwrap();
        let shared = hex::encode(shared_with(&key, backend, &hex::decode(peer).unwrap()));
        assert_eq!(shared, expected, "seed {} with {peer} on {backend}", hex::encode(&seed));
    }
}
