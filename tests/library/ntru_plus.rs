//! NTRU+: known answers, further draws, explicit rejection, import checks, and Bouncy Castle's keys.

use pqtool::schemes::{self, NTRU_PLUS_768, NTRU_PLUS_864, NTRU_PLUS_1152};
use pqtool::{Backend, Error, PrivateKey, PublicKey, Scheme};
use sha2::{Digest, Sha256};

use crate::support::{Drbg, Fixed, Record, kem_known_answers, vector_file, vector_records};

static KNOWN_ANSWERS: [(&Scheme, &str); 3] = [
    (&NTRU_PLUS_768, "ad90ea47babca295f3376c0a2ba22eabfa898b6efd5a88238270c73134e663eb"),
    (&NTRU_PLUS_864, "dd2f900d589bc03d961ef6c1f287ac24ff6b3ccee9d19b381ce90c47ae8ed4d9"),
    (&NTRU_PLUS_1152, "9319dedb82d6d1e96bb5fb8daf6411a9ffd7c0a5c7f5bdf196c1b518ee6a33c4"),
];

fn each_key(check: impl Fn(&'static Scheme, PrivateKey, Backend)) {
    for (scheme, _) in KNOWN_ANSWERS {
        for backend in Backend::variants() {
            check(scheme, PrivateKey::generate(scheme, backend, &mut Drbg::master()).unwrap(), backend);
        }
    }
}

fn each_record(file: &str, count: usize, check: impl Fn(&'static Scheme, &Record, Backend, &str)) {
    let records = vector_records(&format!("ntru-plus/{file}"));
    assert_eq!(records.len(), count);
    for record in &records {
        let scheme = schemes::by_name(record.text("set")).unwrap();
        for backend in Backend::variants() {
            check(scheme, record, backend, &format!("{scheme} {} on {backend:?}", record.text("case")));
        }
    }
}

#[test]
fn known_answers() {
    for (scheme, expected) in KNOWN_ANSWERS {
        for backend in Backend::variants() {
            assert_eq!(
                kem_known_answers(scheme, backend, |private| private),
                expected,
                "{scheme} on {backend:?}"
            );
        }
    }
}

#[test]
fn a_change_anywhere_in_the_ciphertext_is_rejected() {
    each_key(|scheme, key, _| {
        let (mut ciphertext, _) = key.public_key().encapsulate(&mut Drbg::master()).unwrap();
        for at in (0..ciphertext.len()).rev().step_by(97).chain([0]) {
            ciphertext[at] ^= 1;
            assert_eq!(key.decapsulate(&ciphertext), Err(Error::CiphertextRejected), "{scheme} byte {at}");
            ciphertext[at] ^= 1;
        }
    });
}

#[test]
fn adding_q_to_a_value_makes_no_key_and_no_ciphertext() {
    let raised = |packed: &[u8]| {
        let value = |at: usize| u16::from_le_bytes([packed[at], packed[at + 1]]);
        let at = (0..packed.len()).step_by(3).find(|&at| value(at) & 0xfff < 4096 - 3457).unwrap();
        [&packed[..at], &(value(at) + 3457).to_le_bytes(), &packed[at + 2..]].concat()
    };
    each_key(|scheme, key, backend| {
        let (ciphertext, _) = key.public_key().encapsulate(&mut Drbg::master()).unwrap();
        assert_eq!(key.decapsulate(&raised(&ciphertext)), Err(Error::CiphertextRejected));
        let public = PublicKey::from_bytes(scheme, backend, &raised(key.public_key().as_bytes()));
        let private = PrivateKey::from_bytes(scheme, backend, &raised(key.as_secret_bytes()));
        for error in [public.unwrap_err(), private.unwrap_err()] {
            assert!(error.to_string().contains("a version of NTRU+ before the final one"), "{error}");
        }
    });
}

#[test]
fn import_finds_the_public_key_and_notices_a_change_anywhere() {
    each_key(|scheme, key, backend| {
        let mut bytes = key.as_secret_bytes().to_vec();
        assert_eq!(PrivateKey::from_bytes(scheme, backend, &bytes).unwrap().public_key(), key.public_key());
        for at in (0..bytes.len()).rev().step_by(97).chain([0]) {
            bytes[at] ^= 1;
            let imported = PrivateKey::from_bytes(scheme, backend, &bytes);
            assert!(matches!(imported, Err(Error::InvalidPrivateKey(_))), "{scheme} byte {at}");
            bytes[at] ^= 1;
        }
    });
}

#[test]
fn a_random_source_that_repeats_a_failing_draw_or_runs_out_is_an_error() {
    let generate = |draws: &[u8]| PrivateKey::generate(&NTRU_PLUS_1152, Backend::detect(), &mut Fixed(draws));
    let failing = (0..=255).find(|&byte| generate(&[byte; 64]).is_err()).unwrap();
    assert_eq!(generate(&[failing; 64]).unwrap_err(), Error::Random);
    assert_eq!(generate(&[failing; 8192]).unwrap_err(), Error::AttemptsExhausted);
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn key_generation_uses_exactly_the_published_draws() {
    each_record("retries.rsp", 10, |scheme, record, backend, case| {
        let draws = record.bytes("draws");
        let mut random = Fixed(&draws);
        let key = PrivateKey::generate(scheme, backend, &mut random).unwrap();
        assert!(random.0.is_empty(), "{case}");
        assert_eq!(Sha256::digest(key.public_key().as_bytes())[..], record.bytes("pk_sha256"), "{case}");
        assert_eq!(Sha256::digest(key.as_secret_bytes())[..], record.bytes("sk_sha256"), "{case}");
    });
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn the_published_bad_ciphertexts_are_all_rejected_alike() {
    each_record("reject.rsp.gz", 39, |scheme, record, backend, case| {
        let key = PrivateKey::from_bytes(scheme, backend, &record.bytes("sk")).unwrap();
        let found = key.decapsulate(&record.bytes("ct")).map(|secret| secret.as_bytes().to_vec());
        let expected = (record.text("result") == "ok").then(|| record.bytes("ss"));
        assert_eq!(found, expected.ok_or(Error::CiphertextRejected), "{case}");
    });
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn the_published_bad_keys_are_refused_for_their_reasons() {
    each_record("bad-keys.rsp.gz", 30, |scheme, record, backend, case| {
        let private = || PrivateKey::from_bytes(scheme, backend, &record.bytes("sk")).unwrap_err();
        let (error, reason) = match record.text("fails") {
            "range" => {
                (PublicKey::from_bytes(scheme, backend, &record.bytes("pk")).unwrap_err(), "out of range")
            }
            "1" => (private(), "out of range"),
            "2" => (private(), "the hash stored with it"),
            _ => (private(), "its secret does not match"),
        };
        assert!(error.to_string().contains(reason), "{case}: {error}");
    });
}

#[test]
#[cfg(feature = "formats")]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn bouncy_castle_keys_decapsulate_and_are_written_back_the_same() {
    each_key(|scheme, _, backend| {
        let [private, public, ciphertext, secret] = ["key.der", "pub.der", "ct", "secret"]
            .map(|suffix| vector_file(&format!("interop/bouncy-castle/{scheme}.{suffix}")));
        // The raw keys end their DER encodings.
        let raw = &private[private.len() - scheme.private_key_len()..];
        let key = PrivateKey::from_bytes(scheme, backend, raw).unwrap();
        assert_eq!(key.decapsulate(&ciphertext).unwrap().as_bytes(), secret, "{scheme}");
        assert_eq!(key.to_der().unwrap()[..], private, "{scheme}");
        assert_eq!(key.public_key().to_der().unwrap()[..], public, "{scheme}");
    });
}
