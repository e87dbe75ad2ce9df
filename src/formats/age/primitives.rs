//! The file key, and the key derivations that the format is built from.

use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, Tag, UnboundKey};
use ring::hmac;
use zeroize::Zeroizing;

use super::Error;
use crate::Random;

pub(super) const TAG_LEN: usize = 16;
const FILE_KEY_LEN: usize = 16;
pub(super) const WRAPPED_LEN: usize = FILE_KEY_LEN + TAG_LEN;

pub(super) type Key = Zeroizing<[u8; 32]>;

/// The secret from which one file's keys derive. It is boxed so that moves leave no copies.
pub struct FileKey(Box<Zeroizing<[u8; FILE_KEY_LEN]>>);

impl FileKey {
    pub(super) fn generate(random: &mut dyn Random) -> Result<Self, Error> {
        let mut key = Self(Box::default());
        random.fill(key.0.as_mut_slice())?;
        Ok(key)
    }

    pub(super) fn derive(&self, salt: &[u8], info: &[u8]) -> Key {
        hkdf(self.0.as_slice(), &[salt], &[info])
    }

    pub(super) fn wrap(&self, key: &Key, nonce: [u8; NONCE_LEN]) -> Vec<u8> {
        let mut body = Vec::with_capacity(WRAPPED_LEN);
        body.extend_from_slice(self.0.as_slice());
        let tag = Aead::new(key).seal(nonce, &mut body);
        body.extend_from_slice(tag.as_ref());
        body
    }

    pub(super) fn unwrap(body: &[u8; WRAPPED_LEN], key: &Key, nonce: [u8; NONCE_LEN]) -> Option<Self> {
        let (wrapped, tag) = body.split_last_chunk()?;
        let mut file_key = Self(Box::default());
        file_key.0.copy_from_slice(wrapped);
        Aead::new(key).open(nonce, file_key.0.as_mut_slice(), tag).then_some(file_key)
    }
}

/// ChaCha20-Poly1305 with no associated data. Callers never repeat a nonce under one key.
pub(super) struct Aead(LessSafeKey);

impl Aead {
    pub(super) fn new(key: &Key) -> Self {
        Self(LessSafeKey::new(
            UnboundKey::new(&CHACHA20_POLY1305, key.as_slice()).expect("the key has 32 bytes"),
        ))
    }

    pub(super) fn seal(&self, nonce: [u8; NONCE_LEN], data: &mut [u8]) -> Tag {
        self.0
            .seal_in_place_separate_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), data)
            .expect("a chunk is far below the cipher's limit")
    }

    /// On failure `data` holds nothing of use.
    pub(super) fn open(&self, nonce: [u8; NONCE_LEN], data: &mut [u8], tag: &[u8; TAG_LEN]) -> bool {
        let nonce = Nonce::assume_unique_for_key(nonce);
        self.0.open_in_place_separate_tag(nonce, Aad::empty(), Tag::from(*tag), data, 0..).is_ok()
    }
}

impl Drop for Aead {
    fn drop(&mut self) {
        // `ring` does not wipe its keys, so put a worthless one in the same place.
        let blank = UnboundKey::new(&CHACHA20_POLY1305, &[0; 32]).expect("the key has 32 bytes");
        self.0 = LessSafeKey::new(blank);
        zeroize::optimization_barrier(&self.0);
    }
}

/// HMAC-SHA-256 of the joined `parts`, which is also HKDF-Extract.
pub(super) fn hmac_sha256(key: &[u8], parts: &[&[u8]]) -> Key {
    let mut context = hmac::Context::with_key(&hmac::Key::new(hmac::HMAC_SHA256, key));
    parts.iter().for_each(|part| context.update(part));
    let mut output = Key::default();
    output.copy_from_slice(context.sign().as_ref());
    output
}

/// The first block of HKDF-Expand.
pub(super) fn hkdf_expand(secret: &Key, info: &[&[u8]]) -> Key {
    hmac_sha256(secret.as_slice(), &[&info.concat(), &[1]])
}

/// HKDF-SHA-256 with 32 bytes of output.
pub(super) fn hkdf(secret: &[u8], salt: &[&[u8]], info: &[&[u8]]) -> Key {
    hkdf_expand(&hmac_sha256(&salt.concat(), &[secret]), info)
}

/// scrypt with N = 2^`work_factor`, r = 8 and p = 1.
pub(super) fn stretch(passphrase: &[u8], salt: &[u8], work_factor: u8) -> Result<Key, Error> {
    check_scrypt_memory(1024u64.saturating_mul(2u64.saturating_pow(work_factor.into())))?;
    let parameters =
        scrypt::Params::new(work_factor, 8, 1).expect("parameters whose memory exists are valid");
    let mut key = Key::default();
    scrypt::scrypt(passphrase, salt, &parameters, key.as_mut_slice())
        .expect("32 bytes is a valid output length");
    Ok(key)
}

/// Fails if `bytes` cannot be allocated, where the scrypt library would abort the process.
pub fn check_scrypt_memory(bytes: u64) -> Result<(), Error> {
    let mut trial = Vec::<u8>::new();
    let fits = usize::try_from(bytes).is_ok_and(|bytes| trial.try_reserve_exact(bytes).is_ok());
    // Without this the compiler drops the allocation and assumes that it succeeded.
    std::hint::black_box(&trial);
    fits.then_some(()).ok_or_else(|| {
        Error::Limit(format!("the passphrase needs {} MiB of memory, which is not available", bytes >> 20))
    })
}
