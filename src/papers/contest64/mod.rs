//! The counter-mode cipher of the 2024 Korean cryptanalysis contest. It protects nothing.

mod baseline;

use alloc::vec::Vec;

use super::Paper;
use crate::kernels::Backend;
use crate::kernels::papers::contest64::{Block, MAX_BLOCKS};

pub(super) static PAPER: Paper = Paper { name: "contest64", summary: "", comparisons: &[] };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Error {
    /// The message is not 0 to 31 whole blocks of 8 bytes, or the tag is missing.
    Length,
    /// The tag is not that of the ciphertext.
    Tag,
}

/// Returns the ciphertext followed by the tag.
pub(crate) fn encrypt(_backend: Backend, key: &[u8; 8], input: &[u8]) -> Result<Vec<u8>, Error> {
    let mut blocks = message_blocks(input)?.to_vec();
    baseline::apply_key_stream(key, &mut blocks);
    blocks.push(baseline::tag(&blocks));
    Ok(blocks.into_flattened())
}

/// Checks the tag that ends `input`, and returns the message.
pub(crate) fn decrypt(_backend: Backend, key: &[u8; 8], input: &[u8]) -> Result<Vec<u8>, Error> {
    let (ciphertext, tag) = input.split_last_chunk().ok_or(Error::Length)?;
    let mut blocks = message_blocks(ciphertext)?.to_vec();
    // The tag does not depend on the key, so the comparison has nothing to hide.
    if baseline::tag(&blocks) != *tag {
        return Err(Error::Tag);
    }
    baseline::apply_key_stream(key, &mut blocks);
    Ok(blocks.into_flattened())
}

fn message_blocks(bytes: &[u8]) -> Result<&[Block], Error> {
    match bytes.as_chunks() {
        (blocks, []) if blocks.len() <= MAX_BLOCKS => Ok(blocks),
        _ => Err(Error::Length),
    }
}

#[test]
fn short_message_matches_its_known_answer() {
    let sealed = encrypt(Backend::PORTABLE, &[0, 1, 2, 3, 4, 5, 6, 7], &Vec::from_iter(0..16)).unwrap();
    assert_eq!(hex::encode(sealed), "85c4122414bc0ffeb98a66a8de974985f1fd4edc4a4fbf10");
}
