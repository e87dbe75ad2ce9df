//! The contest cipher's key stream and tag. All blocks of a message go through a round together.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;
mod portable;

use crate::kernels::Backend;

pub(crate) type Block = [u8; 8];

pub(crate) const ROUNDS: usize = 80;
pub(crate) const MAX_BLOCKS: usize = 31;
pub(crate) const KEY_CONSTANT: Block = *b"cryptogr";
/// Byte 0 is replaced by the block's index.
pub(crate) const NONCE: Block = [0, 0x12, 0x34, 0x56, 0x78, 0x9a, 0xbc, 0xde];

/// The blocks that are computed at once.
const LANES: usize = 32;

/// Row j holds byte j of every block.
type Sliced = [[u8; LANES]; 8];

static COUNTERS: Sliced = {
    let (mut counters, mut j, mut index) = ([[0; LANES]; 8], 1, 0);
    while index < LANES {
        counters[0][index] = index as u8;
        index += 1;
    }
    while j < 8 {
        counters[j] = [NONCE[j]; LANES];
        j += 1;
    }
    counters
};

/// How far byte `j` of the previous key, and of the constant, is rotated to make round key `round`.
pub(crate) const fn key_rotations(round: usize, j: usize) -> (u32, u32) {
    let (key, constant) = if j.is_multiple_of(2) { (1, 3) } else { (5, 7) };
    ((round as u32 + key) % 8, (round as u32 + constant) % 8)
}

/// What is added to the rotated key to make round key `round`.
const fn key_addend(round: usize) -> Block {
    let (mut addend, mut j) = (KEY_CONSTANT, 0);
    while j < 8 {
        addend[j] = addend[j].rotate_left(key_rotations(round, j).1);
        j += 1;
    }
    addend
}

/// A rotation of each byte of a word, by one amount for even bytes and another for odd ones.
#[inline(always)]
fn rotate_alternate_bytes(word: u64, even: u32, odd: u32) -> u64 {
    const EVEN: u64 = 0x00ff_00ff_00ff_00ff;
    // A byte beside a copy of itself is rotated by a plain shift.
    let (even_bytes, odd_bytes) = (word & EVEN, word & !EVEN);
    ((even_bytes | even_bytes << 8) >> (8 - even)) & EVEN | ((odd_bytes | odd_bytes >> 8) << odd) & !EVEN
}

/// Round key `round`, from the one before it.
#[inline(always)]
pub(crate) fn next_key(key: u64, round: usize) -> u64 {
    const ADDENDS: [u64; 8] = {
        let (mut addends, mut round) = ([0; 8], 0);
        while round < 8 {
            addends[round] = u64::from_le_bytes(key_addend(round));
            round += 1;
        }
        addends
    };
    let rotated = rotate_alternate_bytes(key, key_rotations(round, 0).0, key_rotations(round, 1).0);
    add_bytes(rotated, ADDENDS[round % 8])
}

/// H, which depends only on the number of blocks.
pub(crate) fn hash_key(blocks: usize) -> u64 {
    let (n, [_, n1, n2, n3, n4, n5, n6, n7]) = (blocks as u8, NONCE);
    u64::from_le_bytes([n, n ^ n1, n & n2, n | n3, n ^ n4, n & n5, n | n6, n ^ n7])
}

/// Adds each byte of two words, with no carry from one byte to the next.
#[inline(always)]
pub(crate) fn add_bytes(a: u64, b: u64) -> u64 {
    const TOP_BITS: u64 = 0x8080_8080_8080_8080;
    ((a & !TOP_BITS) + (b & !TOP_BITS)) ^ ((a ^ b) & TOP_BITS)
}

/// `low + high x^64` modulo x^64 + x^9 + 1.
#[inline(always)]
pub(crate) fn reduce(low: u64, high: u64) -> u64 {
    let high = high ^ (high >> 55);
    low ^ high ^ (high << 9)
}

/// Encrypts or decrypts up to [`MAX_BLOCKS`] blocks.
pub(crate) fn apply_key_stream(backend: Backend, key: &Block, blocks: &mut [Block]) {
    assert!(blocks.len() <= MAX_BLOCKS);
    let stream = dispatch!(backend, key_stream(key));
    for (byte, mask) in blocks.as_flattened_mut().iter_mut().zip(stream.as_flattened()) {
        *byte ^= mask;
    }
}

pub(crate) fn tag(backend: Backend, ciphertext: &[Block]) -> Block {
    let h = hash_key(ciphertext.len());
    dispatch!(backend, tag(h, ciphertext)).to_le_bytes()
}
