//! What can go wrong with a keyring.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::fields::Name;

/// Why the keyring could not be read or changed.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// No variable says where the keyring is.
    NoHome,
    /// No key has this name.
    Missing(Name),
    /// A key has this name already.
    Exists(Name),
    /// Another writer changed the key of this name in the meantime.
    Changed(Name),
    /// An entry or the list of revoked keys is malformed.
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it. It quotes nothing from the file.
        reason: String,
    },
    /// The folder cannot be entered, so it is unknown whether it has a list of revoked keys.
    Unreachable {
        /// The folder.
        path: PathBuf,
        /// What the system said.
        error: io::Error,
    },
    /// Any other failure of the system.
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        error: io::Error,
    },
}

pub(super) type Result<T> = std::result::Result<T, Error>;

pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |error| Error::Io { path: path.to_owned(), error }
}

pub(super) fn damaged(path: &Path, reason: impl Into<String>) -> Error {
    Error::Damaged { path: path.to_owned(), reason: reason.into() }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoHome => f.write_str("cannot find the keyring: HOME is not set"),
            Self::Missing(name) => write!(f, "the keyring has no key named {name}"),
            Self::Exists(name) => write!(f, "a key named {name} already exists in the keyring"),
            Self::Changed(name) => {
                write!(f, "another command has just changed @{name}, so it was left as it is")
            }
            Self::Damaged { path, reason } => {
                write!(f, "the keyring's file {} is damaged: {reason}", path.display())
            }
            Self::Unreachable { path, error } | Self::Io { path, error } => {
                write!(f, "cannot use the keyring at {}: {error}", path.display())
            }
        }
    }
}

impl std::error::Error for Error {}
