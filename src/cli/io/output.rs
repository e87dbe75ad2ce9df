//! Writing without losing anything: a file appears whole or not at all, and a terminal gets only text.

use std::fs::File;
use std::io::{self, ErrorKind, IoSlice, IsTerminal, Write};

use pqtool::files;
use pqtool::formats::SecretBytes;

use super::destination::{Destination, Place};
use super::replacement::{Replacement, Replacing, failure};
use super::waiting::Blocking;
use super::{report, screen};
use crate::cli::arguments::Sink;
use crate::cli::{Error, Result, Session, system};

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
    Stream(Blocking<File>),
    /// With the start of a character that the last write ended in.
    Terminal(Blocking<File>, SecretBytes),
    File(Box<Replacement>),
}

/// What becomes of the old second file of a pair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OldSecond {
    /// It goes before the first is replaced, so that no crash leaves a wrong pair.
    GoesFirst,
    /// It stays until it is replaced, because it cannot be made again.
    Stays,
}

/// Writes a report to standard output.
pub(crate) fn print(text: impl AsRef<[u8]>) -> Result<()> {
    Output::at(Destination::unchecked(&Sink::Stdout)?, Content::Public(Form::Text))?.finish(text.as_ref())
}

impl Output {
    /// An ordinary output, which replaces neither an input nor a private key.
    pub(crate) fn create(session: &Session, sink: &Sink, content: Content) -> Result<Self> {
        Self::at(Destination::of(session, sink)?, content)
    }

    pub(crate) fn at(destination: Destination, content: Content) -> Result<Self> {
        Self::new(destination, content, Replacing::Ordinary)
    }

    /// Replaces no file at all unless it is forced to. Even then, only a private key replaces another.
    pub(crate) fn exclusive(destination: Destination, content: Content, force: bool) -> Result<Self> {
        let replacing = match content {
            _ if !force => Replacing::Nothing,
            Content::PrivateKey(_) => Replacing::Anything,
            _ => Replacing::AnythingButPrivateKey,
        };
        Self::new(destination, content, replacing)
    }

    /// The new version of a file from [`Destination::in_place`]. It is refused if that file changes first.
    pub(crate) fn in_place(mut destination: Destination, content: Content) -> Result<Self> {
        let replacing = match destination.original.take() {
            None => Replacing::Nothing,
            original => Replacing::Original(original),
        };
        Self::new(destination, content, replacing)
    }

    fn new(destination: Destination, content: Content, replacing: Replacing) -> Result<Self> {
        let Destination { name, place, existing, .. } = destination;
        let (Content::Public(form) | Content::Secret(form) | Content::PrivateKey(form)) = content;
        let target = match place {
            Place::Stream(file) if file.is_terminal() => match form {
                Form::Binary => return Err(binary_on_terminal()),
                _ => Target::Terminal(Blocking(file), SecretBytes::default()),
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
                Target::Stream(Blocking(file))
            }
            Place::File(path) => {
                if matches!(content, Content::PrivateKey(_))
                    && path.extension().is_some_and(|ending| ending == "pub")
                {
                    report::warning(format!(
                        "{name} is named like a public key, but gets a private one; do not share it"
                    ));
                }
                let is_secret = !matches!(content, Content::Public(_));
                Target::File(Box::new(Replacement::new(name.clone(), path, existing, replacing, is_secret)?))
            }
        };
        Ok(Self { name, target })
    }

    /// Whether it will take the place of a file that is not empty.
    pub(crate) fn replaces_data(&self) -> bool {
        matches!(&self.target, Target::File(file) if file.replaces_data())
    }

    pub(crate) fn put(&mut self, bytes: &[u8]) -> Result<()> {
        self.write_all(bytes).map_err(|error| failure(&self.name, error))
    }

    pub(crate) fn commit(self) -> Result<()> {
        let Some(mut file) = self.close()? else { return Ok(()) };
        file.put_in_place()?;
        file.sync_folder()
    }

    /// Commits two outputs that belong together, in this order. Runs at the same time do not mix their pairs.
    pub(crate) fn commit_pair(first: Self, second: Self, old: OldSecond) -> Result<()> {
        let (mut first, mut second) = (first.close()?, second.close()?);
        if let (Some(first), Some(second)) = (&mut first, &mut second) {
            first.sync()?;
            // Whoever has reserved the second has the pair.
            second.reserve()?;
            first.prepare()?;
            if old == OldSecond::GoesFirst {
                second.vacate()?;
            }
        }
        first.iter_mut().chain(&mut second).try_for_each(|file| file.put_in_place())?;
        first.take_if(|first| second.as_ref().is_some_and(|second| first.shares_folder_with(second)));
        first.into_iter().chain(second).try_for_each(|file| file.sync_folder())
    }

    /// Ends the writing. That is all for a stream, but a file has yet to be put in place.
    fn close(self) -> Result<Option<Box<Replacement>>> {
        match self.target {
            Target::File(file) => Ok(Some(file)),
            Target::Terminal(_, unfinished) if !unfinished.is_empty() => Err(binary_on_terminal()),
            Target::Stream(stream) | Target::Terminal(stream, _) => {
                files::close(stream.0).map(|()| None).map_err(|error| failure(&self.name, error))
            }
        }
    }

    /// Writes the whole output at once.
    pub(crate) fn finish(mut self, bytes: &[u8]) -> Result<()> {
        self.put(bytes)?;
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
            Target::File(file) => file.draft.write_vectored(pieces),
            Target::Terminal(file, unfinished) => {
                screen::yield_to_data();
                let bytes = pieces.iter().find(|piece| !piece.is_empty()).map_or(&[][..], |piece| piece);
                let pending = SecretBytes::new([unfinished, bytes].concat());
                let text = leading_text(&pending).ok_or_else(binary_on_terminal)?;
                *unfinished = pending[text.len()..].to_vec().into();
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

fn binary_on_terminal() -> Error {
    Error::failed("refusing to write binary data to a terminal")
        .hint("name a file with -o, use a pipe, or choose a text form (for seal, --armor)")
}
