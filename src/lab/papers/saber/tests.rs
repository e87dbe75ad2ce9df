use super::*;
use crate::PrivateKey;
use crate::kernels::ring::Narrow;
use crate::lab::papers::kem::testing::{assert_extremes, distinct_runs};
use crate::schemes::multiplier::Multiplier;
use crate::schemes::scheme::Scheme;
use crate::schemes::{FIRESABER, LIGHTSABER};
use crate::test_support::{kem_known_answers, unhex, vector_json};

/// Each set on each method, with the digest of its 100 known answers.
static SETS: [([Scheme; 3], &str); 3] = [
    (methods::<2>(&LIGHTSABER), "24da94a9f0dd2a2c40d4e062f81c0dcf0c39edb1c5767d8ddaa952173ab47d01"),
    (methods::<3>(&SABER), "1391e5bd9f20ea099f3b22a4675c0a8b89f368237d598154128e36ac663ce7e6"),
    (methods::<4>(&FIRESABER), "c2ded33f357a35697650ab16d4e0545586219369ce4e52727d5a2b72631dbf60"),
];

const fn methods<const L: usize>(scheme: &Scheme) -> [Scheme; 3] {
    [
        substitute(scheme, &const { saber_with::<L>(Plain) }),
        substitute(scheme, &const { saber_with::<L>(Interleaved) }),
        substitute(scheme, &const { saber_with::<L>(NeonOnly) }),
    ]
}

#[test]
fn every_method_gives_the_known_answers() {
    for ([plain, assembly @ ..], expected) in &SETS {
        for (scheme, backend) in distinct_runs(plain, assembly) {
            assert_eq!(
                kem_known_answers(scheme, backend, |private| private),
                *expected,
                "{scheme} on {backend:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn every_method_rejects_as_published() {
    let vectors = vector_json("saber/implicit-rejection.json");
    for (index, ([plain, assembly @ ..], _)) in SETS.iter().enumerate() {
        for (scheme, backend) in distinct_runs(plain, assembly) {
            let key = PrivateKey::from_bytes(scheme, backend, &unhex(&vectors[index]["sk"])).unwrap();
            for case in vectors[index]["cases"].as_array().unwrap() {
                assert_eq!(key.decapsulate(&unhex(&case["ct"])).unwrap().as_bytes(), unhex(&case["ss"]));
            }
        }
    }
}

#[test]
fn every_multiplier_is_exact_at_the_extremes() {
    fn every_rank(multiplier: &impl Multiplier, width: usize) {
        assert_extremes::<2>(multiplier, width, 5);
        assert_extremes::<3>(multiplier, width, 4);
        assert_extremes::<4>(multiplier, width, 3);
    }
    [Plain, Interleaved, NeonOnly].iter().for_each(|method| every_rank(method, 13));
    every_rank(&Wide, 13);
    every_rank(&Narrow, 10);
}
