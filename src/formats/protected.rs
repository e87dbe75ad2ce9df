//! Private keys under a passphrase: ours, OpenSSL's and age's.

use super::age::{self, Encoding, Passphrase, SealedFile, Sealer};
use super::encrypted_pkcs8::Encrypted;
use super::label::Label;
use super::writer::pem;
use super::{Error, Hints, SecretBytes};
use crate::kernels::secret::declassify;
use crate::{PrivateKey, Random};

/// Who wrote a protected key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Protection {
    /// pqtool's own form.
    Pqtool,
    /// Encrypted PKCS#8.
    OpenSsl,
    /// An identity file sealed with a passphrase. It may hold several keys.
    Age,
}

/// A private key that has not been unlocked yet.
pub struct Protected {
    /// Its form.
    pub protection: Protection,
    /// What it claims to hold. Unlocking holds it to that.
    pub hints: Hints,
    encrypted: Vec<u8>,
}

/// The text of a key file that holds `key` under `passphrase`.
pub fn protect(
    key: &PrivateKey,
    passphrase: &[u8],
    random: &mut dyn Random,
) -> Result<SecretBytes, age::Error> {
    let sealer = Sealer::with_random([Passphrase::new(passphrase)], random)?;
    let mut sealed = Vec::new();
    sealer.seal(key.to_pem().as_slice(), &mut sealed, Encoding::Binary)?;
    Ok(pem(&Hints::of(key.public_key()), Label::Protected, &sealed))
}

impl Protected {
    /// A file that is sealed with a passphrase, taken as age's way to protect an identity file.
    pub fn in_sealed_file(sealed: &[u8]) -> Option<Self> {
        Self::new(Protection::Age, sealed, Hints::default()).ok()
    }

    /// Checks all that can be checked without the passphrase.
    pub(super) fn new(protection: Protection, encrypted: &[u8], hints: Hints) -> Result<Self, Error> {
        let mut encrypted = encrypted.to_vec();
        // Public: it is encrypted.
        declassify(encrypted.as_mut_slice());
        if protection == Protection::OpenSsl {
            Encrypted::parse(&encrypted)?;
        } else if !SealedFile::read(encrypted.as_slice())?.needs_passphrase() {
            return Err(Error::Protection("it is sealed to a key, not with a passphrase".into()));
        }
        Ok(Self { protection, hints, encrypted })
    }

    /// The same bytes as PEM below `hints`. An age identity file has no such form.
    pub fn to_pem(&self, hints: &Hints) -> Option<SecretBytes> {
        match self.protection {
            Protection::Pqtool => Some(pem(hints, Label::Protected, &self.encrypted)),
            Protection::OpenSsl => Some(pem(hints, Label::EncryptedPrivate, &self.encrypted)),
            Protection::Age => None,
        }
    }

    pub(super) fn decrypt(&self, passphrase: &[u8], max_work_factor: u8) -> Result<SecretBytes, Error> {
        match self.protection {
            Protection::OpenSsl => Encrypted::parse(&self.encrypted)?.decrypt(passphrase, max_work_factor),
            _ => open_age(&self.encrypted, Passphrase::new(passphrase).with_max_work_factor(max_work_factor)),
        }
    }
}

impl From<age::Error> for Error {
    fn from(error: age::Error) -> Self {
        match error {
            age::Error::WorkFactor { found, max } => Self::WorkFactor { needed: found, allowed: max },
            other => Self::Protection(other.to_string()),
        }
    }
}

fn open_age(sealed: &[u8], passphrase: Passphrase<'_>) -> Result<SecretBytes, Error> {
    let file = SealedFile::read(sealed)?;
    let file_key = file.unlock(&passphrase)?.ok_or(Error::WrongPassphrase)?;
    let mut plain = SecretBytes::new(Vec::with_capacity(sealed.len()));
    file.open(&file_key, &mut *plain)?;
    Ok(plain)
}
