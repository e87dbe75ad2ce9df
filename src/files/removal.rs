//! Names that must not outlive the process.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering::SeqCst};
use std::{io, ptr};

use super::system::{self, NativePath};

/// What `run_all` removes: null, or from `Box::into_raw`. No command needs more than four.
static PENDING: [AtomicPtr<NativePath>; 32] = [const { AtomicPtr::new(ptr::null_mut()) }; 32];

/// Set before `run_all` reads `PENDING`. From then on nothing in it is freed.
static ENDING: AtomicBool = AtomicBool::new(false);

/// Removes a file or an empty folder when it is dropped, or sooner in [`Removal::run_all`].
#[derive(Debug)]
pub struct Removal {
    path: PathBuf,
    /// Absent once it is cancelled.
    native: Option<NativePath>,
    slot: Option<&'static AtomicPtr<NativePath>>,
}

impl Removal {
    /// Call it before the file is made, so that no moment is left uncovered.
    pub fn of(path: &Path) -> io::Result<Self> {
        let native = system::native_path(path)?;
        let claim = |slot: &&AtomicPtr<_>| {
            let copy = Box::into_raw(Box::new(native.clone()));
            let is_claimed = slot.compare_exchange(ptr::null_mut(), copy, SeqCst, SeqCst).is_ok();
            if !is_claimed {
                // SAFETY: the pointer came from `into_raw`, and was shared with nobody.
                drop(unsafe { Box::from_raw(copy) });
            }
            is_claimed
        };
        let slot = PENDING.iter().find(claim);
        Ok(Self { path: path.to_owned(), native: Some(native), slot })
    }

    /// Runs the pending removals, up to 32, among them those of every unfinished [`Draft`](super::Draft).
    ///
    /// It is async-signal-safe, and meant for a handler that then ends the process. The library installs none.
    pub fn run_all() {
        ENDING.store(true, SeqCst);
        // The second pass finds the folders empty.
        for slot in PENDING.iter().chain(&PENDING) {
            // SAFETY: the pointer is null or a live box, which is not freed now that `ENDING` is set.
            if let Some(path) = unsafe { slot.load(SeqCst).as_ref() } {
                system::remove(path);
            }
        }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// For a name that is no longer ours.
    pub(super) fn cancel(mut self) {
        self.native = None;
    }
}

impl Drop for Removal {
    fn drop(&mut self) {
        if let Some(path) = &self.native {
            system::remove(path);
        }
        let Some(slot) = self.slot else { return };
        let copy = slot.swap(ptr::null_mut(), SeqCst);
        if !ENDING.load(SeqCst) {
            // SAFETY: `of` put this box in the slot, and a `run_all` that starts now no longer finds it.
            drop(unsafe { Box::from_raw(copy) });
        }
    }
}
