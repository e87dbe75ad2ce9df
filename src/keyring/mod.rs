//! Named keys in a folder, one plain file each.
//!
//! Every change is one atomic step of the file system, so a crash leaves the old entry or the
//! new one. A lock keeps commands from interleaving; nobody holds it while waiting for the user.

mod entry;
mod fields;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

pub use entry::{Entry, Lapse, PrivateHalf};
pub use fields::{Comment, Name, parse_date};

use crate::files::{self, Access, DRAFT_PREFIX, Draft};
use crate::formats::SecretBytes;

const ENDING: &str = ".pqkey";
const LOCK_FILE: &str = ".lock";
/// Many times the largest entry.
const MAX_ENTRY_LEN: u64 = 1 << 20;

#[derive(Debug)]
pub enum Error {
    /// No variable says where the keyring is.
    NoHome,
    Missing(Name),
    Exists(Name),
    /// Another command gave the name to another key in the meantime.
    Replaced(Name),
    Damaged {
        path: PathBuf,
        reason: &'static str,
    },
    Io {
        path: PathBuf,
        error: io::Error,
    },
}

type Result<T> = std::result::Result<T, Error>;

fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |error| Error::Io { path: path.to_owned(), error }
}

pub struct Keyring {
    folder: PathBuf,
}

impl Keyring {
    /// The user's keyring, which need not exist yet.
    pub fn locate() -> Result<Self> {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        // The XDG specification has a relative path ignored.
        let data = || variable("XDG_DATA_HOME").filter(|path| path.is_absolute());
        let home =
            || variable("HOME").or_else(|| variable("USERPROFILE")).map(|home| home.join(".local/share"));
        let folder = variable("PQTOOL_HOME").or_else(|| Some(data().or_else(home)?.join("pqtool")));
        folder.map(|folder| Self { folder }).ok_or(Error::NoHome)
    }

    pub fn path_of(&self, name: &Name) -> PathBuf {
        self.folder.join(format!("{name}{ENDING}"))
    }

    /// The names in order. It takes no lock and reads no entry.
    pub fn names(&self) -> Result<Vec<Name>> {
        let files = self.file_names()?;
        let mut names: Vec<Name> =
            files.iter().filter_map(|file| file.strip_suffix(ENDING)?.parse().ok()).collect();
        names.sort();
        Ok(names)
    }

    /// Every entry as of one moment. One that is damaged does not hide the others.
    pub fn entries(&self) -> Result<Vec<(Name, Result<Entry>)>> {
        // A restored backup may have no lock file, and then has no writer either.
        let _lock =
            File::open(self.folder.join(LOCK_FILE)).and_then(|file| file.lock_shared().map(|()| file));
        Ok(self.names()?.into_iter().map(|name| (name.clone(), self.get(&name))).collect())
    }

    pub fn get(&self, name: &Name) -> Result<Entry> {
        let path = self.path_of(name);
        let metadata = match fs::metadata(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Err(Error::Missing(name.clone())),
            other => other.map_err(at(&path))?,
        };
        if !metadata.is_file() || metadata.len() > MAX_ENTRY_LEN {
            return Err(Error::Damaged { path, reason: "it is not a small, regular file" });
        }
        let read = |file: File| {
            let mut text =
                SecretBytes::new(Vec::with_capacity(file.metadata()?.len().min(MAX_ENTRY_LEN) as usize + 1));
            file.take(MAX_ENTRY_LEN).read_to_end(&mut text).map(|_| text)
        };
        let text = File::open(&path).and_then(read).map_err(at(&path))?;
        Entry::parse(&text).map_err(|reason| Error::Damaged { path, reason })
    }

    /// Fails if the name is taken. Only `add` and `rename` can tell for certain.
    pub fn check_free(&self, name: &Name) -> Result<()> {
        if self.path_of(name).symlink_metadata().is_ok() { Err(Error::Exists(name.clone())) } else { Ok(()) }
    }

    pub fn add(&self, name: &Name, entry: &Entry, replace: bool) -> Result<()> {
        let _lock = self.lock()?;
        if !replace {
            self.check_free(name)?;
        }
        self.write(name, entry)
    }

    /// Applies `change` to the entry as it is now, if it still holds the key of `seen`.
    pub fn update(&self, name: &Name, seen: &Entry, change: impl FnOnce(&mut Entry)) -> Result<()> {
        let _lock = self.lock()?;
        let mut entry = self.get_unchanged(name, seen)?;
        change(&mut entry);
        self.write(name, &entry)?;
        self.remove_drafts()
    }

    pub fn rename(&self, old: &Name, new: &Name) -> Result<()> {
        let _lock = self.lock()?;
        self.check_free(new)?;
        self.change_names(old, |path| fs::rename(path, self.path_of(new)))
    }

    /// With `seen`, removes the entry only if it still holds that key.
    pub fn remove(&self, name: &Name, seen: Option<&Entry>) -> Result<()> {
        let _lock = self.lock()?;
        if let Some(seen) = seen {
            self.get_unchanged(name, seen)?;
        }
        self.change_names(name, |path| fs::remove_file(path))?;
        self.remove_drafts()
    }

    fn get_unchanged(&self, name: &Name, seen: &Entry) -> Result<Entry> {
        let identity = |entry: &Entry| (entry.fingerprint, entry.private.is_some());
        let entry = self.get(name)?;
        if identity(&entry) == identity(seen) { Ok(entry) } else { Err(Error::Replaced(name.clone())) }
    }

    fn change_names(&self, name: &Name, change: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        let path = self.path_of(name);
        match change(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Err(Error::Missing(name.clone())),
            other => other.map(|()| files::sync_folder(&self.folder)).map_err(at(&path)),
        }
    }

    fn write(&self, name: &Name, entry: &Entry) -> Result<()> {
        let path = self.path_of(name);
        let write = |mut draft: Draft| draft.write_all(&entry.encode()).and_then(|()| draft.replace());
        Draft::new(&path, Access::Owner).and_then(write).map_err(at(&path))
    }

    /// A crash may have left a copy of a key that is now to be removed or protected.
    fn remove_drafts(&self) -> Result<()> {
        let drafts = self.file_names()?.into_iter().filter(|file| file.starts_with(DRAFT_PREFIX));
        drafts
            .map(|file| self.folder.join(file))
            .try_for_each(|path| fs::remove_file(&path).map_err(at(&path)))
    }

    /// Makes the folder if need be. The lock ends when the file is dropped or the process dies.
    fn lock(&self) -> Result<File> {
        let path = self.folder.join(LOCK_FILE);
        if !path.exists() {
            files::create_private_folder(&self.folder).map_err(at(&self.folder))?;
            files::sync_folder(files::folder_of(&self.folder));
            // A folder that serves other purposes too keeps its mode.
            if self.file_names()?.iter().all(|file| file.ends_with(ENDING) || file == LOCK_FILE) {
                files::make_folder_private(&self.folder).map_err(at(&self.folder))?;
            }
        }
        let file = files::new_file_options(true).create(true).open(&path).map_err(at(&path))?;
        file.lock().map_err(at(&path))?;
        Ok(file)
    }

    fn file_names(&self) -> Result<Vec<String>> {
        let name = |file: io::Result<fs::DirEntry>| Ok(file?.file_name().to_string_lossy().into_owned());
        match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            files => files.and_then(|files| files.map(name).collect()).map_err(at(&self.folder)),
        }
    }
}
