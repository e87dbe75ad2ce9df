//! SMAUG-T: known answers, implicit rejection, import checks, and the authors' C code.

use pqtool::schemes::{SMAUG_128, SMAUG_192, SMAUG_256, SMAUG_TIMER};
use pqtool::{Backend, Error, PrivateKey, Scheme};
use sha3::{Digest, Sha3_256};
use shake::{ExtendableOutput, Shake128, Shake256, Update, XofReader};

use crate::support::{Drbg, kem_known_answers, vector_file, vector_records};

struct Set {
    scheme: &'static Scheme,
    /// Its name in the published vectors.
    mode: &'static str,
    rank: usize,
    key_bits: usize,
    known_answers: &'static str,
}

static SETS: [Set; 4] = [
    Set {
        scheme: &SMAUG_128,
        mode: "mode1",
        rank: 2,
        key_bits: 10,
        known_answers: "b6547dcd307fe0780e21f752e67851898ddd6555c6f23c5a0bf3390e82aa47eb",
    },
    Set {
        scheme: &SMAUG_192,
        mode: "mode3",
        rank: 3,
        key_bits: 11,
        known_answers: "a643ee9b300dcbe95e9a582e9b2d251737c95cbb732b89cf96f4ee136feb65ee",
    },
    Set {
        scheme: &SMAUG_256,
        mode: "mode5",
        rank: 4,
        key_bits: 11,
        known_answers: "df390ef3beb2bad0c29aba99941b0abb15ca8844b6422cfde03693e0410d3f3e",
    },
    Set {
        scheme: &SMAUG_TIMER,
        mode: "modet",
        rank: 2,
        key_bits: 10,
        known_answers: "b37ca700eb843d3ce4bfff3cd37be9ff77429c161613cba735625b4fa6b0b1aa",
    },
];

fn sets_and_backends() -> impl Iterator<Item = (&'static Set, Backend)> {
    SETS.iter().flat_map(|set| Backend::variants().map(move |backend| (set, backend)))
}

impl Set {
    fn key(&self, backend: Backend) -> PrivateKey {
        PrivateKey::generate(self.scheme, backend, &mut Drbg::master()).unwrap()
    }

    /// Imports a fresh key after `change`.
    fn import(&self, backend: Backend, change: impl FnOnce(&mut [u8])) -> Result<PrivateKey, Error> {
        let mut bytes = self.key(backend).as_secret_bytes().to_vec();
        change(&mut bytes);
        PrivateKey::from_bytes(self.scheme, backend, &bytes)
    }

    /// Imports a key with b = -A·s, but for `noise` at one position of the last polynomial.
    fn import_with_noise(&self, backend: Backend, position: usize, noise: i32) -> Result<PrivateKey, Error> {
        self.import(backend, |key| {
            let (secret, rest) = key.split_at_mut(64 * self.rank);
            let (seed, b) = rest[32..].split_at_mut(32);
            for i in 0..self.rank {
                let mut sum = [0; 256];
                for j in 0..self.rank {
                    let mut entry = vec![0; 32 * self.key_bits];
                    Shake128::default()
                        .chain(&*seed)
                        .chain([i as u8, j as u8])
                        .finalize_xof()
                        .read(&mut entry);
                    let entry = Vec::from_iter((0..256).map(|n| field(&entry, self.key_bits, n)));
                    for shift in 0..256 {
                        let factor = 1 - field(secret, 2, 256 * j + shift);
                        for (n, value) in entry.iter().enumerate() {
                            sum[(n + shift) % 256] += if n + shift < 256 { -factor } else { factor } * value;
                        }
                    }
                }
                if i == self.rank - 1 {
                    sum[position] += noise;
                }
                for (n, value) in sum.into_iter().enumerate() {
                    set_field(b, self.key_bits, 256 * i + n, value);
                }
            }
        })
    }
}

fn field(bytes: &[u8], width: usize, index: usize) -> i32 {
    let bit = |at: usize| i32::from(bytes[at / 8] >> (at % 8) & 1);
    (0..width).map(|n| bit(width * index + n) << n).sum()
}

fn set_field(bytes: &mut [u8], width: usize, index: usize, value: i32) {
    for (n, at) in (width * index..).take(width).enumerate() {
        bytes[at / 8] = bytes[at / 8] & !(1 << (at % 8)) | ((value >> n & 1) as u8) << (at % 8);
    }
}

const NOT_TERNARY: Error = Error::InvalidPrivateKey("a secret coefficient is not -1, 0 or 1");
const WRONG_WEIGHT: Error =
    Error::InvalidPrivateKey("a secret polynomial has the wrong number of nonzero terms");
const MISMATCH: Error = Error::InvalidPrivateKey("its secret does not match its public key");

#[test]
fn known_answers() {
    for (set, backend) in sets_and_backends() {
        let digest = kem_known_answers(set.scheme, backend, |private| private);
        assert_eq!(digest, set.known_answers, "{} on {backend:?}", set.scheme);
    }
}

