//! The processes that `edit` starts, where a signal handler can find them.

use std::ptr;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

/// Process numbers, or 0.
pub(super) static EDITOR: AtomicI32 = AtomicI32::new(0);
pub(super) static JANITOR: AtomicI32 = AtomicI32::new(0);
/// The descriptor whose closing sets the janitor to work, or -1.
pub(super) static JANITOR_PIPE: AtomicI32 = AtomicI32::new(-1);

/// Lets the janitor work, and waits for it. This is async-signal-safe.
pub(super) fn release_janitor() {
    let pipe = JANITOR_PIPE.swap(-1, SeqCst);
    if pipe >= 0 {
        // SAFETY: the swap made the descriptor ours alone, and `waitpid` takes a null pointer.
        unsafe {
            libc::close(pipe);
            libc::waitpid(JANITOR.load(SeqCst), ptr::null_mut(), 0);
        }
    }
}

/// The folder goes first, so that the editor has no place for an emergency copy. This is async-signal-safe.
pub(super) fn abandon() {
    release_janitor();
    let editor = EDITOR.swap(0, SeqCst);
    if editor > 0 {
        // SAFETY: sending a signal touches no memory, and the number is that of our child.
        unsafe { libc::kill(editor, libc::SIGTERM) };
    }
}
