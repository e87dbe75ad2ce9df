//! The keys of a KEM as recipients and identities.

use ring::aead::NONCE_LEN;

use super::error::{Error, LOW_ORDER};
use super::primitives::{FileKey, Key, ZERO_NONCE, hkdf, hkdf_expand, hmac_sha256, without_traces};
use super::stanza::{Identity, Recipient, Stanza, binary_argument, encode_base64};
use crate::schemes::{self, X_WING};
use crate::{Kind, PrivateKey, PublicKey, Random, Scheme, SharedSecret};

/// Fails unless files may be sealed to `key`: it must belong to a KEM that is not broken.
pub fn check_recipient(key: &PublicKey) -> Result<(), Error> {
    if key.scheme().receives_files() { Ok(()) } else { Err(Error::UnfitRecipient(key.scheme())) }
}

/// The kind of a KEM's stanzas, in two parts.
fn stanza_kind(scheme: &Scheme) -> (&'static str, &'static str) {
    if *scheme == X_WING { ("", "mlkem768x25519") } else { ("pqtool/", scheme.name()) }
}

impl Stanza {
    /// The KEM whose keys open stanzas of this kind.
    pub fn scheme(&self) -> Option<&'static Scheme> {
        schemes::all().find(|scheme| self.is_of(scheme))
    }

    fn is_of(&self, scheme: &Scheme) -> bool {
        let (prefix, name) = stanza_kind(scheme);
        scheme.kind() == Kind::Kem && self.kind().strip_prefix(prefix) == Some(name)
    }
}

impl Recipient for PublicKey {
    fn wrap_file_key(&self, file_key: &FileKey, random: &mut dyn Random) -> Result<Vec<Stanza>, Error> {
        check_recipient(self)?;
        let (ciphertext, secret) = self.encapsulate(random)?;
        let body = without_traces(|| {
            let (key, nonce) = wrapping_key(self, &ciphertext, &secret);
            file_key.encrypt(&key, nonce)
        });
        let (prefix, name) = stanza_kind(self.scheme());
        Ok(vec![Stanza { line: format!("{prefix}{name} {}", encode_base64(&ciphertext)), body }])
    }
}

impl Identity for PrivateKey {
    fn unwrap_file_key(&self, stanza: &Stanza) -> Result<Option<FileKey>, Error> {
        let scheme = self.scheme();
        let Some(length) = scheme.ciphertext_len().filter(|_| stanza.is_of(scheme)) else { return Ok(None) };
        let ([ciphertext], body) = stanza.parts()?;
        let ciphertext = binary_argument(ciphertext, length)?;
        let secret = match self.decapsulate(&ciphertext) {
            Ok(secret) => secret,
            // No key accepts such a share, so the stanza is nobody's.
            Err(crate::Error::InvalidCiphertext(_)) => return Err(LOW_ORDER),
            // A KEM that rejects explicitly does so with every other recipient's ciphertext.
            Err(crate::Error::CiphertextRejected) => return Ok(None),
            Err(other) => return Err(other.into()),
        };
        Ok(without_traces(|| {
            let (key, nonce) = wrapping_key(self.public_key(), &ciphertext, &secret);
            FileKey::decrypt(body, &key, nonce)
        }))
    }
}

/// The key and nonce that wrap the file key for a KEM.
fn wrapping_key(key: &PublicKey, ciphertext: &[u8], secret: &SharedSecret) -> (Key, [u8; NONCE_LEN]) {
    if *key.scheme() == X_WING {
        return hpke_key_schedule(secret.as_bytes(), b"age-encryption.org/mlkem768x25519");
    }
    let info = [b"pqtool/v1/", key.scheme().name().as_bytes()];
    (hkdf(secret.as_bytes(), &[ciphertext, key.as_bytes()], &info), ZERO_NONCE)
}

/// RFC 9180, section 5.1, in base mode.
fn hpke_key_schedule(shared_secret: &[u8], info: &[u8]) -> (Key, [u8; NONCE_LEN]) {
    /// The version label, then the suite: MLKEM768-X25519, HKDF-SHA-256 and ChaCha20-Poly1305.
    const PREFIX: &[u8] = b"HPKE-v1HPKE\x64\x7a\x00\x01\x00\x03";
    const BASE_MODE: &[u8] = &[0];
    let extract = |salt: &[u8], label: &[u8], input: &[u8]| hmac_sha256(salt, &[PREFIX, label, input]);
    let context =
        [BASE_MODE, &*extract(b"", b"psk_id_hash", b""), &*extract(b"", b"info_hash", info)].concat();
    let secret = extract(shared_secret, b"secret", b"");
    let expand =
        |label: &[u8], length: u16| hkdf_expand(&secret, &[&length.to_be_bytes(), PREFIX, label, &context]);
    let nonce = expand(b"base_nonce", NONCE_LEN as u16);
    (expand(b"key", 32), std::array::from_fn(|index| nonce[index]))
}
