use super::*;
use crate::PrivateKey;
use crate::lab::papers::kem::testing::{assert_extremes, distinct_runs};
use crate::test_support::{kem_known_answers, vector_records};

/// Each set, with its name in the published vectors and the digest of its 100 known answers.
static SETS: [(&Rivals, &str, &str); 3] = [
    (&SET_128, "smaug128", "ba7526fcefd8246f5c3e867f1198bd8e7dd16acda43407805af883670d0c5214"),
    (&SET_192, "smaug192", "5a9ed24e0e82da17621362300185d373e302705d0d0a66593fe6ef3df8b24373"),
    (&SET_256, "smaug256", "a77ebcdbd0ca567a929b236caf34214531014ca4c31c6652d2e22bef9151e2f7"),
];

#[test]
fn both_multipliers_give_the_known_answers() {
    for (rivals, _, expected) in SETS {
        for (scheme, backend) in distinct_runs(&rivals.baseline, [&rivals.paper]) {
            let secret_key_len = scheme.private_len - scheme.public_len;
            let digest = kem_known_answers(scheme, backend, |private| &private[..secret_key_len]);
            assert_eq!(digest, expected, "{scheme} on {backend:?}");
        }
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn both_multipliers_decapsulate_the_published_records() {
    for record in
        ["smaug-round1/reject.rsp", "smaug-round1/distinct-secrets.rsp"].into_iter().flat_map(vector_records)
    {
        let (rivals, ..) = SETS.iter().find(|(_, name, _)| *name == record.text("set")).unwrap();
        for (scheme, backend) in distinct_runs(&rivals.baseline, [&rivals.paper]) {
            let key =
                PrivateKey::from_bytes(scheme, backend, &[record.bytes("sk"), record.bytes("pk")].concat())
                    .unwrap();
            assert_eq!(key.decapsulate(&record.bytes("ct")).unwrap().as_bytes(), record.bytes("ss"));
        }
    }
}

#[test]
fn every_multiplier_is_exact_at_the_extremes() {
    assert_extremes::<5>(&Plain, 10, 1);
    assert_extremes::<5>(&Neon, 10, 1);
    assert_extremes::<5>(&Narrow, 10, 1);
}
