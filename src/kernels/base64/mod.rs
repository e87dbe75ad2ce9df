//! Base64 (RFC 4648), whole lines of armor at a time.
//!
//! This is for public data only: the time depends on the bytes. Secrets go through `base64ct`.

mod alphabet;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod workloads;

#[cfg(feature = "cli")]
pub(super) use workloads::WORKLOADS;

use super::Backend;

pub(crate) const COLUMNS: usize = 64;
pub(crate) const BYTES_PER_LINE: usize = 48;

/// What one line holds.
pub(crate) type LineBytes = [u8; BYTES_PER_LINE];
/// A line with its LF.
pub(crate) type Line = [u8; COLUMNS + 1];

/// Writes one of `lines` for each of `bytes`.
pub(crate) fn encode_lines(backend: Backend, bytes: &[LineBytes], lines: &mut [Line]) {
    assert_eq!(bytes.len(), lines.len());
    dispatch!(backend, encode(bytes, lines));
}

/// Decodes the lines at the front of `text` that are full, unpadded and end as the first does, in LF or CRLF.
///
/// It stops before anything else, or when `bytes` is full. Returns the number of lines, and their length in `text`.
pub(crate) fn decode_lines(backend: Backend, text: &[u8], bytes: &mut [LineBytes]) -> (usize, usize) {
    fn ending_in<const LEN: usize>(backend: Backend, text: &[u8], bytes: &mut [LineBytes]) -> (usize, usize) {
        let lines = text.as_chunks::<LEN>().0;
        let most = lines.len().min(bytes.len());
        let count = dispatch!(backend, decode::<LEN>(&lines[..most], &mut bytes[..most]));
        (count, count * LEN)
    }
    match text.get(COLUMNS) {
        Some(b'\r') => ending_in::<{ COLUMNS + 2 }>(backend, text, bytes),
        _ => ending_in::<{ COLUMNS + 1 }>(backend, text, bytes),
    }
}

/// The end of a full line of `length` bytes.
const fn line_end(length: usize) -> &'static [u8] {
    if length == COLUMNS + 2 { b"\r\n" } else { b"\n" }
}
