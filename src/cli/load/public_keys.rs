//! What `-r`, `-p` and `--from` take: a key file, a folder of them, or a list of names in the keyring.

use std::path::Path;

use pqtool::formats::{self, Block};
use pqtool::{PublicKey, Scheme};

use super::folder::public_key_files;
use super::key_file::{Half, KeyFile, open_key};
use super::purpose::Purpose;
use super::selection::too_many;
use crate::cli::arguments::{KeySource, Source};
use crate::cli::io::report;
use crate::cli::{Error, Result, Session};

impl<'a> KeyFile<'a> {
    /// Every file and keyring entry that `source` stands for: at least one.
    pub(crate) fn load_public(
        session: &'a Session,
        source: &KeySource,
        scheme: Option<&'static Scheme>,
    ) -> Result<Vec<Self>> {
        match source {
            KeySource::File(Source::File(folder)) if folder.is_dir() => {
                Self::of_folder(session, folder, scheme)
            }
            KeySource::File(source) => Self::of_list(session, source, scheme),
            other => Ok(vec![Self::load(session, other, scheme, Half::Public)?]),
        }
    }

    /// The key of a `source` that must stand for exactly one.
    pub(crate) fn one_public_key(
        session: &'a Session,
        source: &KeySource,
        scheme: Option<&'static Scheme>,
        purpose: Purpose,
    ) -> Result<PublicKey> {
        match <[Self; 1]>::try_from(Self::load_public(session, source, scheme)?) {
            Ok([file]) => file.public_key(purpose),
            Err(files) => Err(too_many(session, &source.to_string(), files.len())),
        }
    }

    fn of_folder(session: &'a Session, folder: &Path, scheme: Option<&'static Scheme>) -> Result<Vec<Self>> {
        let name = folder.display();
        let listing =
            public_key_files(folder).map_err(|error| Error::io(format!("cannot read {name}"), error))?;
        for path in &listing.near_misses {
            report::warning(format!("{} is left out: only *.pub counts in a folder", path.display()));
        }
        if listing.keys.is_empty() {
            return Err(Error::failed(format!("{name} is a folder with no *.pub file, so it names no key")));
        }
        let mut files = Vec::new();
        for path in listing.keys {
            files.extend(Self::of_list(session, &Source::File(path), scheme)?);
        }
        Ok(files)
    }

    fn of_list(session: &'a Session, source: &Source, scheme: Option<&'static Scheme>) -> Result<Vec<Self>> {
        let mut input = open_key(source)?;
        let bytes = input.read_small(&[])?;
        let scanned = formats::scan(&bytes);
        let of_line = |block: &Block| {
            let place = format!("line {} of {source}", block.line());
            let name = block
                .name()
                .unwrap_or_default()
                .parse()
                .map_err(|reason| Error::failed(format!("{place} is no name of a key: {reason}")))?;
            Self::load(session, &KeySource::Keyring(name), scheme, Half::Public)
                .map_err(|error| error.hint(format!("it is named on {place}")))
        };
        match &scanned {
            Ok(contents) if contents.blocks()[0].name().is_some() => {
                contents.blocks().iter().map(of_line).collect()
            }
            _ => {
                let file = Self::of_scanned(session, source.to_string(), &bytes, scanned, scheme)?;
                file.warn_of_exposure(&input.metadata);
                Ok(vec![file])
            }
        }
    }
}
