//! Running pqtool in a folder of its own, with its own keyring and no terminal.

mod outcome;
mod sandbox;
mod terminal;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use pqtool::{Kind, Scheme, Standing};
use shake::{ExtendableOutput, Shake256, Update, XofReader};

pub use outcome::{Outcome, send, usage_of};
pub use sandbox::Sandbox;
pub use terminal::Terminal;

/// The plaintext in one chunk of a sealed file.
pub const CHUNK: usize = 64 << 10;

/// The schemes of one kind that need no `--insecure`.
pub fn schemes_of(kind: Kind) -> impl Iterator<Item = &'static Scheme> {
    pqtool::schemes::all()
        .filter(move |scheme| scheme.kind() == kind && scheme.standing() != Standing::Broken)
}

pub fn shake256(parts: &[&[u8]], length: usize) -> Vec<u8> {
    let (mut sponge, mut output) = (Shake256::default(), vec![0; length]);
    parts.iter().for_each(|part| sponge.update(part));
    sponge.finalize_xof().read(&mut output);
    output
}

/// Bytes that look random and are the same in every run.
pub fn noise(length: usize) -> Vec<u8> {
    shake256(&[b"noise"], length)
}

/// A path that the environment names. Tests that call this are marked `#[ignore]`.
pub fn path_from(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("{variable} must be set")).into()
}

/// The names in a folder, in order.
pub fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let name = |entry: std::io::Result<std::fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<String> = std::fs::read_dir(folder).unwrap().map(name).collect();
    names.sort();
    names
}

/// Waits for another process to bring something about.
#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(120), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
