//! The portable twin: a table look-up for each character.

use super::alphabet::{CHARACTERS, VALID, VALUES};
use super::{COLUMNS, Line, LineBytes, line_end};

pub(super) fn encode(bytes: &[LineBytes], lines: &mut [Line]) {
    for (bytes, line) in bytes.iter().zip(lines) {
        for (&[a, b, c], characters) in bytes.as_chunks().0.iter().zip(line.as_chunks_mut().0) {
            let group = u32::from_be_bytes([0, a, b, c]) as usize;
            *characters = [18, 12, 6, 0].map(|shift| CHARACTERS[(group >> shift) & 63]);
        }
        line[COLUMNS] = b'\n';
    }
}

pub(super) fn decode<const LEN: usize>(lines: &[[u8; LEN]], bytes: &mut [LineBytes]) -> usize {
    for (count, (line, bytes)) in lines.iter().zip(bytes).enumerate() {
        let mut valid = VALID;
        for (characters, bytes) in line.as_chunks::<4>().0.iter().zip(bytes.as_chunks_mut().0) {
            let [a, b, c, d] = characters.map(|character| VALUES[usize::from(character)]);
            valid &= a & b & c & d;
            *bytes = [a << 2 | (b >> 4) & 3, b << 4 | (c >> 2) & 15, c << 6 | d & 63];
        }
        if valid == 0 || line[COLUMNS..] != *line_end(LEN) {
            return count;
        }
    }
    lines.len()
}
