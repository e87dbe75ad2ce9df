//! Files that appear whole or not at all.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, IoSlice, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use ring::digest::{SHA256, digest};

use super::folder::{folder_of, sync_folder};
use super::removal::Removal;
use super::system;

/// Set to make drafts as they are made where `O_TMPFILE` is missing.
const NAMED_DRAFTS: &str = "PQTOOL_NAMED_DRAFTS";

/// How the name of a draft starts, when it has one.
pub(crate) const DRAFT_PREFIX: &str = ".pqtool-draft-";

/// A reservation lasts for a few system calls, so one that lasts this long belongs to a stopped process.
const PATIENCE: Duration = Duration::from_secs(30);

/// Who may read a new file. On Windows it takes its rights from its folder.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Access<'a> {
    /// Mode 0600.
    Owner,
    /// Mode 0600 and, as far as the process may set them, the owner and group of this file.
    OwnerOf(&'a Metadata),
    /// Whoever the umask allows.
    Anyone,
    /// The mode and, as far as the process may set them, the owner and group of this file.
    Like(&'a Metadata),
}

/// A file being written beside its target. Dropping it before it is in place leaves nothing behind.
///
/// On Linux it has no name until it is complete, so even SIGKILL leaves no part of it.
#[derive(Debug)]
pub struct Draft {
    // Declared first, so that a reserved name goes before the lock on it does.
    name: Option<Removal>,
    file: File,
    target: PathBuf,
    is_synced: bool,
    is_reserved: bool,
}

impl Draft {
    /// An empty draft of `target`. A symbolic link there is replaced, not followed.
    pub fn new(target: &Path, access: Access<'_>) -> io::Result<Self> {
        let options = system::new_file_options(!matches!(access, Access::Anyone));
        let unnamed = match std::env::var_os(NAMED_DRAFTS) {
            Some(_) => None,
            None => system::open_unnamed(options.clone(), folder_of(target)),
        };
        let (file, name) = match unnamed {
            Some(file) => (file, None),
            None => {
                let random = getrandom::u64().map_err(|_| io::Error::other(crate::Error::Random))?;
                let name = Removal::of(&draft_path(target, random))?;
                (options.clone().create_new(true).open(name.path())?, Some(name))
            }
        };
        if let Access::Like(model) | Access::OwnerOf(model) = access {
            system::copy_owner(model, &file);
        }
        if let Access::Like(model) = access {
            // FAT has no modes. Where this fails, the file stays private.
            let _ = file.set_permissions(model.permissions());
        }
        Ok(Self { name, file, target: target.to_owned(), is_synced: false, is_reserved: false })
    }

    /// Shows the mode and owner that the file system really gave it.
    pub fn metadata(&self) -> io::Result<Metadata> {
        self.file.metadata()
    }

    /// Brings a full disk or a failed upload to light. The steps below do it if it has not been done.
    pub fn sync(&mut self) -> io::Result<()> {
        if !self.is_synced {
            system::sync(&self.file)?;
            // Network file systems report at any `close`, and the last one comes too late.
            system::close(self.file.try_clone()?)?;
            self.is_synced = true;
        }
        Ok(())
    }

    /// Keeps every other draft from replacing the target, until this one is in place or dropped.
    ///
    /// What is checked after this still holds at [`replace`](Self::replace). Other writers wait, so be
    /// quick: after 30 seconds they fail with `TimedOut`.
    pub fn reserve(&mut self) -> io::Result<()> {
        self.sync()?;
        // The reservation is a name that follows from the target's, which only one draft can have.
        // The lock tells a live holder from what a killed one left.
        let hash = digest(&SHA256, self.target.file_name().unwrap_or_default().as_encoded_bytes());
        let number = hash.as_ref()[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        let (path, start) = (draft_path(&self.target, number), Instant::now());
        while !self.is_reserved {
            // Without locks, every holder passes for a killed one.
            let _ = self.file.try_lock();
            let name = Removal::of(&path)?;
            match self.move_to_free(&path) {
                Ok(()) => (self.name, self.is_reserved) = (Some(name), true),
                Err(error) => {
                    name.cancel();
                    if error.kind() != ErrorKind::AlreadyExists {
                        return Err(error);
                    }
                    if start.elapsed() > PATIENCE {
                        let text = format!("another writer holds {}; remove it if none runs", path.display());
                        return Err(io::Error::new(ErrorKind::TimedOut, text));
                    }
                    if remove_if_abandoned(&path).is_err() {
                        thread::sleep(Duration::from_millis(2));
                    }
                }
            }
        }
        Ok(())
    }

    /// Reserves the target and removes it, for when no file is better than the old one.
    pub fn vacate(&mut self) -> io::Result<()> {
        self.reserve()?;
        fs::remove_file(&self.target)?;
        sync_folder(folder_of(&self.target))
    }

    /// Puts the file in place, over whatever is there.
    ///
    /// It has a hidden name for a moment. If SIGKILL comes just then, the next replacement removes it.
    pub fn replace(&mut self) -> io::Result<()> {
        self.reserve()?;
        let name = self.name.as_ref().ok_or(ErrorKind::NotFound)?;
        fs::rename(name.path(), &self.target)?;
        self.forget_name();
        Ok(())
    }

    /// Puts the file in place, or fails with `AlreadyExists` and stays a draft.
    pub fn create(&mut self) -> io::Result<()> {
        self.sync()?;
        self.move_to_free(&self.target.clone())
    }

    /// Makes the new name survive a power cut, and with it every earlier change in that folder.
    pub fn finish(self) -> io::Result<()> {
        sync_folder(folder_of(&self.target))
    }

    /// Makes `path` the only name of the file, or fails with `AlreadyExists`.
    fn move_to_free(&mut self, path: &Path) -> io::Result<()> {
        let Some(name) = &self.name else { return system::link_unnamed(&self.file, path) };
        let is_taken = |error: &io::Error| error.kind() == ErrorKind::AlreadyExists;
        match system::rename_to_free(name.path(), path) {
            Ok(()) => self.forget_name(),
            Err(error) if is_taken(&error) => return Err(error),
            // NFS can only link, and some FUSE mounts only rename.
            Err(_) => match fs::hard_link(name.path(), path) {
                Ok(()) => self.name = None,
                Err(error) if is_taken(&error) || path.symlink_metadata().is_ok() => {
                    return Err(ErrorKind::AlreadyExists.into());
                }
                Err(_) => fs::rename(name.path(), path).map(|()| self.forget_name())?,
            },
        }
        Ok(())
    }

    fn forget_name(&mut self) {
        if let Some(name) = self.name.take() {
            name.cancel();
        }
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_synced = false;
        self.file.write(bytes)
    }

    fn write_vectored(&mut self, pieces: &[IoSlice<'_>]) -> io::Result<usize> {
        self.is_synced = false;
        self.file.write_vectored(pieces)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn draft_path(target: &Path, number: u64) -> PathBuf {
    folder_of(target).join(format!("{DRAFT_PREFIX}{number:016x}"))
}

/// Fails while the holder of the reservation at `path` lives.
fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    if !path.symlink_metadata()?.is_file() {
        return fs::remove_file(path);
    }
    let file = system::open_to_lock(path)?;
    let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    // The holder may have finished meanwhile, and another have taken the name.
    if is_held || !system::same_file(&file.metadata()?, &path.symlink_metadata()?) {
        return Err(ErrorKind::WouldBlock.into());
    }
    fs::remove_file(path)
}
