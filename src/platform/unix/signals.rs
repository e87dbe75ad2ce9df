//! Removing unfinished files when a signal ends the process.

use std::ffi::{CString, c_char, c_int};
use std::path::Path;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering::SeqCst};
use std::{io, ptr};

/// The signals that end a process by default and can be caught.
const FATAL: [c_int; 10] = [
    libc::SIGHUP,
    libc::SIGINT,
    libc::SIGQUIT,
    libc::SIGABRT,
    libc::SIGPIPE,
    libc::SIGALRM,
    libc::SIGTERM,
    libc::SIGUSR1,
    libc::SIGUSR2,
    libc::SIGXCPU,
];

/// The paths to remove: null, or from `CString::into_raw`. No command has more than two drafts at once.
static PATHS: [AtomicPtr<c_char>; 16] = [const { AtomicPtr::new(ptr::null_mut()) }; 16];

/// Set before the handler reads `PATHS`. From then on no path is freed.
static DYING: AtomicBool = AtomicBool::new(false);

/// Has a closed pipe end the process quietly, and a file size limit give an error like a full disk.
pub(super) fn prepare() {
    // Unlike an ignored signal, a handled one is not handed down to the program of `--exec`.
    extern "C" fn carry_on(_signal: c_int) {}

    // SAFETY: the default action is always valid, and `carry_on` does nothing.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        libc::signal(libc::SIGXFSZ, carry_on as *const () as libc::sighandler_t);
    }
}

/// While this lives, a fatal signal removes a path.
pub(crate) struct RemoveOnSignal(&'static AtomicPtr<c_char>);

impl RemoveOnSignal {
    pub(crate) fn new(path: &Path) -> io::Result<Self> {
        static HANDLERS: Once = Once::new();
        HANDLERS.call_once(|| FATAL.into_iter().for_each(handle_unless_ignored));

        let path = CString::new(path.as_os_str().as_encoded_bytes())?.into_raw();
        let slot =
            PATHS.iter().find(|slot| slot.compare_exchange(ptr::null_mut(), path, SeqCst, SeqCst).is_ok());
        slot.map(Self).ok_or_else(|| io::Error::other("too many unfinished files"))
    }
}

impl Drop for RemoveOnSignal {
    fn drop(&mut self) {
        let path = self.0.swap(ptr::null_mut(), SeqCst);
        if !DYING.load(SeqCst) {
            // SAFETY: `new` got the pointer from `into_raw`, and a handler that starts now finds null.
            drop(unsafe { CString::from_raw(path) });
        }
    }
}

/// A signal that `nohup` or a shell has us ignore stays ignored.
fn handle_unless_ignored(signal: c_int) {
    // SAFETY: all zeros is a valid `sigaction` to be overwritten, and `remove_and_die` is async-signal-safe.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut current);
        if current.sa_sigaction != libc::SIG_IGN {
            libc::signal(signal, remove_and_die as *const () as libc::sighandler_t);
        }
    }
}

extern "C" fn remove_and_die(signal: c_int) {
    DYING.store(true, SeqCst);
    for path in PATHS.iter().map(|slot| slot.load(SeqCst)).filter(|path| !path.is_null()) {
        // SAFETY: the path ends in NUL, and is not freed now that `DYING` is set.
        unsafe { libc::unlink(path) };
    }
    // SAFETY: both calls are async-signal-safe. The signal is delivered again when this handler returns.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}
