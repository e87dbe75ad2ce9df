//! What can go wrong with a stamped signature or a signed stream.

use std::{fmt, io};

use crate::formats::Fingerprint;

/// Why data was not signed, or not accepted as signed.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input failed.
    Read(io::Error),
    /// The output failed.
    Write(io::Error),
    /// The key cannot sign, the context is too long, or the random source failed.
    Key(crate::Error),
    /// A name, a comment or a time cannot go into a stamp, by the rule given.
    Field(&'static str),
    /// The input does not start with a stamp.
    NotSigned,
    /// The stamp, or the length of a stamped signature, is wrong in the way given.
    Malformed(&'static str),
    /// The stream ends where a signature is due.
    Cut {
        /// How many signed bytes were given out.
        after: u64,
    },
    /// A signature does not hold.
    Mismatch {
        /// How many signed bytes were given out.
        after: u64,
    },
    /// The stamp names this key, which the caller does not accept.
    Untrusted(Fingerprint),
}

impl From<crate::Error> for Error {
    fn from(error: crate::Error) -> Self {
        Self::Key(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(error) | Self::Write(error) => error.fmt(f),
            Self::Key(error) => error.fmt(f),
            Self::Field(rule) => f.write_str(rule),
            Self::NotSigned => f.write_str("it is not signed: it does not start with a stamp"),
            Self::Malformed(fault) => write!(f, "it is malformed: {fault}"),
            Self::Cut { after } => {
                write!(f, "it was cut short: a signature is missing (after {after} bytes of signed data)")
            }
            Self::Mismatch { after: 0 } => {
                f.write_str("the data, the stamp or the context differ from what was signed")
            }
            Self::Mismatch { after } => write!(
                f,
                "it was cut short, extended or altered: a signature fails (after {after} bytes of signed data)"
            ),
            Self::Untrusted(key) => write!(f, "its stamp names the key {key}, which is not trusted"),
        }
    }
}

impl std::error::Error for Error {}
