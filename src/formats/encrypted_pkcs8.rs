//! Private keys that OpenSSL or Bouncy Castle encrypted: PKCS#8 under PBES2.

use std::num::NonZeroU32;

use cbc::cipher::block_padding::Pkcs7;
use cbc::cipher::{BlockCipherDecrypt, BlockModeDecrypt, KeyInit, KeyIvInit};
use pkcs8::der::Decode;
use pkcs8::pkcs5::pbes2::{EncryptionScheme, Kdf, Parameters, Pbkdf2Prf};
use pkcs8::pkcs5::{self};
use ring::pbkdf2;

use super::der::Structure;
use super::der::tlv::{OCTET_STRING, OID, SEQUENCE, contents_of, fields, wrap};
use super::{Error, SecretBytes, age};

const MAX_PBKDF2_ITERATIONS: u32 = 10_000_000;

pub(super) struct Encrypted<'a> {
    parameters: Parameters,
    /// The library takes at most 32 bytes, and Bouncy Castle writes 64 with SHA-512.
    long_salt: Option<&'a [u8]>,
    data: &'a [u8],
}

impl<'a> Encrypted<'a> {
    pub(super) fn parse(der: &'a [u8]) -> Result<Self, Error> {
        let [(SEQUENCE, algorithm), (OCTET_STRING, data)] = fields(contents_of(SEQUENCE, der)?)?[..] else {
            return Err(Error::UnknownEncryption);
        };
        let (algorithm, long_salt) = match split_long_salt(algorithm) {
            Some((algorithm, salt)) => (algorithm, Some(salt)),
            None => (wrap(SEQUENCE, &[algorithm]), None),
        };
        match pkcs5::EncryptionScheme::from_der(&algorithm) {
            Ok(pkcs5::EncryptionScheme::Pbes2(parameters)) => Ok(Self { parameters, long_salt, data }),
            _ => Err(Error::UnknownEncryption),
        }
    }

    /// The key in DER.
    pub(super) fn decrypt(&self, passphrase: &[u8], max_work_factor: u8) -> Result<SecretBytes, Error> {
        check_cost(&self.parameters.kdf, max_work_factor)?;
        let mut plain = SecretBytes::new(self.data.to_vec());
        let length = match self.long_salt {
            Some(salt) => self.decrypt_with_salt(passphrase, salt, &mut plain)?,
            None => match self.parameters.decrypt_in_place(passphrase, &mut plain) {
                Ok(decrypted) => decrypted.len(),
                Err(pkcs5::Error::DecryptFailed) => return Err(Error::WrongPassphrase),
                Err(_) => return Err(Error::UnknownEncryption),
            },
        };
        plain.truncate(length);
        // CBC has no tag, and one wrong passphrase in 256 gives valid padding.
        Structure::parse(&plain).map_err(|_| Error::WrongPassphrase)?;
        Ok(plain)
    }

    fn decrypt_with_salt(&self, passphrase: &[u8], salt: &[u8], data: &mut [u8]) -> Result<usize, Error> {
        let kdf = self.parameters.kdf.pbkdf2().ok_or(Error::UnknownEncryption)?;
        let hash = match kdf.prf {
            Pbkdf2Prf::HmacWithSha1 => pbkdf2::PBKDF2_HMAC_SHA1,
            Pbkdf2Prf::HmacWithSha256 => pbkdf2::PBKDF2_HMAC_SHA256,
            Pbkdf2Prf::HmacWithSha384 => pbkdf2::PBKDF2_HMAC_SHA384,
            Pbkdf2Prf::HmacWithSha512 => pbkdf2::PBKDF2_HMAC_SHA512,
            _ => return Err(Error::UnknownEncryption),
        };
        let iterations = NonZeroU32::new(kdf.iteration_count).ok_or(Error::UnknownEncryption)?;
        let mut key = SecretBytes::new(vec![0; self.parameters.encryption.key_size()]);
        pbkdf2::derive(hash, iterations, salt, passphrase, &mut key);
        match self.parameters.encryption {
            EncryptionScheme::Aes128Cbc { iv } => decrypt_cbc::<aes::Aes128Dec>(&key, &iv, data),
            EncryptionScheme::Aes192Cbc { iv } => decrypt_cbc::<aes::Aes192Dec>(&key, &iv, data),
            EncryptionScheme::Aes256Cbc { iv } => decrypt_cbc::<aes::Aes256Dec>(&key, &iv, data),
            _ => Err(Error::UnknownEncryption),
        }
    }
}

fn decrypt_cbc<C: BlockCipherDecrypt + KeyInit>(
    key: &[u8],
    iv: &[u8],
    data: &mut [u8],
) -> Result<usize, Error> {
    let cipher = cbc::Decryptor::<C>::new_from_slices(key, iv).map_err(|_| Error::UnknownEncryption)?;
    cipher.decrypt_padded::<Pkcs7>(data).map(<[u8]>::len).map_err(|_| Error::WrongPassphrase)
}

/// PBES2's AlgorithmIdentifier with an empty salt, and the salt, if that is too long for the library.
fn split_long_salt(algorithm: &[u8]) -> Option<(SecretBytes, &[u8])> {
    let [(OID, pbes2), (SEQUENCE, parameters)] = fields(algorithm).ok()?[..] else { return None };
    let [(SEQUENCE, kdf), (SEQUENCE, cipher)] = fields(parameters).ok()?[..] else { return None };
    let [(OID, name), (SEQUENCE, settings)] = fields(kdf).ok()?[..] else { return None };
    let (tag, salt) = *fields(settings).ok()?.first()?;
    let after_salt = &settings[wrap(tag, &[salt]).len()..];
    let settings = wrap(SEQUENCE, &[&wrap(tag, &[]), after_salt]);
    let parameters =
        wrap(SEQUENCE, &[&wrap(SEQUENCE, &[&wrap(OID, &[name]), &settings]), &wrap(SEQUENCE, &[cipher])]);
    (salt.len() > pkcs5::pbes2::Salt::MAX_LEN)
        .then(|| (wrap(SEQUENCE, &[&wrap(OID, &[pbes2]), &parameters]), salt))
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
