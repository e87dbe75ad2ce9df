//! The counter-mode cipher of the 2024 Korean cryptanalysis contest. It protects nothing.

mod baseline;
mod published;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;
use core::hint::black_box;

use super::{Comparison, Contender, Paper};
use crate::kernels::Backend;
use crate::kernels::papers::contest64::{Block, MAX_BLOCKS, apply_key_stream, tag};
use crate::kernels::workload::Measure;

/// The three methods, each measured by `$measurement`.
macro_rules! contenders {
    ($measurement:ident) => {
        &[
            Contender {
                name: "baseline",
                needs: None,
                run: |backend, measure| $measurement(&BASELINE, backend, measure),
            },
            Contender {
                name: "paper",
                needs: None,
                run: |backend, measure| $measurement(&PUBLISHED, backend, measure),
            },
            Contender {
                name: "pqtool",
                needs: None,
                run: |backend, measure| $measurement(&OURS, backend, measure),
            },
        ]
    };
}

pub(super) static PAPER: Paper = Paper {
    name: "contest64",
    summary: "The 2024 contest cipher on 192 bytes, key schedule included; Xeon Gold 6130, gcc 11 -O3",
    comparisons: &[
        Comparison { subject: "encrypt", published: "3.66", contenders: contenders!(measure_whole) },
        Comparison {
            subject: "counter-mode",
            published: "3.2",
            contenders: contenders!(measure_counter_mode),
        },
        Comparison { subject: "tag", published: "3.6", contenders: contenders!(measure_tag) },
    ],
};

/// One implementation of the cipher's two halves.
struct Method {
    apply_key_stream: fn(Backend, &Block, &mut [Block]),
    tag: fn(Backend, &[Block]) -> Block,
}

const BASELINE: Method = Method {
    apply_key_stream: |_, key, blocks| baseline::apply_key_stream(key, blocks),
    tag: |_, blocks| baseline::tag(blocks),
};
const PUBLISHED: Method = Method {
    apply_key_stream: |_, key, blocks| published::apply_key_stream(key, blocks),
    tag: |_, blocks| published::tag(blocks),
};
const OURS: Method = Method { apply_key_stream, tag };

impl Method {
    /// Encrypts in place, and returns the tag.
    fn encrypt(&self, backend: Backend, key: &Block, blocks: &mut [Block]) -> Block {
        (self.apply_key_stream)(backend, key, blocks);
        (self.tag)(backend, blocks)
    }
}

const MEASURED_KEY: Block = *b"any key!";

/// 192 bytes that look random, since the baseline's tag may branch on them.
fn measured_blocks() -> [Block; 24] {
    let mut blocks = [[0; 8]; 24];
    baseline::apply_key_stream(b"message!", &mut blocks);
    blocks
}

fn measure_whole(method: &Method, backend: Backend, measure: Measure<'_>) {
    let mut blocks = measured_blocks();
    measure(&mut || {
        black_box(method.encrypt(backend, black_box(&MEASURED_KEY), black_box(&mut blocks[..])));
    });
}

fn measure_counter_mode(method: &Method, backend: Backend, measure: Measure<'_>) {
    let mut blocks = measured_blocks();
    measure(&mut || (method.apply_key_stream)(backend, black_box(&MEASURED_KEY), black_box(&mut blocks[..])));
}

fn measure_tag(method: &Method, backend: Backend, measure: Measure<'_>) {
    let blocks = measured_blocks();
    measure(&mut || {
        black_box((method.tag)(backend, black_box(&blocks[..])));
    });
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Error {
    /// The message is not 0 to 31 whole blocks of 8 bytes, or the tag is missing.
    Length,
    /// The tag is not that of the ciphertext.
    Tag,
}

/// Returns the ciphertext followed by the tag.
pub(crate) fn encrypt(backend: Backend, key: &[u8; 8], input: &[u8]) -> Result<Vec<u8>, Error> {
    let mut blocks = message_blocks(input)?.to_vec();
    let tag = OURS.encrypt(backend, key, &mut blocks);
    blocks.push(tag);
    Ok(blocks.into_flattened())
}

/// Checks the tag that ends `input`, and returns the message.
pub(crate) fn decrypt(backend: Backend, key: &[u8; 8], input: &[u8]) -> Result<Vec<u8>, Error> {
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
