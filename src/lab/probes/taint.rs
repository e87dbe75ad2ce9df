//! What the secret probe needs beyond the public API.

use crate::formats::writer::{base64_line, hex_line};
use crate::formats::{self, Item};
use crate::kernels::secret::declassify;
use crate::kernels::valgrind;
use crate::schemes::scheme::SecretChecks;
use crate::{PrivateKey, Scheme};

/// Has Valgrind report any branch or address that depends on these bytes.
pub fn mark_secret(bytes: &mut [u8]) {
    valgrind::mark_secret(bytes);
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
