//! Cleaning up when a signal ends the process. rustix leaves signal handlers to libc.

use std::ffi::c_int;
use std::sync::Once;
use std::{mem, ptr};

use pqtool::files::Removal;

use super::{children, terminal};

/// The signals that end a process by default and can be caught, but for SIGXFSZ.
fn fatal() -> impl Iterator<Item = c_int> {
    use libc::*;
    let sent = [SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGALRM, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU];
    let timers_and_faults = [SIGVTALRM, SIGPROF, SIGABRT, SIGILL, SIGTRAP, SIGFPE, SIGBUS, SIGSEGV, SIGSYS];
    let all = sent.into_iter().chain(timers_and_faults);
    #[cfg(target_os = "linux")]
    let all = all.chain([SIGIO, SIGPWR, SIGSTKFLT]).chain(SIGRTMIN()..=SIGRTMAX());
    all
}

/// Has a closed pipe end the process quietly, and a file size limit give an error like a full disk.
pub(super) fn prepare() {
    // Unlike an ignored signal, a handled one is not handed down to the program of `--exec`.
    extern "C" fn carry_on(_signal: c_int) {}

    // SAFETY: the default action is always valid, and `carry_on` does nothing.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        libc::signal(libc::SIGXFSZ, carry_on as *const () as libc::sighandler_t);
    }
    // A container's first process gets only the signals that it handles.
    if std::process::id() == 1 {
        clean_up_on_signals();
    }
}

/// From now on, a fatal signal first runs every [`Removal`] and restores the terminal.
pub(crate) fn clean_up_on_signals() {
    static HANDLERS: Once = Once::new();
    HANDLERS.call_once(|| fatal().for_each(handle_unless_ignored));
}

/// A signal that `nohup` or a shell has us ignore stays ignored.
fn handle_unless_ignored(signal: c_int) {
    // SAFETY: all zeros is a valid `sigaction`, and `clean_up_and_die` is async-signal-safe.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        if action.sa_sigaction != libc::SIG_IGN {
            action.sa_sigaction = clean_up_and_die as *const () as libc::sighandler_t;
            // The signal is not held back while its handler runs, so that `raise` takes effect at once.
            action.sa_flags = libc::SA_NODEFER | libc::SA_ONSTACK;
            libc::sigaction(signal, &action, ptr::null_mut());
        }
    }
}

pub(super) extern "C" fn clean_up_and_die(signal: c_int) {
    Removal::run_all();
    children::abandon();
    terminal::restore();
    // SAFETY: all three calls are async-signal-safe.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
        // Process 1 survives that.
        libc::_exit(128 + signal);
    }
}
