//! Linux, macOS and the BSDs.

mod descriptors;
mod files;
mod signals;
mod terminal;

pub use descriptors::{descriptor_named, duplicate_stream, inherited_descriptor, widen_pipe};
pub(super) use files::{copy_owner, link_unnamed, open_unnamed};
pub use files::{
    create_private_folder, is_readable_by_others, link_count, make_folder_private, new_file_options,
    same_file,
};
pub(super) use signals::Deferred;
pub use terminal::{TERMINAL_INPUT, TERMINAL_OUTPUT, terminal_width, without_echo};

/// Keeps secrets out of core dumps, and has the process behave as a filter in a pipeline should.
pub fn prepare_process() {
    let none = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: `none` is a valid limit that outlives the call.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &none) };
    // The limit does not hold when dumps are piped to a program, as systemd arranges.
    #[cfg(target_os = "linux")]
    // SAFETY: this request takes one integer and touches no memory.
    unsafe {
        libc::prctl(libc::PR_SET_DUMPABLE, 0 as libc::c_ulong)
    };
    signals::prepare();
}
