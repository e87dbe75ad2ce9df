//! The cipher a byte at a time, and its tag a bit at a time, as the contest defines them.

use crate::kernels::papers::contest64::{
    Block, KEY_CONSTANT, NONCE, ROUNDS, hash_key, key_rotations, reduce,
};

fn round_keys(key: &Block) -> [Block; ROUNDS] {
    let mut keys = [*key; ROUNDS];
    for i in 1..ROUNDS {
        for j in 0..8 {
            let (a, b) = key_rotations(i, j);
            keys[i][j] = keys[i - 1][j].rotate_left(a).wrapping_add(KEY_CONSTANT[j].rotate_left(b));
        }
    }
    keys
}

fn encrypt_block(keys: &[Block; ROUNDS], state: &mut Block) {
    for key in keys {
        let first = state[0];
        for j in 1..8 {
            state[j - 1] = (key[j] ^ state[j - 1].wrapping_add(key[j] ^ state[j])).rotate_left(j as u32);
        }
        state[7] = first;
    }
}

pub(super) fn apply_key_stream(key: &Block, blocks: &mut [Block]) {
    let keys = round_keys(key);
    for (index, block) in blocks.iter_mut().enumerate() {
        let mut counter = NONCE;
        counter[0] = index as u8;
        encrypt_block(&keys, &mut counter);
        for (byte, mask) in block.iter_mut().zip(counter) {
            *byte ^= mask;
        }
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
