//! Passing a stream of chunks through several cores, in order and in bounded memory.
//!
//! Each worker reads a batch, transforms it, waits for its turn and writes it, so a batch stays
//! in one core's cache. A batch is whatever whole chunks one read delivers: a file gives full
//! batches, and a slow pipe flows chunk by chunk.

use std::io::{self, ErrorKind, Read};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::error::Error;
use crate::formats::buffer::{Buffer, PAGE};
use crate::formats::processor;

/// Few enough for a second-level cache to hold a batch and what it becomes.
const CHUNKS_PER_BATCH: usize = 2;
/// Reading and writing are serial, so more workers gain nothing.
const MAX_WORKERS: usize = 4;

/// Says that a run has failed, so that a worker stops waiting for input that nobody needs.
#[derive(Clone, Default)]
pub(super) struct Halt(Arc<AtomicBool>);

impl Halt {
    /// `input`, which ends once the run has failed. It must lie below every reader that retries.
    pub(super) fn watch<R: Read>(&self, input: R) -> Watched<R> {
        Watched { input, halt: self.clone() }
    }
}

pub(super) struct Watched<R> {
    input: R,
    halt: Halt,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.halt.0.load(Relaxed) {
            match self.input.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => return outcome,
            }
        }
        Err(io::Error::other("the run has failed"))
    }
}

/// Consecutive chunks of the input.
pub(super) struct Batch<'a> {
    pub(super) bytes: &'a mut [u8],
    /// The number of the first chunk.
    pub(super) first: u64,
    /// Whether the input ends here. Otherwise `bytes` is whole chunks.
    pub(super) at_end: bool,
}

/// How the input is cut.
#[derive(Clone, Copy)]
pub(super) struct Framing {
    pub(super) chunk_len: usize,
    /// The most that one chunk adds to the output buffer.
    pub(super) output_len: usize,
    /// Bytes that must follow a chunk before it is passed on, to show that it is not the last.
    pub(super) lookahead: usize,
}

/// Runs `transform` on every batch in any order, then `deliver` on each result in input order.
/// That gets the batch's bytes as `transform` left them, and its output. The first error ends the run.
/// `input` is watched by `halt`.
pub(super) fn run<T>(
    input: &mut (dyn Read + Send),
    halt: &Halt,
    framing: Framing,
    transform: impl Fn(&mut Batch<'_>, &mut Buffer) -> T + Sync,
    deliver: impl FnMut(&[u8], &[u8], T) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    let pipeline = Pipeline {
        intake: Mutex::new(Intake {
            input,
            framing,
            carried: None,
            next_chunk: 0,
            next_turn: 0,
            ended: false,
        }),
        delivery: Mutex::new(Delivery { deliver, turn: 0, outcome: Ok(()) }),
        turn_passed: Condvar::new(),
        halt,
        transform,
    };
    let mut worker = Worker::new(framing);
    // A small file is done before any thread would have started.
    if pipeline.step(&mut worker) && pipeline.step(&mut worker) {
        let cores = processor::cores();
        thread::scope(|scope| {
            for _ in 1..cores.min(MAX_WORKERS) {
                // If a thread cannot be had, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || pipeline.work(Worker::new(framing)));
            }
            pipeline.work(worker);
        });
    }
    pipeline.delivery.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
}

struct Intake<'a> {
    input: &'a mut (dyn Read + Send),
    framing: Framing,
    /// What was read past the last whole chunk. A small file never pays for this buffer.
    carried: Option<Buffer>,
    next_chunk: u64,
    next_turn: u64,
    ended: bool,
}

impl Intake<'_> {
    /// Reads until `buffer` holds at least one chunk, or the input ends.
    fn read<'b>(&mut self, buffer: &'b mut Buffer) -> Result<Batch<'b>, Error> {
        let Framing { chunk_len, lookahead, .. } = self.framing;
        buffer.set_len(0);
        buffer.push(self.carried.as_ref().map_or(&[], Buffer::as_slice));
        while buffer.as_slice().len() < chunk_len + lookahead && !self.ended {
            match buffer.read_from(self.input) {
                Ok(0) => self.ended = true,
                Ok(_) => {}
                Err(error) => {
                    self.ended = true;
                    return Err(Error::from_read(error));
                }
            }
        }
        let first = self.next_chunk;
        let len = buffer.as_slice().len();
        let bytes = &mut buffer.room()[..len];
        if self.ended {
            return Ok(Batch { bytes, first, at_end: true });
        }
        let chunks = (len - lookahead) / chunk_len;
        let (bytes, rest) = bytes.split_at_mut(chunks * chunk_len);
        let carried = self.carried.get_or_insert_with(|| Buffer::new(chunk_len + lookahead, 0));
        carried.set_len(0);
        carried.push(rest);
        self.next_chunk += chunks as u64;
        Ok(Batch { bytes, first, at_end: false })
    }
}

struct Delivery<D> {
    deliver: D,
    turn: u64,
    outcome: Result<(), Error>,
}

struct Worker {
    input: Buffer,
    output: Buffer,
}

impl Worker {
    fn new(framing: Framing) -> Self {
        // AMD's Zen 3 copies several times slower to a place that is just past the source's within a
        // page. So input lines up with the file's pages, and output lies far from both.
        Self {
            input: Buffer::new(CHUNKS_PER_BATCH * framing.chunk_len + framing.lookahead, 0),
            output: Buffer::new(CHUNKS_PER_BATCH * framing.output_len, PAGE / 2),
        }
    }
}

struct Pipeline<'a, F, D> {
    intake: Mutex<Intake<'a>>,
    delivery: Mutex<Delivery<D>>,
    turn_passed: Condvar,
    halt: &'a Halt,
    transform: F,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T, F, D> Pipeline<'_, F, D>
where
    F: Fn(&mut Batch<'_>, &mut Buffer) -> T,
    D: FnMut(&[u8], &[u8], T) -> Result<(), Error>,
{
    fn work(&self, mut worker: Worker) {
        while self.step(&mut worker) {}
    }

    /// Handles one batch, and returns whether there may be more.
    fn step(&self, worker: &mut Worker) -> bool {
        let mut intake = lock(&self.intake);
        if intake.ended {
            return false;
        }
        let batch = intake.read(&mut worker.input);
        let (turn, more) = (intake.next_turn, !intake.ended);
        intake.next_turn += 1;
        drop(intake);

        worker.output.set_len(0);
        let result = batch.map(|mut batch| ((self.transform)(&mut batch, &mut worker.output), batch.bytes));

        let waiting = |delivery: &mut Delivery<D>| delivery.turn != turn;
        let mut delivery = self
            .turn_passed
            .wait_while(lock(&self.delivery), waiting)
            .unwrap_or_else(PoisonError::into_inner);
        if delivery.outcome.is_ok() {
            delivery.outcome = result
                .and_then(|(result, bytes)| (delivery.deliver)(bytes, worker.output.as_slice(), result));
        }
        self.halt.0.store(delivery.outcome.is_err(), Relaxed);
        delivery.turn += 1;
        self.turn_passed.notify_all();
        more && delivery.outcome.is_ok()
    }
}
