//! The folder around a file.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::system;

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a change of names survive a power cut.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder).and_then(|folder| system::sync(&folder)) {
        // Windows, a drop box and some file systems offer no way to do it.
        Err(error) if matches!(error.kind(), PermissionDenied | InvalidInput | Unsupported) => Ok(()),
        outcome => outcome.map_err(|error| {
            let text = format!("the change was made, but may not survive a power cut: {error}");
            io::Error::new(error.kind(), text)
        }),
    }
}
