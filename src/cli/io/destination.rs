//! What an output argument leads to.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf, is_separator};

use super::{Input, MAX_SMALL_FILE};
use crate::cli::arguments::{Sink, Source};
use crate::cli::{Error, Result, Session, system};
use pqtool::{files, formats};

pub(crate) struct Destination {
    pub(super) name: String,
    pub(super) place: Place,
    /// What is there now.
    pub(super) existing: Option<Metadata>,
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
        let existing = Some(input.metadata.clone());
        Ok((input, Self { existing, ..destination }))
    }

    pub(super) fn unchecked(sink: &Sink) -> Result<Self> {
        let found = match sink {
            Sink::Stdout => system::duplicate_stream(io::stdout()).and_then(stream),
            Sink::File(path) => follow(path),
        };
        let (place, existing) = found.map_err(|error| Error::io(format!("cannot write to {sink}"), error))?;
        Ok(Self { name: sink.to_string(), place, existing })
    }

    pub(crate) fn is_stream(&self) -> bool {
        matches!(self.place, Place::Stream(_))
    }

    /// Whether writing would replace a file.
    pub(crate) fn is_occupied(&self) -> bool {
        !self.is_stream() && self.existing.is_some()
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

    /// Refuses to replace a file that is read-only to us or holds a private key.
    pub(super) fn check_replaceable(&self) -> Result<()> {
        let (Place::File(path), Some(existing)) = (&self.place, &self.existing) else { return Ok(()) };
        let refusal = |reason: &str| Error::failed(format!("refusing to overwrite {}: {reason}", self.name));
        let unreadable = |_| refusal("it cannot be read, so it might hold a private key");
        if existing.len() <= MAX_SMALL_FILE as u64 && holds_private_key(path).map_err(unreadable)? {
            return Err(
                refusal("it holds a private key").hint("write to another file, or remove that one first")
            );
        }
        // A rename asks only the folder's permission, not the file's.
        let is_denied = File::options()
            .write(true)
            .open(path)
            .is_err_and(|error| error.kind() == ErrorKind::PermissionDenied);
        if is_denied || existing.permissions().readonly() { Err(refusal("it is read-only")) } else { Ok(()) }
    }
}

/// Looks at one window after another, to keep within the memory that streaming commands promise.
fn holds_private_key(path: &Path) -> Result<bool> {
    const WINDOW: usize = 256 << 10;
    /// Longer than any keyword, even in UTF-16.
    const OVERLAP: usize = 64;
    let mut input = Input::open(&Source::File(path.to_owned()))?;
    let mut window = input.read_after(&[], WINDOW)?;
    while !formats::holds_private_key(&window) {
        if window.len() < WINDOW {
            return Ok(false);
        }
        window = input.read_after(&window[WINDOW - OVERLAP..], WINDOW)?;
    }
    Ok(true)
}

fn stream(file: File) -> io::Result<(Place, Option<Metadata>)> {
    let metadata = file.metadata()?;
    Ok((Place::Stream(file), Some(metadata)))
}

/// Follows links one at a time, because one may lead to a descriptor, or to a file that is yet to be made.
fn follow(path: &Path) -> io::Result<(Place, Option<Metadata>)> {
    let mut path = path.to_owned();
    loop {
        if let Some(number) = system::descriptor_named(&path) {
            return stream(system::inherited_descriptor(number)?);
        }
        // This also ends a loop of links, and applies the system's rules on whose links may be followed.
        let existing = match fs::metadata(&path) {
            Ok(folder) if folder.is_dir() => {
                return Err(io::Error::other("it is a folder (a directory), not a file"));
            }
            Ok(special) if !special.is_file() => return stream(File::options().write(true).open(&path)?),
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
