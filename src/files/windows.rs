//! Windows. New files take their access rights from their folder, and Ctrl-C can leave a draft behind.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io;
use std::os::windows::fs::MetadataExt;
use std::os::windows::io::AsHandle;
use std::path::{Path, PathBuf};

/// Where the user is, whatever the standard streams are.
pub const TERMINAL_INPUT: &str = "CONIN$";
pub const TERMINAL_OUTPUT: &str = "CONOUT$";

pub fn terminal_width() -> Option<u16> {
    None
}

/// The passphrase library turns the echo off by itself, a moment after its prompt.
pub fn without_echo<T>(ask: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    ask()
}

pub fn prepare_process() {}

/// Stable Rust does not tell a file's index, so this goes by times, which count in steps of 100 ns.
pub fn same_file(a: &Metadata, b: &Metadata) -> bool {
    let traits = |file: &Metadata| (file.creation_time(), file.last_write_time(), file.file_size());
    traits(a) == traits(b)
}

pub fn link_count(_file: &Metadata) -> u64 {
    1
}

pub fn is_readable_by_others(_file: &Metadata) -> bool {
    false
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn make_folder_private(_path: &Path) -> io::Result<()> {
    Ok(())
}

pub fn descriptor_named(_path: &Path) -> Option<i32> {
    None
}

pub fn inherited_descriptor(_number: i32) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn duplicate_stream(stream: impl AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

pub fn widen_pipe(_pipe: &impl AsHandle) {}

pub fn new_file_options(_private: bool) -> OpenOptions {
    File::options().write(true).clone()
}

pub(super) fn copy_owner(_model: &Metadata, _file: &File) {}

pub(super) fn open_unnamed(_options: OpenOptions, _folder: &Path) -> Option<File> {
    None
}

pub(super) fn link_unnamed(_file: &File, _name: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Removes a path on drop.
pub(super) struct Deferred(PathBuf);

impl Deferred {
    pub(super) fn removal(path: &Path) -> io::Result<Self> {
        Ok(Self(path.to_owned()))
    }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        // After a rename there is nothing to remove.
        let _ = fs::remove_file(&self.0);
    }
}
