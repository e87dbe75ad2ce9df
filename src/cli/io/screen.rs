//! Standard error, which messages, questions and the progress bar take turns to use.

use std::io::{Write, stderr};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use indicatif::{MultiProgress, ProgressDrawTarget};

use super::waiting::Blocking;
use crate::cli::system;

static QUIET: AtomicBool = AtomicBool::new(false);
static SCREEN: Mutex<Screen> = Mutex::new(Screen { status_line: None, is_mid_line: false, has_data: false });

struct Screen {
    /// Present while it shows a bar.
    status_line: Option<MultiProgress>,
    /// The last text did not end its line, so a bar would erase it.
    is_mid_line: bool,
    /// The output goes to the terminal too, so no bar is drawn any more.
    has_data: bool,
}

impl Screen {
    fn lock() -> MutexGuard<'static, Self> {
        SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn without_bar() -> MutexGuard<'static, Self> {
        let mut screen = Self::lock();
        match screen.status_line.take() {
            // Another program's question now stands on that line.
            Some(line) if system::is_terminal_taken() => line.set_draw_target(ProgressDrawTarget::hidden()),
            Some(line) => _ = line.clear(),
            None => {}
        }
        screen
    }
}

pub(crate) fn set_quiet(quiet: bool) {
    QUIET.store(quiet, Relaxed);
}

pub(super) fn is_quiet() -> bool {
    QUIET.load(Relaxed)
}

/// Runs `draw`, which draws on `status_line`, if that line is free.
pub(super) fn draw_bar(status_line: &MultiProgress, draw: impl FnOnce()) {
    let mut screen = Screen::lock();
    if !screen.is_mid_line && !screen.has_data && !system::is_terminal_taken() {
        draw();
        screen.status_line = Some(status_line.clone());
    }
}

/// Keeps the bar off the screen while `action` uses the terminal.
pub(super) fn without_bar<T>(action: impl FnOnce() -> T) -> T {
    let _screen = Screen::without_bar();
    action()
}

/// Takes the bar off the screen for good.
pub(super) fn yield_to_data() {
    Screen::without_bar().has_data = true;
}

pub(super) fn write(text: &[u8]) {
    let mut screen = Screen::without_bar();
    screen.is_mid_line = !text.ends_with(b"\n");
    // If standard error fails, there is nowhere left to say so.
    let _ = Blocking(stderr()).write_all(text);
}
