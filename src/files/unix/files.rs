//! Modes, inodes and files without a name.

use std::fs::{self, DirBuilder, File, Metadata, OpenOptions, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::Path;

pub fn same_file(a: &Metadata, b: &Metadata) -> bool {
    (a.dev(), a.ino()) == (b.dev(), b.ino())
}

pub fn link_count(file: &Metadata) -> u64 {
    file.nlink()
}

pub fn is_readable_by_others(file: &Metadata) -> bool {
    file.is_file() && file.mode() & 0o044 != 0
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

pub fn make_folder_private(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(0o700))
}

pub fn new_file_options(private: bool) -> OpenOptions {
    File::options().write(true).mode(if private { 0o600 } else { 0o666 }).clone()
}

/// Only root may give a file away. Others may still be able to keep its group.
pub fn copy_owner(model: &Metadata, file: &File) {
    let _ =
        fchown(file, Some(model.uid()), Some(model.gid())).or_else(|_| fchown(file, None, Some(model.gid())));
}

/// A file without a name in `folder`, if the system can make one and name it later.
#[cfg(target_os = "linux")]
pub fn open_unnamed(mut options: OpenOptions, folder: &Path) -> Option<File> {
    let file = options.custom_flags(libc::O_TMPFILE).open(folder).ok()?;
    // A chroot may lack /proc.
    fs::metadata(path_in_proc(&file)).is_ok().then_some(file)
}

#[cfg(target_os = "linux")]
pub fn link_unnamed(file: &File, name: &Path) -> io::Result<()> {
    use std::ffi::CString;

    let (from, to) = (CString::new(path_in_proc(file))?, CString::new(name.as_os_str().as_encoded_bytes())?);
    // SAFETY: both paths end in NUL and outlive the call.
    let status = unsafe {
        libc::linkat(libc::AT_FDCWD, from.as_ptr(), libc::AT_FDCWD, to.as_ptr(), libc::AT_SYMLINK_FOLLOW)
    };
    if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

#[cfg(target_os = "linux")]
fn path_in_proc(file: &File) -> String {
    format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file))
}

#[cfg(not(target_os = "linux"))]
pub fn open_unnamed(_options: OpenOptions, _folder: &Path) -> Option<File> {
    None
}

#[cfg(not(target_os = "linux"))]
pub fn link_unnamed(_file: &File, _name: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
