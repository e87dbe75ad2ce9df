//! The contest entry's method, with no special instructions: byte slicing in 64-bit words, tables of
//! the multiples of H, and Karatsuba.

use core::array::from_fn;

use super::baseline::round_keys;
use crate::kernels::papers::contest64::{Block, NONCE, ROUNDS, add_bytes, hash_key, reduce};

fn in_every_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

fn rotate_bytes(word: u64, bits: usize) -> u64 {
    let wrapped = in_every_byte((1 << bits) - 1);
    (word << bits) & !wrapped | (word >> (8 - bits)) & wrapped
}

/// Eight blocks, with byte j of each in word j.
fn encrypt_sliced(keys: &[[u64; 8]; ROUNDS], state: [u64; 8]) -> [u64; 8] {
    keys.iter().fold(state, |state, key| {
        let mut next = [state[0]; 8];
        for j in 1..8 {
            next[j - 1] = rotate_bytes(key[j] ^ add_bytes(state[j - 1], key[j] ^ state[j]), j);
        }
        next
    })
}

pub(super) fn apply_key_stream(key: &Block, blocks: &mut [Block]) {
    let keys = round_keys(key).map(|key| key.map(in_every_byte));
    for (group, blocks) in blocks.chunks_mut(8).enumerate() {
        let mut counters = NONCE.map(in_every_byte);
        counters[0] = u64::from_le_bytes(from_fn(|index| (8 * group + index) as u8));
        let stream = encrypt_sliced(&keys, counters).map(u64::to_le_bytes);
        for (index, block) in blocks.iter_mut().enumerate() {
            *block = from_fn(|j| block[j] ^ stream[j][index]);
        }
    }
}

/// Karatsuba's three operands: the low half, the high half and their sum.
fn split(word: u64) -> [u32; 3] {
    let (low, high) = (word as u32, (word >> 32) as u32);
    [low, high, low ^ high]
}

/// Joins Karatsuba's three products, and reduces.
fn join([low, high, sums]: [u64; 3]) -> u64 {
    let middle = sums ^ low ^ high;
    reduce(low ^ middle << 32, high ^ middle >> 32)
}

/// The products of `factor` with every polynomial below `SIZE`, a power of two.
#[inline(always)]
fn multiples<const SIZE: usize>(factor: u32) -> [u64; SIZE] {
    let mut table = [0; SIZE];
    for bit in 0..SIZE.ilog2() {
        let (lower, upper) = table.split_at_mut(1 << bit);
        for (entry, lower) in upper.iter_mut().zip(lower) {
            *entry = *lower ^ u64::from(factor) << bit;
        }
    }
    table
}

/// A carry-less product, from the multiples of the other factor.
#[inline(always)]
fn product<const SIZE: usize>(multiples: &[u64; SIZE], factor: u32) -> u64 {
    let window = SIZE.ilog2();
    (0..32 / window).fold(0, |sum, digit| {
        sum ^ multiples[(factor >> (digit * window)) as usize % SIZE] << (digit * window)
    })
}

fn square(word: u64) -> u64 {
    join(split(word).map(|half| product(&multiples::<4>(half), half)))
}

pub(super) fn tag(ciphertext: &[Block]) -> Block {
    let h = hash_key(ciphertext.len());
    let tables = split(h).map(multiples::<256>);
    let tag = ciphertext.iter().fold(square(h), |tag, block| {
        let halves = split(tag ^ u64::from_le_bytes(*block));
        square(join(from_fn(|part| product(&tables[part], halves[part]))))
    });
    tag.to_le_bytes()
}
