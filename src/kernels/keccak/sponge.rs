//! The sponge: padding, and moving bytes in and out of the state.

use super::permutation::{ALL_ROUNDS, State, permute_rounds};
use crate::kernels::Backend;
use crate::kernels::secret::Wiped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Shake128,
    Shake256,
    Sha3_256,
    Sha3_512,
}

impl Function {
    /// The bytes absorbed or squeezed for each permutation.
    pub(crate) const fn rate(self) -> usize {
        match self {
            Self::Shake128 => 168,
            Self::Shake256 | Self::Sha3_256 => 136,
            Self::Sha3_512 => 72,
        }
    }

    /// The domain bits, followed by the first bit of the padding.
    const fn suffix(self) -> u8 {
        match self {
            Self::Shake128 | Self::Shake256 => 0x1f,
            Self::Sha3_256 | Self::Sha3_512 => 0x06,
        }
    }
}

/// One hash computation: any number of `absorb` calls, then any number of `squeeze` calls.
#[derive(Clone)]
pub(crate) struct Sponge<const ROUNDS: usize = ALL_ROUNDS> {
    state: Wiped<State>,
    /// The bytes of the current block that are used up.
    position: u8,
    rate: u8,
    suffix: u8,
    squeezing: bool,
    backend: Backend,
}

impl Sponge {
    #[inline]
    pub(crate) fn new(backend: Backend, function: Function) -> Self {
        let (rate, suffix) = (function.rate() as u8, function.suffix());
        Self { state: Wiped::zeroed(), position: 0, rate, suffix, squeezing: false, backend }
    }
}

/// The rounds of TurboSHAKE (RFC 9861).
#[cfg(feature = "formats")]
pub(super) const TURBO_ROUNDS: usize = 12;

#[cfg(feature = "formats")]
impl Sponge<TURBO_ROUNDS> {
    /// TurboSHAKE256, with `suffix` as its domain separation byte.
    #[inline]
    pub(super) fn turbo_shake256(backend: Backend, suffix: u8) -> Self {
        let rate = Function::Shake256.rate() as u8;
        Self { state: Wiped::zeroed(), position: 0, rate, suffix, squeezing: false, backend }
    }
}

impl<const ROUNDS: usize> Sponge<ROUNDS> {
    pub(crate) fn absorb(&mut self, mut input: &[u8]) -> &mut Self {
        while !input.is_empty() {
            self.absorb_within_block(&mut input);
            if self.is_used_up() {
                permute_rounds::<ROUNDS, 1>(self.backend, [self.next_block()]);
            }
        }
        self
    }

    pub(crate) fn squeeze(&mut self, mut output: &mut [u8]) {
        self.squeeze_within_block(&mut output);
        while !output.is_empty() {
            permute_rounds::<ROUNDS, 1>(self.backend, [self.next_block()]);
            self.squeeze_within_block(&mut output);
        }
    }

    #[inline(always)]
    pub(super) fn is_used_up(&self) -> bool {
        self.position == self.rate
    }

    /// The permutations that absorbing and then squeezing so many bytes will take.
    #[inline(always)]
    pub(super) fn permutations(&self, input: usize, output: usize) -> usize {
        let (position, rate) = (usize::from(self.position), usize::from(self.rate));
        // Subtracting keeps division instructions out of the kernels, and is nothing beside the hashing.
        let whole_blocks =
            |bytes: usize| core::iter::successors(Some(bytes), |left| left.checked_sub(rate)).count() - 1;
        if self.squeezing {
            whole_blocks((position + output).saturating_sub(1))
        } else {
            whole_blocks(position + input) + whole_blocks(output + rate - 1)
        }
    }

    /// Starts a block. The caller permutes the state that it is given.
    #[inline(always)]
    pub(super) fn next_block(&mut self) -> &mut State {
        self.position = 0;
        &mut self.state
    }

    /// Absorbs from the front of `input` until it or the block ends.
    #[inline(always)]
    pub(super) fn absorb_within_block(&mut self, input: &mut &[u8]) {
        assert!(!self.squeezing, "a sponge cannot absorb once it has been squeezed");
        let window = self.take(input.len());
        let now;
        (now, *input) = input.split_at(window.len());
        xor(window, now);
    }

    /// Ends the input if need be, and fills the front of `output` until it or the block ends.
    #[inline(always)]
    pub(super) fn squeeze_within_block(&mut self, output: &mut &mut [u8]) {
        if !self.squeezing {
            return self.pad();
        }
        let window = self.take(output.len());
        let now;
        (now, *output) = core::mem::take(output).split_at_mut(window.len());
        copy(now, window);
    }

    #[inline(always)]
    pub(super) fn pad(&mut self) {
        let bytes = bytemuck::bytes_of_mut(&mut *self.state);
        bytes[usize::from(self.position)] ^= self.suffix;
        bytes[usize::from(self.rate) - 1] ^= 0x80;
        (self.squeezing, self.position) = (true, self.rate);
    }

    /// Uses up the next `wanted` bytes of the block, or as many as it has.
    #[inline(always)]
    fn take(&mut self, wanted: usize) -> &mut [u8] {
        let (start, length) =
            (usize::from(self.position), wanted.min(usize::from(self.rate - self.position)));
        self.position += length as u8;
        &mut bytemuck::bytes_of_mut(&mut *self.state)[start..start + length]
    }
}

/// Adds `input` to `bytes`, a word at a time. Out of line, since the compiler unrolls it in full.
#[inline(never)]
fn xor(bytes: &mut [u8], input: &[u8]) {
    let (input_words, input_tail) = input[..bytes.len()].as_chunks();
    let (words, tail) = bytes.as_chunks_mut();
    for (word, input) in words.iter_mut().zip(input_words) {
        *word = (u64::from_ne_bytes(*word) ^ u64::from_ne_bytes(*input)).to_ne_bytes();
    }
    for (byte, input) in tail.iter_mut().zip(input_tail) {
        *byte ^= input;
    }
}

/// Copies up to a block. A whole block of SHAKE takes two moves of fixed size that may overlap, not a call.
#[inline(always)]
fn copy(output: &mut [u8], block: &[u8]) {
    const HEAD: usize = 128;
    const TAIL: usize = Function::Shake128.rate() - HEAD;
    let length = block.len();
    if length >= HEAD {
        output[..HEAD].copy_from_slice(&block[..HEAD]);
        output[length - TAIL..].copy_from_slice(&block[length - TAIL..]);
    } else {
        output.copy_from_slice(block);
    }
}

/// Hashes the joined `parts` into `output`.
pub(crate) fn hash(backend: Backend, function: Function, parts: &[&[u8]], output: &mut [u8]) {
    let mut sponge = Sponge::new(backend, function);
    for part in parts {
        sponge.absorb(part);
    }
    sponge.squeeze(output);
}
