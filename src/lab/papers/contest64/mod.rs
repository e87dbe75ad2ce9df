//! The counter-mode cipher of the 2024 Korean cryptanalysis contest. It protects nothing.

mod baseline;
#[cfg(any(feature = "cli", test))]
mod message;
mod published;
#[cfg(test)]
mod tests;

use core::hint::black_box;

#[cfg(any(feature = "cli", test))]
pub use self::message::{Error, decrypt, encrypt};
use super::{Comparison, Paper, anywhere};
use crate::kernels::Backend;
use crate::kernels::papers::contest64::{Block, apply_key_stream, tag};
use crate::kernels::workload::Measure;

/// The three methods, each measured by `$measurement`.
macro_rules! contenders {
    ($measurement:ident) => {
        &[
            anywhere("baseline", |backend, measure| $measurement(&BASELINE, backend, measure)),
            anywhere("paper", |backend, measure| $measurement(&PUBLISHED, backend, measure)),
            anywhere("pqtool", |backend, measure| $measurement(&OURS, backend, measure)),
        ]
    };
}

pub(super) static PAPER: Paper = Paper {
    name: "contest64",
    summary: "The 2024 contest cipher, 192 bytes with key schedule; Xeon Gold 6130, gcc -O3",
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

/// 192 bytes that look random, since the baseline's tag tests each bit.
fn measured_blocks() -> [Block; 24] {
    let mut blocks = [[0; 8]; 24];
    baseline::apply_key_stream(b"message!", &mut blocks);
    blocks
}

fn measure_whole(method: &Method, backend: Backend, measure: Measure<'_>) {
    let message = measured_blocks();
    measure(&mut || {
        let mut blocks = message;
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
