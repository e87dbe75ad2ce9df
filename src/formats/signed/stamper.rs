//! Making stamped signatures and signed streams.

use std::fmt;
use std::io::{self, Cursor, Read};

use jiff::Timestamp;

use super::chain::{Chain, Link, SCHEME_CONTEXT};
use super::{Error, Stamp, StampedSignature, stamp};
use crate::formats::buffer::Buffer;
use crate::{PrivateKey, SystemRandom};

/// A key, and what it is to state about some data.
#[derive(Clone, Debug)]
pub struct Stamper<'a> {
    key: &'a PrivateKey,
    stamp: Stamp,
    context: &'a [u8],
    deterministic: bool,
}

impl<'a> Stamper<'a> {
    /// States the present time, and no name, comment or context.
    pub fn new(key: &'a PrivateKey) -> Self {
        let time = stamp::time_of(Timestamp::now().as_second()).unwrap_or_default();
        let stamp = Stamp { key: key.public_key().clone(), time, name: None, comment: None };
        Self { key, stamp, context: &[], deterministic: false }
    }

    /// States another time, in seconds since 1970 began in UTC.
    pub fn time(mut self, seconds: i64) -> Result<Self, Error> {
        self.stamp.time = stamp::time_of(seconds).ok_or(Error::Field("a stamp's year has four digits"))?;
        Ok(self)
    }

    /// States the file's name, without its folder. It must pass [`Stamp::check_text`].
    pub fn name(mut self, name: &str) -> Result<Self, Error> {
        Stamp::check_text(name)?;
        self.stamp.name = Some(name.into());
        Ok(self)
    }

    /// Adds a comment. It must pass [`Stamp::check_text`].
    pub fn comment(mut self, comment: &str) -> Result<Self, Error> {
        Stamp::check_text(comment)?;
        self.stamp.comment = Some(comment.into());
        Ok(self)
    }

    /// Binds the signature to a purpose of at most 255 bytes. It is not stored: the verifier must know it.
    pub fn context(self, context: &'a [u8]) -> Self {
        Self { context, ..self }
    }

    /// Signs without randomness, so that equal data and stamps give equal bytes.
    pub fn deterministic(self) -> Self {
        Self { deterministic: true, ..self }
    }

    /// Signs all of `data`.
    pub fn sign(self, mut data: impl Read) -> Result<StampedSignature, Error> {
        let (text, chain) = self.start()?;
        let signature = self.sign_link(&chain.last_link(&mut data)?)?;
        Ok(StampedSignature::new(self.stamp, &text, &signature))
    }

    /// Turns `data` into a signed stream as it is read.
    pub fn attach<R: Read>(self, data: R) -> Result<SigningReader<'a, R>, Error> {
        let (text, mut chain) = self.start()?;
        let piece = Some(chain.empty_piece());
        Ok(SigningReader { stamper: self, data, chain, piece, unsigned: None, due: Cursor::new(text) })
    }

    fn start(&self) -> Result<(Vec<u8>, Chain), Error> {
        self.key.scheme().signature_len().ok_or(crate::Error::WrongKind)?;
        let text = self.stamp.encode();
        let chain = Chain::new(&text, self.context)?;
        Ok((text, chain))
    }

    fn sign_link(&self, link: &Link) -> Result<Vec<u8>, crate::Error> {
        let mut signer = self.key.signer(SCHEME_CONTEXT)?;
        signer.update(link);
        if self.deterministic { signer.sign_deterministically() } else { signer.sign(&mut SystemRandom) }
    }
}

/// The signed stream of another reader's data. Made by [`Stamper::attach`].
///
/// The data passes through at once. If its reader fails, the stream gets no last signature, so it never verifies whole.
pub struct SigningReader<'a, R> {
    stamper: Stamper<'a>,
    data: R,
    chain: Chain,
    /// The one being filled, until the data has ended.
    piece: Option<Buffer>,
    /// The link of a segment that has just ended.
    unsigned: Option<Link>,
    /// The stamp or a signature, which goes before any more data.
    due: Cursor<Vec<u8>>,
}

impl<R: Read> Read for SigningReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if buffer.is_empty() {
            return Ok(0);
        }
        loop {
            if let Some(link) = &self.unsigned {
                self.due = Cursor::new(self.stamper.sign_link(link).map_err(io::Error::other)?);
                self.unsigned = None;
            }
            let due = self.due.read(buffer)?;
            let (0, Some(piece)) = (due, &mut self.piece) else { return Ok(due) };

            let wanted = buffer.len().min(piece.vacant());
            let length = self.data.read(&mut buffer[..wanted])?;
            piece.push(&buffer[..length]);
            if let Some(piece) = self.piece.take_if(|piece| length == 0 || piece.vacant() == 0) {
                self.unsigned = self.chain.add(piece).then(|| self.chain.link());
                self.piece = (length > 0).then(|| self.chain.empty_piece());
            }
            if length > 0 {
                return Ok(length);
            }
        }
    }
}

impl<R> fmt::Debug for SigningReader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SigningReader").field("stamper", &self.stamper).finish_non_exhaustive()
    }
}
