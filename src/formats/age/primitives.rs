//! The file key, and the key derivations that the format is built from.

use std::fmt;

use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, Tag, UnboundKey};
use ring::hmac;
use zeroize::Zeroizing;

use crate::kernels::guard::guarded;
use crate::kernels::secret::{declassified, declassify};
use crate::{Error, Random};

pub(super) const TAG_LEN: usize = 16;
const FILE_KEY_LEN: usize = 16;
pub(super) const WRAPPED_LEN: usize = FILE_KEY_LEN + TAG_LEN;
/// For keys that are used once.
pub(super) const ZERO_NONCE: [u8; NONCE_LEN] = [0; NONCE_LEN];
/// The most stack that a derivation uses. `tests/wiping.rs` checks it.
const STACK_LEN: usize = 8 << 10;

pub(super) type Key = Zeroizing<[u8; 32]>;

/// The secret from which one file's keys derive. It is wiped on drop and hidden from `Debug`.
// Boxed, so that moves leave no copies.
pub struct FileKey(Box<Zeroizing<[u8; FILE_KEY_LEN]>>);

impl fmt::Debug for FileKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FileKey").finish_non_exhaustive()
    }
}

impl FileKey {
    /// For an [`Identity`](super::Identity) that has recovered these bytes.
    pub fn from_bytes(bytes: &[u8; 16]) -> Self {
        let mut key = Self(Box::default());
        key.0.copy_from_slice(bytes);
        key
    }

    /// For a [`Recipient`](super::Recipient) to encrypt.
    pub fn as_secret_bytes(&self) -> &[u8; 16] {
        &self.0
    }

    pub(super) fn generate(random: &mut dyn Random) -> Result<Self, Error> {
        let mut key = Self(Box::default());
        random.fill(key.0.as_mut_slice())?;
        Ok(key)
    }

    pub(super) fn derive(&self, salt: &[u8], info: &[u8]) -> Key {
        hkdf(self.0.as_slice(), &[salt], &[info])
    }

    pub(super) fn encrypt(&self, key: &Key, nonce: [u8; NONCE_LEN]) -> Vec<u8> {
        Aead::new(key).sealed(nonce, self.as_secret_bytes())
    }

    pub(super) fn decrypt(body: &[u8; WRAPPED_LEN], key: &Key, nonce: [u8; NONCE_LEN]) -> Option<Self> {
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
        let tag = self.0.seal_in_place_separate_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), data);
        // Public: both are ciphertext.
        declassify(data);
        declassified(tag.expect("a chunk is far below the cipher's limit"))
    }

    /// The ciphertext and its tag.
    pub(super) fn sealed(&self, nonce: [u8; NONCE_LEN], plaintext: &[u8]) -> Vec<u8> {
        let mut body = Vec::with_capacity(plaintext.len() + TAG_LEN);
        body.extend_from_slice(plaintext);
        let tag = self.seal(nonce, &mut body);
        body.extend_from_slice(tag.as_ref());
        body
    }

    /// On failure `data` holds nothing of use.
    // `ring` branches on its verdict, which `tools/taint.supp` allows in a function of this name.
    #[inline(never)]
    pub(super) fn open(&self, nonce: [u8; NONCE_LEN], data: &mut [u8], tag: &[u8; TAG_LEN]) -> bool {
        let nonce = Nonce::assume_unique_for_key(nonce);
        // Public: the verdict is reported.
        declassified(
            self.0.open_in_place_separate_tag(nonce, Aad::empty(), Tag::from(*tag), data, 0..).is_ok(),
        )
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

/// Runs a derivation, and wipes the copies of its keys that `ring` leaves on the stack.
pub(super) fn without_traces<T>(derivation: impl FnOnce() -> T) -> T {
    guarded(STACK_LEN, derivation)
}
