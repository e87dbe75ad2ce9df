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

impl Job<'_> {
    /// Goes on until the job ends or needs a permutation. `done` counts input bytes, then output bytes.
    #[inline(always)]
    fn advance(&mut self, done: &mut usize) {
        if *done < self.input.len() {
            *done += self.sponge.absorb_within_block(&self.input[*done..]);
            if self.sponge.room() == 0 {
                return;
            }
        }
        if !self.output.is_empty() {
            self.sponge.pad();
            *done += self.sponge.squeeze_within_block(&mut self.output[*done - self.input.len()..]);
        }
    }
}

/// A job that waits for a permutation.
#[derive(Clone, Copy, Default)]
struct Waiting {
    job: usize,
    permutations: usize,
    done: usize,
}

/// Does independent jobs, of any functions and lengths, sharing permutations among as many as the CPU can.
pub(crate) fn run_jobs(backend: Backend, jobs: &mut [Job<'_>]) {
    let mut rest = jobs;
    while let Some(batch) = rest.split_off_mut(..rest.len().min(BATCH)).filter(|batch| !batch.is_empty()) {
        run_batch(backend, batch);
    }
}

fn run_batch(backend: Backend, jobs: &mut [Job<'_>]) {
    let mut places = [Waiting::default(); BATCH];
    let mut queue = enqueue(jobs, &mut places);
    let width = width(backend);
    loop {
        match queue.len().min(width) {
            0 => return,
            1 => step::<1>(backend, jobs, queue),
            2 => step::<2>(backend, jobs, queue),
            3 => step::<3>(backend, jobs, queue),
            _ => step::<4>(backend, jobs, queue),
        }
        while let [unfinished @ .., Waiting { permutations: 0, .. }] = queue {
            queue = unfinished;
        }
    }
}

/// Starts every job, and lists those that need permutations, the longest first.
#[inline(always)]
fn enqueue<'a>(jobs: &mut [Job<'_>], places: &'a mut [Waiting; BATCH]) -> &'a mut [Waiting] {
    let mut length = 0;
    for (index, job) in jobs.iter_mut().enumerate() {
        let permutations = job.sponge.permutations(job.input.len(), job.output.len());
        let mut done = 0;
        job.advance(&mut done);
        if permutations > 0 {
            let mut place = length;
            while place > 0 && places[place - 1].permutations < permutations {
                places[place] = places[place - 1];
                place -= 1;
            }
            places[place] = Waiting { job: index, permutations, done };
            length += 1;
        }
    }
    &mut places[..length]
}

/// Gives one permutation to each of the `N` longest jobs.
#[inline(always)]
fn step<const N: usize>(backend: Backend, jobs: &mut [Job<'_>], queue: &mut [Waiting]) {
    // Among jobs that tie for the last place, taking the hindmost leaves the queue sorted.
    let shortest = queue[N - 1].permutations;
    let passed_over = queue[N..].iter().take_while(|waiting| waiting.permutations == shortest).count();
    let places: [usize; N] =
        core::array::from_fn(
            |place| if queue[place].permutations == shortest { place + passed_over } else { place },
        );

    let chosen = jobs.get_disjoint_mut(places.map(|place| queue[place].job)).expect("a job is queued once");
    permute(backend, chosen.map(|job| job.sponge.next_block()));
    for place in places {
        let waiting = &mut queue[place];
        waiting.permutations -= 1;
        jobs[waiting.job].advance(&mut waiting.done);
    }
}
