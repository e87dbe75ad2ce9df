//! Sharing permutations among independent sponges.
//!
//! States stay in their sponges, so any of them can be permuted together. Each step takes the jobs
//! with the most permutations left, which finishes in the fewest steps and keeps the early ones full.

use super::permutation::{permute, width};
use super::sponge::Sponge;
use crate::kernels::Backend;

/// How many jobs are scheduled together. Any more wait for the next batch.
const BATCH: usize = 24;

/// Work for one sponge: absorb `input`, then squeeze `output`. Either may be empty, and the
/// sponge can go on afterwards. With an empty `output` it is left absorbing.
pub(crate) struct Job<'a> {
    pub(crate) sponge: &'a mut Sponge,
    pub(crate) input: &'a [u8],
    pub(crate) output: &'a mut [u8],
}

/// What is left of a job.
struct Task<'a> {
    permutations: usize,
    sponge: &'a mut Sponge,
    input: &'a [u8],
    output: &'a mut [u8],
}

impl Task<'_> {
    /// Goes on until the job ends or needs a permutation.
    #[inline(always)]
    fn advance(&mut self) {
        if !self.input.is_empty() {
            self.sponge.absorb_within_block(&mut self.input);
            if self.sponge.is_used_up() {
                return;
            }
        }
        if !self.output.is_empty() {
            self.sponge.squeeze_within_block(&mut self.output);
        }
    }
}

/// Does independent jobs, of any functions and lengths, sharing permutations among as many as the CPU can.
pub(crate) fn run_jobs(backend: Backend, jobs: &mut [Job<'_>]) {
    for batch in jobs.chunks_mut(BATCH) {
        run_batch(backend, batch);
    }
}

/// Unfinished tasks, the longest first. Every place is filled.
type Queue<'a> = [Option<Task<'a>>];

fn run_batch(backend: Backend, jobs: &mut [Job<'_>]) {
    let mut places = [const { None }; BATCH];
    let mut queue = enqueue(jobs, &mut places);
    let width = width(backend);
    loop {
        match queue.len().min(width) {
            0 => return,
            1 => step::<1>(backend, queue),
            2 => step::<2>(backend, queue),
            3 => step::<3>(backend, queue),
            _ => step::<4>(backend, queue),
        }
        while let [unfinished @ .., Some(Task { permutations: 0, .. })] = queue {
            queue = unfinished;
        }
    }
}

#[inline(always)]
fn permutations(place: &Option<Task<'_>>) -> usize {
    place.as_ref().map_or(0, |task| task.permutations)
}

/// Starts every job, and queues those that need permutations.
#[inline(always)]
fn enqueue<'a, 'q>(jobs: &'a mut [Job<'_>], places: &'q mut Queue<'a>) -> &'q mut Queue<'a> {
    let mut length = 0;
    for Job { sponge, input, output } in jobs {
        let needed = sponge.permutations(input.len(), output.len());
        let mut task = Task { permutations: needed, sponge, input, output };
        task.advance();
        if needed > 0 {
            let mut place = length;
            while place > 0 && permutations(&places[place - 1]) < needed {
                places[place] = places[place - 1].take();
                place -= 1;
            }
            places[place] = Some(task);
            length += 1;
        }
    }
    &mut places[..length]
}

/// Gives one permutation to each of the `N` longest tasks.
#[inline(always)]
fn step<const N: usize>(backend: Backend, queue: &mut Queue<'_>) {
    // Among tasks that tie for the last place, taking the hindmost leaves the queue sorted.
    let shortest = permutations(&queue[N - 1]);
    let tied = queue[N..].iter().take_while(|place| permutations(place) == shortest).count();
    let mut candidates = queue[..N + tied].iter_mut();
    let mut chosen: [_; N] = core::array::from_fn(|_| {
        let longer = permutations(&candidates.as_slice()[0]) > shortest;
        let place = if longer { candidates.next() } else { candidates.next_back() };
        place.and_then(Option::as_mut).expect("the queue holds N tasks")
    });

    permute(backend, chosen.each_mut().map(|task| task.sponge.next_block()));
    for task in chosen {
        task.permutations -= 1;
        task.advance();
    }
}
