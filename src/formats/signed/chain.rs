//! The chain of links that binds the stamp, the context and each segment to all that came before.

use std::io::{self, IoSlice, Read, Write};

use super::Error;
use super::crew::{Crew, PIECE_LEN, Tree};
use crate::formats::buffer::{Buffer, write_pieces};
use crate::formats::processor;
use crate::kernels::keccak::{Function, hash};
use crate::{Backend, PublicKey};

pub(super) const SEGMENT_LEN: usize = 4 << 20;
/// No argument can hold its first byte, so no plain signature by the command passes for a link's.
pub(super) const SCHEME_CONTEXT: &[u8] = b"\0pqtool-signed/v1";

pub(super) type Link = [u8; 64];

/// Takes the data in pieces. Every piece is full but the last, which may be empty.
pub(super) struct Chain {
    backend: Backend,
    link: Link,
    segment: Tree,
    crew: Crew,
    /// Where the next piece starts in its segment.
    offset: usize,
    /// Room after each piece, for what may turn out to be a signature.
    margin: usize,
    /// The hashed pieces of this segment, if they are kept.
    kept: Option<Vec<Buffer>>,
    spare: Vec<Buffer>,
}

impl Chain {
    pub(super) fn new(stamp: &[u8], context: &[u8]) -> Result<Self, Error> {
        let length = u8::try_from(context.len()).map_err(|_| crate::Error::ContextTooLong)?;
        let (backend, mut link) = (processor::backend(), [0; 64]);
        hash(backend, Function::Shake256, &[stamp, &[length], context], &mut link);
        let (segment, crew) = (Tree::new(), Crew::new(backend));
        Ok(Self { backend, link, segment, crew, offset: 0, margin: 0, kept: None, spare: Vec::new() })
    }

    /// For reading a stream: the data is kept until [`release`](Self::release).
    pub(super) fn keeping(self, margin: usize) -> Self {
        Self { margin, kept: Some(Vec::new()), ..self }
    }

    pub(super) fn empty_piece(&mut self) -> Buffer {
        let mut piece = self.spare.pop().unwrap_or_else(|| Buffer::new(PIECE_LEN + self.margin, 0));
        piece.set_len(0);
        piece
    }

    /// Returns whether the piece ends a segment.
    pub(super) fn add(&mut self, piece: Buffer) -> bool {
        let ends_segment = end_of(self.offset, &piece).is_some();
        self.crew.give(piece, self.offset);
        self.offset = (self.offset + PIECE_LEN) % SEGMENT_LEN;
        if self.crew.is_busy() {
            self.take_in_one();
        }
        ends_segment
    }

    /// The link after the last segment that has ended.
    pub(super) fn link(&mut self) -> Link {
        while self.take_in_one() {}
        self.link
    }

    /// The last link of all of `data`. The cores do not wait for each other between segments.
    pub(super) fn last_link(mut self, data: &mut dyn Read) -> Result<Link, Error> {
        loop {
            let mut piece = self.empty_piece();
            while piece.vacant() > 0 && piece.read_from(data).map_err(Error::Read)? > 0 {}
            let is_last = piece.vacant() > 0;
            self.add(piece);
            if is_last {
                return Ok(self.link());
            }
        }
    }

    /// Writes the segment whose link was just taken, and returns its length.
    pub(super) fn release(&mut self, output: &mut dyn Write) -> io::Result<usize> {
        let Some(kept) = &mut self.kept else { return Ok(0) };
        let mut pieces: Vec<_> = kept.iter().map(|piece| IoSlice::new(piece.as_slice())).collect();
        let length = pieces.iter().map(|piece| piece.len()).sum();
        write_pieces(output, &mut pieces)?;
        self.spare.append(kept);
        Ok(length)
    }

    /// Returns whether there was a piece to take in.
    fn take_in_one(&mut self) -> bool {
        let Some(piece) = self.crew.take_back() else { return false };
        self.segment.add(&piece);
        if let Some(end) = end_of(piece.offset, &piece.bytes) {
            let (previous, digest) = (self.link, self.segment.root(self.backend, &piece));
            hash(self.backend, Function::Shake256, &[&previous, &digest, &[end as u8]], &mut self.link);
        }
        self.kept.as_mut().unwrap_or(&mut self.spare).push(piece.bytes);
        true
    }
}

/// The byte that a link has for its segment.
enum End {
    MoreFollows = 0,
    Last = 1,
}

fn end_of(offset: usize, piece: &Buffer) -> Option<End> {
    if piece.as_slice().len() < PIECE_LEN {
        Some(End::Last)
    } else {
        (offset + PIECE_LEN == SEGMENT_LEN).then_some(End::MoreFollows)
    }
}

/// `after` is how much signed data has been given out.
pub(super) fn check(key: &PublicKey, link: &Link, signature: &[u8], after: u64) -> Result<(), Error> {
    key.verify(link, SCHEME_CONTEXT, signature).map_err(|_| Error::Mismatch { after })
}
