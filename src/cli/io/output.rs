//! Writing without losing anything: a file appears whole or not at all, and a terminal gets only text.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, IoSlice, IsTerminal, Write};
use std::path::PathBuf;

use super::destination::{Destination, Place};
use super::{progress, report};
use crate::cli::arguments::Sink;
use crate::cli::{Error, Result, Session, system};
use pqtool::files::{self, Access, Draft};
use pqtool::formats::{SecretBytes, join};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Text,
    Binary,
    /// The user's own data. A terminal gets it for as long as it is text.
    Unknown,
}

impl Form {
    pub(crate) fn binary_if(binary: bool) -> Self {
        if binary { Self::Binary } else { Self::Text }
    }
}

/// What is written decides the mode of a new file.
#[derive(Clone, Copy)]
pub(crate) enum Content {
    Public(Form),
    Secret(Form),
    PrivateKey(Form),
}

/// Nothing reaches a file's name until `commit`. Its errors name it.
pub(crate) struct Output {
    name: String,
    target: Target,
}

enum Target {
    Stream(File),
    /// With the start of a character that the last write ended in.
    Terminal(File, SecretBytes),
    Draft(Draft, Replacing),
}

/// What a draft may take the place of.
enum Replacing {
    Nothing,
    Anything,
    /// The file that it was made from, if that has not changed since.
    Original(PathBuf, Box<Metadata>),
}

/// Writes a report to standard output.
pub(crate) fn print(text: impl AsRef<[u8]>) -> Result<()> {
    Output::new(Destination::unchecked(&Sink::Stdout)?, Content::Public(Form::Text), Replacing::Anything)?
        .finish(text.as_ref())
}

impl Output {
    /// An ordinary output, which replaces neither an input nor a private key.
    pub(crate) fn create(session: &Session, sink: &Sink, content: Content) -> Result<Self> {
        Self::at(Destination::of(session, sink)?, content)
    }

    pub(crate) fn at(destination: Destination, content: Content) -> Result<Self> {
        destination.check_replaceable()?;
        Self::new(destination, content, Replacing::Anything)
    }

    /// For `keygen`, which replaces no file at all unless it is forced to, and then any.
    pub(crate) fn exclusive(destination: Destination, content: Content, force: bool) -> Result<Self> {
        if destination.is_occupied() && !force {
            return Err(already_exists(&destination.name));
        }
        Self::new(destination, content, if force { Replacing::Anything } else { Replacing::Nothing })
    }

    /// The new version of a file from [`Destination::in_place`].
    pub(crate) fn in_place(destination: Destination, content: Content) -> Result<Self> {
        let replacing = match (&destination.place, &destination.existing) {
            (Place::File(path), Some(original)) => {
                Replacing::Original(path.clone(), Box::new(original.clone()))
            }
            _ => Replacing::Nothing,
        };
        Self::new(destination, content, replacing)
    }

    fn new(
        Destination { name, place, existing }: Destination,
        content: Content,
        replacing: Replacing,
    ) -> Result<Self> {
        let (Content::Public(form) | Content::Secret(form) | Content::PrivateKey(form)) = content;
        let target = match place {
            Place::Stream(file) if file.is_terminal() => match form {
                Form::Binary => return Err(binary_on_terminal()),
                _ => Target::Terminal(file, SecretBytes::default()),
            },
            Place::Stream(file) => {
                if matches!(content, Content::PrivateKey(_))
                    && existing.as_ref().is_some_and(system::is_readable_by_others)
                {
                    report::warning(
                        "the private key goes to a file that others can read; -o makes one with mode 0600",
                    );
                }
                if form != Form::Text {
                    system::widen_pipe(&file);
                }
                Target::Stream(file)
            }
            Place::File(path) => {
                let access = match (content, &existing) {
                    (Content::Public(_), Some(existing)) => Access::Like(existing),
                    (Content::Public(_), None) => Access::Anyone,
                    (_, Some(existing)) if matches!(replacing, Replacing::Original(..)) => {
                        Access::OwnerOf(existing)
                    }
                    _ => Access::Owner,
                };
                system::clean_up_on_signals();
                Target::Draft(Draft::new(&path, access).map_err(|error| failure(&name, error))?, replacing)
            }
        };
        Ok(Self { name, target })
    }

