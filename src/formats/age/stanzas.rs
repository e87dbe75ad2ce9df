//! Wrapping the file key for each kind of recipient, and unwrapping it.

use base64ct::{Base64Unpadded, Encoding};
use ring::aead::NONCE_LEN;
use x25519_dalek::StaticSecret;

use super::Error;
use super::header::{Stanza, decode_base64};
use super::primitives::{FileKey, Key, WRAPPED_LEN, hkdf, hkdf_expand, hmac_sha256, stretch};
use crate::schemes::{self, X_WING};
use crate::{Kind, PrivateKey, PublicKey, Random, Scheme, SharedSecret};

pub(super) const SCRYPT: &str = "scrypt";
const SCRYPT_SALT_LEN: usize = 16;
/// Safe because each wrapping key is used once.
const ZERO_NONCE: [u8; NONCE_LEN] = [0; NONCE_LEN];

/// Who can open a file. A passphrase never stands beside keys.
#[derive(Clone, Copy)]
pub enum Recipients<'a> {
    Keys(&'a [PublicKey]),
    /// scrypt runs with N = 2^`work_factor`.
    Passphrase {
        passphrase: &'a [u8],
        work_factor: u8,
    },
}

/// Something that may open a file.
#[derive(Clone, Copy)]
pub enum Identity<'a> {
    Key(&'a PrivateKey),
    Classic(&'a ClassicIdentity),
    Passphrase { passphrase: &'a [u8], max_work_factor: u8 },
}

/// One of age's X25519 keys. It opens old files; nothing is sealed to it.
pub struct ClassicIdentity {
    secret: Box<StaticSecret>,
    public: [u8; 32],
}

impl ClassicIdentity {
    pub fn new(secret: &[u8; 32]) -> Self {
        let secret = Box::new(StaticSecret::from(*secret));
        Self { public: x25519_dalek::PublicKey::from(&*secret).to_bytes(), secret }
    }

    pub fn public_key(&self) -> &[u8; 32] {
        &self.public
    }
}

impl Recipients<'_> {
    pub(super) fn wrap(self, file_key: &FileKey, random: &mut dyn Random) -> Result<Vec<Stanza>, Error> {
        match self {
            Self::Keys([]) => Err(Error::Limit("a sealed file needs at least one recipient".into())),
            Self::Keys(keys) => keys.iter().map(|key| wrap_for_key(key, file_key, random)).collect(),
            Self::Passphrase { passphrase, work_factor } => {
                let mut salt = [0; SCRYPT_SALT_LEN];
                random.fill(&mut salt)?;
                let line = format!("{SCRYPT} {} {work_factor}", Base64Unpadded::encode_string(&salt));
                let body = file_key.wrap(&passphrase_key(passphrase, &salt, work_factor)?, ZERO_NONCE);
                Ok(vec![Stanza { line, body }])
            }
        }
    }
}

impl Identity<'_> {
    /// `None` if the stanza is someone else's. A malformed stanza of our own kind is an error.
    pub(super) fn unwrap(self, stanza: &Stanza) -> Result<Option<FileKey>, Error> {
        match self {
            Self::Key(key) if stanza.kind() == kem_stanza_kind(key.scheme()) => unwrap_with_key(key, stanza),
            Self::Classic(identity) if stanza.kind() == "X25519" => unwrap_classic(identity, stanza),
            Self::Passphrase { passphrase, max_work_factor } if stanza.kind() == SCRYPT => {
                unwrap_with_passphrase(passphrase, max_work_factor, stanza)
            }
            _ => Ok(None),
        }
    }
}

/// Checks the argument count and the length of the body, before any secret is used.
fn parts<const N: usize>(stanza: &Stanza) -> Result<([&str; N], &[u8; WRAPPED_LEN]), Error> {
    let arguments = stanza.arguments().ok_or(Error::Header("a stanza has the wrong number of arguments"))?;
    let body = stanza
        .body
        .as_slice()
        .try_into()
        .map_err(|_| Error::Header("a stanza's body has the wrong length"))?;
    Ok((arguments, body))
}