#[test]
fn a_change_anywhere_in_the_ciphertext_gives_the_rejection_secret() {
    for (set, backend) in sets_and_backends() {
        let key = set.key(backend);
        let rejection_seed = &key.as_secret_bytes()[64 * set.rank..][..32];
        let (ciphertext, _) = key.public_key().encapsulate(&mut Drbg::master()).unwrap();
        for at in (0..ciphertext.len()).step_by(61).chain([ciphertext.len() - 1]) {
            let (mut changed, mut expected) = (ciphertext.clone(), [0; 64]);
            changed[at] ^= 1;
            Shake256::default()
                .chain(rejection_seed)
                .chain(Sha3_256::digest(&changed))
                .finalize_xof()
                .read(&mut expected);
            assert_eq!(
                key.decapsulate(&changed).unwrap().as_bytes(),
                &expected[32..],
                "{} byte {at}",
                set.scheme
            );
        }
    }
}

/// Imports the key of each record of `file`, checks what it decapsulates, and returns it.
fn decapsulate_records(file: &str) -> Vec<PrivateKey> {
    let (records, mut keys) = (vector_records(file), Vec::new());
    for (set, backend) in sets_and_backends() {
        for record in records.iter().filter(|record| record.text("set") == set.mode) {
            let key = PrivateKey::from_bytes(set.scheme, backend, &record.bytes("sk")).unwrap();
            let secret = key.decapsulate(&record.bytes("ct")).unwrap();
            assert_eq!(
                secret.as_bytes(),
                record.bytes("ss"),
                "record {} on {backend:?}",
                record.text("count")
            );
            keys.push(key);
        }
    }
    assert_eq!(keys.len(), records.len() * Backend::variants().count());
    keys
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn invalid_ciphertexts_give_the_published_secrets() {
    assert!(decapsulate_records("smaug-t/reject.rsp").iter().all(|key| key.weakness().is_none()));
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn keys_of_release_1_1_1_work_and_are_reported_weak() {
    for key in decapsulate_records("smaug-t/weak-keys-1.1.1.rsp") {
        assert!(key.weakness().unwrap().contains("1.1.1"));
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn bouncy_castle_keys_decapsulate() {
    for (set, backend) in sets_and_backends() {
        let file = |suffix| vector_file(&format!("interop/bouncy-castle/{}.{suffix}", set.scheme));
        let der = file("key.der");
        let raw = &der[der.len() - set.scheme.private_key_len()..];
        let key = PrivateKey::from_bytes(set.scheme, backend, raw).unwrap();
        assert_eq!(key.decapsulate(&file("ct")).unwrap().as_bytes(), file("secret"), "{}", set.scheme);
    }
}

#[test]
fn a_generated_key_imports_as_sound() {
    for (set, backend) in sets_and_backends() {
        let imported = set.import(backend, |_| ()).unwrap();
        assert_eq!(imported.public_key(), set.key(backend).public_key());
        assert_eq!(imported.weakness(), None);
    }
}

#[test]
fn import_checks_every_secret_polynomial() {
    for (set, backend) in sets_and_backends() {
        // Stored codes: 0 for +1, 1 for 0, 2 for -1, and 3 is unused.
        for (from, to, error) in
            [(1, 3, NOT_TERNARY), (1, 0, WRONG_WEIGHT), (2, 1, WRONG_WEIGHT), (0, 2, MISMATCH)]
        {
            for polynomial in 0..set.rank {
                let result = set.import(backend, |key| {
                    let index = (256 * polynomial..).find(|&index| field(key, 2, index) == from).unwrap();
                    set_field(key, 2, index, to);
                });
                assert_eq!(result.unwrap_err(), error, "{} code {from} to {to}", set.scheme);
            }
        }
    }
}

#[test]
fn import_refuses_another_matrix() {
    for (set, backend) in sets_and_backends() {
        assert_eq!(set.import(backend, |key| key[64 * set.rank + 32] ^= 1).unwrap_err(), MISMATCH);
    }
}

#[test]
fn import_allows_noise_up_to_three() {
    for set in &SETS {
        for (noise, expected) in [(-4, Some(MISMATCH)), (-3, None), (3, None), (4, Some(MISMATCH))] {
            assert_eq!(set.import_with_noise(Backend::detect(), 255, noise).err(), expected, "noise {noise}");
        }
    }
}

#[test]
fn a_key_is_weak_if_only_the_first_quarter_has_noise() {
    for set in &SETS {
        let weakness = |position| set.import_with_noise(Backend::detect(), position, 1).unwrap().weakness();
        assert!(weakness(63).is_some() && weakness(64).is_none(), "{}", set.scheme);
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn keys_and_ciphertexts_pass_both_ways_with_kpqc() {
    use kpqc::smaugt::{smaugt128, smaugt192, smaugt256, timer};

    let mut random = Drbg::master();
    for (set, peer) in SETS.iter().zip([&smaugt128, &smaugt192, &smaugt256, &timer]) {
        for backend in Backend::variants() {
            let theirs = peer.generate_key_pair().unwrap();
            let imported = PrivateKey::from_bytes(set.scheme, backend, &theirs.secret_key).unwrap();
            assert_eq!(imported.public_key().as_bytes(), theirs.public_key);
            assert_eq!(imported.weakness(), None);

            for key in [imported, PrivateKey::generate(set.scheme, backend, &mut random).unwrap()] {
                let sent = peer.encapsulate(key.public_key().as_bytes()).unwrap();
                assert_eq!(key.decapsulate(&sent.ciphertext).unwrap().as_bytes(), sent.shared_secret);
                let (ciphertext, secret) = key.public_key().encapsulate(&mut random).unwrap();
                assert_eq!(peer.decapsulate(&ciphertext, key.as_secret_bytes()).unwrap(), secret.as_bytes());
            }
        }
    }
}
