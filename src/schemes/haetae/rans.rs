//! The entropy coder (rANS) for the high parts of the response and for the hints. Its data is public.

use crate::Error;

/// The frequencies of a code add up to 2^10.
const SCALE_BITS: u32 = 10;
const SLOTS: usize = 1 << SCALE_BITS;

/// Between symbols the state lies in [2^23, 2^31). A stream starts and ends on the lower limit.
const LOWER: u32 = 1 << 23;
const UPPER: u32 = LOWER << 8;

const MAX_SYMBOLS: usize = 33;

/// A power of two that is longer than any stream.
pub(super) const BUFFER_LEN: usize = 1024;

/// Enough for ⌈2^42/f⌉ to divide exactly by f any state below 2^21·f.
const RECIPROCAL_BITS: u32 = 42;

#[derive(Clone, Copy)]
struct Symbol {
    frequency: u32,
    offset: u32,
    reciprocal: u64,
}

/// What the low bits of a state decode to: from the top, the frequency (12 bits), the distance from
/// the symbol's first slot (12 bits) and the value (8 bits). One load gives all three.
#[derive(Clone, Copy)]
struct Slot(u32);

/// The code for values in [−`bound`, `bound`].
pub(super) struct Code {
    bound: i32,
    /// The shortest stream that a signature can declare.
    pub(super) least_len: usize,
    /// In the order of their values.
    symbols: [Symbol; MAX_SYMBOLS],
    slots: [Slot; SLOTS],
}

impl Code {
    /// `frequencies` are those of −bound, …, bound.
    pub(super) const fn from_least(least_len: usize, frequencies: &[u32]) -> Self {
        Self::new(least_len, frequencies, 0)
    }

    /// `frequencies` are those of 0, …, bound, −bound, …, −1.
    pub(super) const fn from_zero(least_len: usize, frequencies: &[u32]) -> Self {
        Self::new(least_len, frequencies, frequencies.len() / 2)
    }

    const fn new(least_len: usize, frequencies: &[u32], first: usize) -> Self {
        let bound = frequencies.len() as i32 / 2;
        let mut symbols = [Symbol { frequency: 0, offset: 0, reciprocal: 0 }; MAX_SYMBOLS];
        let mut slots = [Slot(0); SLOTS];
        let (mut index, mut offset) = (0, 0);
        while index < frequencies.len() {
            let (frequency, rank) = (frequencies[index], (first + index) % frequencies.len());
            let reciprocal = (1u64 << RECIPROCAL_BITS).div_ceil(frequency as u64);
            symbols[rank] = Symbol { frequency, offset, reciprocal };
            let mut distance = 0;
            while distance < frequency {
                let value = (rank as i32 - bound) as u8;
                slots[(offset + distance) as usize] = Slot(frequency << 20 | distance << 8 | value as u32);
                distance += 1;
            }
            (index, offset) = (index + 1, offset + frequency);
        }
        assert!(offset as usize == SLOTS);
        Self { bound, least_len, symbols, slots }
    }

    /// Codes `values` into the end of `buffer`. Fails if one has no symbol or the buffer is too short.
    pub(super) fn encode<'a>(
        &self,
        values: impl DoubleEndedIterator<Item = i32>,
        buffer: &'a mut [u8; BUFFER_LEN],
    ) -> Option<&'a [u8]> {
        let symbols = &self.symbols[..=2 * self.bound as usize];
        let (mut state, mut start) = (LOWER, BUFFER_LEN);
        for value in values.rev() {
            let symbol = symbols.get(usize::try_from(value + self.bound).ok()?)?;
            while state >= (UPPER >> SCALE_BITS) * symbol.frequency {
                start = start.checked_sub(1)?;
                buffer[start] = state as u8;
                state >>= 8;
            }
            let quotient = ((u64::from(state) * symbol.reciprocal) >> RECIPROCAL_BITS) as u32;
            state += quotient * (SLOTS as u32 - symbol.frequency) + symbol.offset;
        }
        let stream = &mut buffer[start.checked_sub(4)?..];
        stream[..4].copy_from_slice(&state.to_le_bytes());
        Some(stream)
    }
}

