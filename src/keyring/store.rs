//! The files in a keyring's folder, and the lock on them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::error::{Result, at, damaged};
use crate::files::{self, Access, DRAFT_PREFIX, Draft};
use crate::formats::SecretBytes;

pub(super) const ENDING: &str = ".pqkey";
pub(super) const REVOKED: &str = "revoked";
const LOCK_FILE: &str = ".lock";

/// Room for 160,000 revoked keys, and many times the largest entry.
const MAX_FILE_LEN: u64 = 8 << 20;

#[derive(Clone, Debug)]
pub(super) struct Store {
    pub(super) folder: PathBuf,
}

/// It ends when it is dropped or the process dies.
pub(super) struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing would not end it while a child that is being started has a copy of the descriptor.
        let _ = self.0.unlock();
    }
}

/// All of a file, if it exists.
pub(super) fn read(path: &Path) -> Result<Option<SecretBytes>> {
    // Opening a FIFO would wait for its other end.
    match fs::metadata(path) {
        Ok(file) if file.is_file() && file.len() <= MAX_FILE_LEN => {}
        Ok(_) => return Err(damaged(path, "it is not a regular file of at most 8 MiB")),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(at(path)(error)),
    }
    let read = |file: File| {
        let mut text =
            SecretBytes::new(Vec::with_capacity(file.metadata()?.len().min(MAX_FILE_LEN) as usize + 1));
        file.take(MAX_FILE_LEN).read_to_end(&mut text).map(|_| Some(text))
    };
    File::open(path).and_then(read).map_err(at(path))
}

impl Store {
    /// A new file goes to the folder's owner and an old one stays its owner's, also when root writes.
    pub(super) fn write(&self, path: &Path, text: &[u8]) -> Result<()> {
        let write = || {
            let (old, folder) = (fs::metadata(path).ok(), fs::metadata(&self.folder)?);
            let access = match &old {
                // The list is public, and may be shared with other users.
                Some(old) if path.ends_with(REVOKED) => Access::Like(old),
                _ => Access::OwnerOf(old.as_ref().unwrap_or(&folder)),
            };
            let mut draft = Draft::new(path, access)?;
            draft.write_all(text)?;
            if path.symlink_metadata().is_ok() { draft.replace() } else { draft.create() }?;
            draft.finish()
        };
        write().map_err(at(path))
    }

    pub(super) fn write_through_link(&self, path: &Path, text: &[u8]) -> Result<()> {
        if path.is_symlink() {
            self.write(&path.canonicalize().map_err(at(path))?, text)
        } else {
            self.write(path, text)
        }
    }

    /// A crash may have left a copy of a key that is now to be removed or protected.
    pub(super) fn remove_drafts(&self) -> Result<()> {
        let drafts = self.file_names()?.into_iter().filter(|file| file.starts_with(DRAFT_PREFIX));
        drafts
            .map(|file| self.folder.join(file))
            .try_for_each(|path| fs::remove_file(&path).map_err(at(&path)))
    }

    /// A restored backup may have no lock file, and then has no writer either.
    pub(super) fn lock_to_read(&self) -> Option<Lock> {
        File::open(self.folder.join(LOCK_FILE)).ok().filter(|file| file.lock_shared().is_ok()).map(Lock)
    }

    /// Makes the folder if need be.
    pub(super) fn lock(&self) -> Result<Lock> {
        let path = self.folder.join(LOCK_FILE);
        if !path.exists() {
            files::create_private_folder(&self.folder)
                .and_then(|()| files::sync_folder(files::folder_of(&self.folder)))
                .map_err(at(&self.folder))?;
            // A folder that serves other purposes too keeps its mode.
            let is_ours =
                |file: &String| file.ends_with(ENDING) || [LOCK_FILE, REVOKED].contains(&file.as_str());
            if self.file_names()?.iter().all(is_ours) {
                files::make_folder_private(&self.folder).map_err(at(&self.folder))?;
            }
        }
        let lock = || {
            let mut options = files::new_file_options(true);
            let file = match options.create_new(true).open(&path) {
                Ok(new) => {
                    files::copy_owner(&fs::metadata(&self.folder)?, &new);
                    new
                }
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    options.create_new(false).open(&path)?
                }
                Err(error) => return Err(error),
            };
            file.lock().map(|()| Lock(file))
        };
        lock().map_err(at(&path))
    }

    pub(super) fn file_names(&self) -> Result<Vec<String>> {
        let name = |file: io::Result<fs::DirEntry>| Ok(file?.file_name().to_string_lossy().into_owned());
        match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            files => files.and_then(|files| files.map(name).collect()).map_err(at(&self.folder)),
        }
    }
}
