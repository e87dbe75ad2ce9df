//! Named keys in a folder, one plain file each, and the list of keys that are revoked.
//!
//! Every change is one atomic step of the file system, so a crash leaves the old file or the new
//! one. A lock keeps writers from interleaving. Nothing here refuses a key: before sealing, signing
//! or trusting a signature, ask [`Entry::lapse`] and [`Keyring::revoked`].
//!
//! ```
//! use pqtool::keyring::{Entry, Keyring};
//! use pqtool::{Backend, PrivateKey, SystemRandom, formats, schemes::HAETAE_2};
//!
//! # let folder = tempfile::tempdir()?;
//! let keyring = Keyring::at(folder.path()); // or Keyring::locate()? for the user's own
//! let bob = PrivateKey::generate(&HAETAE_2, Backend::detect(), &mut SystemRandom)?;
//! keyring.add(&"bob".parse()?, &Entry::new(bob.public_key(), None))?;
//!
//! let (name, entry) = keyring.find(bob.public_key().fingerprint())?.ok_or("unknown key")?;
//! assert_eq!(name.to_string(), "bob");
//! assert_eq!(formats::read_public_keys(entry.public_text())?[0].as_bytes(), bob.public_key().as_bytes());
//!
//! keyring.revoke(entry.fingerprint())?;
//! assert!(keyring.revoked()?.contains(&entry.fingerprint()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod entry;
mod error;
mod fields;
pub(crate) mod revoked;
mod store;

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use entry::{Entry, Lapse, PrivateHalf};
pub use error::Error;
pub use fields::{Comment, Date, Name};

use crate::files;
use crate::formats::{Fingerprint, SecretBytes};
use error::{Result, at, damaged};
use store::{ENDING, REVOKED, Store};

/// A keyring's folder, which need not exist until something is written.
#[derive(Clone, Debug)]
pub struct Keyring {
    store: Store,
}

