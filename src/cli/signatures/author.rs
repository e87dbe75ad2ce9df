//! The signing side: a key, and what goes into its stamps.

use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::cli::arguments::{Context, KeySource, Source};
use crate::cli::io::report;
use crate::cli::load::{Half, KeyFile, Purpose};
use crate::cli::passphrase::Unlocker;
use crate::cli::{Error, Result, Session};
use pqtool::formats::signed::{self, Stamp, Stamper};
use pqtool::{Kind, PrivateKey, Scheme};

/// Text that a stamp can hold.
#[derive(Clone)]
pub(crate) struct Comment(String);

impl FromStr for Comment {
    type Err = signed::Error;

    fn from_str(text: &str) -> std::result::Result<Self, signed::Error> {
        Stamp::check_text(text).map(|()| Self(text.into()))
    }
}

pub(crate) struct Author {
    pub(crate) key: PrivateKey,
    comment: Option<Comment>,
    pub(crate) context: Vec<u8>,
}

impl Author {
    /// Unlocks the key, and refuses one that may no longer sign.
    pub(crate) fn load(
        session: &Session,
        key: &KeySource,
        scheme: Option<&'static Scheme>,
        unlocker: &Unlocker,
        comment: Option<Comment>,
        context: Option<Context>,
    ) -> Result<Self> {
        Self::of(KeyFile::load(session, key, scheme, Half::Private)?, unlocker, comment, context)
    }

    /// The same for a file that has been read already.
    pub(crate) fn of(
        file: KeyFile<'_>,
        unlocker: &Unlocker,
        comment: Option<Comment>,
        context: Option<Context>,
    ) -> Result<Self> {
        let key = file.private_key(Purpose::Produce(Kind::Signature), unlocker)?;
        Ok(Self { key, comment, context: context.unwrap_or_default().0 })
    }

    /// For the data in `source`, which is `None` for a program's output.
    pub(crate) fn stamper(&self, source: Option<&Source>) -> Result<Stamper<'_>> {
        let mut stamper = Stamper::new(&self.key).context(&self.context);
        if let Some(epoch) = std::env::var_os("SOURCE_DATE_EPOCH").filter(|epoch| !epoch.is_empty()) {
            let seconds = epoch.to_str().and_then(|digits| digits.parse().ok());
            stamper = seconds.and_then(|seconds| stamper.time(seconds).ok()).ok_or_else(|| {
                Error::failed("SOURCE_DATE_EPOCH is not a time that a stamp can hold")
                    .hint("unset it, or set it to seconds since 1970, as 'date +%s' prints them")
            })?;
        }
        if let Some(name) = source.and_then(file_name) {
            match name.to_str().and_then(|name| stamper.clone().name(name).ok()) {
                Some(named) => stamper = named,
                None => report::warning(format!(
                    "the stamp leaves out the name {}, which is not plain UTF-8 text",
                    name.display()
                )),
            }
        }
        match &self.comment {
            Some(Comment(text)) => stamper.comment(text).map_err(Error::usage),
            None => Ok(stamper),
        }
    }

    /// The signed stream of `data`, which comes from `source`.
    pub(crate) fn signed<'a, R: Read + Send>(
        &'a self,
        source: Option<&Source>,
        data: R,
    ) -> Result<signed::SigningReader<'a, R>> {
        self.stamper(source)?.attach(data).map_err(|error| Error::signed("the input", error))
    }
}

/// What a stamp calls `source`.
pub(super) fn file_name(source: &Source) -> Option<&OsStr> {
    path_of(source)?.file_name()
}

/// `FILE.sig`, unless `source` is standard input.
pub(crate) fn signature_beside(source: &Source) -> Option<PathBuf> {
    path_of(source).map(|path| path.with_added_extension("sig"))
}

fn path_of(source: &Source) -> Option<&Path> {
    match source {
        Source::File(path) if !source.is_stdin() => Some(path),
        _ => None,
    }
}
