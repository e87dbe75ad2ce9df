//! The files that an ordinary output must not replace.

use std::fs::{File, Metadata};
use std::io::ErrorKind;
use std::path::Path;

use pqtool::formats;

use super::input::{Input, MAX_SMALL_FILE};
use crate::cli::{Error, Result};

/// More than any key in DER.
const FIRST_WINDOW: usize = 16 << 10;
const WINDOW: usize = 256 << 10;
/// Longer than any keyword, even in UTF-16.
const OVERLAP: usize = 64;

fn refusal(name: &str, reason: &str) -> Error {
    Error::failed(format!("refusing to overwrite {name}: {reason}"))
}

pub(super) fn check_no_private_key(name: &str, path: &Path, file: &Metadata) -> Result<()> {
    let unreadable = |_| refusal(name, "it cannot be read, so it might hold a private key");
    if file.len() <= MAX_SMALL_FILE as u64 && holds_private_key(path).map_err(unreadable)? {
        return Err(
            refusal(name, "it holds a private key").hint("write to another file, or remove that one first")
        );
    }
    Ok(())
}

/// Refuses a file that is read-only to us or holds a private key.
pub(super) fn check_replaceable(name: &str, path: &Path, file: &Metadata) -> Result<()> {
    check_no_private_key(name, path, file)?;
    // A rename asks only the folder's permission, not the file's.
    let is_denied = File::options()
        .write(true)
        .open(path)
        .is_err_and(|error| error.kind() == ErrorKind::PermissionDenied);
    if is_denied || file.permissions().readonly() { Err(refusal(name, "it is read-only")) } else { Ok(()) }
}

/// Shows the key reader one window after another, to keep within the memory that streaming commands promise.
fn holds_private_key(path: &Path) -> Result<bool> {
    let mut input = match File::open(path) {
        // Another writer has just taken it away.
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
        file => Input::of_file(String::new(), file.map_err(|error| Error::io("cannot open it", error))?)?,
    };
    let (mut window, mut limit) = (input.read_after(&[], FIRST_WINDOW)?, FIRST_WINDOW);
    while !formats::holds_private_key(&window) {
        // The reader takes no key from behind binary data.
        if window.len() < limit || is_binary(&window) {
            return Ok(false);
        }
        let kept = if limit == FIRST_WINDOW { 0 } else { WINDOW - OVERLAP };
        (window, limit) = (input.read_after(&window[kept..], WINDOW)?, WINDOW);
    }
    Ok(true)
}

/// Lone zeros do not count, since they may be UTF-16 that was appended to other text.
fn is_binary(window: &[u8]) -> bool {
    let text = formats::decode_text(window);
    text.iter().any(|byte| matches!(byte, 1..=8 | 0x0e..=0x19 | 0x1c..=0x1f))
        || text.windows(3).any(|bytes| bytes == [0; 3])
}
