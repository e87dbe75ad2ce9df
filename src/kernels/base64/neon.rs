//! Binding `asm/aarch64/base64.s`.

use super::alphabet::{CHARACTERS, VALUES};
use super::{Line, LineBytes, line_end};
use crate::kernels::backend::Neon;

assemble!("aarch64/base64.s");

routines! {
    fn base64_encode(bytes: &[LineBytes], lines: &mut [Line], count: usize, characters: &[u8; 64]);
    variable_time fn base64_decode(
        text: &[u8], bytes: &mut [LineBytes], count: usize, values: &[u8; 256], line_len: usize, first_of_end: usize,
    ) -> usize;
}

pub(super) fn encode(_: Neon, bytes: &[LineBytes], lines: &mut [Line]) {
    let count = bytes.len().min(lines.len());
    // SAFETY: the CPU has NEON, and both buffers hold `count` lines.
    unsafe { base64_encode(bytes, lines, count, &CHARACTERS) }
}

pub(super) fn decode<const LEN: usize>(_: Neon, lines: &[[u8; LEN]], bytes: &mut [LineBytes]) -> usize {
    let count = bytes.len().min(lines.len());
    // SAFETY: the CPU has NEON, and both buffers hold `count` lines.
    unsafe { base64_decode(lines.as_flattened(), bytes, count, &VALUES, LEN, line_end(LEN)[0].into()) }
}
