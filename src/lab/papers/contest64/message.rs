//! Whole messages, as the `contest64` command reads and writes them.

use alloc::vec::Vec;

use super::OURS;
use crate::kernels::Backend;
use crate::kernels::papers::contest64::{Block, MAX_BLOCKS, apply_key_stream, tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The message is not 0 to 31 whole blocks of 8 bytes, or the tag is missing.
    Length,
    /// The tag is not that of the ciphertext.
    Tag,
}

/// Returns the ciphertext followed by the tag.
pub fn encrypt(backend: Backend, key: &[u8; 8], input: &[u8]) -> Result<Vec<u8>, Error> {
    let mut blocks = message_blocks(input)?.to_vec();
    let tag = OURS.encrypt(backend, key, &mut blocks);
    blocks.push(tag);
    Ok(blocks.into_flattened())
}

/// Checks the tag that ends `input`, and returns the message.
pub fn decrypt(backend: Backend, key: &[u8; 8], input: &[u8]) -> Result<Vec<u8>, Error> {
    let (ciphertext, given) = input.split_last_chunk().ok_or(Error::Length)?;
    let mut blocks = message_blocks(ciphertext)?.to_vec();
    // The tag does not depend on the key, so the comparison has nothing to hide.
    if tag(backend, &blocks) != *given {
        return Err(Error::Tag);
    }
    apply_key_stream(backend, key, &mut blocks);
    Ok(blocks.into_flattened())
}

fn message_blocks(bytes: &[u8]) -> Result<&[Block], Error> {
    match bytes.as_chunks() {
        (blocks, []) if blocks.len() <= MAX_BLOCKS => Ok(blocks),
        _ => Err(Error::Length),
    }
}
