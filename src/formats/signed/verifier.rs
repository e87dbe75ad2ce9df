//! Reading a signed stream.

use std::io::{self, Read, Write};
use std::{fmt, mem};

use super::chain::{self, Chain};
use super::{Error, Stamp, stamp};
use crate::formats::buffer::Buffer;

/// Takes a signed stream, and writes each segment of its data once that segment's signature holds.
///
/// Only `Ok` from [`finish`](Self::finish) or [`read_all`](Self::read_all) means that the data was all there.
pub struct StreamVerifier<'a> {
    outlet: Outlet<'a>,
    context: &'a [u8],
    stage: Stage,
}

enum Stage {
    /// What has come of the stamp.
    Stamp(Vec<u8>),
    Segments(Box<Segments>),
    Failed(Error),
}

type Judge<'a> = Box<dyn FnOnce(&Stamp) -> bool + Send + 'a>;

/// Where signed data goes.
struct Outlet<'a> {
    output: Box<dyn Write + Send + 'a>,
    /// Until it has been asked.
    trusts: Option<Judge<'a>>,
    released: u64,
}

impl<'a> StreamVerifier<'a> {
    /// `trusts` decides whether the signer is one that you accept, usually by comparing [`Stamp::key`]. It is
    /// asked once: after the first signature has held, and before any data is written.
    pub fn new(
        output: impl Write + Send + 'a,
        context: &'a [u8],
        trusts: impl FnOnce(&Stamp) -> bool + Send + 'a,
    ) -> Self {
        let outlet = Outlet { output: Box::new(output), trusts: Some(Box::new(trusts)), released: 0 };
        Self { outlet, context, stage: Stage::Stamp(Vec::new()) }
    }

    /// Takes the rest of the stream from `input`, with one copy fewer than writing it, and finishes.
    pub fn read_all(mut self, mut input: impl Read) -> Result<Stamp, Error> {
        let mut start = Buffer::new(stamp::MAX_LEN, 0);
        loop {
            let length = match &mut self.stage {
                Stage::Stamp(_) => {
                    start.set_len(0);
                    let length = start.read_from(&mut input).map_err(Error::Read)?;
                    // A failure is kept for `finish`.
                    self.write_all(start.as_slice()).map_or(0, |()| length)
                }
                Stage::Segments(segments) => {
                    let length = segments.piece.read_from(&mut input).map_err(Error::Read)?;
                    segments.pass_on_if_full(&mut self.outlet)?;
                    length
                }
                Stage::Failed(_) => 0,
            };
            if length == 0 {
                return self.finish();
            }
        }
    }

    /// Whether a write has failed. [`finish`](Self::finish) then tells why, and writes nothing more.
    pub fn has_failed(&self) -> bool {
        matches!(self.stage, Stage::Failed(_))
    }

    /// Ends the stream: checks the last signature, and writes the last segment.
    pub fn finish(mut self) -> Result<Stamp, Error> {
        match self.stage {
            Stage::Stamp(text) => Err(stamp::unfinished(&text)),
            Stage::Segments(segments) => segments.finish(&mut self.outlet),
            Stage::Failed(error) => Err(error),
        }
    }

    /// Takes some of `bytes`, and returns how many.
    fn take(&mut self, bytes: &[u8]) -> Result<usize, Error> {
        match &mut self.stage {
            Stage::Stamp(text) => {
                // A line at a time, so that none of the data lands in a buffer that is not wiped.
                let line = bytes.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
                let (searched, length) = (text.len(), line.len().min(stamp::MAX_LEN));
                text.extend_from_slice(&line[..length]);
                if stamp::length(text, searched)?.is_some() {
                    self.stage = Stage::Segments(Box::new(Segments::after(text, self.context)?));
                }
                Ok(length)
            }
            Stage::Segments(segments) => {
                let length = bytes.len().min(segments.piece.vacant());
                segments.piece.push(&bytes[..length]);
                segments.pass_on_if_full(&mut self.outlet).map(|()| length)
            }
            Stage::Failed(_) => Ok(0),
        }
    }
}

impl Write for StreamVerifier<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.take(bytes).unwrap_or_else(|error| {
            self.stage = Stage::Failed(error);
            0
        });
        match &self.stage {
            Stage::Failed(error) => Err(io::Error::other(error.to_string())),
            _ => Ok(length),
        }
    }

    /// Does nothing: signed data is flushed as it is written, and the rest must wait for its signature.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl fmt::Debug for StreamVerifier<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StreamVerifier").field("released", &self.outlet.released).finish_non_exhaustive()
    }
}

/// The stream after its stamp.
struct Segments {
    stamp: Stamp,
    chain: Chain,
    /// The bytes that came last. As many as a signature has may be one, so a piece is data only once
    /// that many have followed it.
    piece: Buffer,
}

impl Segments {
    fn after(text: &[u8], context: &[u8]) -> Result<Self, Error> {
        let stamp = Stamp::parse(text)?;
        let mut chain = Chain::new(text, context)?.keeping(stamp.signature_len());
        Ok(Self { stamp, piece: chain.empty_piece(), chain })
    }

    fn pass_on_if_full(&mut self, outlet: &mut Outlet<'_>) -> Result<(), Error> {
        if self.piece.vacant() > 0 {
            return Ok(());
        }
        let mut full = mem::replace(&mut self.piece, self.chain.empty_piece());
        let data_len = full.as_slice().len() - self.stamp.signature_len();
        self.piece.push(&full.as_slice()[data_len..]);
        full.set_len(data_len);
        if self.chain.add(full) {
            outlet.release(&self.stamp, &mut self.chain, self.piece.as_slice())?;
            self.piece.set_len(0);
        }
        Ok(())
    }

    fn finish(self, outlet: &mut Outlet<'_>) -> Result<Stamp, Error> {
        let Self { stamp, mut chain, mut piece } = self;
        let data_len = piece.as_slice().len().checked_sub(stamp.signature_len());
        let data_len = data_len.ok_or(Error::Cut { after: outlet.released })?;
        let signature = piece.as_slice()[data_len..].to_vec();
        piece.set_len(data_len);
        chain.add(piece);
        outlet.release(&stamp, &mut chain, &signature).map(|()| stamp)
    }
}

impl Outlet<'_> {
    /// The only way out for data: writes the segment that has just ended, if `signature` is its own.
    fn release(&mut self, stamp: &Stamp, chain: &mut Chain, signature: &[u8]) -> Result<(), Error> {
        chain::check(&stamp.key, &chain.link(), signature, self.released)?;
        if self.trusts.take().is_some_and(|trusts| !trusts(stamp)) {
            return Err(Error::Untrusted(stamp.key.fingerprint()));
        }
        self.released += chain.release(&mut self.output).map_err(Error::Write)? as u64;
        Ok(())
    }
}