    /// Writes `bytes` all the way to the disk, so that little is left to fail in `commit`.
    pub(crate) fn put(&mut self, bytes: &[u8]) -> Result<()> {
        let written = self.write_all(bytes).and_then(|()| match &mut self.target {
            Target::Draft(draft, _) => draft.sync(),
            _ => Ok(()),
        });
        written.map_err(|error| failure(&self.name, error))
    }

    pub(crate) fn commit(self) -> Result<()> {
        let Self { name, target } = self;
        let Target::Draft(mut draft, replacing) = target else { return Ok(()) };
        let outcome = match replacing {
            Replacing::Nothing => draft.create(),
            Replacing::Anything => draft.replace(),
            Replacing::Original(path, original) => {
                draft.reserve().map_err(|error| failure(&name, error))?;
                if !fs::metadata(path).is_ok_and(|now| is_unchanged(&original, &now)) {
                    return Err(Error::failed(format!(
                        "another program changed {name} meanwhile, so it was left as it is"
                    )));
                }
                if system::link_count(&original) > 1 {
                    report::warning(format!("{name} has other hard links, which keep the old contents"));
                }
                draft.replace()
            }
        };
        outcome.and_then(|()| draft.finish()).map_err(|error| {
            if error.kind() == ErrorKind::AlreadyExists {
                already_exists(&name)
            } else {
                failure(&name, error)
            }
        })
    }

    /// Writes the whole output at once.
    pub(crate) fn finish(mut self, bytes: &[u8]) -> Result<()> {
        self.write_all(bytes).map_err(|error| failure(&self.name, error))?;
        self.commit()
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_vectored(&[IoSlice::new(bytes)])
    }

    fn write_vectored(&mut self, pieces: &[IoSlice<'_>]) -> io::Result<usize> {
        let written = match &mut self.target {
            Target::Stream(file) => file.write_vectored(pieces),
            Target::Draft(draft, _) => draft.write_vectored(pieces),
            Target::Terminal(file, unfinished) => {
                progress::dismiss();
                let bytes = pieces.iter().find(|piece| !piece.is_empty()).map_or(&[][..], |piece| piece);
                let pending = join(&[unfinished, bytes]);
                let text = leading_text(&pending).ok_or_else(binary_on_terminal)?;
                *unfinished = join(&[&pending[text.len()..]]);
                file.write_all(text.as_bytes()).map(|()| bytes.len())
            }
        };
        written.map_err(|error| match error.kind() {
            // The caller tries again.
            ErrorKind::Interrupted => error,
            _ => failure(&self.name, error).into(),
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `bytes` without an unfinished last character, if they are text that commands no terminal.
fn leading_text(bytes: &[u8]) -> Option<&str> {
    let text = match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => str::from_utf8(&bytes[..error.valid_up_to()]).ok()?,
        whole => whole.ok()?,
    };
    text.chars().all(|c| !c.is_control() || matches!(c, '\n' | '\r' | '\t')).then_some(text)
}

fn is_unchanged(before: &Metadata, now: &Metadata) -> bool {
    files::same_file(before, now)
        && before.len() == now.len()
        && before.modified().ok() == now.modified().ok()
}

fn failure(name: &str, error: io::Error) -> Error {
    Error::io(format!("cannot write to {name}"), error)
}

fn already_exists(name: &str) -> Error {
    Error::failed(format!("{name} already exists"))
        .hint("choose another name, or pass --force to replace it for good")
}

fn binary_on_terminal() -> Error {
    Error::failed("refusing to write binary data to a terminal")
        .hint("name a file with -o, use a pipe, or choose a text form (for seal, --armor)")
}
