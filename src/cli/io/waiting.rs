//! Streams that are not ready. Another process may have put a shared one into non-blocking mode.

use std::io::{self, ErrorKind, IoSlice, Read, Write};
use std::time::Duration;

use crate::cli::system::{self, AsStream};

/// How long a run that has failed may still wait for an idle input.
const IDLE: Duration = Duration::from_millis(50);

/// Reads, or gives `Interrupted` after a moment of idleness, so that the caller can see whether to go on.
pub(super) fn read_or_interrupt(stream: &mut (impl Read + AsStream), buffer: &mut [u8]) -> io::Result<usize> {
    if !system::is_readable_within(stream, IDLE)? {
        return Err(ErrorKind::Interrupted.into());
    }
    match stream.read(buffer) {
        Err(error) if error.kind() == ErrorKind::WouldBlock => Err(ErrorKind::Interrupted.into()),
        outcome => outcome,
    }
}

/// Writes as if the stream were in blocking mode.
pub(super) struct Blocking<W>(pub(super) W);

impl<W: Write + AsStream> Write for Blocking<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_vectored(&[IoSlice::new(bytes)])
    }

    fn write_vectored(&mut self, pieces: &[IoSlice<'_>]) -> io::Result<usize> {
        loop {
            match self.0.write_vectored(pieces) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => system::wait_until_writable(&self.0)?,
                outcome => return outcome,
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
