//! Writing a sealed file.

use std::collections::BTreeSet;
use std::fmt;
use std::io::{Read, Write};

use super::error::Error;
use super::payload::{self, NONCE_LEN, PayloadKey};
use super::primitives::FileKey;
use super::stanza::{Recipient, SIGNED, Stanza};
use super::{armor, header, roster};
use crate::formats::Fingerprint;
use crate::kernels::secret::declassify;
use crate::{Random, SystemRandom};

/// How a sealed file is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// As it is.
    Binary,
    /// As PEM text, a third longer.
    Armored,
}

/// A fresh file key, wrapped for its recipients. Making one writes nothing, so it can fail first.
pub struct Sealer {
    file_key: FileKey,
    stanzas: Vec<Stanza>,
    /// The stanzas as they will be written, which are within the limits.
    header: Vec<u8>,
    nonce: [u8; NONCE_LEN],
}

impl fmt::Debug for Sealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sealer").finish_non_exhaustive()
    }
}

impl Sealer {
    /// Needs at least one recipient. For several types of them, pass `&dyn Recipient`s.
    pub fn new(recipients: impl IntoIterator<Item = impl Recipient>) -> Result<Self, Error> {
        Self::with_random(recipients, &mut SystemRandom)
    }

    /// [`new`](Self::new) with another random source than the system's.
    pub fn with_random(
        recipients: impl IntoIterator<Item = impl Recipient>,
        random: &mut dyn Random,
    ) -> Result<Self, Error> {
        let (file_key, mut stanzas) = (FileKey::generate(random)?, Vec::new());
        for recipient in recipients {
            stanzas.extend(recipient.wrap_file_key(&file_key, random)?);
        }
        let header = header::encode(&stanzas, &file_key)?;
        let mut nonce = [0; NONCE_LEN];
        random.fill(&mut nonce)?;
        // Public: it follows the header.
        declassify(&mut nonce);
        Ok(Self { file_key, stanzas, header, nonce })
    }

    /// Records who can open the file, in a form that only they can [read](super::SealedFile::roster).
    pub fn with_roster(self, members: impl IntoIterator<Item = Fingerprint>) -> Result<Self, Error> {
        let members = BTreeSet::from_iter(members);
        if members.is_empty() {
            return Err(Error::Limit("a roster needs at least one member".into()));
        }
        let stanza = roster::encode(&members, &self.file_key);
        self.with_only(stanza)
    }

    /// Tells readers that the data will be a signed stream. It does not sign.
    pub fn marked_as_signed(self) -> Result<Self, Error> {
        self.with_only(Stanza { line: SIGNED.into(), body: Vec::new() })
    }

    /// Adds `stanza` in place of any other of its kind.
    fn with_only(mut self, stanza: Stanza) -> Result<Self, Error> {
        self.stanzas.retain(|other| other.kind() != stanza.kind());
        self.stanzas.push(stanza);
        self.header = header::encode(&self.stanzas, &self.file_key)?;
        Ok(self)
    }

    /// Seals all of `input`. If reading fails, the output gets no final chunk, so it never opens whole.
    pub fn seal(
        self,
        mut input: impl Read + Send,
        mut output: impl Write + Send,
        encoding: Encoding,
    ) -> Result<(), Error> {
        self.write(&mut output, encoding, &mut |key, output| payload::seal(key, &mut input, output))
    }

    pub(super) fn write(
        mut self,
        output: &mut (dyn Write + Send),
        encoding: Encoding,
        chunks: &mut WriteChunks<'_>,
    ) -> Result<(), Error> {
        self.header.extend_from_slice(&self.nonce);
        let mut whole_file = |output: &mut (dyn Write + Send)| {
            output.write_all(&self.header).map_err(Error::Write)?;
            chunks(&PayloadKey::new(&self.file_key, &self.nonce), output)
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

type WriteChunks<'a> = dyn FnMut(&PayloadKey, &mut (dyn Write + Send)) -> Result<(), Error> + 'a;
