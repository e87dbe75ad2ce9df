//! The aarch64 routines, and the key schedule's table.

use super::{Block, COUNTERS, LANES, ROUNDS, Sliced, key_addend, key_rotations, portable};
use crate::kernels::backend::Neon;

assemble!("aarch64/papers/contest64.s");

/// For each round, what makes the next key: shifts to the left, negative shifts, and addends.
type Schedule = [[Block; 3]; ROUNDS];

static SCHEDULE: Schedule = {
    let (mut schedule, mut index) = ([[[0; 8]; 3]; ROUNDS], 0);
    while index < 8 * ROUNDS {
        let (round, j) = (index / 8, index % 8);
        let left = key_rotations(round + 1, j).0 as u8;
        schedule[round][0][j] = left;
        schedule[round][1][j] = left.wrapping_sub(8);
        schedule[round][2][j] = key_addend(round + 1)[j];
        index += 1;
    }
    schedule
};

routines! {
    fn contest64_key_stream(stream: &mut [Block; LANES], key: &Block, counters: &Sliced, schedule: &Schedule);
    fn contest64_tag_pmull(ciphertext: &[Block], blocks: usize, h: u64) -> u64;
}

pub(super) fn key_stream(_: Neon, key: &Block) -> [Block; LANES] {
    let mut stream = [[0; 8]; LANES];
    // SAFETY: the token shows that the CPU has NEON.
    unsafe { contest64_key_stream(&mut stream, key, &COUNTERS, &SCHEDULE) };
    stream
}

/// With only the 8-bit PMULL a step would take 17 products, and the portable tables are cheaper.
pub(super) fn tag(neon: Neon, h: u64, ciphertext: &[Block]) -> u64 {
    if !neon.has_pmull() {
        return portable::tag(h, ciphertext);
    }
    // SAFETY: the CPU has the 64-bit PMULL, and the count is the slice's own.
    unsafe { contest64_tag_pmull(ciphertext, ciphertext.len(), h) }
}
