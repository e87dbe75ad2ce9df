//! NIST's signing and verifying vectors. They are for the internal algorithms, which the public API does not offer.

use serde_json::Value;

use super::*;
use crate::schemes::by_name;
use crate::test_support::{unhex, vector_json};

/// Calls `check` with each case, its group and its scheme on every back end, and counts the cases.
fn for_each_case(file: &str, check: impl Fn(&dyn Signature, Backend, &Value, &Value)) -> usize {
    let mut count = 0;
    for group in vector_json(file)["testGroups"].as_array().unwrap() {
        let scheme = by_name(group["parameterSet"].as_str().unwrap()).unwrap().signature().unwrap();
        for case in group["tests"].as_array().unwrap() {
            Backend::variants().for_each(|backend| check(scheme, backend, group, case));
            count += 1;
        }
    }
    count
}

fn shake(parts: &[&[u8]]) -> [u8; HASH_LEN] {
    let mut digest = [0; HASH_LEN];
    hash(Backend::PORTABLE, Function::Shake256, parts, &mut digest);
    digest
}

#[test]
#[ignore = "needs the published vectors"]
fn nist_signatures_are_reproduced() {
    let count = for_each_case("nist/ml-dsa-sig-gen.json.gz", |scheme, backend, _, case| {
        let key = unhex(&case["sk"]);
        let digest = shake(&[&key[2 * SEED_LEN..][..HASH_LEN], &unhex(&case["message"])]);
        let draw = case.get("rnd").map_or(vec![0; SEED_LEN], unhex);
        let mut signature = vec![0; scheme.signature_len()];
        scheme.sign(backend, &key, &digest, &mut crate::test_support::Fixed(&draw), &mut signature).unwrap();
        assert!(signature == unhex(&case["signature"]), "case {} on {backend:?}", case["tcId"]);
    });
    assert_eq!(count, 60);
}

#[test]
#[ignore = "needs the published vectors"]
fn nist_verdicts_are_reproduced() {
    let count = for_each_case("nist/ml-dsa-sig-ver.json.gz", |scheme, backend, group, case| {
        let public = unhex(&group["pk"]);
        let digest = shake(&[&shake(&[&public]), &unhex(&case["message"])]);
        let verdict = scheme.verify(backend, &public, &digest, &unhex(&case["signature"]));
        assert_eq!(verdict.is_ok(), case["testPassed"], "case {} on {backend:?}", case["tcId"]);
    });
    assert_eq!(count, 45);
}

#[test]
fn products_with_the_challenge_are_exact() {
    use crate::kernels::ml_dsa::{Q, rounding};

    for set in [&parameters::SET_44, &parameters::SET_65, &parameters::SET_87] {
        // What `response::add_product` needs for s1 and s2, and `ring::product` for t0.
        assert!(set.eta <= 4 && (set.weight as i32) << (rounding::DROPPED_BITS - 1) < Q / 5);
    }
}

/// An honest t0 makes c·t0 too long about once in ten million attempts, and only in ML-DSA-44. With a row
/// of t0 at its extremes that is common, and so are too many hints.
#[test]
#[allow(deprecated)]
fn attempts_are_rejected_for_their_hints_as_the_crate_rejects_them() {
    let set = &parameters::SET_44;
    let mut key = vec![0; set.expanded_len()];
    keygen::generate(set, Backend::PORTABLE, &[1; SEED_LEN], &mut vec![0; set.public_len()], &mut key);
    let mut inputs = crate::kernels::testing::Inputs::new(28);
    let extremes = [(); 256].map(|()| 0u16.wrapping_sub(inputs.word() as u16 & 1));
    vectors::pack(Backend::PORTABLE, &mut key[set.expanded_len() - set.dropped_len()..], 13, &extremes, 0);

    let oracle =
        ::ml_dsa::ExpandedSigningKey::<::ml_dsa::MlDsa44>::from_expanded(key[..].try_into().unwrap());
    for digest in (0..100).map(|index| [index; HASH_LEN]) {
        let expected = oracle.sign_mu_deterministic(&digest.into()).encode();
        for backend in Backend::available() {
            let mut signature = vec![0; set.signature_len()];
            sign::sign(set, backend, &key, &digest, &[0; SEED_LEN], &mut signature).unwrap();
            assert!(signature == expected[..], "digest {} on {backend:?}", digest[0]);
        }
    }
}
