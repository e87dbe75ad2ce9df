//! What an output argument leads to.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf, is_separator};

use super::input::Input;
use crate::cli::arguments::{Sink, Source};
use crate::cli::{Error, Result, Session, system};
use pqtool::files;

pub(crate) struct Destination {
    pub(super) name: String,
    pub(super) place: Place,
    /// What is there now.
    pub(super) existing: Option<Metadata>,
    /// That file, if it is to be changed in place.
    pub(super) original: Option<File>,
}

pub(super) enum Place {
    /// Written directly: a standard stream, a descriptor, a FIFO or a device.
    Stream(File),
    /// A regular file, present or not, with symbolic links followed.
    File(PathBuf),
}

impl Destination {
    /// Refuses a regular file that is also one of the command's inputs.
    pub(crate) fn of(session: &Session, sink: &Sink) -> Result<Self> {
        let destination = Self::unchecked(sink)?;
        let regular = destination.existing.as_ref().filter(|existing| existing.is_file());
        if let Some(input) = regular.and_then(|file| session.input_that_is(file)) {
            return Err(Error::failed(format!(
                "refusing to write to {sink}: it is the same file as the input, {input}"
            ))
            .hint("write to another file"));
        }
        Ok(destination)
    }

    /// A regular file that is to be read and then replaced.
    pub(crate) fn in_place(path: &Path) -> Result<(Input, Self)> {
        let source = Source::File(path.to_owned());
        let not_regular =
            || Error::failed(format!("cannot change {source} in place: it is not a regular file"));
        // Opening a FIFO would wait for its other end.
        if fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir()) {
            return Err(not_regular());
        }
        let input = Input::open(&source)?;
        let destination = Self::unchecked(&Sink::File(path.to_owned()))?;
        if destination.is_stream() {
            return Err(not_regular());
        }
        let (existing, original) = (input.metadata.clone(), Some(input.duplicate()?));
        Ok((input, Self { existing, original, ..destination }))
    }

    pub(super) fn unchecked(sink: &Sink) -> Result<Self> {
        let found = match sink {
            Sink::Stdout => system::duplicate_stream(io::stdout()).map(stream),
            Sink::File(path) => follow(path),
        };
        let (place, existing) = found.map_err(|error| Error::io(format!("cannot write to {sink}"), error))?;
        Ok(Self { name: sink.to_string(), place, existing, original: None })
    }

    pub(crate) fn is_stream(&self) -> bool {
        matches!(self.place, Place::Stream(_))
    }

    /// Refuses two outputs of which one would replace the other.
    pub(crate) fn check_distinct(&self, other: &Self) -> Result<()> {
        let located = |path: &Path| Some(files::folder_of(path).canonicalize().ok()?.join(path.file_name()?));
        let same = match (&self.existing, &other.existing, &self.place, &other.place) {
            (Some(a), Some(b), ..) => a.is_file() && files::same_file(a, b),
            (None, None, Place::File(a), Place::File(b)) => located(a).is_some() && located(a) == located(b),
            _ => false,
        };
        if same {
            return Err(Error::failed(format!(
                "refusing to write both {} and {}: they are the same file",
                self.name, other.name
            )));
        }
        Ok(())
    }
}

fn stream(file: File) -> (Place, Option<Metadata>) {
    let metadata = system::metadata_of(&file);
    (Place::Stream(file), metadata)
}

/// Follows links one at a time, because one may lead to a descriptor, or to a file that is yet to be made.
fn follow(path: &Path) -> io::Result<(Place, Option<Metadata>)> {
    let mut path = path.to_owned();
    loop {
        if let Some(number) = system::descriptor_named(&path) {
            return system::inherited_descriptor(number).map(stream);
        }
        // This also ends a loop of links, and applies the system's rules on whose links may be followed.
        let existing = match fs::metadata(&path) {
            Ok(folder) if folder.is_dir() => {
                return Err(io::Error::other("it is a folder (a directory), not a file"));
            }
            Ok(special) if !special.is_file() => return File::options().write(true).open(&path).map(stream),
            Ok(file) => Some(file),
            Err(error) if error.kind() == ErrorKind::NotFound && names_a_file(&path) => None,
            Err(error) => return Err(error),
        };
        match fs::read_link(&path) {
            Ok(target) => path = files::folder_of(&path).join(target),
            Err(_) => return Ok((Place::File(path), existing)),
        }
    }
}

fn names_a_file(path: &Path) -> bool {
    path.file_name().is_some() && !path.to_string_lossy().ends_with(is_separator)
}
