//! The sponge: padding, and moving bytes in and out of the state.

use super::permutation::{State, permute};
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
pub(crate) struct Sponge {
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

    pub(crate) fn absorb(&mut self, mut input: &[u8]) -> &mut Self {
        loop {
            input = &input[self.absorb_within_block(input)..];
            if self.room() > 0 {
                return self;
            }
            permute(self.backend, [self.next_block()]);
        }
    }

    pub(crate) fn squeeze(&mut self, mut output: &mut [u8]) {
        self.pad();
        loop {
            let copied = self.squeeze_within_block(output);
            output = &mut output[copied..];
            if output.is_empty() {
                return;
            }
            permute(self.backend, [self.next_block()]);
        }
    }

    /// The bytes that can be absorbed or squeezed before the next permutation.
    #[inline(always)]
    pub(super) fn room(&self) -> usize {
        usize::from(self.rate - self.position)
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

    /// Absorbs as much as there is room for, and returns how much that was.
    #[inline(always)]
    pub(super) fn absorb_within_block(&mut self, input: &[u8]) -> usize {
        assert!(!self.squeezing, "a sponge cannot absorb once it has been squeezed");
        let window = self.take(input.len());
        let length = window.len();
        let (words, bytes) = window.as_chunks_mut::<8>();
        let (input_words, input_bytes) = input[..length].as_chunks::<8>();
        for (word, input) in words.iter_mut().zip(input_words) {
            *word = (u64::from_ne_bytes(*word) ^ u64::from_ne_bytes(*input)).to_ne_bytes();
        }
        for (byte, input) in bytes.iter_mut().zip(input_bytes) {
            *byte ^= input;
        }
        length
    }

    /// Ends the input, unless that has been done.
    #[inline(always)]
    pub(super) fn pad(&mut self) {
        if !self.squeezing {
            let bytes = bytemuck::bytes_of_mut(&mut *self.state);
            bytes[usize::from(self.position)] ^= self.suffix;
            bytes[usize::from(self.rate) - 1] ^= 0x80;
            (self.squeezing, self.position) = (true, self.rate);
        }
    }

    /// Squeezes as much as the block has left, and returns how much that was.
    #[inline(always)]
    pub(super) fn squeeze_within_block(&mut self, output: &mut [u8]) -> usize {
        let window = self.take(output.len());
        if !window.is_empty() {
            output[..window.len()].copy_from_slice(window);
        }
        window.len()
    }

    /// Uses up the next `wanted` bytes of the block, or as many as it has.
    #[inline(always)]
    fn take(&mut self, wanted: usize) -> &mut [u8] {
        let (start, length) = (usize::from(self.position), wanted.min(self.room()));
        self.position += length as u8;
        &mut bytemuck::bytes_of_mut(&mut *self.state)[start..start + length]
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
