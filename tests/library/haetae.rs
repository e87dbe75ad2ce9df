//! HAETAE: known answers, edge cases, malformed input, and other implementations.

use pqtool::schemes::{HAETAE_2, HAETAE_3, HAETAE_5};
use pqtool::{Backend, Error, PrivateKey, PublicKey, Scheme};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::support::{Drbg, Fixed, unhex, vector_file, vector_json};

static MODES: [(&str, &Scheme); 3] = [("2", &HAETAE_2), ("3", &HAETAE_3), ("5", &HAETAE_5)];

fn scheme_of(case: &Value) -> &'static Scheme {
    pqtool::schemes::by_name(&format!("haetae-{}", case["mode"])).unwrap()
}

fn cases(list: &Value) -> &[Value] {
    let cases = list.as_array().unwrap();
    assert!(!cases.is_empty());
    cases
}

fn key_from_seed(scheme: &'static Scheme, backend: Backend, seed: &[u8]) -> PrivateKey {
    PrivateKey::generate(scheme, backend, &mut Fixed(seed)).unwrap()
}

fn sign_case(key: &PrivateKey, case: &Value) -> Vec<u8> {
    key.sign(&unhex(&case["msg"]), &unhex(&case["ctx"]), &mut Fixed(&unhex(&case["rnd"]))).unwrap()
}

/// Regenerates the first official records, and returns the SHA-256 of all pk ‖ sk ‖ signature.
fn known_answers(scheme: &'static Scheme, backend: Backend, records: usize) -> String {
    let (mut master, mut digest) = (Drbg::master(), Sha256::new());
    for record in 0..records {
        let mut random = Drbg::new(&master.draw(48));
        let message = master.draw(33 * (record + 1));
        let key = PrivateKey::generate(scheme, backend, &mut random).unwrap();
        let draw = random.draw(32);
        let context_len = random.draw(1)[0];
        let context = random.draw(context_len.into());
        let signature = key.sign(&message, &context, &mut Fixed(&draw)).unwrap();
        let verdict = key.public_key().verify(&message, &context, &signature);
        assert_eq!(verdict, Ok(()), "{scheme} record {record} on {backend:?}");
        for part in [key.public_key().as_bytes(), key.as_secret_bytes(), &signature] {
            digest.update(part);
        }
    }
    hex::encode(digest.finalize())
}

fn check_known_answers(backends: impl Iterator<Item = Backend>, records: usize, digests: [&str; 3]) {
    for backend in backends {
        for ((_, scheme), digest) in MODES.iter().zip(digests) {
            assert_eq!(known_answers(scheme, backend, records), digest, "{scheme} on {backend:?}");
        }
    }
}

#[test]
fn all_known_answers_hold_on_every_backend() {
    let digests = [
        "3f9f975735fb902f020d623c11741aba439321c2ea006dec096a242ec3b86281",
        "bff34aa1162293fc6926c770ca6a4251d499c289e976e5f242f6ac7afce81ede",
        "5572cdb88546342de2d23a9d5bf09aae13ae3e90f34a029e6af3cba13c22d2e8",
    ];
    check_known_answers(Backend::available(), 100, digests);
}

#[test]
fn ten_known_answers_hold_on_every_variant() {
    let digests = [
        "d33fb2db19a849e19a8b3b561f7b90e3da3e1df506f007fcf535d8b485954824",
        "c44ed449a9954adfb3c4d2ded2453c01ede88a7aa67a80be8ec0f041c8cbc2b6",
        "87fe5b202268654679adefe1781b65b993663db2d17f0471d30335167796951f",
    ];
    check_known_answers(Backend::variants(), 10, digests);
}

#[test]
fn any_split_of_the_message_gives_the_same_signature() {
    let key = key_from_seed(&HAETAE_2, Backend::detect(), &[1; 32]);
    let message = Drbg::master().draw(300);
    let whole = key.sign(&message, b"split", &mut Fixed(&[0; 32])).unwrap();
    for cut in 0..=message.len() {
        let mut verifier = key.public_key().verifier(b"split").unwrap();
        verifier.update(&message[..cut]);
        verifier.update(&message[cut..]);
        assert_eq!(verifier.verify(&whole), Ok(()), "cut at {cut}");
    }
    for piece_len in [1, 7, 135, 136, 137] {
        let mut signer = key.signer(b"split").unwrap();
        message.chunks(piece_len).for_each(|piece| signer.update(piece));
        assert_eq!(signer.sign_deterministically().unwrap(), whole, "pieces of {piece_len}");
    }
}

