//! The contest entry's method, with no special instructions: byte slicing in 64-bit words, tables of
//! the multiples of H, and Karatsuba.

use core::array::from_fn;

use crate::kernels::papers::contest64::{Block, NONCE, ROUNDS, add_bytes, hash_key, next_key, reduce};

fn in_every_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

fn rotate_bytes(word: u64, bits: usize) -> u64 {
    let wrapped = in_every_byte((1 << bits) - 1);
    (word << bits) & !wrapped | (word >> (8 - bits)) & wrapped
}

/// Byte j of each group of eight blocks is one word of `state[j]`. The groups share each round key.
fn apply_to_groups<const GROUPS: usize>(key: &Block, blocks: &mut [Block]) {
    let mut state = NONCE.map(|byte| [in_every_byte(byte); GROUPS]);
    state[0] = from_fn(|group| u64::from_le_bytes(from_fn(|index| (8 * group + index) as u8)));
    let mut key = u64::from_le_bytes(*key);
    for round in 0..ROUNDS {
        let first = state[0];
        for j in 1..8 {
            let key = in_every_byte(key.to_le_bytes()[j]);
            let (current, next) = (state[j - 1], state[j]);
            state[j - 1] =
                from_fn(|group| rotate_bytes(key ^ add_bytes(current[group], key ^ next[group]), j));
        }
        state[7] = first;
        key = next_key(key, round + 1);
    }
    let stream = state.map(|row| row.map(u64::to_le_bytes));
    for (index, block) in blocks.iter_mut().enumerate() {
        for (byte, row) in block.iter_mut().zip(&stream) {
            *byte ^= row.as_flattened()[index];
        }
    }
}

pub(super) fn apply_key_stream(key: &Block, blocks: &mut [Block]) {
    match blocks.len() {
        0..=8 => apply_to_groups::<1>(key, blocks),
        9..=16 => apply_to_groups::<2>(key, blocks),
        17..=24 => apply_to_groups::<3>(key, blocks),
        _ => apply_to_groups::<4>(key, blocks),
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

/// For each of Karatsuba's operands, its products with every polynomial below `SIZE`, a power of two.
type Multiples<const SIZE: usize> = [[u64; SIZE]; 3];

#[inline(always)]
fn tabulate<const SIZE: usize>(tables: &mut Multiples<SIZE>, factor: u64) {
    for (table, operand) in tables.iter_mut().zip(split(factor)) {
        for bit in 0..SIZE.ilog2() {
            let (lower, upper) = table.split_at_mut(1 << bit);
            for (entry, lower) in upper.iter_mut().zip(lower) {
                *entry = *lower ^ u64::from(operand) << bit;
            }
        }
    }
}

/// Multiplies by the factor that was tabulated.
#[inline(always)]
fn multiply<const SIZE: usize>(tables: &Multiples<SIZE>, word: u64) -> u64 {
    let (window, operands) = (SIZE.ilog2(), split(word));
    let mut products = [0; 3];
    for digit in (0..32 / window).rev() {
        for ((product, table), operand) in products.iter_mut().zip(tables).zip(operands) {
            *product = *product << window ^ table[(operand >> (digit * window)) as usize % SIZE];
        }
    }
    join(products)
}

fn square(word: u64) -> u64 {
    let mut tables = [[0; 4]; 3];
    tabulate(&mut tables, word);
    multiply(&tables, word)
}

pub(super) fn tag(ciphertext: &[Block]) -> Block {
    let h = hash_key(ciphertext.len());
    let mut tables = [[0; 256]; 3];
    tabulate(&mut tables, h);
    let step = |tag, block: &Block| square(multiply(&tables, tag ^ u64::from_le_bytes(*block)));
    ciphertext.iter().fold(square(h), step).to_le_bytes()
}
