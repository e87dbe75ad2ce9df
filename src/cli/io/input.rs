//! Reading files and standard input.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, IsTerminal, Read};

use super::progress::Progress;
use super::waiting::read_or_interrupt;
use crate::cli::arguments::Source;
use crate::cli::{Error, Result, system};
use pqtool::formats::SecretBytes;

/// The limit on any file that is read whole: keys, lists of them, ciphertexts and signatures.
pub(super) const MAX_SMALL_FILE: usize = 8 << 20;

/// An open input. Its errors name it, and while it is idle its reads end in `Interrupted`.
pub(crate) struct Input {
    pub(crate) name: String,
    /// Windows has none for a console or a pipe.
    pub(crate) metadata: Option<Metadata>,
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
            _ => system::duplicate_stream(io::stdin()).inspect(|_| Progress::defer_to_upstream()),
        };
        let file = file.map_err(|error| failure(&name, error))?;
        Self::of_file(name, file)
    }

    pub(super) fn of_file(name: String, file: File) -> Result<Self> {
        let metadata = system::metadata_of(&file);
        if metadata.as_ref().is_some_and(Metadata::is_dir) {
            return Err(Error::failed(format!(
                "cannot read {name}: it is a folder (a directory), not a file"
            )));
        }
        Ok(Self { name, metadata, file })
    }

    /// Its length, if that is known ahead.
    pub(crate) fn len(&self) -> Option<u64> {
        self.metadata.as_ref().filter(|file| file.is_file()).map(Metadata::len)
    }

    pub(super) fn duplicate(&self) -> Result<File> {
        self.file.try_clone().map_err(|error| failure(&self.name, error))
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
            match read_some(&mut reader, &mut piece)? {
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
        // One byte to spare shows the end of a file whose length is known.
        let first = self.len().map_or(16 << 10, |length| length.min(limit as u64) as usize + 1);
        // Growing by hand lets each outgrown buffer be wiped.
        let with_room = |old: &[u8]| {
            let mut new = SecretBytes::new(vec![0; (4 * old.len()).max(first).min(limit)]);
            new[..old.len()].copy_from_slice(old);
            new
        };
        let (mut bytes, mut filled) = (with_room(start), start.len());
        while filled < limit {
            if filled == bytes.len() {
                bytes = with_room(&bytes);
            }
            match read_some(self, &mut bytes[filled..])? {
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
        let outcome = match self.len() {
            Some(_) => self.file.read(buffer),
            None => read_or_interrupt(&mut self.file, buffer),
        };
        outcome.map_err(|error| match error.kind() {
            ErrorKind::Interrupted => error,
            _ => failure(&self.name, error).into(),
        })
    }
}

/// Waits for at least one byte, or the end.
fn read_some(input: &mut impl Read, buffer: &mut [u8]) -> Result<usize> {
    loop {
        match input.read(buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            outcome => return outcome.map_err(|error| failure("the input", error)),
        }
    }
}

fn failure(name: &str, error: io::Error) -> Error {
    Error::io(format!("cannot read {name}"), error)
}
