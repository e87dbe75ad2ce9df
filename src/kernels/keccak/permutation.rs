//! Keccak-f\[1600\] on one state or several.

use crate::kernels::Backend;

/// Lane (x, y) is word x + 5y. Words are little-endian on every CPU, so the bytes are the sponge's.
pub(super) type State = [u64; 25];

/// How many states it pays to permute together.
#[inline(always)]
pub(super) fn width(_backend: Backend) -> usize {
    4
}

#[inline(always)]
pub(super) fn permute<const N: usize>(_backend: Backend, states: [&mut State; N]) {
    states.into_iter().for_each(portable);
}

fn portable(state: &mut State) {
    state.iter_mut().for_each(|lane| *lane = u64::from_le(*lane));
    keccak::Keccak::new().with_f1600(|f1600| f1600(state));
    state.iter_mut().for_each(|lane| *lane = lane.to_le());
}
