//! What can go wrong with a sealed file, told apart as far as it can be known.

use std::{fmt, io};

use crate::Scheme;

pub(super) const LOW_ORDER: Error = Error::Header("a stanza's X25519 share is a point of low order");

/// Why sealing or opening failed. Each message can follow the file's name and a colon.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input failed.
    Read(io::Error),
    /// The output failed.
    Write(io::Error),
    /// A key could not be used, or the random source failed.
    Key(crate::Error),
    /// Nothing is sealed to keys of this scheme.
    UnfitRecipient(&'static Scheme),
    /// The failure of a recipient or identity from outside this crate.
    Custom(Box<dyn std::error::Error + Send + Sync>),
    /// The file was sealed to none of the identities.
    NoMatch,
    /// A limit on recipients or header size was passed, or memory ran out.
    Limit(String),
    /// The passphrase needs more work than the reader allows.
    WorkFactor {
        /// What the file asks for.
        found: u64,
        /// What the reader allows.
        max: u8,
    },
    /// The input has no bytes.
    Empty,
    /// The input is some other kind of file.
    NotSealed,
    /// It is an age file, but not of version 1.
    UnknownVersion,
    /// A text conversion, which this names, has rewritten the file.
    Mangled(&'static str),
    /// The armor has this fault.
    Armor(&'static str),
    /// The header has this fault.
    Header(&'static str),
    /// The input ends before its first chunk.
    HeaderCut,
    /// A key opened a stanza, but the header's MAC does not hold.
    HeaderAltered,
    /// The payload is good up to a point.
    Payload {
        /// What is wrong there.
        damage: Damage,
        /// How many bytes of plaintext came before.
        after: u64,
    },
}

/// What is wrong with a payload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Damage {
    /// The data ends where a chunk should start.
    Cut,
    /// More data follows an authentic final chunk.
    Extended,
    /// A chunk of full size fails to authenticate.
    Altered,
    /// A short last chunk fails to authenticate, which a cut, a changed byte and appended data all cause.
    CutOrAltered,
    /// A chunk holds the replacement characters that decoding it as text leaves.
    DecodedAsText,
    /// An empty final chunk follows other chunks, which the format forbids.
    EmptyFinalChunk,
}

impl Error {
    /// Recovers an error that had to pass through `Read`.
    pub(super) fn from_read(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Read)
    }

    /// Whether the file is damaged or is for someone else, and no fault of the system, a key or a limit.
    pub fn is_bad_file(&self) -> bool {
        !matches!(
            self,
            Self::Read(_)
                | Self::Write(_)
                | Self::Key(_)
                | Self::UnfitRecipient(_)
                | Self::Custom(_)
                | Self::Limit(_)
                | Self::WorkFactor { .. }
        )
    }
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
            Self::UnfitRecipient(scheme) => {
                match scheme.caution().filter(|_| scheme.kind() == crate::Kind::Kem) {
                    Some(reason) => write!(f, "{scheme} is {}: {reason}", scheme.standing()),
                    None => {
                        write!(f, "{scheme} is a {} scheme, and files are sealed only to KEMs", scheme.kind())
                    }
                }
            }
            Self::Custom(error) => error.fmt(f),
            Self::NoMatch => f.write_str("it was not sealed to any of the given keys"),
            Self::Limit(limit) => f.write_str(limit),
            Self::WorkFactor { found, max } => {
                write!(f, "its scrypt work factor is {found}, above the limit of {max}")
            }
            Self::Empty => f.write_str("it is empty"),
            Self::NotSealed => f.write_str("it is not a sealed file"),
            Self::UnknownVersion => f.write_str("it is in a version of the age format other than v1"),
            Self::Mangled(conversion) => write!(f, "it was mangled by a text conversion: {conversion}"),
            Self::Armor(fault) => write!(f, "its armor is damaged: {fault}"),
            Self::Header(fault) => write!(f, "its header is damaged: {fault}"),
            Self::HeaderCut => f.write_str("it was cut short before its first chunk of data"),
            Self::HeaderAltered => f.write_str("its header was damaged or altered after sealing"),
            Self::Payload { damage, after } => {
                let what = match damage {
                    Damage::Cut => "it was cut short: the final chunk is missing",
                    Damage::Extended => "it was extended: extra data follows the final chunk",
                    Damage::Altered => "it was damaged or altered: a chunk fails to authenticate",
                    Damage::CutOrAltered => {
                        "it was cut short or damaged, or else extended: the last chunk fails to authenticate"
                    }
                    Damage::DecodedAsText => {
                        "it was mangled by a text conversion: binary data was decoded as UTF-8"
                    }
                    Damage::EmptyFinalChunk => "it is malformed: the final chunk is empty",
                };
                write!(f, "{what} (after {after} bytes of good data)")
            }
        }
    }
}

impl std::error::Error for Error {}
