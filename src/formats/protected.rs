//! Private keys under a passphrase: ours, OpenSSL's and age's.

use pkcs8::EncryptedPrivateKeyInfoRef;
use pkcs8::pkcs5::{self, pbes2::Kdf};

use super::age::{self, Encoding, Identity, Recipients, SealedFile, Sealer};
use super::der::Structure;
use super::label::Label;
use super::writer::pem;
use super::{Error, Hints, Item, SecretBytes, read};
use crate::kernels::secret::declassify;
use crate::{PrivateKey, Random};

/// scrypt takes 128 MiB, which the smallest 64-bit Raspberry Pi has.
pub const WORK_FACTOR: u8 = 17;
const MAX_PBKDF2_ITERATIONS: u32 = 10_000_000;

/// Who wrote a protected key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protection {
    Pqtool,
    /// Encrypted PKCS#8.
    OpenSsl,
    /// An identity file sealed with a passphrase. It may hold several keys.
    Age,
}

/// A private key that has not been unlocked yet.
pub struct Protected {
    pub protection: Protection,
    pub hints: Hints,
    encrypted: Vec<u8>,
}

/// The text of a key file that holds `key` under `passphrase`.
pub fn protect(
    key: &PrivateKey,
    passphrase: &[u8],
    random: &mut dyn Random,
) -> Result<SecretBytes, age::Error> {
    let sealer = Sealer::new(Recipients::Passphrase { passphrase, work_factor: WORK_FACTOR }, random)?;
    let mut sealed = Vec::new();
    sealer.seal(&mut key.to_pem().as_slice(), &mut sealed, Encoding::Binary)?;
    Ok(pem(&Hints::of(key.public_key()), Label::Protected, &sealed))
}

impl Protected {
    /// Checks all that can be checked without the passphrase.
    pub fn new(protection: Protection, encrypted: &[u8], hints: Hints) -> Result<Self, Error> {
        let mut encrypted = encrypted.to_vec();
        // Public: it is encrypted.
        declassify(encrypted.as_mut_slice());
        if protection == Protection::OpenSsl {
            parse_pkcs8(&encrypted)?;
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

    /// The keys inside: at least one, and each `Item::Private` or `Item::Classic`.
    pub fn unlock(&self, passphrase: &[u8], max_work_factor: u8) -> Result<Vec<Item>, Error> {
        let plain = match self.protection {
            Protection::OpenSsl => decrypt_pkcs8(&self.encrypted, passphrase, max_work_factor)?,
            _ => open_age(&self.encrypted, Identity::Passphrase { passphrase, max_work_factor })?,
        };
        let no_key =
            || Error::Protection("the passphrase is right, but what it protects is no private key".into());
        let items =
            read(&plain).map_err(|error| if error == Error::Unlabelled { no_key() } else { error })?;
        for item in &items {
            match item {
                Item::Private(key) => _ = self.hints.check_key(key.public_key())?,
                Item::Classic(_) => {}
                _ => return Err(no_key()),
            }
        }
        Ok(items)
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

fn open_age(sealed: &[u8], passphrase: Identity<'_>) -> Result<SecretBytes, Error> {
    let file = SealedFile::read(sealed)?;
    let file_key = file.unlock(passphrase)?.ok_or(Error::WrongPassphrase)?;
    let mut plain = SecretBytes::new(Vec::with_capacity(sealed.len()));
    file.open(&file_key, &mut *plain)?;
    Ok(plain)
}

fn parse_pkcs8(der: &[u8]) -> Result<EncryptedPrivateKeyInfoRef<'_>, Error> {
    der.try_into().map_err(|_| unsupported("this has another cipher, or parameters out of range"))
}

fn unsupported(cause: impl std::fmt::Display) -> Error {
    Error::Protection(format!("only PBES2 with AES, and scrypt or PBKDF2 with SHA-2, is read ({cause})"))
}

fn decrypt_pkcs8(der: &[u8], passphrase: &[u8], max_work_factor: u8) -> Result<SecretBytes, Error> {
    let info = parse_pkcs8(der)?;
    check_cost(
        &info.encryption_algorithm.pbes2().ok_or_else(|| unsupported("this is PBES1"))?.kdf,
        max_work_factor,
    )?;
    let mut plain = SecretBytes::new(info.encrypted_data.as_bytes().to_vec());
    let length = match info.encryption_algorithm.decrypt_in_place(passphrase, &mut plain) {
        Ok(decrypted) => decrypted.len(),
        Err(pkcs5::Error::DecryptFailed) => return Err(Error::WrongPassphrase),
        Err(other) => return Err(unsupported(other)),
    };
    plain.truncate(length);
    // CBC has no tag, and one wrong passphrase in 256 gives valid padding.
    Structure::parse(&plain).map_err(|_| Error::WrongPassphrase)?;
    Ok(plain)
}

/// The library sets no limits of its own, and panics on a cost of zero.
fn check_cost(kdf: &Kdf, max_work_factor: u8) -> Result<(), Error> {
    if let Some(count) =
        kdf.pbkdf2().map(|pbkdf2| pbkdf2.iteration_count).filter(|&count| count > MAX_PBKDF2_ITERATIONS)
    {
        return Err(Error::Iterations(count));
    }
    let Some(scrypt) = kdf.scrypt() else { return Ok(()) };
    let (n, r, p) = (
        u128::from(scrypt.cost_parameter),
        u128::from(scrypt.block_size),
        u128::from(scrypt.parallelization),
    );
    if n < 2 || !n.is_power_of_two() || r == 0 || p == 0 {
        return Err(Error::MalformedDer("its scrypt parameters are invalid"));
    }
    // The least W for which 128·N·r·p is at most 2^(W+10).
    let needed = u64::from((128 * n * r * p).next_power_of_two().ilog2().saturating_sub(10));
    if needed > max_work_factor.into() {
        return Err(Error::WorkFactor { needed, allowed: max_work_factor });
    }
    Ok(age::check_scrypt_memory(u64::try_from(128 * r * (n + p + 1)).unwrap_or(u64::MAX))?)
}
