//! A folder that stands for its `*.pub` files.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(crate) struct Listing {
    /// In the order of their names.
    pub(crate) keys: Vec<PathBuf>,
    /// Files that are not `*.pub` as a shell sees it, but whose names suggest a key.
    pub(super) near_misses: Vec<PathBuf>,
}

pub(crate) fn public_key_files(folder: &Path) -> io::Result<Listing> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    let mut listing = Listing::default();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let suggests_key =
            [".pub", ".pem", ".der", ".crt"].iter().any(|ending| name.to_lowercase().contains(ending));
        if name.ends_with(".pub") && !name.starts_with('.') {
            listing.keys.push(path);
        } else if suggests_key && !name.starts_with("._") {
            // macOS puts a "._" file beside each file that it copies to a foreign disk.
            listing.near_misses.push(path);
        }
    }
    Ok(listing)
}
