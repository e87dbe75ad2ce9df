//! Why a file is not a usable key, ciphertext or signature.

use std::fmt;

use super::Fingerprint;
use crate::Scheme;

/// Why a file is not a usable key, ciphertext or signature.
///
/// Each message is worded to follow the file's name and a colon. No variant holds secret bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// It has nothing but blanks.
    Empty,
    /// Neither PEM, DER nor one of age's forms. It may still be bare bytes.
    Unlabelled,
    /// Something that other tools use, such as "an RSA key".
    Foreign(&'static str),
    /// age's X25519 recipient.
    ClassicRecipient,
    /// A recipient of the age plugin with this name.
    PluginRecipient(String),
    /// Its only keys are in comments.
    CommentedOut,
    /// A list has text that is neither key nor comment.
    StrayText {
        /// Counted from 1.
        line: usize,
    },
    /// Text beside a key may be another key, or part of one.
    KeyLike {
        /// Counted from 1.
        line: usize,
    },
    /// Part of a text is binary, or in another encoding.
    NotText {
        /// Counted from 1.
        line: usize,
    },
    /// A list has a key on one line with its hints, which is also a comment.
    PastedInList {
        /// Counted from 1.
        line: usize,
    },
    /// An `@NAME` line stands beside a key.
    NameBesideKey {
        /// Counted from 1.
        line: usize,
    },
    /// A certificate stands beside a public key.
    CertificateInList {
        /// Counted from 1.
        line: usize,
    },
    /// An END line has no BEGIN.
    NoBegin {
        /// Counted from 1.
        line: usize,
    },
    /// A BEGIN line has no END.
    NoEnd {
        /// Counted from 1.
        line: usize,
    },
    /// A PEM block is not base64.
    BadBase64 {
        /// Counted from 1.
        line: usize,
    },
    /// An age key is mistyped or cut.
    BadChecksum {
        /// Counted from 1.
        line: usize,
    },
    /// A PEM label that pqtool does not know.
    UnknownLabel(String),
    /// A PEM block holds something else than its label says.
    WrongLabel,
    /// The DER ends early.
    CutDer,
    /// The DER is malformed, for this reason.
    MalformedDer(&'static str),
    /// An algorithm that pqtool does not know.
    UnknownOid(String),
    /// The scheme's own checks refused the key.
    Key(crate::Error),
    /// Two parts of a private key file disagree.
    Inconsistent(&'static str),
    /// The `# scheme:` line is wrong.
    SchemeHint {
        /// What the line says.
        stated: &'static Scheme,
        /// What the file holds.
        actual: &'static Scheme,
    },
    /// The `# key:` line is wrong.
    KeyHint {
        /// What the line says.
        stated: String,
        /// What the file holds.
        actual: Fingerprint,
    },
    /// The passphrase does not unlock the key.
    WrongPassphrase,
    /// A protected key that cannot be opened, whatever the passphrase.
    Protection(String),
    /// Encrypted PKCS#8 with a cipher or key derivation that pqtool does not read.
    UnknownEncryption,
    /// scrypt would take more memory than was allowed.
    WorkFactor {
        /// The least work factor that would do.
        needed: u64,
        /// The limit.
        allowed: u8,
    },
    /// PBKDF2 would take this many iterations, which is too many.
    Iterations(u32),
    /// The file is sound, but not what the caller asked for.
    Unwanted {
        /// Such as "a public key".
        found: &'static str,
        /// Likewise.
        needed: &'static str,
    },
}

impl Error {
    /// Whether the file is recognisably another kind of thing, and not a damaged one of ours.
    pub fn is_foreign(&self) -> bool {
        matches!(
            self,
            Self::Foreign(_)
                | Self::ClassicRecipient
                | Self::PluginRecipient(_)
                | Self::UnknownLabel(_)
                | Self::UnknownOid(_)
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
            Self::PluginRecipient(name) if name.starts_with("tag") => {
                write!(
                    f,
                    "it is a recipient for a hardware token (age1{name}), which pqtool does not seal to"
                )
            }
            Self::PluginRecipient(name) => {
                write!(f, "it is a recipient of age-plugin-{name}, and pqtool runs no plugins")
            }
            Self::KeyLike { line } => {
                write!(f, "line {line} may be a key or part of one, in a form that cannot stand there")
            }
            Self::NotText { line } => {
                write!(f, "line {line} is binary or in another encoding than the rest, and may hide a key")
            }
            Self::PastedInList { line } => {
                write!(f, "line {line} is a key pasted as one line, and in a list its '#' makes it a comment")
            }
            Self::NameBesideKey { line } => {
                write!(f, "line {line} is an @NAME, and a list holds either names or keys")
            }
            Self::CertificateInList { line } => {
                write!(f, "line {line} starts a certificate, and a list holds either that or public keys")
            }
            Self::UnknownEncryption => f.write_str(
                "its encryption is not one that pqtool reads: PBES2 with AES or 3DES, and scrypt or PBKDF2",
            ),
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
