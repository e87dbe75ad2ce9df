//! What the secret probe needs beyond the public API.

use crate::formats::age::{ClassicIdentity, Encoding, Identity, SealedFile, Sealer, Stanza};
use crate::formats::{self, Item, base64_line, hex_line};
use crate::kernels::secret::declassify;
use crate::kernels::valgrind;
use crate::schemes::scheme::SecretChecks;
use crate::{PrivateKey, Random, Scheme};

/// Has Valgrind report any branch or address that depends on these bytes.
pub fn mark_secret(bytes: &mut [u8]) {
    valgrind::mark_secret(bytes);
}

/// Imports the expanded form of a key that has one, which takes checks that a seed does not.
pub fn import_expanded(key: &PrivateKey, backend: crate::Backend) {
    if key.scheme().expanded_private_key_len().is_some() {
        let mut expanded = key.operand().to_vec();
        mark_secret(&mut expanded);
        let imported = PrivateKey::from_bytes(key.scheme(), backend, &expanded);
        assert!(imported.is_ok_and(|imported| imported.public_key() == key.public_key()));
    }
}

/// Writes `key` in every file form, and reads each back with the whole file marked secret.
pub fn round_trip_key_files(key: &PrivateKey, backend: crate::Backend) {
    for mut file in [Some(key.to_pem()), key.to_der(), key.to_age()].into_iter().flatten() {
        mark_secret(&mut file);
        assert!(matches!(formats::read_on(backend, &file).as_deref(), Ok([Item::Private(_)])));
    }
    let mut hex = hex_line(key.as_secret_bytes());
    mark_secret(&mut hex);
    assert!(matches!(formats::bare_key(&hex, key.scheme()), Some(Ok(Item::Private(_)))));
    declassify(base64_line(key.as_secret_bytes()).as_mut_slice());
}

/// Seals secret data to `key` under a secret file key, with a roster, and opens it in both encodings.
pub fn round_trip_sealed_file(key: &PrivateKey, draws: &mut dyn Random) {
    let (public, plain) = (key.public_key(), [7; 1000]);
    for encoding in [Encoding::Binary, Encoding::Armored] {
        let (mut secret, mut sealed, mut opened) = (plain, Vec::new(), Vec::new());
        mark_secret(&mut secret);
        let sealer =
            Sealer::with_random([public], draws).unwrap().with_roster([public.fingerprint()]).unwrap();
        sealer.seal(&secret[..], &mut sealed, encoding).unwrap();

        let file = SealedFile::read(sealed.as_slice()).unwrap();
        let file_key = file.unlock(key).unwrap().expect("it was sealed to this key");
        assert!(file.roster(&file_key).unwrap().is_some());
        file.open(&file_key, &mut opened).unwrap();
        declassify(opened.as_mut_slice());
        assert_eq!(opened, plain);
    }
}

/// Tries a secret X25519 identity on a stanza that is someone else's.
pub fn try_classic_identity(draws: &mut dyn Random) {
    let mut secret = [0; 32];
    draws.fill(&mut secret).unwrap();
    let stanza =
        Stanza::new("X25519", &["TEiF0ypqr+bpvcqXNyCVJpL7OuwPdVwPL7KQEbFDOCc"], vec![0; 32]).unwrap();
    assert!(ClassicIdentity::new(&secret).unwrap_file_key(&stanza).unwrap().is_none());
}

/// Opens the region `name` for a qemu plugin, or ends it if `name` is empty.
pub fn mark(name: &str) {
    crate::lab::counters::mark(name);
}

/// Whether the checks can follow the scheme's secrets.
pub fn is_covered(scheme: &Scheme) -> bool {
    scheme.secret_checks != SecretChecks::NotCovered
}

/// Whether its public key steers the scheme, so that only traces under one key can be compared.
pub fn needs_one_key(scheme: &Scheme) -> bool {
    scheme.secret_checks == SecretChecks::UnderOneKey
}
