//! Round-1 SMAUG: known answers, implicit rejection, keys with distinct secrets, and import checks.

use pqtool::schemes::{SMAUG_R1_128, SMAUG_R1_192, SMAUG_R1_256};
use pqtool::{Backend, Error, PrivateKey, Scheme, Standing};
use sha3::{Digest, Sha3_256};
use shake::{ExtendableOutput, Shake256};

use crate::support::{Drbg, Fixed, Record, kem_known_answers, vector_records};

struct Set {
    scheme: &'static Scheme,
    /// Its name in the published vectors.
    name: &'static str,
    rank: usize,
    weight: usize,
    known_answers: &'static str,
}

static SETS: [Set; 3] = [
    Set {
        scheme: &SMAUG_R1_128,
        name: "smaug128",
        rank: 2,
        weight: 70,
        known_answers: "ba7526fcefd8246f5c3e867f1198bd8e7dd16acda43407805af883670d0c5214",
    },
    Set {
        scheme: &SMAUG_R1_192,
        name: "smaug192",
        rank: 3,
        weight: 50,
        known_answers: "5a9ed24e0e82da17621362300185d373e302705d0d0a66593fe6ef3df8b24373",
    },
    Set {
        scheme: &SMAUG_R1_256,
        name: "smaug256",
        rank: 5,
        weight: 29,
        known_answers: "a77ebcdbd0ca567a929b236caf34214531014ca4c31c6652d2e22bef9151e2f7",
    },
];

const MALFORMED: Error = Error::InvalidPrivateKey("its lists of positions are malformed");
const MISMATCH: Error = Error::InvalidPrivateKey("its secret does not match its public key");

/// A parameter set on a back end, with a key.
struct Case {
    set: &'static Set,
    backend: Backend,
    key: PrivateKey,
}

fn cases() -> impl Iterator<Item = Case> {
    SETS.iter().flat_map(|set| {
        let key = |backend| PrivateKey::generate(set.scheme, backend, &mut Drbg::master()).unwrap();
        Backend::variants().map(move |backend| Case { set, backend, key: key(backend) })
    })
}

impl Case {
    /// The length of the submission's secret key, which our private key starts with.
    fn secret_key_len(&self) -> usize {
        self.set.rank * (self.set.weight + 1) + 32
    }

    fn import_error(&self, change: impl FnOnce(&mut [u8])) -> Option<Error> {
        let mut bytes = self.key.as_secret_bytes().to_vec();
        change(&mut bytes);
        PrivateKey::from_bytes(self.set.scheme, self.backend, &bytes).err()
    }

    /// This set's records in `file`, each with its imported key.
    fn records(&self, file: &str) -> Vec<(PrivateKey, Record)> {
        let records = vector_records(file).into_iter().filter(|record| record.text("set") == self.set.name);
        Vec::from_iter(records.map(|record| {
            let bytes = [record.bytes("sk"), record.bytes("pk")].concat();
            (PrivateKey::from_bytes(self.set.scheme, self.backend, &bytes).unwrap(), record)
        }))
    }
}

#[test]
fn every_set_is_marked_broken() {
    assert!(SETS.iter().all(|set| set.scheme.standing() == Standing::Broken));
}

#[test]
fn known_answers() {
    for case @ Case { set, backend, .. } in cases() {
        let digest = kem_known_answers(set.scheme, backend, |private| &private[..case.secret_key_len()]);
        assert_eq!(digest, set.known_answers, "{} on {backend:?}", set.scheme);
    }
}

