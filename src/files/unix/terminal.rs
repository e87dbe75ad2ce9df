//! The user's terminal.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;

use super::signals::{Cleanup, Deferred};

/// Where the user is, whatever the standard streams are.
pub const TERMINAL_INPUT: &str = "/dev/tty";
pub const TERMINAL_OUTPUT: &str = "/dev/tty";

/// The columns of the terminal that standard error is, if it is one and knows.
pub fn terminal_width() -> Option<u16> {
    let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: this request writes one `winsize`, or nothing if it fails.
    unsafe { libc::ioctl(libc::STDERR_FILENO, libc::TIOCGWINSZ, &mut size) };
    Some(size.ws_col).filter(|&columns| columns > 0)
}

/// Runs `ask` while typing does not show. The terminal gets its settings back even after a signal.
pub fn without_echo<T>(ask: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    let terminal = File::open(TERMINAL_INPUT)?;
    let descriptor = terminal.as_raw_fd();
    // SAFETY: all zeros is a valid `termios`.
    let mut settings: libc::termios = unsafe { std::mem::zeroed() };
    // SAFETY: the descriptor is open, and `settings` outlives the call.
    if unsafe { libc::tcgetattr(descriptor, &mut settings) } != 0 {
        return Err(io::Error::last_os_error());
    }
    let _restore = Deferred::new(Cleanup::SetTerminal(descriptor, settings))?;
    settings.c_lflag &= !libc::ECHO;
    Cleanup::SetTerminal(descriptor, settings).run();
    ask()
}
