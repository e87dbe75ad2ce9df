//! Files that appear whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, IoSlice, Write};
use std::path::{Path, PathBuf};

use super::system;

/// Set to make drafts as they are made where `O_TMPFILE` is missing.
const NAMED_DRAFTS: &str = "PQTOOL_NAMED_DRAFTS";

/// How the name of a draft starts, when it has one.
pub const DRAFT_PREFIX: &str = ".pqtool-draft-";

/// Who may read a new file.
#[derive(Clone, Copy)]
pub enum Access<'a> {
    /// Mode 0600.
    Owner,
    /// Mode 0600 and, as far as we may, the owner of this file.
    OwnerOf(&'a Metadata),
    /// Whoever the umask allows.
    Anyone,
    /// The mode and, as far as we may, the owner and group of this file.
    Like(&'a Metadata),
}

/// A file being written beside its target. Dropping it, or a signal, leaves nothing behind.
///
/// On Linux it has no name until it is complete, so even SIGKILL leaves no part of it.
pub struct Draft {
    // Declared first, so that it is closed before its name is removed.
    file: File,
    name: Option<TemporaryName>,
    target: PathBuf,
}

impl Draft {
    pub fn new(target: &Path, access: Access<'_>) -> io::Result<Self> {
        let folder = folder_of(target);
        let options = system::new_file_options(!matches!(access, Access::Anyone));
        let unnamed = match std::env::var_os(NAMED_DRAFTS) {
            Some(_) => None,
            None => system::open_unnamed(options.clone(), folder),
        };
        let (file, name) = match unnamed {
            Some(file) => (file, None),
            None => {
                let name = TemporaryName::within(folder)?;
                (options.clone().create_new(true).open(&name.path)?, Some(name))
            }
        };
        if let Access::Like(model) | Access::OwnerOf(model) = access {
            system::copy_owner(model, &file);
        }
        if let Access::Like(model) = access {
            // FAT has no modes. Where this fails, the file stays private.
            let _ = file.set_permissions(model.permissions());
        }
        Ok(Self { file, name, target: target.to_owned() })
    }

    /// Brings a full disk or a failing one to light before anything is replaced.
    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_all()
    }

    /// Puts the file in place, over whatever is there.
    pub fn replace(mut self) -> io::Result<()> {
        self.sync()?;
        let name = match self.name.take() {
            Some(name) => name,
            None => match system::link_unnamed(&self.file, &self.target) {
                // Only a rename replaces a file, and only a file with a name can be renamed.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    let name = TemporaryName::within(folder_of(&self.target))?;
                    system::link_unnamed(&self.file, &name.path)?;
                    name
                }
                linked => return linked.map(|()| sync_folder(folder_of(&self.target))),
            },
        };
        fs::rename(&name.path, &self.target)?;
        sync_folder(folder_of(&self.target));
        Ok(())
    }

    /// Puts the file in place, or fails with `AlreadyExists` if another got there first.
    pub fn create(self) -> io::Result<()> {
        self.sync()?;
        match &self.name {
            None => system::link_unnamed(&self.file, &self.target)?,
            Some(name) => match fs::hard_link(&name.path, &self.target) {
                Ok(()) => {}
                Err(_) if self.target.symlink_metadata().is_ok() => {
                    return Err(ErrorKind::AlreadyExists.into());
                }
                // FAT has no hard links.
                Err(_) => fs::rename(&name.path, &self.target)?,
            },
        }
        sync_folder(folder_of(&self.target));
        Ok(())
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn write_vectored(&mut self, pieces: &[IoSlice<'_>]) -> io::Result<usize> {
        self.file.write_vectored(pieces)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A random name that is removed on drop and on a fatal signal, from before any file has it.
struct TemporaryName {
    path: PathBuf,
    _removal: system::Deferred,
}

impl TemporaryName {
    fn within(folder: &Path) -> io::Result<Self> {
        let random = getrandom::u64().map_err(|_| io::Error::other(crate::Error::Random))?;
        let path = folder.join(format!("{DRAFT_PREFIX}{random:016x}"));
        Ok(Self { _removal: system::Deferred::removal(&path)?, path })
    }
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a change of names survive a power cut, where the folder can be opened and synced.
pub fn sync_folder(folder: &Path) {
    // The change has been made either way, so reporting a failure would mislead.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