#[test]
fn a_change_in_any_polynomial_of_the_ciphertext_gives_the_rejection_secret() {
    for case in cases() {
        let z = &case.key.as_secret_bytes()[case.secret_key_len() - 32..][..32];
        let (ciphertext, _) = case.key.public_key().encapsulate(&mut Drbg::master()).unwrap();
        for at in (0..=case.set.rank).flat_map(|poly| [256 * poly, 256 * poly + 255]) {
            let (mut changed, mut expected) = (ciphertext.clone(), [0; 32]);
            changed[at] ^= 1;
            Shake256::digest_xof([z, &Sha3_256::digest(&changed)].concat(), &mut expected);
            assert_eq!(
                case.key.decapsulate(&changed).unwrap().as_bytes(),
                expected,
                "{} byte {at}",
                case.set.scheme
            );
        }
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn invalid_ciphertexts_give_the_published_secrets() {
    for case in cases() {
        let records = case.records("smaug-round1/reject.rsp");
        assert_eq!(records.len(), 6);
        for (key, record) in records {
            let secret = key.decapsulate(&record.bytes("ct")).unwrap();
            assert_eq!(secret.as_bytes(), record.bytes("ss"), "{}: {}", case.set.scheme, record.text("case"));
        }
    }
}

/// Generated keys repeat one polynomial, so only these records can show a mix-up among them.
#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn keys_with_distinct_secrets_work() {
    for case in cases() {
        let (key, record) = &case.records("smaug-round1/distinct-secrets.rsp")[0];
        let (ciphertext, secret) = key.public_key().encapsulate(&mut Fixed(&record.bytes("mu"))).unwrap();
        assert_eq!(ciphertext, record.bytes("ct"), "{}", case.set.scheme);
        assert_eq!(secret.as_bytes(), record.bytes("ss"));
        assert_eq!(key.decapsulate(&ciphertext).unwrap(), secret);
    }
}

#[test]
fn a_private_key_ends_with_its_public_key_and_imports() {
    for case in cases() {
        let (private, public) = (case.key.as_secret_bytes(), case.key.public_key());
        assert_eq!(&private[case.secret_key_len()..], public.as_bytes());
        assert_eq!(
            PrivateKey::from_bytes(case.set.scheme, case.backend, private).unwrap().public_key(),
            public
        );
    }
}

#[test]
fn import_checks_every_list() {
    type Change<'a> = &'a dyn Fn(&mut [u8]);
    for case in cases() {
        let Set { rank, weight, .. } = *case.set;
        for j in 0..rank {
            let (first, last, count) = (j * weight, (j + 1) * weight - 1, rank * weight + j);
            let changes: [(&str, Change<'_>); 6] = [
                ("+1 terms out of order", &|key| key.swap(first, first + 1)),
                ("-1 terms out of order", &|key| key.swap(last - 1, last)),
                ("a repeated position", &|key| key[first + 1] = key[first]),
                ("a position with both signs", &|key| key[last] = key[first]),
                ("one +1 term too many", &|key| key[count] = weight as u8 + 1),
                ("far too many +1 terms", &|key| key[count] = 255),
            ];
            for (what, change) in changes {
                assert_eq!(
                    case.import_error(change),
                    Some(MALFORMED),
                    "{} list {j}: {what}",
                    case.set.scheme
                );
            }
            let another_secret = |key: &mut [u8]| {
                key[first..=last].iter_mut().zip(0..).for_each(|(position, n)| *position = n);
                key[count] = weight as u8;
            };
            assert_eq!(case.import_error(another_secret), Some(MISMATCH), "{} list {j}", case.set.scheme);
        }
    }
}

/// Whatever the noise of a coefficient of b is, exactly seven of its values keep it within -3 to 3.
#[test]
fn import_allows_noise_up_to_three() {
    for case in cases() {
        let errors = (-7..=7).map(|step: i16| {
            case.import_error(|key| {
                let [.., low, tops] = key else { unreachable!() };
                let value = (i16::from(*low) | i16::from(*tops >> 6) << 8) + step;
                (*low, *tops) = (value as u8, *tops & 0x3f | ((value >> 8) as u8) << 6);
            })
        });
        assert_eq!(Vec::from_iter(errors.flatten()), [MISMATCH; 15 - 7], "{}", case.set.scheme);
    }
}
