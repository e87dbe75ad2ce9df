//! Linux, macOS and the BSDs.

#[allow(unsafe_code)]
mod children;
#[allow(unsafe_code)]
mod descriptors;
#[allow(unsafe_code)]
mod editing;
mod owners;
#[allow(unsafe_code)]
mod signals;
#[allow(unsafe_code)]
mod terminal;

use std::io;
pub(crate) use std::os::fd::AsFd as AsStream;

pub(crate) use descriptors::{
    descriptor_named, duplicate_stream, inherited_descriptor, is_readable_within, is_waiting_for_upstream,
    metadata_of, wait_until_writable, widen_pipe,
};
pub(crate) use editing::{
    Janitor, create_private_file, private_folder_builder, run_in_foreground, shell_command,
};
pub(crate) use owners::{is_mount_point, is_readable_by_others, link_count, may_be_planted, same_owner};
pub(crate) use signals::clean_up_on_signals;
pub(crate) use terminal::{TERMINAL_INPUT, TERMINAL_OUTPUT, is_terminal_taken};

/// Keeps secrets out of core dumps, and has the process behave as a filter in a pipeline should.
pub(crate) fn prepare_process() {
    pqtool::files::forbid_core_dumps();
    signals::prepare();
}

/// Runs `ask` while typing does not show. The terminal gets its settings back even after a signal.
pub(crate) fn without_echo<T>(ask: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    clean_up_on_signals();
    let answer = terminal::stop_echo().and_then(|()| ask());
    terminal::restore();
    answer
}
