//! Hashing the leaves of KT256 on several cores.
//!
//! A segment is shared out in pieces that fit a core's cache. The caller's thread reads and writes,
//! and hashes too whenever it would otherwise wait. The others only hash, so they never block on a stream.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use crate::Backend;
use crate::formats::buffer::Buffer;
use crate::formats::processor;
use crate::kernels::keccak::kt256::{self, CHUNK_LEN, Digest};

const CHUNKS_PER_PIECE: usize = 16;
pub(super) const PIECE_LEN: usize = CHUNKS_PER_PIECE * CHUNK_LEN;
/// Reading is serial, so more cores gain nothing.
const MAX_CORES: usize = 8;
/// Enough that no core runs dry while the caller hashes a piece or reads the next.
const PIECES_PER_CORE: usize = 4;
/// A file of this many pieces is done before a thread would have paid for itself.
const PIECES_ALONE: u64 = 2;

/// Up to [`PIECE_LEN`] bytes of a segment.
pub(super) struct Piece {
    pub(super) bytes: Buffer,
    /// Where it starts in its segment.
    pub(super) offset: usize,
    number: u64,
    chaining_values: [Digest; CHUNKS_PER_PIECE],
}

impl Piece {
    /// The whole chunks, without the segment's first, which KT256 puts into its final node as it is.
    fn leaves(&self) -> Range<usize> {
        let length = self.bytes.as_slice().len();
        let start = if self.offset == 0 { length.min(CHUNK_LEN) } else { 0 };
        start..start.max(length / CHUNK_LEN * CHUNK_LEN)
    }

    fn hash(&mut self, backend: Backend) {
        let leaves = &self.bytes.as_slice()[self.leaves()];
        kt256::chaining_values(backend, leaves, &mut self.chaining_values[..leaves.len() / CHUNK_LEN]);
    }
}

/// What the root of a segment's hash needs, gathered from its pieces in order.
pub(super) struct Tree {
    first_chunk: Buffer,
    chaining_values: Vec<Digest>,
}

impl Tree {
    pub(super) fn new() -> Self {
        Self { first_chunk: Buffer::new(CHUNK_LEN, 0), chaining_values: Vec::new() }
    }

    pub(super) fn add(&mut self, piece: &Piece) {
        let leaves = piece.leaves();
        if piece.offset == 0 {
            self.first_chunk.set_len(0);
            self.first_chunk.push(&piece.bytes.as_slice()[..leaves.start]);
            self.chaining_values.clear();
        }
        self.chaining_values.extend_from_slice(&piece.chaining_values[..leaves.len() / CHUNK_LEN]);
    }

    /// The hash of the segment that ends with `last`, which has been added.
    pub(super) fn root(&self, backend: Backend, last: &Piece) -> Digest {
        let tail = &last.bytes.as_slice()[last.leaves().end..];
        kt256::root(backend, self.first_chunk.as_slice(), &self.chaining_values, tail)
    }
}

#[derive(Default)]
struct Tray {
    waiting: VecDeque<Piece>,
    hashed: Vec<Piece>,
    /// Counted because waking nobody still costs a system call.
    sleepers: usize,
    closed: bool,
}

struct Bench {
    backend: Backend,
    tray: Mutex<Tray>,
    changed: Condvar,
}

type Held<'a> = MutexGuard<'a, Tray>;

impl Bench {
    fn lock(&self) -> Held<'_> {
        self.tray.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wake(&self, tray: &Tray) {
        if tray.sleepers > 0 {
            self.changed.notify_all();
        }
    }

    /// Hashes `piece`, or sleeps until the tray changes if there is none.
    fn hash_or_sleep<'a>(&'a self, mut tray: Held<'a>, piece: Option<Piece>) -> Held<'a> {
        if let Some(mut piece) = piece {
            drop(tray);
            piece.hash(self.backend);
            tray = self.lock();
            tray.hashed.push(piece);
            self.wake(&tray);
        } else {
            tray.sleepers += 1;
            tray = self.changed.wait(tray).unwrap_or_else(PoisonError::into_inner);
            tray.sleepers -= 1;
        }
        tray
    }

    fn help(&self) {
        let mut tray = self.lock();
        while !tray.closed {
            let oldest = tray.waiting.pop_front();
            tray = self.hash_or_sleep(tray, oldest);
        }
    }
}

/// Takes pieces, and gives them back hashed and in order.
pub(super) struct Crew {
    bench: Arc<Bench>,
    helpers: Vec<JoinHandle<()>>,
    given: u64,
    returned: u64,
}

impl Crew {
    pub(super) fn new(backend: Backend) -> Self {
        let bench = Arc::new(Bench { backend, tray: Mutex::default(), changed: Condvar::new() });
        Self { bench, helpers: Vec::new(), given: 0, returned: 0 }
    }

    pub(super) fn give(&mut self, bytes: Buffer, offset: usize) {
        if self.given == PIECES_ALONE {
            self.hire();
        }
        let piece = Piece { bytes, offset, number: self.given, chaining_values: [[0; 64]; CHUNKS_PER_PIECE] };
        self.given += 1;
        let mut tray = self.bench.lock();
        tray.waiting.push_back(piece);
        self.bench.wake(&tray);
    }

    fn hire(&mut self) {
        let cores = processor::cores().min(MAX_CORES);
        // If a thread cannot be had, the others do its share.
        self.helpers.extend((1..cores).filter_map(|_| {
            let bench = Arc::clone(&self.bench);
            thread::Builder::new().spawn(move || bench.help()).ok()
        }));
    }

    /// Whether a piece should be taken back before another is given.
    pub(super) fn is_busy(&self) -> bool {
        let limit = if self.helpers.is_empty() { 1 } else { PIECES_PER_CORE * (self.helpers.len() + 1) };
        self.given - self.returned >= limit as u64
    }

    /// The oldest piece that is still out.
    pub(super) fn take_back(&mut self) -> Option<Piece> {
        if self.returned == self.given {
            return None;
        }
        let mut tray = self.bench.lock();
        loop {
            if let Some(index) = tray.hashed.iter().position(|piece| piece.number == self.returned) {
                self.returned += 1;
                return Some(tray.hashed.swap_remove(index));
            }
            // The newest was read last, so it is still in this core's cache.
            let newest = tray.waiting.pop_back();
            tray = self.bench.hash_or_sleep(tray, newest);
        }
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        let mut tray = self.bench.lock();
        tray.closed = true;
        self.bench.wake(&tray);
        drop(tray);
        for helper in self.helpers.drain(..) {
            let _ = helper.join();
        }
    }
}
