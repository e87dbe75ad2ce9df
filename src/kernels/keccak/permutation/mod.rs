//! Keccak-f\[1600\] on one state or several.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;

use crate::kernels::Backend;
use crate::kernels::backend::Isa;

/// Lane (x, y) is word x + 5y. Words are little-endian on every CPU, so the bytes are the sponge's.
pub(super) type State = [u64; 25];

/// Iota's constants: bit 2^j - 1 of each is the next output of the shift register of FIPS 202, algorithm 5.
#[cfg(any(neon, target_arch = "x86_64"))]
static ROUND_CONSTANTS: [u64; 24] = {
    let (mut constants, mut register, mut step) = ([0; 24], 1u8, 0);
    while step < 24 * 7 {
        constants[step / 7] |= ((register & 1) as u64) << ((1 << (step % 7)) - 1);
        register = (register << 1) ^ ((register >> 7) * 0x71);
        step += 1;
    }
    constants
};

/// How many states it pays to permute together: at most 4.
#[inline(always)]
pub(super) fn width(backend: Backend) -> usize {
    match backend.isa() {
        #[cfg(neon)]
        Isa::Neon(neon) => neon::width(neon),
        #[cfg(target_arch = "x86_64")]
        Isa::Avx2(_) => 4,
        _ => 1,
    }
}

/// Permutes each of the states.
#[inline(always)]
pub(super) fn permute<const N: usize>(backend: Backend, mut states: [&mut State; N]) {
    match backend.isa() {
        #[cfg(neon)]
        Isa::Neon(neon) => neon::permute(neon, &mut states),
        #[cfg(target_arch = "x86_64")]
        Isa::Avx2(avx2) => avx2::permute(avx2, &mut states),
        Isa::Portable => states.iter_mut().for_each(|state| portable(state)),
        #[cfg(armv7)]
        Isa::Armv7(_) => states.iter_mut().for_each(|state| portable(state)),
    }
}

fn portable(state: &mut State) {
    state.iter_mut().for_each(|lane| *lane = u64::from_le(*lane));
    keccak::Keccak::new().with_f1600(|f1600| f1600(state));
    state.iter_mut().for_each(|lane| *lane = lane.to_le());
}
