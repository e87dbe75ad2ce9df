//! Checking the files to reseal, before any of them changes.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use pqtool::formats::BlockKind;

use crate::cli::arguments::Source;
use crate::cli::load::{is_sealed, kind_of, public_key_files};
use crate::cli::{Error, Result, Session, system};

/// The paths in order, each file once.
///
/// A key among them was meant for an option, as in `-r *.pub`, and going on would lock its owner out.
pub(super) fn checked<'a>(session: &Session, files: &'a [Source]) -> Result<Vec<&'a Path>> {
    let (mut paths, mut seen) = (Vec::new(), HashSet::new());
    for file in files {
        let path = session.path_to_change(file)?;
        if let Some(what) = as_key(path) {
            return Err(Error::usage(format!("{file} is {what}, not a sealed file; no file was changed"))
                .hint(
                    "-r, -k, --add and --remove take one value each, so repeat them; -r also takes a folder",
                ));
        }
        if seen.insert(path.canonicalize().unwrap_or_else(|_| path.to_owned())) {
            paths.push(path);
        }
    }
    Ok(paths)
}

/// What it is, if that is a way to give a key.
fn as_key(path: &Path) -> Option<&'static str> {
    if is_sealed(path) {
        return None;
    }
    if path.is_dir() {
        let has_keys = !public_key_files(path).ok()?.keys.is_empty();
        let has_sealed = fs::read_dir(path).ok()?.flatten().any(|entry| is_sealed(&entry.path()));
        return (has_keys && !has_sealed).then_some("a folder of public keys");
    }
    let text = path.to_string_lossy();
    let names_key = ["@", "age1", "SHA256:"].iter().any(|start| text.starts_with(start));
    match kind_of(path) {
        Some(
            kind @ (BlockKind::PublicKey | BlockKind::PrivateKey | BlockKind::Certificate | BlockKind::Name),
        ) => Some(kind.noun()),
        _ if text.ends_with(".pub") || (names_key && !text.ends_with(".age") && !path.exists()) => {
            Some("named like a key")
        }
        _ => system::descriptor_named(path).map(|_| "a stream"),
    }
}
