//! Putting a finished draft in the place of what was there, if that is still what was checked.

use std::fmt::Display;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use pqtool::files::{self, Access, Draft};

use super::{guard, report};
use crate::cli::{Error, Result, system};

/// What a draft may take the place of.
pub(super) enum Replacing {
    Nothing,
    /// Any file that the guard lets go.
    Ordinary,
    AnythingButPrivateKey,
    Anything,
    /// The file that it was made from. While that is open, no new file can get its inode.
    Original(Option<File>),
}

pub(super) struct Replacement {
    pub(super) draft: Draft,
    name: String,
    path: PathBuf,
    replacing: Replacing,
    /// The file that may go.
    checked: Option<Metadata>,
}

impl Replacement {
    pub(super) fn new(
        name: String,
        path: PathBuf,
        existing: Option<Metadata>,
        replacing: Replacing,
        is_secret: bool,
    ) -> Result<Self> {
        if let Some(existing) = &existing {
            check(&name, &path, existing, &replacing)?;
            if system::is_mount_point(&path) {
                return Err(failure(&name, ErrorKind::ResourceBusy.into()));
            }
        }
        let model = existing.as_ref().filter(|file| !system::may_be_planted(file, files::folder_of(&path)));
        let access = match (is_secret, model) {
            (false, Some(model)) => Access::Like(model),
            (false, None) => Access::Anyone,
            (true, Some(model)) => Access::OwnerOf(model),
            (true, None) => Access::Owner,
        };
        system::clean_up_on_signals();
        let draft = Draft::new(&path, access).map_err(|error| failure(&name, error))?;
        if let Ok(new) = draft.metadata() {
            if is_secret {
                warn_if_mode_is_lost(&name, &new);
            }
            if existing.as_ref().is_some_and(|old| !system::same_owner(old, &new)) {
                report::warning(format!("{name} is another user's, and what replaces it will be yours"));
            }
        }
        Ok(Self { draft, name, path, replacing, checked: existing })
    }

    pub(super) fn replaces_data(&self) -> bool {
        self.checked.as_ref().is_some_and(|file| file.len() > 0)
    }

    pub(super) fn sync(&mut self) -> Result<()> {
        self.draft.sync().map_err(|error| failure(&self.name, error))
    }

    /// Excludes other writers, and then checks the target again. Little can fail after this.
    pub(super) fn reserve(&mut self) -> Result<()> {
        self.draft.reserve().map_err(|error| failure(&self.name, error))?;
        let now = match fs::symlink_metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => Some(found.map_err(|error| failure(&self.name, error))?),
        };
        match (&self.replacing, &self.checked, &now) {
            (_, Some(checked), Some(now)) if is_unchanged(checked, now) => {}
            (Replacing::Original(_), ..) => return Err(changed(&self.name)),
            (_, _, Some(now)) if !now.is_file() => return Err(changed(&self.name)),
            (_, _, Some(now)) => check(&self.name, &self.path, now, &self.replacing)?,
            (_, _, None) => {}
        }
        self.checked = now;
        Ok(())
    }

    /// As `reserve`, but a new file gets no hidden name, which SIGKILL could leave behind.
    pub(super) fn prepare(&mut self) -> Result<()> {
        match self.checked {
            Some(_) => self.reserve(),
            None => self.sync(),
        }
    }

    /// Removes the old file ahead of time. The target must be reserved.
    pub(super) fn vacate(&mut self) -> Result<()> {
        match self.checked.take() {
            Some(_) => self.draft.vacate().map_err(|error| failure(&self.name, error)),
            None => Ok(()),
        }
    }

    pub(super) fn put_in_place(&mut self) -> Result<()> {
        self.prepare()?;
        while self.checked.is_none() {
            match self.draft.create() {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => self.reserve()?,
                outcome => return outcome.map_err(|error| failure(&self.name, error)),
            }
        }
        if let Replacing::Original(original) = &mut self.replacing {
            // Network file systems keep a file that is still open under a hidden name.
            original.take();
            self.checked.iter().for_each(|old| warn_of_hard_links(&self.name, old));
        }
        self.draft.replace().map_err(|error| failure(&self.name, error))
    }

    pub(super) fn shares_folder_with(&self, other: &Self) -> bool {
        files::folder_of(&self.path) == files::folder_of(&other.path)
    }

    pub(super) fn sync_folder(self) -> Result<()> {
        self.draft.finish().map_err(|error| failure(&self.name, error))
    }
}

fn check(name: &str, path: &Path, file: &Metadata, replacing: &Replacing) -> Result<()> {
    match replacing {
        Replacing::Nothing => Err(Error::failed(format!("{name} already exists"))
            .hint("choose another name, or pass --force to replace it for good")),
        Replacing::Ordinary => guard::check_replaceable(name, path, file),
        Replacing::AnythingButPrivateKey => guard::check_no_private_key(name, path, file),
        Replacing::Anything | Replacing::Original(_) => Ok(()),
    }
}

fn is_unchanged(before: &Metadata, now: &Metadata) -> bool {
    files::same_file(before, now)
        && before.len() == now.len()
        && before.modified().ok() == now.modified().ok()
}

fn changed(name: &str) -> Error {
    Error::failed(format!("another program changed {name} meanwhile, so it was left as it is"))
}

pub(super) fn failure(name: &str, error: io::Error) -> Error {
    if error.kind() == ErrorKind::ResourceBusy {
        return Error::failed(format!(
            "cannot replace {name}: it is a mount point, as a bind-mounted file is"
        ))
        .hint("mount its folder instead, or write to standard output and redirect that");
    }
    Error::io(format!("cannot write to {name}"), error)
}

/// For a file that was made with mode 0600.
pub(crate) fn warn_if_mode_is_lost(name: impl Display, file: &Metadata) {
    if system::is_readable_by_others(file) {
        report::warning(format!("others can read {name}: its file system does not apply mode 0600"));
    }
}

/// For a file that is replaced or removed under one of its names.
pub(crate) fn warn_of_hard_links(name: impl Display, old: &Metadata) {
    if system::link_count(old) > 1 {
        report::warning(format!("{name} has other hard links, which keep the old contents"));
    }
}
