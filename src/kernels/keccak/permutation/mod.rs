//! Keccak-p\[1600\] on one state or several.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;

use crate::kernels::Backend;

/// Lane (x, y) is word x + 5y. Words are little-endian on every CPU, so the bytes are the sponge's.
pub(super) type State = [u64; 25];

/// The rounds of Keccak-f, which SHA-3 and SHAKE use.
pub(super) const ALL_ROUNDS: usize = 24;

/// The words of a block of SHAKE256 or TurboSHAKE256.
#[cfg(feature = "formats")]
const BLOCK_WORDS: usize = 17;
#[cfg(feature = "formats")]
pub(super) type Block = [u8; 8 * BLOCK_WORDS];

/// Iota's constants: bit 2^j - 1 of each is the next output of the shift register of FIPS 202, algorithm 5.
#[cfg(any(neon, target_arch = "x86_64"))]
static ROUND_CONSTANTS: [u64; ALL_ROUNDS] = {
    let (mut constants, mut register, mut step) = ([0; ALL_ROUNDS], 1u8, 0);
    while step < ALL_ROUNDS * 7 {
        constants[step / 7] |= ((register & 1) as u64) << ((1 << (step % 7)) - 1);
        register = (register << 1) ^ ((register >> 7) * 0x71);
        step += 1;
    }
    constants
};

/// A shortened permutation has the last rounds of the whole one.
#[cfg(any(neon, target_arch = "x86_64"))]
#[inline(always)]
fn round_constants<const ROUNDS: usize>() -> &'static [u64] {
    const { assert!(ROUNDS > 0 && ROUNDS.is_multiple_of(2), "the kernels do two rounds at a time") };
    &ROUND_CONSTANTS[ALL_ROUNDS - ROUNDS..]
}

/// How many states it pays to permute together: at most 4.
#[inline(always)]
pub(super) fn width(backend: Backend) -> usize {
    dispatch!(backend, {
        Neon(cpu) => neon::width(cpu),
        Avx2(_) => 4,
        _ => 1,
    })
}

/// Permutes each of the states.
#[inline(always)]
pub(super) fn permute<const N: usize>(backend: Backend, states: [&mut State; N]) {
    permute_rounds::<ALL_ROUNDS, N>(backend, states);
}

/// Gives each of the states the last `ROUNDS` rounds.
#[inline(always)]
pub(super) fn permute_rounds<const ROUNDS: usize, const N: usize>(
    backend: Backend,
    mut states: [&mut State; N],
) {
    dispatch!(backend, {
        Neon(cpu) => neon::permute::<ROUNDS>(cpu, &mut states),
        Avx2(cpu) => avx2::permute(cpu, round_constants::<ROUNDS>(), &mut states),
        _ => states.iter_mut().for_each(|state| portable::<ROUNDS>(state)),
    })
}

/// Adds each of its blocks to each state, with `ROUNDS` rounds after every block. All have as many blocks.
#[cfg(feature = "formats")]
#[inline(always)]
pub(super) fn absorb_blocks<const ROUNDS: usize, const N: usize>(
    backend: Backend,
    mut states: [&mut State; N],
    blocks: [&[Block]; N],
) {
    dispatch!(backend, {
        // Only here is it costly to bring states side by side, so they stay so from block to block.
        Avx2(cpu) if N > 1 => avx2::absorb_blocks(cpu, round_constants::<ROUNDS>(), &mut states, blocks),
        _ => for index in 0..blocks[0].len() {
            for (state, blocks) in states.iter_mut().zip(blocks) {
                for (lane, word) in state.iter_mut().zip(blocks[index].as_chunks().0) {
                    *lane ^= u64::from_ne_bytes(*word);
                }
            }
            permute_rounds::<ROUNDS, N>(backend, states.each_mut().map(|state| &mut **state));
        },
    })
}

fn portable<const ROUNDS: usize>(state: &mut State) {
    state.iter_mut().for_each(|lane| *lane = u64::from_le(*lane));
    keccak::Keccak::new().with_p1600::<ROUNDS>(|p1600| p1600(state));
    state.iter_mut().for_each(|lane| *lane = lane.to_le());
}
