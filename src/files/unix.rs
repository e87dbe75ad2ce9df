//! Modes, inodes and files without a name.

use std::ffi::CString;
use std::fs::{self, DirBuilder, File, Metadata, OpenOptions, Permissions};
use std::io;
use std::os::fd::IntoRawFd;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::Path;

/// A path in the form that needs no allocation when it is used.
pub type NativePath = CString;

pub fn native_path(path: &Path) -> io::Result<NativePath> {
    Ok(CString::new(path.as_os_str().as_encoded_bytes())?)
}

/// Async-signal-safe. Failure is ignored, since the file may be gone already.
pub fn remove(path: &NativePath) {
    let _ = rustix::fs::unlink(path).or_else(|_| rustix::fs::rmdir(path));
}

/// Whether both describe one file, under whatever names.
pub fn same_file(a: &Metadata, b: &Metadata) -> bool {
    (a.dev(), a.ino()) == (b.dev(), b.ino())
}

/// Keeps the secrets in this process's memory out of core files, and on Linux from the user's debuggers.
pub fn forbid_core_dumps() {
    use rustix::process::{self, Resource, Rlimit};
    // Lowering a limit is always allowed.
    let _ = process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    // The limit does not hold when dumps are piped to a program, as systemd arranges.
    #[cfg(target_os = "linux")]
    let _ = process::set_dumpable_behavior(process::DumpableBehavior::NotDumpable);
}

/// Closes a file and reports what dropping it would ignore, such as a failed upload.
pub fn close(file: File) -> io::Result<()> {
    // SAFETY: the descriptor was the file's own, and is not used again whatever the result.
    unsafe { rustix::io::try_close(file.into_raw_fd()) }.map_err(Into::into)
}

#[cfg(not(target_vendor = "apple"))]
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Network volumes refuse the full sync that `sync_all` asks for.
#[cfg(target_vendor = "apple")]
pub fn sync(file: &File) -> io::Result<()> {
    use rustix::io::Errno;
    match rustix::fs::fcntl_fullfsync(file) {
        Err(Errno::NOTSUP | Errno::OPNOTSUPP | Errno::NOTTY | Errno::INVAL) => Ok(rustix::fs::fsync(file)?),
        outcome => Ok(outcome?),
    }
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Another's folder, such as a mounted volume, keeps its mode, and will do unless everyone can write to it.
pub fn make_folder_private(path: &Path) -> io::Result<()> {
    if fs::set_permissions(path, Permissions::from_mode(0o700)).is_err()
        && fs::metadata(path)?.mode() & 0o002 != 0
    {
        return Err(io::Error::other(
            "everyone can write to that folder, and only its owner can change that",
        ));
    }
    Ok(())
}

pub fn new_file_options(private: bool) -> OpenOptions {
    File::options().write(true).mode(if private { 0o600 } else { 0o666 }).clone()
}

/// NFS locks only files that are open for writing. Whatever has the name, opening it does not wait.
pub fn open_to_lock(path: &Path) -> io::Result<File> {
    let flags = libc::O_NOFOLLOW | libc::O_NONBLOCK;
    let open = |write| File::options().read(true).write(write).custom_flags(flags).open(path);
    open(true).or_else(|_| open(false))
}

/// Only root may give a file away. Others may still be able to keep its group.
pub fn copy_owner(model: &Metadata, file: &File) {
    let _ =
        fchown(file, Some(model.uid()), Some(model.gid())).or_else(|_| fchown(file, None, Some(model.gid())));
}

#[cfg(target_os = "linux")]
pub use linux::{link_unnamed, open_unnamed, rename_to_free};

#[cfg(not(target_os = "linux"))]
pub use super::named_only::{link_unnamed, open_unnamed, rename_to_free};

#[cfg(target_os = "linux")]
mod linux {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, RenameFlags};

    use super::*;

    /// A file without a name in `folder`, if the system can make one and name it later.
    pub fn open_unnamed(mut options: OpenOptions, folder: &Path) -> Option<File> {
        let file = options.custom_flags(libc::O_TMPFILE).open(folder).ok()?;
        // A chroot may lack /proc.
        fs::metadata(path_in_proc(&file)).is_ok().then_some(file)
    }

    pub fn link_unnamed(file: &File, name: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, path_in_proc(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }

    pub fn rename_to_free(from: &Path, to: &Path) -> io::Result<()> {
        Ok(rustix::fs::renameat_with(CWD, from, CWD, to, RenameFlags::NOREPLACE)?)
    }

    fn path_in_proc(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }
}
