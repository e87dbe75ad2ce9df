//! Why a file is not a usable key, ciphertext or signature.

use std::fmt;

use super::Fingerprint;
use crate::Scheme;

/// Each message follows the file's name and a colon. No variant holds secret bytes.
#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    Empty,
    /// Neither PEM, DER nor one of age's forms. It may still be bare bytes.
    Unlabelled,
    /// Something that other tools use, such as "an RSA key".
    Foreign(&'static str),
    ClassicRecipient,
    CommentedOut,
    StrayText {
        line: usize,
    },
    NoBegin {
        line: usize,
    },
    NoEnd {
        line: usize,
    },
    BadBase64 {
        line: usize,
    },
    BadChecksum {
        line: usize,
    },
    UnknownLabel(String),
    WrongLabel,
    CutDer,
    MalformedDer(&'static str),
    UnknownOid(String),
    /// The scheme's own checks refused the key.
    Key(crate::Error),
    /// Two parts of a private key file disagree.
    Inconsistent(&'static str),
    SchemeHint {
        stated: &'static Scheme,
        actual: &'static Scheme,
    },
    KeyHint {
        stated: String,
        actual: Fingerprint,
    },
    WrongPassphrase,
    /// A protected key that cannot be opened, whatever the passphrase.
    Protection(String),
    /// scrypt would need a work factor this high.
    WorkFactor {
        needed: u64,
        allowed: u8,
    },
    Iterations(u32),
    Unwanted {
        found: &'static str,
        needed: &'static str,
    },
}

impl Error {
    /// Whether the file is recognisably another kind of thing, and not a damaged one of ours.
    pub fn is_foreign(&self) -> bool {
        matches!(
            self,
            Self::Foreign(_) | Self::ClassicRecipient | Self::UnknownLabel(_) | Self::UnknownOid(_)
        )
    }
}

impl From<crate::Error> for Error {
    fn from(error: crate::Error) -> Self {
        Self::Key(error)
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("it is empty"),
            Self::Unlabelled => f.write_str("it is neither PEM, DER nor an age key"),
            Self::Foreign(what) => write!(f, "it holds {what}, which pqtool does not use"),
            Self::ClassicRecipient => {
                f.write_str("it is a classic age recipient (X25519), which is not post-quantum")
            }
            Self::CommentedOut => {
                f.write_str("it holds no key outside lines that are commented out with '#'")
            }
            Self::StrayText { line } => write!(f, "line {line} is stray text in a list of keys"),
            Self::NoBegin { line } => write!(f, "it is damaged: the END on line {line} has no BEGIN line"),
            Self::NoEnd { line } => {
                write!(f, "it is cut short: the BEGIN on line {line} has no matching END line")
            }
            Self::BadBase64 { line } => write!(f, "it is damaged: invalid base64 on line {line}"),
            Self::BadChecksum { line } => {
                write!(f, "the age key on line {line} is mistyped or cut: its checksum fails")
            }
            Self::UnknownLabel(label) => write!(f, "its PEM label '{label}' is unknown"),
            Self::WrongLabel => f.write_str("its PEM label does not match its contents"),
            Self::CutDer => f.write_str("it is cut short: its DER ends early"),
            Self::MalformedDer(reason) => write!(f, "its DER is malformed: {reason}"),
            Self::UnknownOid(oid) => write!(f, "its algorithm, OID {oid}, is unknown"),
            Self::Key(error) => error.fmt(f),
            Self::Inconsistent(reason) => write!(f, "it is damaged: {reason}"),
            Self::SchemeHint { stated, actual } => {
                write!(f, "it is damaged: its '# scheme:' line says {stated}, but it holds {actual}")
            }
            Self::KeyHint { stated, actual } => {
                write!(f, "it is damaged: its '# key:' line says {stated}, but the key is {actual}")
            }
            Self::Unwanted { found, needed } => write!(f, "it is {found}, where {needed} is needed"),
            Self::WrongPassphrase => f.write_str("wrong passphrase"),
            Self::Protection(reason) => write!(f, "its protection cannot be opened: {reason}"),
            Self::WorkFactor { needed, allowed } => {
                write!(f, "its scrypt work factor of {needed} exceeds the limit of {allowed}")
            }
            Self::Iterations(count) => {
                write!(f, "its {count} PBKDF2 iterations exceed the limit of 10 million")
            }
        }
    }
}
