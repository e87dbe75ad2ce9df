//! A progress bar that appears only once work has proved slow, and only on a terminal.

use std::io::{self, IsTerminal, Read, stderr};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError::Timeout};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::screen;
use crate::cli::system;

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// Work inside other work gets no bar of its own.
static IS_RUNNING: AtomicBool = AtomicBool::new(false);
static NEEDS_STDIN: AtomicBool = AtomicBool::new(false);

/// Dropping it clears the bar.
pub(crate) struct Progress(Option<Painter>);

/// A thread does the drawing, because the work may be stuck in one long step.
struct Painter {
    state: Arc<State>,
    stop: mpsc::Sender<()>,
    thread: JoinHandle<()>,
}

#[derive(Default)]
struct State {
    bytes: AtomicU64,
    file: Mutex<String>,
}

#[derive(Clone, Copy)]
enum Measure {
    Bytes { total: Option<u64> },
    Time,
}

impl Progress {
    /// For work on a stream, whose length may be known. Nothing is drawn before the first byte.
    pub(crate) fn of_bytes(label: &'static str, total: Option<u64>) -> Self {
        Self::start(label, Measure::Bytes { total })
    }

    /// For work that cannot tell how far it has come.
    pub(crate) fn of_work(label: &'static str) -> Self {
        Self::start(label, Measure::Time)
    }

    pub(crate) fn during<T>(label: &'static str, work: impl FnOnce() -> T) -> T {
        let _progress = Self::of_work(label);
        work()
    }

    pub(crate) fn hidden() -> Self {
        Self(None)
    }

    pub(super) fn may_draw(&self) -> bool {
        self.0.is_some()
    }

    /// From now on, nothing is drawn while the program before us in a pipeline may be asking the user.
    pub(super) fn defer_to_upstream() {
        NEEDS_STDIN.store(true, Relaxed);
    }

    fn start(label: &'static str, measure: Measure) -> Self {
        if screen::is_quiet() || !stderr().is_terminal() || IS_RUNNING.swap(true, Relaxed) {
            return Self::hidden();
        }
        let (state, (stop, stopped)) = (Arc::<State>::default(), mpsc::channel());
        let shared = Arc::clone(&state);
        let thread = thread::Builder::new().spawn(move || paint(label, measure, &shared, &stopped));
        Self(thread.ok().map(|thread| Painter { state, stop, thread }))
    }

    /// Counts the bytes that are read through the result.
    pub(crate) fn counting<'a>(&self, reader: impl Read + Send + 'a) -> Box<dyn Read + Send + 'a> {
        match &self.0 {
            Some(painter) => Box::new(Counting(reader, Arc::clone(&painter.state))),
            None => Box::new(reader),
        }
    }

    /// Shows that file `number` of `count` begins, with `bytes_before` behind us.
    pub(crate) fn begin_file(&self, number: usize, count: usize, bytes_before: u64) {
        if let Some(Painter { state, .. }) = &self.0 {
            *state.file.lock().unwrap_or_else(PoisonError::into_inner) = format!("{number}/{count} ");
            state.bytes.store(bytes_before, Relaxed);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Painter { stop, thread, .. }) = self.0.take() {
            drop(stop);
            let _ = thread.join();
            IS_RUNNING.store(false, Relaxed);
        }
    }
}

fn paint(label: &'static str, measure: Measure, state: &State, stopped: &Receiver<()>) {
    // Most work ends here, and does not pay for setting up a bar.
    if stopped.recv_timeout(DELAY) != Err(Timeout) {
        return;
    }
    let (total, template) = match measure {
        Measure::Bytes { total: total @ Some(_) } => {
            (total, "{prefix} {msg}[{wide_bar}] {percent:>3}% {bytes:>11} {bytes_per_sec:>13} {eta:>3}")
        }
        Measure::Bytes { total: None } => (None, "{prefix} {spinner} {bytes} at {bytes_per_sec}, {elapsed}"),
        Measure::Time => (None, "{prefix} {spinner} {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
        .with_style(style.progress_chars("=> ").tick_chars("-\\|/ "))
        .with_prefix(label)
        .with_elapsed(DELAY);
    // What was done before the bar began must not count toward its rate.
    bar.set_position(state.bytes.load(Relaxed));
    bar.reset_eta();
    // Unlike a lone bar, this can be taken off the screen until it is next drawn.
    let status_line = MultiProgress::new();
    let bar = status_line.add(bar);
    while stopped.recv_timeout(TICK) == Err(Timeout) {
        let bytes = state.bytes.load(Relaxed);
        let has_begun = match measure {
            Measure::Bytes { .. } => bytes > 0,
            Measure::Time => !(NEEDS_STDIN.load(Relaxed) && system::is_waiting_for_upstream()),
        };
        if has_begun {
            screen::draw_bar(&status_line, || {
                bar.set_position(bytes);
                bar.set_message(state.file.lock().unwrap_or_else(PoisonError::into_inner).clone());
            });
        }
    }
    // A bar that is dropped would draw once more.
    screen::without_bar(|| status_line.set_draw_target(ProgressDrawTarget::hidden()));
}

struct Counting<R>(R, Arc<State>);

impl<R: Read> Read for Counting<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&length| _ = self.1.bytes.fetch_add(length as u64, Relaxed))
    }
}
