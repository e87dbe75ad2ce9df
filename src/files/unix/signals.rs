//! Cleaning up when a signal ends the process.

use std::ffi::{CString, c_int};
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

/// What is to be done: null, or from `Box::into_raw`. No command needs more than three.
static PENDING: [AtomicPtr<Cleanup>; 16] = [const { AtomicPtr::new(ptr::null_mut()) }; 16];

/// Set before the handler reads `PENDING`. From then on nothing in it is freed.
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

/// Work that is safe inside a signal handler.
pub(super) enum Cleanup {
    Remove(CString),
    SetTerminal(c_int, libc::termios),
}

impl Cleanup {
    /// Failure is ignored: a file may be gone already, and so may a terminal.
    pub(super) fn run(&self) {
        // SAFETY: both calls are async-signal-safe, and only read what they are given.
        unsafe {
            match self {
                Self::Remove(path) => libc::unlink(path.as_ptr()),
                Self::SetTerminal(descriptor, settings) => {
                    libc::tcsetattr(*descriptor, libc::TCSANOW, settings)
                }
            }
        };
    }
}

/// A cleanup that runs on drop, or sooner on a fatal signal.
pub struct Deferred(&'static AtomicPtr<Cleanup>);

impl Deferred {
    pub fn removal(path: &Path) -> io::Result<Self> {
        Self::new(Cleanup::Remove(CString::new(path.as_os_str().as_encoded_bytes())?))
    }

    pub(super) fn new(cleanup: Cleanup) -> io::Result<Self> {
        static HANDLERS: Once = Once::new();
        HANDLERS.call_once(|| FATAL.into_iter().for_each(handle_unless_ignored));

        let cleanup = Box::into_raw(Box::new(cleanup));
        let claim =
            |slot: &&AtomicPtr<_>| slot.compare_exchange(ptr::null_mut(), cleanup, SeqCst, SeqCst).is_ok();
        PENDING.iter().find(claim).map(Self).ok_or_else(|| io::Error::other("too many unfinished files"))
    }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        let cleanup = self.0.load(SeqCst);
        // SAFETY: `new` put a live box in this slot, and only the lines below free it.
        unsafe { &*cleanup }.run();
        self.0.store(ptr::null_mut(), SeqCst);
        if !DYING.load(SeqCst) {
            // SAFETY: the pointer came from `into_raw`, and a handler that starts now finds null.
            drop(unsafe { Box::from_raw(cleanup) });
        }
    }
}

/// A signal that `nohup` or a shell has us ignore stays ignored.
fn handle_unless_ignored(signal: c_int) {
    // SAFETY: all zeros is a valid `sigaction` to be overwritten, and `clean_up_and_die` is async-signal-safe.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut current);
        if current.sa_sigaction != libc::SIG_IGN {
            libc::signal(signal, clean_up_and_die as *const () as libc::sighandler_t);
        }
    }
}

extern "C" fn clean_up_and_die(signal: c_int) {
    DYING.store(true, SeqCst);
    for slot in &PENDING {
        // SAFETY: the pointer is null or a live box, which is not freed now that `DYING` is set.
        if let Some(cleanup) = unsafe { slot.load(SeqCst).as_ref() } {
            cleanup.run();
        }
    }
    // SAFETY: both calls are async-signal-safe. The signal is delivered again when this handler returns.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}
