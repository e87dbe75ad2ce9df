//! The user's terminal.
//!
//! The calls go through the C library: `rustix` uses a newer request, which qemu 7.2 does not pass on.

use std::fs::File;
use std::io;
use std::mem::zeroed;
use std::os::fd::AsRawFd;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use libc::{ECHO, TCSANOW, termios};

/// Where the user is, whatever the standard streams are.
pub(crate) const TERMINAL_INPUT: &str = "/dev/tty";
pub(crate) const TERMINAL_OUTPUT: &str = "/dev/tty";

/// The terminal, with the settings that it had before our first question.
static ORIGINAL: OnceLock<(File, termios)> = OnceLock::new();
static IS_CHANGED: AtomicBool = AtomicBool::new(false);

fn settings_of(terminal: &impl AsRawFd) -> io::Result<termios> {
    // SAFETY: all zeros is a valid `termios`, and the call only overwrites it.
    let (status, settings) = unsafe {
        let mut settings = zeroed();
        (libc::tcgetattr(terminal.as_raw_fd(), &mut settings), settings)
    };
    if status == 0 { Ok(settings) } else { Err(io::Error::last_os_error()) }
}

fn apply(terminal: &File, settings: &termios) -> io::Result<()> {
    // SAFETY: the call only reads the settings.
    let status = unsafe { libc::tcsetattr(terminal.as_raw_fd(), TCSANOW, settings) };
    if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Whether typing does not show: another program is asking for a passphrase, or has the whole screen.
pub(crate) fn is_terminal_taken() -> bool {
    settings_of(&io::stderr()).is_ok_and(|settings| settings.c_lflag & ECHO == 0)
}

pub(super) fn stop_echo() -> io::Result<()> {
    let terminal = File::open(TERMINAL_INPUT)?;
    let mut settings = settings_of(&terminal)?;
    let (terminal, _) = ORIGINAL.get_or_init(|| (terminal, settings));
    IS_CHANGED.store(true, SeqCst);
    settings.c_lflag &= !ECHO;
    apply(terminal, &settings)
}

/// Async-signal-safe.
pub(super) fn restore() {
    if let Some((terminal, settings)) = ORIGINAL.get().filter(|_| IS_CHANGED.load(SeqCst)) {
        // The terminal may be gone.
        let _ = apply(terminal, settings);
        IS_CHANGED.store(false, SeqCst);
    }
}