fn binary_argument(argument: &str, length: usize) -> Result<Vec<u8>, Error> {
    decode_base64(argument.as_bytes())
        .filter(|bytes| bytes.len() == length)
        .ok_or(Error::Header("a stanza's argument has the wrong length or is not canonical base64"))
}

const LOW_ORDER: Error = Error::Header("a stanza's X25519 share is a point of low order");

pub(super) fn kem_stanza_kind(scheme: &Scheme) -> String {
    if *scheme == X_WING { "mlkem768x25519".into() } else { format!("pqtool/{scheme}") }
}

/// The scheme whose keys open stanzas of this type.
pub fn scheme_of_recipient(kind: &str) -> Option<&'static Scheme> {
    schemes::all().find(|scheme| scheme.kind() == Kind::Kem && kem_stanza_kind(scheme) == kind)
}

fn wrap_for_key(key: &PublicKey, file_key: &FileKey, random: &mut dyn Random) -> Result<Stanza, Error> {
    let (ciphertext, secret) = key.encapsulate(random)?;
    let (wrapping_key, nonce) = kem_key(key, &ciphertext, &secret);
    let line = format!("{} {}", kem_stanza_kind(key.scheme()), Base64Unpadded::encode_string(&ciphertext));
    Ok(Stanza { line, body: file_key.wrap(&wrapping_key, nonce) })
}

fn unwrap_with_key(key: &PrivateKey, stanza: &Stanza) -> Result<Option<FileKey>, Error> {
    let Some(length) = key.scheme().ciphertext_len() else { return Ok(None) };
    let ([ciphertext], body) = parts(stanza)?;
    let ciphertext = binary_argument(ciphertext, length)?;
    let secret = key.decapsulate(&ciphertext).map_err(|error| match error {
        crate::Error::InvalidCiphertext(_) => LOW_ORDER,
        other => Error::Key(other),
    })?;
    let (wrapping_key, nonce) = kem_key(key.public_key(), &ciphertext, &secret);
    Ok(FileKey::unwrap(body, &wrapping_key, nonce))
}

/// The key and nonce that wrap the file key for a KEM.
fn kem_key(key: &PublicKey, ciphertext: &[u8], secret: &SharedSecret) -> (Key, [u8; NONCE_LEN]) {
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

fn unwrap_classic(identity: &ClassicIdentity, stanza: &Stanza) -> Result<Option<FileKey>, Error> {
    let ([share], body) = parts(stanza)?;
    let share: [u8; 32] = binary_argument(share, 32)?.try_into().expect("the length was checked");
    let secret = identity.secret.diffie_hellman(&share.into());
    if !secret.was_contributory() {
        return Err(LOW_ORDER);
    }
    let key = hkdf(secret.as_bytes(), &[&share, &identity.public], &[b"age-encryption.org/v1/X25519"]);
    Ok(FileKey::unwrap(body, &key, ZERO_NONCE))
}

fn passphrase_key(passphrase: &[u8], salt: &[u8], work_factor: u8) -> Result<Key, Error> {
    stretch(passphrase, &[b"age-encryption.org/v1/scrypt", salt].concat(), work_factor)
}

fn unwrap_with_passphrase(passphrase: &[u8], max: u8, stanza: &Stanza) -> Result<Option<FileKey>, Error> {
    let ([salt, work_factor], body) = parts(stanza)?;
    let salt = binary_argument(salt, SCRYPT_SALT_LEN)?;
    let found = Some(work_factor)
        .filter(|digits| digits.starts_with(|first| matches!(first, '1'..='9')))
        .and_then(|digits| digits.parse::<u64>().ok())
        .ok_or(Error::Header("the scrypt work factor is not a positive decimal number"))?;
    let work_factor =
        u8::try_from(found).ok().filter(|&found| found <= max).ok_or(Error::WorkFactor { found, max })?;
    Ok(FileKey::unwrap(body, &passphrase_key(passphrase, &salt, work_factor)?, ZERO_NONCE))
}
