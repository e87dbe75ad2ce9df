//! The user's terminal.

use std::fs::File;
use std::io;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

/// Where the user is, whatever the standard streams are.
pub(crate) const TERMINAL_INPUT: &str = "/dev/tty";
pub(crate) const TERMINAL_OUTPUT: &str = "/dev/tty";

/// The terminal, with the settings that it had before our first question.
static ORIGINAL: OnceLock<(File, Termios)> = OnceLock::new();
static IS_CHANGED: AtomicBool = AtomicBool::new(false);

/// Whether typing does not show: another program is asking for a passphrase, or has the whole screen.
pub(crate) fn is_terminal_taken() -> bool {
    tcgetattr(io::stderr()).is_ok_and(|settings| !settings.local_modes.contains(LocalModes::ECHO))
}

pub(super) fn stop_echo() -> io::Result<()> {
    let terminal = File::open(TERMINAL_INPUT)?;
    let mut settings = tcgetattr(&terminal)?;
    let (terminal, _) = ORIGINAL.get_or_init(|| (terminal, settings.clone()));
    IS_CHANGED.store(true, SeqCst);
    settings.local_modes.remove(LocalModes::ECHO);
    Ok(tcsetattr(terminal, OptionalActions::Now, &settings)?)
}

/// Async-signal-safe.
pub(super) fn restore() {
    if let Some((terminal, settings)) = ORIGINAL.get().filter(|_| IS_CHANGED.load(SeqCst)) {
        // The terminal may be gone.
        let _ = tcsetattr(terminal, OptionalActions::Now, settings);
        IS_CHANGED.store(false, SeqCst);
    }
}
