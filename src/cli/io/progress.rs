//! A progress bar that appears only once work has proved slow, and only on a terminal.

use std::io::{IsTerminal, Read, stderr};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::report;

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// The one bar that may draw. Work inside other work gets none of its own.
static CURRENT: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn current() -> MutexGuard<'static, Option<ProgressBar>> {
    CURRENT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes the bar off the screen while `action` uses the terminal.
pub(super) fn paused<T>(action: impl FnOnce() -> T) -> T {
    match &*current() {
        Some(bar) => bar.suspend(action),
        None => action(),
    }
}

/// Takes the bar off the screen for good.
pub(super) fn dismiss() {
    if let Some(bar) = current().take() {
        bar.finish_and_clear();
    }
}

/// Dropping it clears the bar.
pub(crate) struct Progress {
    /// Absent if nothing will be drawn, since even a hidden bar slows the start.
    bar: Option<ProgressBar>,
    painter: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// For work on a stream, whose length may be known.
    pub(crate) fn of_bytes(label: &'static str, total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{prefix} {msg}[{wide_bar}] {percent:>3}% {bytes:>11} {bytes_per_sec:>13} {eta:>3}",
            None => "{prefix} {spinner} {bytes} at {bytes_per_sec}, {elapsed}",
        };
        Self::start(label, total, template)
    }

    /// For work that cannot tell how far it has come.
    pub(crate) fn of_work(label: &'static str) -> Self {
        Self::start(label, None, "{prefix} {spinner} {elapsed}")
    }

    pub(crate) fn during<T>(label: &'static str, work: impl FnOnce() -> T) -> T {
        let _progress = Self::of_work(label);
        work()
    }

    pub(super) fn hidden() -> Self {
        Self { bar: None, painter: None }
    }

    pub(super) fn may_draw(&self) -> bool {
        self.painter.is_some()
    }

    fn start(label: &'static str, total: Option<u64>, template: &str) -> Self {
        let mut slot = current();
        if report::is_quiet() || slot.is_some() || !stderr().is_terminal() {
            return Self::hidden();
        }
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> ").tick_chars("-\\|/ "))
            .with_prefix(label);
        // A thread does the drawing, because the work may be stuck in one long step.
        let (stop, stopped) = mpsc::channel();
        let paint = move || {
            let mut wait = DELAY;
            while stopped.recv_timeout(wait) == Err(Timeout) {
                let Some(bar) = &*current() else { return };
                if wait == DELAY {
                    bar.set_draw_target(ProgressDrawTarget::stderr_with_hz(10));
                }
                bar.tick();
                wait = TICK;
            }
        };
        let painter = thread::Builder::new().spawn(paint).ok().map(|thread| (stop, thread));
        *slot = painter.is_some().then(|| bar.clone());
        Self { bar: Some(bar), painter }
    }

    /// Counts the bytes that are read through the result.
    pub(crate) fn counting<'a>(&self, reader: impl Read + Send + 'a) -> Box<dyn Read + Send + 'a> {
        match &self.bar {
            Some(bar) => Box::new(bar.wrap_read(reader)),
            None => Box::new(reader),
        }
    }

    /// Shows that file `number` of `count` begins, with `bytes_before` behind us.
    pub(crate) fn begin_file(&self, number: usize, count: usize, bytes_before: u64) {
        if let Some(bar) = &self.bar {
            bar.set_message(format!("{number}/{count} "));
            bar.set_position(bytes_before);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.painter.take() {
            drop(stop);
            let _ = thread.join();
            dismiss();
        }
    }
}
