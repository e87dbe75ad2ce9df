//! Sealed files: age v1 (<https://c2sp.org/age>), binary or armored.
//!
//! [`Sealer`] writes one. [`SealedFile`] reads a header, finds the file key with an [`Identity`],
//! then opens or reseals the payload.

mod armor;
mod error;
mod header;
mod payload;
mod pipeline;
mod primitives;
mod stanzas;
#[cfg(test)]
mod tests;

use std::io::{BufRead, BufReader, Read, Write};

pub use error::{Damage, Error};
pub use header::MAX_STANZAS;
pub use payload::plaintext_len;
pub use primitives::{FileKey, check_scrypt_memory};
pub use stanzas::{ClassicIdentity, Identity, Recipients, scheme_of_recipient};

use crate::{Kind, Random, Scheme};
use header::Header;
use payload::{NONCE_LEN, PayloadKey};

/// Streams cross threads, because chunks are sealed and opened on several cores.
pub type Input<'a> = &'a mut (dyn Read + Send);
pub type Output<'a> = &'a mut (dyn Write + Send);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Binary,
    Armored,
}

/// Whether a file that starts with these bytes is a sealed file, or was one before a text conversion.
pub fn looks_sealed(start: &[u8]) -> bool {
    let letters: Vec<u8> = start.iter().take(2048).copied().filter(u8::is_ascii_graphic).collect();
    letters.starts_with(header::FORMAT_NAME) || letters.starts_with(b"-----BEGINAGEENCRYPTEDFILE-----")
}

/// A fresh file key, wrapped for its recipients. Making one writes nothing, so it can fail first.
pub struct Sealer {
    /// The header and the payload's nonce.
    preamble: Vec<u8>,
    key: PayloadKey,
}

impl Sealer {
    pub fn new(recipients: Recipients<'_>, random: &mut dyn Random) -> Result<Self, Error> {
        let file_key = FileKey::generate(random)?;
        let mut preamble = header::encode(&recipients.wrap(&file_key, random)?, &file_key)?;
        let mut nonce = [0; NONCE_LEN];
        random.fill(&mut nonce)?;
        preamble.extend_from_slice(&nonce);
        Ok(Self { preamble, key: PayloadKey::new(&file_key, &nonce) })
    }

    /// Seals all of `input`. If reading fails, the output gets no final chunk, so it never opens whole.
    pub fn seal(self, input: Input<'_>, output: Output<'_>, encoding: Encoding) -> Result<(), Error> {
        self.write(output, encoding, |key, output| payload::seal(key, input, output))
    }

    fn write(
        self,
        output: Output<'_>,
        encoding: Encoding,
        payload: impl FnOnce(&PayloadKey, Output<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let whole_file = |output: Output<'_>| {
            output.write_all(&self.preamble).map_err(Error::Write)?;
            payload(&self.key, output)
        };
        match encoding {
            Encoding::Binary => whole_file(output),
            Encoding::Armored => {
                let mut armored = armor::Writer::new(output);
                whole_file(&mut armored)?;
                armored.finish().map_err(Error::Write)
            }
        }
    }
}

/// A sealed file whose header has been read.
pub struct SealedFile<'a> {
    header: Header,
    nonce: [u8; NONCE_LEN],
    encoding: Encoding,
    payload: Box<dyn BufRead + Send + 'a>,
}

impl<'a> SealedFile<'a> {
    pub fn read(input: impl Read + Send + 'a) -> Result<Self, Error> {
        let mut input = BufReader::with_capacity(armor::READ_BUFFER, input);
        let (encoding, mut payload): (_, Box<dyn BufRead + Send>) = if armor::may_start(&mut input)? {
            (Encoding::Armored, Box::new(armor::Reader::new(input)?))
        } else {
            (Encoding::Binary, Box::new(input))
        };
        let header = Header::read(&mut payload)?;
        let mut nonce = [0; NONCE_LEN];
        payload.read_exact(&mut nonce).map_err(|error| match error.kind() {
            std::io::ErrorKind::UnexpectedEof => Error::HeaderCut,
            _ => Error::from_read(error),
        })?;
        Ok(Self { header, nonce, encoding, payload })
    }

    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// The first argument of each stanza, such as `pqtool/smaug-128`: printable ASCII, of any length.
    pub fn recipient_types(&self) -> impl Iterator<Item = &str> {
        self.header.stanzas.iter().map(header::Stanza::kind)
    }

    /// Whether some key of `scheme` is a recipient.
    pub fn has_stanza_for(&self, scheme: &Scheme) -> bool {
        let wanted = stanzas::kem_stanza_kind(scheme);
        scheme.kind() == Kind::Kem && self.recipient_types().any(|kind| kind == wanted)
    }

    pub fn needs_passphrase(&self) -> bool {
        self.recipient_types().any(|kind| kind == stanzas::SCRYPT)
    }

    /// The length of the header in the binary form of the file.
    pub fn header_len(&self) -> usize {
        self.header.len()
    }

    /// Reads the rest of the file without a key, and returns the length of its chunks for [`plaintext_len`].
    pub fn skip_payload(mut self) -> Result<u64, Error> {
        std::io::copy(&mut self.payload, &mut std::io::sink()).map_err(Error::from_read)
    }

    /// The file key, if the file was sealed to `identity`. The header is authenticated with it.
    pub fn unlock(&self, identity: Identity<'_>) -> Result<Option<FileKey>, Error> {
        for stanza in &self.header.stanzas {
            if let Some(file_key) = identity.unwrap(stanza)? {
                self.header.authenticate(&file_key)?;
                return Ok(Some(file_key));
            }
        }
        Ok(None)
    }

    /// Writes each chunk of plaintext once it is authenticated. Only `Ok` means that it was all there.
    pub fn open(mut self, file_key: &FileKey, output: Output<'_>) -> Result<(), Error> {
        payload::open(&PayloadKey::new(file_key, &self.nonce), None, &mut self.payload, output)
    }

    /// Writes the same plaintext as a new sealed file with the same encoding, chunk for chunk.
    /// A chunk is final in the new file only if it was final in the old, so a cut file stays cut.
    pub fn reseal(mut self, file_key: &FileKey, sealer: Sealer, output: Output<'_>) -> Result<(), Error> {
        let old = PayloadKey::new(file_key, &self.nonce);
        sealer.write(output, self.encoding, |new, output| {
            payload::open(&old, Some(new), &mut self.payload, output)
        })
    }
}
