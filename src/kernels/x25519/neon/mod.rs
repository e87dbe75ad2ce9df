//! The field and the ladder on NEON, from `asm/aarch64/x25519`.

#[cfg(test)]
mod bounds;
mod limbs;

use core::mem::offset_of;

use limbs::{MODULUS, Pair, mask};

use super::curve::table::{Addend, NEUTRAL, Row};
use super::curve::words::Words;
use super::curve::{Field, Tight};
use crate::kernels::backend::Neon;

assemble!(
    "aarch64/x25519/weave.s",
    "aarch64/x25519/vector.s",
    "aarch64/x25519/scalar.s",
    "aarch64/x25519/ladder.s",
    "aarch64/x25519/look_up.s",
    "aarch64/x25519/end.s",
);

/// Vectors that the assembly loads. Most apply to two limbs of a [`Pair`].
#[repr(C, align(16))]
struct Constants {
    masks: [i32; 4],
    wide_mask: [i64; 2],
    scales: [i32; 4],
    doubling: [i32; 4],
    second_lane: [i32; 4],
    signs: [i32; 4],
    modulus: [i32; 4],
    first_lane_modulus: [[i32; 4]; 2],
}

const CONSTANTS: Constants = Constants {
    masks: [mask(0), mask(0), mask(1), mask(1)],
    wide_mask: [mask(0) as i64; 2],
    scales: [19, 38, 0, 0],
    doubling: [0, 0, 1, 1],
    second_lane: [0, -1, 0, -1],
    signs: [1, -1, 1, -1],
    modulus: [MODULUS[0], MODULUS[0], MODULUS[1], MODULUS[1]],
    first_lane_modulus: [[MODULUS[0], 0, MODULUS[1], 0], [MODULUS[2], 0, MODULUS[3], 0]],
};

/// All that the ladder reads and writes, behind one register.
#[repr(C)]
struct Ladder {
    scratch: [u64; 42],
    points: [Tight<Pair>; 2],
    /// The limbs of u, then 19 times each.
    point: [[i32; 10]; 2],
    swaps: Words,
    constants: Constants,
}

const _: () = assert!(offset_of!(Ladder, points) == 336 && offset_of!(Ladder, constants) == 608);

routines! {
    fn x25519_multiply(product: &mut Tight<Pair>, left: &Pair, right: &Pair, constants: &Constants);
    fn x25519_sum_and_difference(both: &mut [Pair; 2], a: &Tight<Pair>, b: &Tight<Pair>, constants: &Constants);
    fn x25519_look_up(
        addends: &mut [Pair; 3], row: &Row, first: u32, second: u32, neutral: &Addend,
        constants: &Constants,
    );
    fn x25519_ladder(state: &mut Ladder, steps: usize);
}

impl Field for Neon {
    type Pair = Pair;

    #[inline(always)]
    fn pair(self, words: [&Words; 2]) -> Tight<Pair> {
        Tight(limbs::split(words))
    }

    fn words(self, pair: &Tight<Pair>) -> [Words; 2] {
        [0, 1].map(|lane| limbs::join(&pair.0, lane))
    }

    #[inline(always)]
    fn multiply(self, product: &mut Tight<Pair>, a: &Pair, b: &Pair) {
        // SAFETY: the token shows that this CPU has NEON.
        unsafe { x25519_multiply(product, a, b, &CONSTANTS) }
    }

    #[inline(always)]
    fn sum_and_difference(self, both: &mut [Pair; 2], a: &Tight<Pair>, b: &Tight<Pair>) {
        // SAFETY: the token shows that this CPU has NEON.
        unsafe { x25519_sum_and_difference(both, a, b, &CONSTANTS) }
    }

    #[inline(always)]
    fn look_up(self, addends: &mut [Pair; 3], row: &Row, [first, second]: [i32; 2]) {
        // SAFETY: the token shows that this CPU has NEON.
        unsafe { x25519_look_up(addends, row, first as u32, second as u32, &NEUTRAL, &CONSTANTS) }
    }

    fn ladder(self, points: &mut [Tight<Pair>; 2], u: &Words, swaps: &Words, steps: usize) {
        assert!((1..256).contains(&steps));
        let u = limbs::split([u; 2]);
        let point = [1, 19].map(|scale| u.map(|[limb, _]| scale * limb));
        let mut state =
            Ladder { scratch: [0; _], points: *points, point, swaps: *swaps, constants: CONSTANTS };
        // SAFETY: the token shows that this CPU has NEON, and `swaps` has a bit for each step.
        unsafe { x25519_ladder(&mut state, steps) };
        *points = state.points;
    }
}
