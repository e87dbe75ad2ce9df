//! The cipher a byte at a time, as the contest defines it.

use core::array::from_fn;

use crate::kernels::papers::contest64::{Block, KEY_CONSTANT, NONCE, ROUNDS, hash_key};

pub(super) fn round_keys(key: &Block) -> [Block; ROUNDS] {
    let mut keys = [*key; ROUNDS];
    for i in 1..ROUNDS {
        keys[i] = from_fn(|j| {
            let (a, b) = if j % 2 == 0 { (1, 3) } else { (5, 7) };
            keys[i - 1][j].rotate_left(i as u32 + a).wrapping_add(KEY_CONSTANT[j].rotate_left(i as u32 + b))
        });
    }
    keys
}

fn encrypt_block(keys: &[Block; ROUNDS], block: Block) -> Block {
    keys.iter().fold(block, |state, key| {
        let mut next = [state[0]; 8];
        for j in 1..8 {
            next[j - 1] = (key[j] ^ state[j - 1].wrapping_add(key[j] ^ state[j])).rotate_left(j as u32);
        }
        next
    })
}

pub(super) fn apply_key_stream(key: &Block, blocks: &mut [Block]) {
    let keys = round_keys(key);
    for (index, block) in blocks.iter_mut().enumerate() {
        let mut counter = NONCE;
        counter[0] = index as u8;
        *block = xor(*block, encrypt_block(&keys, counter));
    }
}

fn xor(a: Block, b: Block) -> Block {
    from_fn(|j| a[j] ^ b[j])
}

/// Shift and add, modulo x^64 + x^9 + 1.
fn multiply(mut a: Block, b: Block) -> Block {
    let mut product = [0; 8];
    for bit in 0..64 {
        if b[bit / 8] >> (bit % 8) & 1 == 1 {
            product = xor(product, a);
        }
        let overflow = a[7] >> 7;
        a = from_fn(|j| a[j] << 1 | if j == 0 { overflow } else { a[j - 1] >> 7 });
        a[1] ^= overflow << 1;
    }
    product
}

pub(super) fn tag(blocks: &[Block]) -> Block {
    let h = hash_key(blocks.len()).to_le_bytes();
    blocks.iter().fold(multiply(h, h), |tag, block| {
        let product = multiply(h, xor(tag, *block));
        multiply(product, product)
    })
}
