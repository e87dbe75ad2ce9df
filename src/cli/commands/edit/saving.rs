//! Sealing the edited text: in place if that can be done, and else somewhere.

use std::env;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use pqtool::files;
use pqtool::formats::age::Encoding;

use super::desk::Desk;
use crate::cli::arguments::Sink;
use crate::cli::io::{Content, Destination, Form, Output, report, terminal};
use crate::cli::load::RecipientList;
use crate::cli::signatures::Author;
use crate::cli::{Error, Result, Session};

pub(super) struct Saver<'a> {
    pub(super) session: &'a Session,
    pub(super) desk: &'a Desk,
    pub(super) recipients: &'a RecipientList,
    pub(super) with_roster: bool,
    pub(super) author: Option<&'a Author>,
    pub(super) encoding: Encoding,
}

impl Saver<'_> {
    /// Fails if the recipients or the signer would make sealing fail.
    pub(super) fn rehearse(&self) -> Result<()> {
        self.seal(io::empty(), io::sink())
    }

    /// Commits `output`, which is for the file at `path`. If that fails, the error says where the edit is.
    pub(super) fn save(&self, output: Output, path: &Path) -> Result<()> {
        let Err(cause) = self.write(output) else { return Ok(()) };
        // Its hints are about options of other commands.
        let failure = Error::failed(cause);
        loop {
            if let Some(rescued) = self.rescue(path) {
                return Err(failure.hint(format!("your edit is sealed in {}", rescued.display())));
            }
            report::warning("the edit cannot be sealed in any folder; is the disk full?");
            if !terminal::exists() || !terminal::confirm("Try again? Otherwise the edit is lost.")? {
                return Err(failure.hint("the edit is lost, since no plaintext may stay behind"));
            }
        }
    }

    /// Seals the text to a new file, in the first folder that takes it.
    fn rescue(&self, path: &Path) -> Option<PathBuf> {
        let others = [env::home_dir(), Some(env::temp_dir()), self.desk.surroundings().map(Path::to_owned)];
        // The name may already be as long as a name can be.
        let stem = format!("{:.48}", path.file_stem().unwrap_or_default().to_string_lossy());
        [files::folder_of(path).to_owned()].into_iter().chain(others.into_iter().flatten()).find_map(
            |folder| {
                let mut names = (1..).map(|number| folder.join(format!("{stem}.edit-{number}.age")));
                let free = names.find(|name| name.symlink_metadata().is_err())?;
                let destination = Destination::of(self.session, &Sink::File(free.clone())).ok()?;
                let output = Output::exclusive(destination, Content::Public(Form::Binary), false).ok()?;
                self.write(output).ok().map(|()| free)
            },
        )
    }

    fn write(&self, mut output: Output) -> Result<()> {
        let text = self.desk.read()?;
        let progress = text.start("sealing");
        self.seal(progress.counting(text), &mut output)?;
        output.commit()
    }

    fn seal(&self, text: impl Read + Send, output: impl Write + Send) -> Result<()> {
        let failure = |error| Error::sealed("cannot seal the text", error);
        let sealer = self.recipients.sealer(self.with_roster, self.author.is_some()).map_err(failure)?;
        match self.author {
            Some(author) => sealer.seal(author.signed(Some(self.desk.text()), text)?, output, self.encoding),
            None => sealer.seal(text, output, self.encoding),
        }
        .map_err(failure)
    }
}
