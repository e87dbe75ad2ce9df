//! Reading a sealed file.

use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};

use super::error::Error;
use super::header::Header;
use super::payload::{self, NONCE_LEN, PayloadKey};
use super::pipeline::Halt;
use super::primitives::FileKey;
use super::sealer::{Encoding, Sealer};
use super::stanza::{Identity, SCRYPT, SIGNED, Stanza};
use super::{armor, roster};
use crate::formats::Fingerprint;

/// A sealed file whose header has been read. The header is authentic only once it has been [unlocked](Self::unlock).
pub struct SealedFile<'a> {
    header: Header,
    nonce: [u8; NONCE_LEN],
    encoding: Encoding,
    chunks: Box<dyn BufRead + Send + 'a>,
    halt: Halt,
}

impl fmt::Debug for SealedFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SealedFile").field("encoding", &self.encoding).finish_non_exhaustive()
    }
}

impl<'a> SealedFile<'a> {
    /// Reads the header of a binary or armored file.
    pub fn read(input: impl Read + Send + 'a) -> Result<Self, Error> {
        Self::read_boxed(Box::new(input))
    }

    /// One copy of the code serves every type of reader.
    fn read_boxed(input: Box<dyn Read + Send + 'a>) -> Result<Self, Error> {
        let halt = Halt::default();
        let mut input = BufReader::with_capacity(armor::READ_BUFFER, halt.watch(input));
        let (encoding, mut chunks): (_, Box<dyn BufRead + Send>) = if armor::may_start(&mut input)? {
            (Encoding::Armored, Box::new(armor::Reader::new(input)?))
        } else {
            (Encoding::Binary, Box::new(input))
        };
        let header = Header::read(&mut chunks)?;
        let mut nonce = [0; NONCE_LEN];
        chunks.read_exact(&mut nonce).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => Error::HeaderCut,
            _ => Error::from_read(error),
        })?;
        Ok(Self { header, nonce, encoding, chunks, halt })
    }

    /// Whether it is binary or armored.
    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// The recipients' stanzas, in order. A roster and the mark of a signature are not among them.
    pub fn recipient_stanzas(&self) -> impl Iterator<Item = &Stanza> {
        self.header.stanzas.iter().filter(|stanza| stanza.is_for_recipient())
    }

    /// Whether it was sealed with a passphrase, and so to no key.
    pub fn needs_passphrase(&self) -> bool {
        self.has_stanza(SCRYPT)
    }

    /// Whether it says that its data is a signed stream. Anyone can add or remove that mark.
    pub fn is_signed(&self) -> bool {
        self.has_stanza(SIGNED)
    }

    fn has_stanza(&self, kind: &str) -> bool {
        self.header.stanzas.iter().any(|stanza| stanza.kind() == kind)
    }

    /// The length of the header in the binary form of the file.
    pub fn header_len(&self) -> usize {
        self.header.len()
    }

    /// The length of its data, found without a key, or `None` if no whole file is as long as this one.
    ///
    /// It reads to the end, unless the file is binary and `file_len` is given.
    pub fn plaintext_len(mut self, file_len: Option<u64>) -> Result<Option<u64>, Error> {
        let chunks_len = match (self.encoding, file_len) {
            (Encoding::Binary, Some(length)) => length.saturating_sub((self.header_len() + NONCE_LEN) as u64),
            _ => io::copy(&mut self.chunks, &mut io::sink()).map_err(Error::from_read)?,
        };
        Ok(payload::plaintext_len(chunks_len))
    }

    /// The file key, if the file was sealed to `identity`. The header is authenticated with it.
    pub fn unlock(&self, identity: &dyn Identity) -> Result<Option<FileKey>, Error> {
        for stanza in self.recipient_stanzas() {
            if let Some(file_key) = identity.unwrap_file_key(stanza)? {
                self.header.authenticate(&file_key)?;
                return Ok(Some(file_key));
            }
        }
        Ok(None)
    }

    /// Who can open the file, if it says. That is only a claim by whoever sealed it, which anyone can do.
    pub fn roster(&self, file_key: &FileKey) -> Result<Option<BTreeSet<Fingerprint>>, Error> {
        roster::find(&self.header.stanzas, file_key)
    }

    /// Writes each chunk of plaintext once it is authenticated. Only `Ok` means that it was all there.
    pub fn open(mut self, file_key: &FileKey, mut output: impl Write + Send) -> Result<(), Error> {
        let key = PayloadKey::new(file_key, &self.nonce);
        payload::open(&key, None, &mut self.chunks, &self.halt, &mut output)
    }

    /// Writes the same plaintext as a new sealed file, chunk for chunk, so that a cut file stays cut.
    ///
    /// The encoding and the mark of a signature are kept. The roster is that of `sealer`, if it has one.
    pub fn reseal(
        mut self,
        file_key: &FileKey,
        sealer: Sealer,
        mut output: impl Write + Send,
    ) -> Result<(), Error> {
        let sealer = if self.is_signed() { sealer.marked_as_signed()? } else { sealer };
        let old = PayloadKey::new(file_key, &self.nonce);
        sealer.write(&mut output, self.encoding, &mut |new, output| {
            payload::open(&old, Some(new), &mut self.chunks, &self.halt, output)
        })
    }
}