#[test]
fn damaged_and_foreign_signatures_are_refused() {
    for (_, scheme) in MODES {
        let [key, other] = [[2; 32], [3; 32]].map(|seed| key_from_seed(scheme, Backend::detect(), &seed));
        let signature = key.sign(b"data", b"", &mut Drbg::master()).unwrap();
        assert_eq!(other.public_key().verify(b"data", b"", &signature), Err(Error::SignatureMismatch));
        for index in (0..signature.len()).step_by(13) {
            let mut damaged = signature.clone();
            damaged[index] ^= 1 << (index % 8);
            assert!(key.public_key().verify(b"data", b"", &damaged).is_err(), "{scheme} byte {index}");
        }
        for filler in [0x00, 0x40, 0xff] {
            let verdict = key.public_key().verify(b"data", b"", &vec![filler; signature.len()]);
            assert!(matches!(verdict, Err(Error::MalformedSignature(_))), "{scheme} all {filler:#x}");
        }
    }
}

#[test]
fn private_keys_import_only_with_a_valid_public_half() {
    for (_, scheme) in MODES {
        for backend in Backend::available() {
            let key = key_from_seed(scheme, backend, &[4; 32]);
            let imported = PrivateKey::from_bytes(scheme, backend, key.as_secret_bytes()).unwrap();
            assert_eq!(imported.public_key(), key.public_key());

            let refusal = |damage: &dyn Fn(&mut [u8])| {
                let mut bytes = key.as_secret_bytes().to_vec();
                damage(&mut bytes);
                PrivateKey::from_bytes(scheme, backend, &bytes).unwrap_err()
            };
            let (last, secret) = (scheme.public_key_len() - 2, scheme.private_key_len() - 33);
            let out_of_range = Error::InvalidPrivateKey("a coefficient of its public half is out of range");
            assert_eq!(refusal(&|bytes| bytes[last..last + 2].fill(0xff)), out_of_range);
            assert_eq!(refusal(&|bytes| bytes[0] ^= 1), key_refusal("relation"));
            assert_eq!(refusal(&|bytes| bytes[secret] = 0xff), key_refusal("range"));
        }
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn contexts_give_the_published_signatures() {
    let vectors = vector_json("haetae/context.json");
    for (mode, scheme) in MODES {
        for backend in Backend::available() {
            let vector = &vectors[mode];
            let key = key_from_seed(scheme, backend, &unhex(&vector["xi"]));
            assert_eq!(key.public_key().as_bytes(), unhex(&vector["pk"]));
            assert_eq!(key.as_secret_bytes(), unhex(&vector["sk"]));
            for case in cases(&vector["cases"]) {
                let signature = sign_case(&key, case);
                assert_eq!(signature, unhex(&case["sig"]), "{scheme} on {backend}: {}", case["name"]);
                key.public_key().verify(&unhex(&case["msg"]), &unhex(&case["ctx"]), &signature).unwrap();
            }
        }
    }
}

fn key_refusal(check: &str) -> Error {
    Error::InvalidPrivateKey(match check {
        "range" => "a secret coefficient is out of range",
        "relation" => "its secret does not belong to its public half",
        "score" => "its secret is too long for signatures to hide it",
        _ => panic!("unknown check {check}"),
    })
}

/// The file's single Gaussian candidates are tested beside the sampler.
#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn rare_paths_give_the_published_results() {
    let vectors = vector_json("haetae/edge.json");
    for backend in Backend::available() {
        let key_of = |case: &Value| key_from_seed(scheme_of(case), backend, &unhex(&case["xi"]));
        for case in cases(&vectors["keygen"]) {
            let digest = Sha256::digest(key_of(case).as_secret_bytes());
            assert_eq!(digest[..], unhex(&case["sha256_sk"]), "{backend}: {}", case["why"]);
        }
        for case in cases(&vectors["sign"]) {
            let digest = Sha256::digest(sign_case(&key_of(case), case));
            assert_eq!(digest[..], unhex(&case["sha256_sig"]), "{backend}: {}", case["why"]);
        }
        for case in cases(&vectors["bad_secret_keys"]) {
            let refusal = PrivateKey::from_bytes(scheme_of(case), backend, &unhex(&case["sk"])).unwrap_err();
            assert_eq!(refusal, key_refusal(case["expect"].as_str().unwrap()), "{backend}: {}", case["why"]);
        }
    }
}

/// The verdict when `check` is the first to fail.
fn verdict_of(check: &str) -> Result<(), Error> {
    Err(Error::MalformedSignature(match check {
        "ok" => return Ok(()),
        "context" => return Err(Error::ContextTooLong),
        "public-key" => return Err(Error::InvalidPublicKey("a coefficient is out of range")),
        "challenge" => return Err(Error::SignatureMismatch),
        "length" => "it has the wrong length",
        "sizes" => "its compressed parts are declared longer than it is",
        "rans-start" => "a compressed part starts in an impossible state",
        "rans-short" => "a compressed part is cut short",
        "rans-end" => "a compressed part ends in the wrong state",
        "rans-long" => "a compressed part has bytes left over",
        "padding" => "its padding is not zero",
        "norm" => "its response is too long",
        _ => panic!("unknown check {check}"),
    }))
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn malformed_input_is_refused_for_the_right_reason() {
    let vectors = vector_json("haetae/malformed.json");
    for (mode, scheme) in MODES {
        for backend in Backend::available() {
            let valid = &vectors[mode];
            let verify = |case: &Value| {
                let field = |name| unhex(case.get(name).unwrap_or(&valid[name]));
                let key = PublicKey::from_bytes(scheme, backend, &field("pk"))?;
                key.verify(&field("msg"), &field("ctx"), &field("sig"))
            };
            assert_eq!(verify(valid), Ok(()));
            for case in cases(&valid["cases"]) {
                let expected = verdict_of(case["expect"].as_str().unwrap());
                assert_eq!(verify(case), expected, "{scheme} on {backend}: {}", case["why"]);
            }
        }
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn bouncy_castle_samples_load_and_verify() {
    for (_, scheme) in MODES {
        let file = |ending: &str| vector_file(&format!("interop/bouncy-castle/{scheme}.{ending}"));
        // The raw key is the end of its DER form.
        let raw = |der: Vec<u8>, len: usize| der[der.len() - len..].to_vec();
        let backend = Backend::detect();
        let public = PublicKey::from_bytes(scheme, backend, &raw(file("pub.der"), scheme.public_key_len()));
        let private =
            PrivateKey::from_bytes(scheme, backend, &raw(file("key.der"), scheme.private_key_len()));
        let public = public.unwrap();
        assert_eq!(private.unwrap().public_key(), &public);
        assert_eq!(public.verify(b"hello", b"", &file("sig")), Ok(()), "{scheme}");
    }
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn keys_and_signatures_pass_both_ways_with_kpqc() {
    let (backend, mut random) = (Backend::detect(), Drbg::master());
    for ((_, scheme), peer) in MODES.into_iter().zip([&kpqc::haetae2, &kpqc::haetae3, &kpqc::haetae5]) {
        let theirs = peer.generate_key_pair().unwrap();
        let imported = PrivateKey::from_bytes(scheme, backend, &theirs.secret_key).unwrap();
        assert_eq!(imported.public_key().as_bytes(), theirs.public_key);
        for key in [imported, PrivateKey::generate(scheme, backend, &mut random).unwrap()] {
            let public = key.public_key();
            for context in [&b""[..], b"release", &[0xff; 255]] {
                let ours = key.sign(b"data", context, &mut random).unwrap();
                assert!(peer.verify_with_context(b"data", &ours, public.as_bytes(), context).unwrap());
                let theirs = peer.sign_with_context(b"data", key.as_secret_bytes(), context).unwrap();
                assert_eq!(public.verify(b"data", context, &theirs), Ok(()));
                assert_eq!(public.verify(b"data", b"other", &theirs), Err(Error::SignatureMismatch));
            }
        }
    }
}
