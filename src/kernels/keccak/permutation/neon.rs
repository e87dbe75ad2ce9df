//! Choosing among the aarch64 permutations.

use super::{State, round_constants};
use crate::kernels::backend::{Neon, Tuning};
use crate::kernels::secret::Wiped;

assemble!(
    "aarch64/keccak/scalar.s",
    "aarch64/keccak/vector.s",
    "aarch64/keccak/permute.s",
    "aarch64/keccak/sha3.s",
    "aarch64/keccak/end.s",
);

routines! {
    fn keccak_x1_a72(constants: &[u64], rounds: usize, a: &mut State);
    fn keccak_x3_a72(constants: &[u64], rounds: usize, a: &mut State, b: &mut State, c: &mut State);
    fn keccak_x1_a76(constants: &[u64], rounds: usize, a: &mut State);
    fn keccak_x3_a76(constants: &[u64], rounds: usize, a: &mut State, b: &mut State, c: &mut State);
    fn keccak_x4_a76(constants: &[u64], rounds: usize, a: &mut State, b: &mut State, c: &mut State, d: &mut State);
    fn keccak_x2_sha3(constants: &[u64], rounds: usize, a: &mut State, b: &mut State);
}

/// Apple's cores run the SHA-3 instructions on all four vector pipes, which beats everything else.
/// Arm's run them on one, which pays only for two states.
fn sha3_always_wins(neon: Neon) -> bool {
    cfg!(target_vendor = "apple") && neon.has_sha3()
}

#[inline(always)]
pub(super) fn width(neon: Neon) -> usize {
    match neon.tuning() {
        _ if sha3_always_wins(neon) => 2,
        // Three states already fill all that the core can decode.
        Tuning::A72 => 3,
        Tuning::A76 => 4,
    }
}

#[inline(always)]
pub(super) fn permute<const ROUNDS: usize>(neon: Neon, states: &mut [&mut State]) {
    let constants = round_constants::<ROUNDS>();
    // SAFETY: `neon` shows that the CPU has NEON, and the SHA-3 routine runs only if it has that too.
    // There are `ROUNDS` constants, an even number and not 0.
    unsafe {
        match (neon.tuning(), states) {
            (_, [a]) if sha3_always_wins(neon) => keccak_x2_sha3(constants, ROUNDS, a, &mut Wiped::zeroed()),
            (_, [a, b]) if neon.has_sha3() => keccak_x2_sha3(constants, ROUNDS, a, b),
            (Tuning::A72, [a, b, c]) => keccak_x3_a72(constants, ROUNDS, a, b, c),
            (Tuning::A76, [a, b, c]) => keccak_x3_a76(constants, ROUNDS, a, b, c),
            (Tuning::A76, [a, b, c, d]) => keccak_x4_a76(constants, ROUNDS, a, b, c, d),
            (Tuning::A72, each) => each.iter_mut().for_each(|a| keccak_x1_a72(constants, ROUNDS, a)),
            (Tuning::A76, each) => each.iter_mut().for_each(|a| keccak_x1_a76(constants, ROUNDS, a)),
        }
    }
}
