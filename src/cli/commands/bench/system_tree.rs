//! Reading Linux's `proc` and `sys` trees. Elsewhere nothing is found.

use std::path::{Path, PathBuf};

/// The text of `file` under `folder`, without the byte that ends it.
pub(super) fn text(folder: &Path, file: &str) -> Option<String> {
    Some(std::fs::read_to_string(folder.join(file)).ok()?.trim_end_matches(['\0', '\n']).to_owned())
}

/// The folders of the devices on a bus, wherever the board's device tree puts them.
pub(super) fn devices(root: &Path, bus: &str) -> impl Iterator<Item = PathBuf> {
    let entries = std::fs::read_dir(root.join("sys/bus").join(bus).join("devices"));
    entries.into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Adds a file to a made-up tree.
#[cfg(test)]
pub(super) fn plant(root: &Path, file: &str, content: &str) {
    let path = root.join(file);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, content).unwrap();
}