impl Keyring {
    /// The keyring in this folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { store: Store { folder: folder.into() } }
    }

    /// The user's keyring: `$PQTOOL_HOME`, else `$XDG_DATA_HOME/pqtool`, else `~/.local/share/pqtool`.
    pub fn locate() -> Result<Self> {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        // The XDG specification has a relative path ignored.
        let data = || variable("XDG_DATA_HOME").filter(|path| path.is_absolute());
        let home =
            || variable("HOME").or_else(|| variable("USERPROFILE")).map(|home| home.join(".local/share"));
        let folder = variable("PQTOOL_HOME").or_else(|| Some(data().or_else(home)?.join("pqtool")));
        folder.map(Self::at).ok_or(Error::NoHome)
    }

    /// Where the entry of this name is, or would be.
    pub fn path_of(&self, name: &Name) -> PathBuf {
        self.store.folder.join(format!("{name}{ENDING}"))
    }

    /// The names in order. It reads no entry.
    pub fn names(&self) -> Result<Vec<Name>> {
        let files = self.store.file_names()?;
        let mut names: Vec<Name> =
            files.iter().filter_map(|file| file.strip_suffix(ENDING)?.parse().ok()).collect();
        names.sort();
        Ok(names)
    }

    /// Every entry as of one moment, in order of name. One that is damaged does not hide the others.
    pub fn entries(&self) -> Result<Vec<(Name, Result<Entry>)>> {
        let _lock = self.store.lock_to_read();
        Ok(self.names()?.into_iter().map(|name| (name.clone(), self.get(&name))).collect())
    }

    /// The entry of this name.
    pub fn get(&self, name: &Name) -> Result<Entry> {
        let path = self.path_of(name);
        let text = store::read(&path)?.ok_or_else(|| Error::Missing(name.clone()))?;
        Entry::parse(&text).map_err(|reason| damaged(&path, reason))
    }

    /// The entry of this key: of several, one that has lapsed. It reads them all, and skips damaged ones.
    pub fn find(&self, key: Fingerprint) -> Result<Option<(Name, Entry)>> {
        let entries = self.entries()?.into_iter().filter_map(|(name, entry)| Some((name, entry.ok()?)));
        Ok(entries
            .filter(|(_, entry)| entry.fingerprint() == key)
            .min_by_key(|(_, entry)| entry.lapse().is_none()))
    }

    /// Stores `entry` under a name that is free.
    pub fn add(&self, name: &Name, entry: &Entry) -> Result<()> {
        let _lock = self.store.lock()?;
        self.check_free(name)?;
        self.store.write(&self.path_of(name), &entry.encode())
    }

    /// Stores `entry`. A key that had this name is lost.
    pub fn replace(&self, name: &Name, entry: &Entry) -> Result<()> {
        let _lock = self.store.lock()?;
        self.store.remove_drafts()?;
        self.store.write(&self.path_of(name), &entry.encode())
    }

    /// Applies `change` to the entry as it is now, if its two halves are still those of `seen`.
    ///
    /// A symbolic link is followed, so that no old copy stays behind it.
    pub fn update(&self, name: &Name, seen: &Entry, change: impl FnOnce(&mut Entry)) -> Result<()> {
        let _lock = self.store.lock()?;
        let mut entry = self.get_unchanged(name, seen)?;
        change(&mut entry);
        self.store.remove_drafts()?;
        self.store.write_through_link(&self.path_of(name), &entry.encode())
    }

    /// Gives an entry a name that is free.
    pub fn rename(&self, old: &Name, new: &Name) -> Result<()> {
        let _lock = self.store.lock()?;
        self.check_free(new)?;
        self.change_names(old, |path| fs::rename(path, self.path_of(new)))
    }

    /// Deletes an entry, even a damaged one. With `seen`, only if its two halves are still those.
    pub fn remove(&self, name: &Name, seen: Option<&Entry>) -> Result<()> {
        let _lock = self.store.lock()?;
        if let Some(seen) = seen {
            self.get_unchanged(name, seen)?;
        }
        self.store.remove_drafts()?;
        self.change_names(name, |path| fs::remove_file(path))
    }

    /// The keys on the list `revoked`. A missing list is empty; an unreadable or malformed one is an error.
    pub fn revoked(&self) -> Result<BTreeSet<Fingerprint>> {
        Ok(self.read_revoked()?.1)
    }

    /// Puts a key on that list, and tells whether it was new there. It need not be in the keyring.
    pub fn revoke(&self, key: Fingerprint) -> Result<bool> {
        let _lock = self.store.lock()?;
        let (text, listed) = self.read_revoked()?;
        if !listed.contains(&key) {
            self.store
                .write_through_link(&self.store.folder.join(REVOKED), &revoked::extended(&text, key))?;
        }
        Ok(!listed.contains(&key))
    }

    fn read_revoked(&self) -> Result<(SecretBytes, BTreeSet<Fingerprint>)> {
        let path = self.store.folder.join(REVOKED);
        match path.symlink_metadata() {
            Ok(_) => {}
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(Default::default());
            }
            Err(error) => return Err(Error::Unreachable { path: self.store.folder.clone(), error }),
        }
        let text = store::read(&path)?.ok_or_else(|| damaged(&path, "it is a link that leads nowhere"))?;
        let listed = revoked::parse(&text).map_err(|line| {
            damaged(&path, format!("line {line} is neither a fingerprint nor a '#' comment"))
        })?;
        Ok((text, listed))
    }

    fn check_free(&self, name: &Name) -> Result<()> {
        let path = self.path_of(name);
        match path.symlink_metadata() {
            Ok(_) => Err(Error::Exists(name.clone())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(error) => Err(at(&path)(error)),
        }
    }

    fn get_unchanged(&self, name: &Name, seen: &Entry) -> Result<Entry> {
        let entry = self.get(name)?;
        let is_same = entry.fingerprint() == seen.fingerprint() && entry.private == seen.private;
        if is_same { Ok(entry) } else { Err(Error::Changed(name.clone())) }
    }

    fn change_names(&self, name: &Name, change: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        let path = self.path_of(name);
        match change(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Err(Error::Missing(name.clone())),
            other => other.and_then(|()| files::sync_folder(&self.store.folder)).map_err(at(&path)),
        }
    }
}
