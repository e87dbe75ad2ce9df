//! A passphrase as recipient and identity: age's `scrypt` stanza.

use std::fmt;

use super::error::Error;
use super::primitives::{FileKey, Key, ZERO_NONCE, without_traces};
use super::stanza::{Identity, Recipient, SCRYPT, Stanza, binary_argument, encode_base64};
use crate::Random;

const SALT_LEN: usize = 16;

/// A passphrase. It is always a file's only recipient, and opens no file that was sealed to keys.
#[derive(Clone, Copy)]
pub struct Passphrase<'a> {
    secret: &'a [u8],
    work_factor: u8,
    max_work_factor: u8,
}

impl<'a> Passphrase<'a> {
    /// Seals with work factor 17, whose 128 MiB the smallest 64-bit Raspberry Pi has, and opens up to 20.
    pub const fn new(secret: &'a [u8]) -> Self {
        Self { secret, work_factor: 17, max_work_factor: 20 }
    }

    /// Seals with scrypt's N = 2^`work_factor`, which takes as many KiB.
    pub const fn with_work_factor(self, work_factor: u8) -> Self {
        Self { work_factor, ..self }
    }

    /// Refuses to open a file that asks for more.
    pub const fn with_max_work_factor(self, max_work_factor: u8) -> Self {
        Self { max_work_factor, ..self }
    }

    fn stretch(&self, salt: &[u8], work_factor: u8) -> Result<Key, Error> {
        check_scrypt_memory(1024u64.saturating_mul(2u64.saturating_pow(work_factor.into())))?;
        let parameters =
            scrypt::Params::new(work_factor, 8, 1).expect("parameters whose memory exists are valid");
        let (salt, mut key) = ([b"age-encryption.org/v1/scrypt", salt].concat(), Key::default());
        scrypt::scrypt(self.secret, &salt, &parameters, key.as_mut_slice())
            .expect("32 bytes is a valid output length");
        Ok(key)
    }
}

impl fmt::Debug for Passphrase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Passphrase").finish_non_exhaustive()
    }
}

impl Recipient for Passphrase<'_> {
    fn wrap_file_key(&self, file_key: &FileKey, random: &mut dyn Random) -> Result<Vec<Stanza>, Error> {
        if self.work_factor == 0 {
            return Err(Error::Limit("the least work factor is 1".into()));
        }
        let mut salt = [0; SALT_LEN];
        random.fill(&mut salt)?;
        let body = without_traces(|| {
            self.stretch(&salt, self.work_factor).map(|key| file_key.encrypt(&key, ZERO_NONCE))
        })?;
        Ok(vec![Stanza { line: format!("{SCRYPT} {} {}", encode_base64(&salt), self.work_factor), body }])
    }
}

impl Identity for Passphrase<'_> {
    fn unwrap_file_key(&self, stanza: &Stanza) -> Result<Option<FileKey>, Error> {
        if stanza.kind() != SCRYPT {
            return Ok(None);
        }
        let ([salt, work_factor], body) = stanza.parts()?;
        let (salt, max) = (binary_argument(salt, SALT_LEN)?, self.max_work_factor);
        let found = Some(work_factor)
            .filter(|digits| digits.starts_with(|first| matches!(first, '1'..='9')))
            .and_then(|digits| digits.parse::<u64>().ok())
            .ok_or(Error::Header("the scrypt work factor is not a positive decimal number"))?;
        let work_factor =
            u8::try_from(found).ok().filter(|&found| found <= max).ok_or(Error::WorkFactor { found, max })?;
        without_traces(|| Ok(FileKey::decrypt(body, &self.stretch(&salt, work_factor)?, ZERO_NONCE)))
    }
}

/// Fails if `bytes` cannot be allocated, where the scrypt library would abort the process.
pub(crate) fn check_scrypt_memory(bytes: u64) -> Result<(), Error> {
    let mut trial = Vec::<u8>::new();
    let fits = usize::try_from(bytes).is_ok_and(|bytes| trial.try_reserve_exact(bytes).is_ok());
    // Without this the compiler drops the allocation and assumes that it succeeded.
    std::hint::black_box(&trial);
    fits.then_some(()).ok_or_else(|| {
        Error::Limit(format!("the passphrase needs {} MiB of memory, which is not available", bytes >> 20))
    })
}
