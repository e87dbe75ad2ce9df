//! Reading files and standard input.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, IsTerminal, Read};

use super::Progress;
use crate::cli::arguments::Source;
use crate::cli::{Error, Result, system};
use pqtool::formats::SecretBytes;

/// The limit on any file that is read whole: keys, lists of them, ciphertexts and signatures.
pub(crate) const MAX_SMALL_FILE: usize = 8 << 20;

/// An open input. Its errors name it.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) metadata: Metadata,
    file: File,
}

/// All of a file that may be secret and must be small.
pub(crate) fn read_small(source: &Source) -> Result<SecretBytes> {
    Input::open(source)?.read_small(&[])
}

impl Input {
    pub(crate) fn open(source: &Source) -> Result<Self> {
        let name = source.to_string();
        let file = match source {
            Source::File(path) if !source.is_stdin() => File::open(path),
            _ => system::duplicate_stream(io::stdin()),
        };
        let opened = file.and_then(|file| Ok((file.metadata()?, file)));
        let (metadata, file) = opened.map_err(|error| Error::io(format!("cannot read {name}"), error))?;
        if metadata.is_dir() {
            return Err(Error::failed(format!(
                "cannot read {name}: it is a folder (a directory), not a file"
            )));
        }
        Ok(Self { name, metadata, file })
    }

    /// Its length, if that is known ahead.
    pub(crate) fn len(&self) -> Option<u64> {
        self.metadata.is_file().then_some(self.metadata.len())
    }

    /// Prepares to read it as a long stream. The bar counts what is read through `Progress::counting`.
    pub(crate) fn start(&self, label: &'static str) -> Progress {
        if self.file.is_terminal() {
            return Progress::hidden();
        }
        system::widen_pipe(&self.file);
        Progress::of_bytes(label, self.len())
    }

    /// Hands all of it to `take`, piece by piece.
    pub(crate) fn stream(self, label: &'static str, mut take: impl FnMut(&[u8])) -> Result<()> {
        let progress = self.start(label);
        let (mut reader, mut piece) = (progress.counting(self), vec![0; 64 << 10]);
        loop {
            match reader.read(&mut piece).map_err(|error| Error::io("cannot read", error))? {
                0 => return Ok(()),
                length => take(&piece[..length]),
            }
        }
    }

    /// `start` and all the rest, refused as soon as it passes the limit.
    pub(crate) fn read_small(&mut self, start: &[u8]) -> Result<SecretBytes> {
        if self.len().is_none_or(|length| length <= MAX_SMALL_FILE as u64) {
            let bytes = self.read_after(start, MAX_SMALL_FILE + 1)?;
            if bytes.len() <= MAX_SMALL_FILE {
                return Ok(bytes);
            }
        }
        Err(Error::failed(format!("{} is too large: the limit for such a file is 8 MiB", self.name)))
    }

    /// `start` and the next bytes: `limit` in all, or fewer if it ends first.
    pub(crate) fn read_after(&mut self, start: &[u8], limit: usize) -> Result<SecretBytes> {
        // Growing by hand lets each outgrown buffer be wiped.
        let with_room = |old: &[u8]| {
            let mut new = SecretBytes::new(vec![0; (4 * old.len()).max(16 << 10).min(limit)]);
            new[..old.len()].copy_from_slice(old);
            new
        };
        let (mut bytes, mut filled) = (with_room(start), start.len());
        while filled < limit {
            if filled == bytes.len() {
                bytes = with_room(&bytes);
            }
            match self.read(&mut bytes[filled..]).map_err(|error| Error::io("cannot read", error))? {
                0 => break,
                length => filled += length,
            }
        }
        bytes.truncate(filled);
        Ok(bytes)
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.file.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => {
                    return Ok(
                        outcome.map_err(|error| Error::io(format!("cannot read {}", self.name), error))?
                    );
                }
            }
        }
    }
}