/// Reads one stream. It reads on through any fault, which `finish` then reports.
pub(super) struct Decoder<'a> {
    slots: &'a [Slot; SLOTS],
    buffer: &'a [u8; BUFFER_LEN],
    len: usize,
    position: usize,
    state: u32,
    started_in_range: bool,
}

impl<'a> Decoder<'a> {
    /// Takes a copy of `stream` in `buffer`, where reading needs no bounds checks.
    pub(super) fn new(code: &'a Code, stream: &[u8], buffer: &'a mut [u8; BUFFER_LEN]) -> Self {
        buffer[..stream.len()].copy_from_slice(stream);
        let start = u32::from_le_bytes(buffer.as_chunks().0[0]);
        let started_in_range = (LOWER..UPPER).contains(&start);
        let state = if started_in_range { start } else { LOWER };
        Self { slots: &code.slots, buffer, len: stream.len(), position: 4, state, started_in_range }
    }

    #[inline(always)]
    pub(super) fn next(&mut self) -> i8 {
        let Slot(slot) = self.slots[self.state as usize % SLOTS];
        let mut state = (slot >> 20) * (self.state >> SCALE_BITS) + (slot >> 8 & 0xfff);
        // Only the rarest symbols need two bytes. Whether one is needed cannot be predicted.
        if state < LOWER >> 8 {
            state = self.with_next_byte(state);
            self.position += 1;
        }
        let low = state < LOWER;
        self.state = core::hint::select_unpredictable(low, self.with_next_byte(state), state);
        self.position += usize::from(low);
        slot as i8
    }

    #[inline(always)]
    fn with_next_byte(&self, state: u32) -> u32 {
        state << 8 | u32::from(self.buffer[self.position % BUFFER_LEN])
    }

    /// Together these checks leave each sequence of values exactly one stream.
    pub(super) fn finish(self) -> Result<(), Error> {
        let fault = if !self.started_in_range {
            "a compressed part starts in an impossible state"
        } else if self.position > self.len {
            "a compressed part is cut short"
        } else if self.state != LOWER {
            "a compressed part ends in the wrong state"
        } else if self.position < self.len {
            "a compressed part has bytes left over"
        } else {
            return Ok(());
        };
        Err(Error::MalformedSignature(fault))
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::super::params::{MODE_2, MODE_3, MODE_5};
    use super::*;
    use crate::kernels::testing::Inputs;

    fn codes() -> impl Iterator<Item = &'static Code> {
        [&MODE_2, &MODE_3, &MODE_5].into_iter().flat_map(|params| [&params.response_code, &params.hint_code])
    }

    /// Signatures seldom have the rarest symbols, which are the ones that take two bytes.
    #[test]
    fn all_symbols_come_back() {
        let mut inputs = Inputs::new(3);
        for code in codes() {
            let bound = i64::from(code.bound);
            let values: Vec<i32> = (0..600).map(|_| inputs.within(-bound..=bound) as i32).collect();
            let [encoded, buffer] = &mut [[0; BUFFER_LEN]; 2];
            let mut decoder =
                Decoder::new(code, code.encode(values.iter().copied(), encoded).unwrap(), buffer);
            assert!(values.iter().all(|&value| i32::from(decoder.next()) == value));
            assert_eq!(decoder.finish(), Ok(()));
        }
    }

    #[test]
    fn values_without_a_symbol_and_overlong_streams_are_refused() {
        for code in codes() {
            for value in [code.bound + 1, -code.bound - 1, 1 << 20] {
                assert_eq!(code.encode([0, value, 0].into_iter(), &mut [0; BUFFER_LEN]), None);
            }
            assert_eq!(code.encode([code.bound; BUFFER_LEN].into_iter(), &mut [0; BUFFER_LEN]), None);
        }
    }
}
