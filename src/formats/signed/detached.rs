//! A stamped signature, which is kept apart from its data.

use std::io::Read;

use super::chain::{self, Chain};
use super::{Error, Stamp};
use crate::PublicKey;
use crate::formats::writer;

/// A stamp, and one signature on it and all the data.
#[derive(Clone, Debug)]
pub struct StampedSignature {
    stamp: Stamp,
    /// The stamp's text and the signature.
    bytes: Vec<u8>,
}

impl StampedSignature {
    pub(super) fn new(stamp: Stamp, text: &[u8], signature: &[u8]) -> Self {
        Self { stamp, bytes: [text, signature].concat() }
    }

    /// Reads the bare form. [`formats::read`](crate::formats::read) finds these bytes in any other.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let (stamp, text, signature) = Stamp::split_off(bytes)?;
        if signature.len() < stamp.signature_len() {
            Err(Error::Malformed("it was cut short after its stamp"))
        } else if signature.len() > stamp.signature_len() {
            Err(Error::Malformed("more than a signature follows its stamp, as in a signed stream"))
        } else {
            Ok(Self::new(stamp, text, signature))
        }
    }

    /// The bare form.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The text of a signature file.
    pub fn to_pem(&self) -> String {
        writer::stamped_pem(&self.bytes)
    }

    /// The stamp, which nothing has verified. Its key tells which of several trusted keys to verify with.
    pub fn claimed_stamp(&self) -> &Stamp {
        &self.stamp
    }

    /// Returns the stamp if `key` signed it and all of `data`, with this `context`.
    pub fn verify(&self, key: &PublicKey, mut data: impl Read, context: &[u8]) -> Result<&Stamp, Error> {
        if *key != self.stamp.key {
            return Err(Error::Untrusted(self.stamp.key.fingerprint()));
        }
        let (text, signature) = self.bytes.split_at(self.bytes.len() - self.stamp.signature_len());
        let link = Chain::new(text, context)?.last_link(&mut data)?;
        chain::check(key, &link, signature, 0).map(|()| &self.stamp)
    }
}
