//! Who owns a file, and who else can reach it.

use std::fs::{self, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

pub(crate) fn link_count(file: &Metadata) -> u64 {
    file.nlink()
}

pub(crate) fn is_readable_by_others(file: &Metadata) -> bool {
    file.is_file() && file.mode() & 0o044 != 0
}

pub(crate) fn same_owner(a: &Metadata, b: &Metadata) -> bool {
    a.uid() == b.uid()
}

/// Where the system does not tell, a rename onto it will.
pub(crate) fn is_mount_point(_path: &Path) -> bool {
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{AtFlags, CWD, StatxAttributes, StatxFlags, statx};
        statx(CWD, _path, AtFlags::empty(), StatxFlags::empty())
            .is_ok_and(|file| file.stx_attributes.contains(StatxAttributes::MOUNT_ROOT))
    }
    #[cfg(not(target_os = "linux"))]
    false
}

/// Whether a stranger may have put `file` in a folder such as /tmp, to be handed what replaces it.
pub(crate) fn may_be_planted(file: &Metadata, folder: &Path) -> bool {
    const STICKY_AND_OPEN: u32 = 0o1002;
    file.uid() != rustix::process::geteuid().as_raw()
        && fs::metadata(folder).is_ok_and(|folder| {
            folder.mode() & STICKY_AND_OPEN == STICKY_AND_OPEN && !same_owner(&folder, file)
        })
}
