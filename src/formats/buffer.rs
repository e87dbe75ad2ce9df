//! Room for a stretch of a stream.

use std::io::{self, ErrorKind, IoSlice, Read, Write};
use std::ops::Range;

pub(crate) const PAGE: usize = 4096;

/// Bytes that may be plaintext: never reallocated, and wiped as far as they were used.
pub(crate) struct Buffer {
    storage: Box<[u8]>,
    /// The part of `storage` that may be used.
    room: Range<usize>,
    len: usize,
    used: usize,
}

impl Buffer {
    /// Starts `offset` bytes into a page.
    pub(crate) fn new(capacity: usize, offset: usize) -> Self {
        // Zeroed pages cost nothing until they are touched, which keeps small files quick.
        let storage = vec![0; PAGE + capacity].into_boxed_slice();
        let start = offset.wrapping_sub(storage.as_ptr().addr()) % PAGE;
        Self { storage, room: start..start + capacity, len: 0, used: 0 }
    }

    pub(crate) fn room(&mut self) -> &mut [u8] {
        &mut self.storage[self.room.clone()]
    }

    pub(crate) fn as_slice(&self) -> &[u8] {
        &self.storage[self.room.clone()][..self.len]
    }

    /// How many more bytes fit.
    pub(crate) fn vacant(&self) -> usize {
        self.room.len() - self.len
    }

    /// Appends `bytes`, and returns them in their new place.
    pub(crate) fn push(&mut self, bytes: &[u8]) -> &mut [u8] {
        let added = self.len..self.len + bytes.len();
        self.set_len(added.end);
        let place = &mut self.room()[added];
        place.copy_from_slice(bytes);
        place
    }

    /// Appends what one read delivers, and returns its length.
    pub(crate) fn read_from(&mut self, input: &mut dyn Read) -> io::Result<usize> {
        let start = self.len;
        loop {
            match input.read(&mut self.room()[start..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => return outcome.inspect(|length| self.set_len(start + length)),
            }
        }
    }

    pub(crate) fn set_len(&mut self, len: usize) {
        self.len = len;
        self.used = self.used.max(len);
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        let used = self.used;
        self.room()[..used].fill(0);
        zeroize::optimization_barrier(&*self.storage);
    }
}

/// Writes all of `pieces` in as few calls as it can, and flushes.
pub(crate) fn write_pieces(output: &mut dyn Write, mut pieces: &mut [IoSlice<'_>]) -> io::Result<()> {
    // This drops empty pieces, for which a write would return 0.
    IoSlice::advance_slices(&mut pieces, 0);
    while !pieces.is_empty() {
        match output.write_vectored(pieces) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(length) => IoSlice::advance_slices(&mut pieces, length),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    output.flush()
}
