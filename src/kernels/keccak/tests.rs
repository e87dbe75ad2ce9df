use std::vec::Vec;

use sha3::{Digest, Sha3_256, Sha3_512};
use shake::{ExtendableOutput, Shake128, Shake256};

use super::permutation::{State, permute};
use super::{Function, Job, Sponge, hash, run_jobs};
use crate::kernels::Backend;
use crate::kernels::testing::Inputs;

const FUNCTIONS: [Function; 4] =
    [Function::Shake128, Function::Shake256, Function::Sha3_256, Function::Sha3_512];

/// Up to `length` bytes of output, from an independent implementation.
fn expected(function: Function, input: &[u8], length: usize) -> Vec<u8> {
    let mut output = vec![0; length];
    match function {
        Function::Shake128 => Shake128::digest_xof(input, &mut output),
        Function::Shake256 => Shake256::digest_xof(input, &mut output),
        Function::Sha3_256 => output = Sha3_256::digest(input).to_vec(),
        Function::Sha3_512 => output = Sha3_512::digest(input).to_vec(),
    }
    output.truncate(length);
    output
}

fn random_bytes(inputs: &mut Inputs, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    inputs.fill(&mut bytes);
    bytes
}

/// A length of at most `limit` that is often at a block boundary or next to one.
fn awkward_length(inputs: &mut Inputs, function: Function, limit: usize) -> usize {
    let length = match inputs.within(0..=1) {
        0 => inputs.within(0..=4) * function.rate() as i64 + inputs.within(-1..=1),
        _ => inputs.within(0..=limit as i64),
    };
    length.clamp(0, limit as i64) as usize
}

fn permutations_agree<const N: usize>() {
    let mut inputs = Inputs::new(N as u64);
    let mut cases: Vec<[State; N]> = vec![[[0; 25]; N], [[u64::MAX; 25]; N]];
    cases.extend((0..20).map(|_| inputs.any::<[State; N]>()));
    for case in cases {
        let mut wanted = case;
        wanted.iter_mut().for_each(|state| permute(Backend::PORTABLE, [state]));
        for backend in Backend::variants() {
            let mut states = case;
            permute(backend, states.each_mut());
            assert_eq!(states, wanted, "{N} states on {backend:?}");
        }
    }
}

#[test]
fn every_width_of_permutation_equals_the_portable_one() {
    permutations_agree::<1>();
    permutations_agree::<2>();
    permutations_agree::<3>();
    permutations_agree::<4>();
}

#[test]
fn every_input_length_hashes_correctly() {
    let message = random_bytes(&mut Inputs::new(1), 2 * 168 + 1);
    for function in FUNCTIONS {
        for length in 0..=2 * function.rate() + 1 {
            let wanted = expected(function, &message[..length], 64);
            for backend in Backend::variants() {
                let mut output = vec![0; wanted.len()];
                hash(backend, function, &[&message[..length]], &mut output);
                assert_eq!(output, wanted, "{function:?} of {length} bytes on {backend:?}");
            }
        }
    }
}

#[test]
fn input_and_output_may_be_split_anywhere() {
    for function in FUNCTIONS {
        let message = random_bytes(&mut Inputs::new(2), 2 * function.rate() + 1);
        let wanted = expected(function, &message, message.len());
        for split in 0..=message.len() {
            let mut output = vec![0; wanted.len()];
            let (first, second) = output.split_at_mut(split.min(wanted.len()));
            let mut sponge = Sponge::new(Backend::detect(), function);
            sponge.absorb(&message[..split]).absorb(&message[split..]).squeeze(first);
            sponge.squeeze(second);
            assert_eq!(output, wanted, "{function:?} split at {split}");
        }
    }
}

/// A hash computation that is handed to `run_jobs` a piece at a time.
struct Stream {
    function: Function,
    sponge: Sponge,
    input: Vec<u8>,
    output: Vec<u8>,
    wanted: Vec<u8>,
    absorbed: usize,
    squeezed: usize,
}

impl Stream {
    fn new(inputs: &mut Inputs, backend: Backend) -> Self {
        let function = FUNCTIONS[inputs.within(0..=3) as usize];
        let [input_length, output_length] = [(); 2].map(|()| awkward_length(inputs, function, 900));
        let input = random_bytes(inputs, input_length);
        let wanted = expected(function, &input, output_length);
        let (sponge, output) = (Sponge::new(backend, function), vec![0; wanted.len()]);
        Self { function, sponge, input, output, wanted, absorbed: 0, squeezed: 0 }
    }

    fn next_piece(&mut self, inputs: &mut Inputs) -> Job<'_> {
        let input = &self.input[self.absorbed..];
        let input = &input[..awkward_length(inputs, self.function, 900).min(input.len())];
        self.absorbed += input.len();
        let available = if self.absorbed == self.input.len() { self.output.len() - self.squeezed } else { 0 };
        let output = &mut self.output[self.squeezed..][..awkward_length(inputs, self.function, available)];
        self.squeezed += output.len();
        Job { sponge: &mut self.sponge, input, output }
    }

    fn finish_alone(&mut self) {
        if self.absorbed < self.input.len() {
            self.sponge.absorb(&self.input[self.absorbed..]);
        }
        self.sponge.squeeze(&mut self.output[self.squeezed..]);
    }
}

#[test]
fn any_mix_of_jobs_hashes_correctly_and_can_go_on() {
    let mut inputs = Inputs::new(3);
    for backend in Backend::variants() {
        for count in (0..=12).chain([23, 24, 25, 50]) {
            for calls in 1..=4 {
                let mut streams: Vec<_> = (0..count).map(|_| Stream::new(&mut inputs, backend)).collect();
                for _ in 0..calls {
                    let mut jobs: Vec<_> =
                        streams.iter_mut().map(|stream| stream.next_piece(&mut inputs)).collect();
                    run_jobs(backend, &mut jobs);
                }
                for stream in &mut streams {
                    stream.finish_alone();
                    assert_eq!(stream.output, stream.wanted, "{count} jobs, {calls} calls on {backend:?}");
                }
            }
        }
    }
}

#[test]
#[should_panic = "cannot absorb"]
fn absorbing_after_squeezing_is_refused() {
    let mut sponge = Sponge::new(Backend::PORTABLE, Function::Shake128);
    sponge.squeeze(&mut [0]);
    sponge.absorb(&[0]);
}
