//! The cipher a byte at a time, and its tag a bit at a time, as the contest defines them.

use core::array::from_fn;

use crate::kernels::papers::contest64::{
    Block, KEY_CONSTANT, NONCE, ROUNDS, hash_key, key_rotations, reduce,
};

pub(super) fn round_keys(key: &Block) -> [Block; ROUNDS] {
    let mut keys = [*key; ROUNDS];
    for i in 1..ROUNDS {
        keys[i] = from_fn(|j| {
            let (a, b) = key_rotations(i, j);
            keys[i - 1][j].rotate_left(a).wrapping_add(KEY_CONSTANT[j].rotate_left(b))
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
        let stream = encrypt_block(&keys, counter);
        *block = from_fn(|j| block[j] ^ stream[j]);
    }
}

/// Shift and add.
fn multiply(a: u64, b: u64) -> u64 {
    let (mut low, mut high) = (0, 0);
    for bit in 0..64 {
        if a >> bit & 1 == 1 {
            low ^= b << bit;
            high ^= b >> 1 >> (63 - bit);
        }
    }
    reduce(low, high)
}

pub(super) fn tag(ciphertext: &[Block]) -> Block {
    let h = hash_key(ciphertext.len());
    let tag = ciphertext.iter().fold(multiply(h, h), |tag, block| {
        let product = multiply(h, tag ^ u64::from_le_bytes(*block));
        multiply(product, product)
    });
    tag.to_le_bytes()
}
