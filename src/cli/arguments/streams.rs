//! Files to read and to write.

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

use crate::cli::echo::{WITHHELD, may_be_key};
use crate::cli::system;

/// A file to read, or `-`. [`Session`](crate::cli::Session) finds every argument of this type.
#[derive(Clone)]
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
}

impl Source {
    pub(crate) fn is_stdin(&self) -> bool {
        !matches!(self, Self::File(path) if system::descriptor_named(path) != Some(0))
    }
}

impl From<OsString> for Source {
    fn from(text: OsString) -> Self {
        if text == "-" { Self::Stdin } else { Self::File(text.into()) }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::File(path) if path.as_os_str().is_empty() => f.write_str("''"),
            Self::File(path) if may_be_key(&path.to_string_lossy()) && !path.exists() => {
                f.write_str(WITHHELD)
            }
            Self::File(path) => path.display().fmt(f),
        }
    }
}

/// A file to write, or `-`.
#[derive(Clone)]
pub(crate) enum Sink {
    Stdout,
    File(PathBuf),
}

impl Sink {
    pub(crate) fn is_stdout(&self) -> bool {
        !matches!(self, Self::File(path) if system::descriptor_named(path) != Some(1))
    }
}

impl From<OsString> for Sink {
    fn from(text: OsString) -> Self {
        if text == "-" { Self::Stdout } else { Self::File(text.into()) }
    }
}

impl fmt::Display for Sink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdout => f.write_str("standard output"),
            Self::File(path) => Source::File(path.clone()).fmt(f),
        }
    }
}
