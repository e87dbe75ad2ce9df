//! For systems on which every file has a name, and a rename always replaces.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;

pub fn open_unnamed(_options: OpenOptions, _folder: &Path) -> Option<File> {
    None
}

pub fn link_unnamed(_file: &File, _name: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

pub fn rename_to_free(_from: &Path, _to: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}
