//! Plain Rust, laid out so that a compiler can use whatever vectors the target has.

use core::array::from_fn;

use super::{Block, COUNTERS, LANES, ROUNDS, Sliced, next_key, reduce};

pub(super) fn key_stream(key: &Block) -> [Block; LANES] {
    let (mut state, mut key) = (COUNTERS, u64::from_le_bytes(*key));
    for round in 0..ROUNDS {
        let bytes = key.to_le_bytes();
        state = [
            mix::<1>(&state, &bytes),
            mix::<2>(&state, &bytes),
            mix::<3>(&state, &bytes),
            mix::<4>(&state, &bytes),
            mix::<5>(&state, &bytes),
            mix::<6>(&state, &bytes),
            mix::<7>(&state, &bytes),
            state[0],
        ];
        key = next_key(key, round + 1);
    }
    from_fn(|index| from_fn(|j| state[j][index]))
}

/// Byte `J - 1` of the next state of every block.
#[inline(always)]
fn mix<const J: usize>(state: &Sliced, key: &Block) -> [u8; LANES] {
    let mut row = state[J - 1];
    for (byte, next) in row.iter_mut().zip(&state[J]) {
        *byte = (key[J] ^ byte.wrapping_add(key[J] ^ next)).rotate_left(J as u32);
    }
    row
}

/// Squaring over GF(2) moves bit k to bit 2k.
fn square(word: u64) -> u64 {
    let spread = |half: u64| {
        [16, 8, 4, 2, 1]
            .into_iter()
            .fold(half, |bits, gap| (bits | bits << gap) & (u64::MAX / ((1 << gap) + 1)))
    };
    reduce(spread(word & 0xffff_ffff), spread(word >> 32))
}

/// A step of the tag, t -> (H t)^2, is linear, so it is tabulated for each four bits of t. The tag
/// involves no key, so the look-ups give nothing away.
pub(super) fn tag(h: u64, ciphertext: &[Block]) -> u64 {
    let start = square(h);
    let mut tables = [[0; 16]; 16];
    let mut first_image = start;
    for table in &mut tables {
        let times_x_to = |power: usize| reduce(first_image << power, first_image >> 1 >> (63 - power));
        for bit in 0..4 {
            let image = times_x_to(2 * bit);
            for lower in 0..1 << bit {
                table[1 << bit | lower] = table[lower] ^ image;
            }
        }
        first_image = times_x_to(8);
    }
    ciphertext.iter().fold(start, |tag, block| {
        let word = tag ^ u64::from_le_bytes(*block);
        tables
            .iter()
            .enumerate()
            .fold(0, |sum, (index, table)| sum ^ table[(word >> (4 * index)) as usize & 15])
    })
}
