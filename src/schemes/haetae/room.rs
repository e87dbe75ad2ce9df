//! Memory of just one mode's size, which the phases of an operation use in turn.
//!
//! A Cortex-A72 has 32 KiB of first-level cache, and a buffer for each step would take several times that.

use bytemuck::Pod;

use crate::kernels::secret::WipedSlice;

/// It starts as zeros, and is wiped on drop.
pub(super) struct Room(WipedSlice<u64>);

impl Room {
    pub(super) fn new(bytes: usize) -> Self {
        Self(WipedSlice::zeroed(bytes.div_ceil(8)))
    }

    /// Starts a phase. Its buffers hold whatever the last phase left there.
    pub(super) fn phase(&mut self) -> Phase<'_> {
        Phase { rest: bytemuck::cast_slice_mut(&mut self.0), taken: 0 }
    }
}

/// Hands out a room's bytes from the start.
pub(super) struct Phase<'a> {
    rest: &'a mut [u8],
    taken: usize,
}

impl<'a> Phase<'a> {
    pub(super) fn take<T: Pod>(&mut self, count: usize) -> &'a mut [T] {
        const { assert!(size_of::<T>().is_multiple_of(8), "the next buffer must be aligned too") };
        let bytes =
            self.rest.split_off_mut(..count * size_of::<T>()).expect("a room is made for its largest phase");
        self.taken += bytes.len();
        bytemuck::cast_slice_mut(bytes)
    }

    /// Goes on to byte `offset` of the room, a multiple of 8.
    pub(super) fn skip_to(&mut self, offset: usize) {
        self.take::<u64>((offset - self.taken) / 8);
    }
}
