//! Windows, where new files take their access rights from their folder.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io;
use std::os::windows::fs::MetadataExt;
use std::path::{Path, PathBuf};

pub use super::named_only::{link_unnamed, open_unnamed, rename_to_free};

pub type NativePath = PathBuf;

pub fn native_path(path: &Path) -> io::Result<NativePath> {
    Ok(path.to_owned())
}

/// Failure is ignored, since the file may be gone already.
pub fn remove(path: &NativePath) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
}

/// Whether both describe one file, under whatever names.
///
/// Stable Rust does not tell a file's index, so this goes by times, which count in steps of 100 ns.
pub fn same_file(a: &Metadata, b: &Metadata) -> bool {
    let traits = |file: &Metadata| (file.creation_time(), file.last_write_time(), file.file_size());
    traits(a) == traits(b)
}

/// Does nothing: Windows writes no core files by default.
pub fn forbid_core_dumps() {}

/// Closes a file. Windows reports a failed write earlier, when the file is written or synced.
pub fn close(_file: File) -> io::Result<()> {
    Ok(())
}

pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn make_folder_private(_path: &Path) -> io::Result<()> {
    Ok(())
}

pub fn new_file_options(_private: bool) -> OpenOptions {
    File::options().write(true).clone()
}

pub fn open_to_lock(path: &Path) -> io::Result<File> {
    File::open(path)
}

pub fn copy_owner(_model: &Metadata, _file: &File) {}
