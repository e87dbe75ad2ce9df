//! How much of the processor a long stream may use.

use std::cell::Cell;
use std::thread;

use crate::Backend;

thread_local! {
    /// While a benchmark runs: its back end, on this thread alone.
    static CONFINED_TO: Cell<Option<Backend>> = const { Cell::new(None) };
}

pub(crate) fn backend() -> Backend {
    CONFINED_TO.get().unwrap_or_else(Backend::preferred)
}

pub(super) fn cores() -> usize {
    if CONFINED_TO.get().is_some() { 1 } else { thread::available_parallelism().map_or(1, usize::from) }
}

/// Runs `work`, whose streams then start no thread and use `backend`.
#[cfg(feature = "cli")]
pub(crate) fn confined(backend: Backend, work: impl FnOnce()) {
    let before = CONFINED_TO.replace(Some(backend));
    work();
    CONFINED_TO.set(before);
}

#[cfg(all(test, feature = "cli"))]
#[test]
fn confinement_ends_with_its_work() {
    let free = (backend(), cores());
    confined(Backend::PORTABLE, || assert_eq!((backend(), cores()), (Backend::PORTABLE, 1)));
    assert_eq!((backend(), cores()), free);
}
