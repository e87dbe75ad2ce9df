//! Windows. Files have no modes, and Ctrl-C can leave a draft behind.

use std::ffi::OsStr;
use std::fs::{File, Metadata};
use std::io;
use std::os::windows::fs::MetadataExt;
use std::os::windows::io::AsHandle;
pub(crate) use std::os::windows::io::AsHandle as AsStream;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// Where the user is, whatever the standard streams are.
pub(crate) const TERMINAL_INPUT: &str = "CONIN$";
pub(crate) const TERMINAL_OUTPUT: &str = "CONOUT$";

/// The passphrase library turns the echo off by itself, a moment after its prompt.
pub(crate) fn without_echo<T>(ask: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    ask()
}

pub(crate) fn is_terminal_taken() -> bool {
    false
}

pub(crate) fn is_waiting_for_upstream() -> bool {
    false
}

pub(crate) fn prepare_process() {}

pub(crate) fn clean_up_on_signals() {}

pub(crate) fn link_count(_file: &Metadata) -> u64 {
    1
}

pub(crate) fn is_readable_by_others(_file: &Metadata) -> bool {
    false
}

pub(crate) fn same_owner(_a: &Metadata, _b: &Metadata) -> bool {
    true
}

pub(crate) fn may_be_planted(_file: &Metadata, _folder: &Path) -> bool {
    false
}

pub(crate) fn descriptor_named(_path: &Path) -> Option<i32> {
    None
}

pub(crate) fn inherited_descriptor(_number: i32) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn duplicate_stream(stream: impl AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

/// A console has none, and a pipe passes for an empty file that was never written.
pub(crate) fn metadata_of(file: &File) -> Option<Metadata> {
    file.metadata().ok().filter(|file| file.last_write_time() != 0)
}

pub(crate) fn is_mount_point(_path: &Path) -> bool {
    false
}

pub(crate) fn widen_pipe(_pipe: &impl AsHandle) {}

/// Streams always block here, so the read itself does the waiting.
pub(crate) fn is_readable_within(_stream: &impl AsHandle, _limit: Duration) -> io::Result<bool> {
    Ok(true)
}

pub(crate) fn wait_until_writable(_stream: &impl AsHandle) -> io::Result<()> {
    Ok(())
}

pub(crate) fn private_folder_builder<'a, 'b>() -> tempfile::Builder<'a, 'b> {
    tempfile::Builder::new()
}

pub(crate) fn create_private_file(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

/// The path goes through a variable, which `cmd` expands only once.
pub(crate) fn shell_command(line: &OsStr, path: &Path) -> Command {
    let mut command = Command::new("cmd");
    command.env("PQTOOL_TEXT", path).raw_arg(r#"/S /C ""#).raw_arg(line).raw_arg(r#""%PQTOOL_TEXT%"""#);
    command
}

/// Nothing cleans up after a process that is killed.
pub(crate) struct Janitor(());

impl Janitor {
    pub(crate) fn of(_folder: &Path) -> io::Result<Self> {
        Ok(Self(()))
    }
}

pub(crate) fn run_in_foreground(command: &mut Command) -> io::Result<ExitStatus> {
    command.status()
}
