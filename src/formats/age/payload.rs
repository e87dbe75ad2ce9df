//! The payload: 64 KiB chunks, each sealed under a nonce that gives its number and marks the final one.

use std::io::{IoSlice, Read, Write};

use zeroize::Zeroizing;

use super::error::{Damage, Error};
use super::pipeline::{self, Batch, Framing, Halt};
use super::primitives::{Aead, FileKey, TAG_LEN, without_traces};
use crate::formats::buffer::{Buffer, write_pieces};

pub(super) const NONCE_LEN: usize = 16;
pub(super) const CHUNK_LEN: usize = 64 << 10;
pub(super) const SEALED_LEN: usize = CHUNK_LEN + TAG_LEN;

/// The plaintext that chunks of this total length hold, if a whole payload can have that length.
pub(super) fn plaintext_len(sealed_len: u64) -> Option<u64> {
    let earlier_chunks = sealed_len.checked_sub(1)? / SEALED_LEN as u64;
    let last = (sealed_len - earlier_chunks * SEALED_LEN as u64).checked_sub(TAG_LEN as u64)?;
    (last > 0 || earlier_chunks == 0).then_some(earlier_chunks * CHUNK_LEN as u64 + last)
}

/// Boxed, so that moves leave no copies.
pub(super) struct PayloadKey(Box<Aead>);

impl PayloadKey {
    pub(super) fn new(file_key: &FileKey, nonce: &[u8; NONCE_LEN]) -> Self {
        without_traces(|| Self(Box::new(Aead::new(&file_key.derive(nonce, b"payload")))))
    }
}

fn chunk_nonce(number: u64, is_final: bool) -> [u8; 12] {
    let mut nonce = [0; 12];
    nonce[3..11].copy_from_slice(&number.to_be_bytes());
    nonce[11] = is_final.into();
    nonce
}

/// Chunks are sealed where they were read, and meet their tags only in the write, which saves a copy.
pub(super) fn seal(
    key: &PayloadKey,
    input: &mut (dyn Read + Send),
    output: &mut (dyn Write + Send),
) -> Result<(), Error> {
    let seal_batch = |batch: &mut Batch<'_>, tags: &mut Buffer| {
        // With a byte of lookahead, what is left at the end is exactly the final chunk.
        if batch.at_end {
            tags.push(key.0.seal(chunk_nonce(batch.first, true), batch.bytes).as_ref());
            return;
        }
        for (chunk, number) in batch.bytes.chunks_mut(CHUNK_LEN).zip(batch.first..) {
            tags.push(key.0.seal(chunk_nonce(number, false), chunk).as_ref());
        }
    };
    let deliver = |ciphertext: &[u8], tags: &[u8], ()| {
        let mut chunks = ciphertext.chunks(CHUNK_LEN);
        // The one chunk of an empty file is only a tag.
        let pieces = tags.chunks(TAG_LEN).flat_map(|tag| [chunks.next().unwrap_or_default(), tag]);
        write_pieces(output, &mut pieces.map(IoSlice::new).collect::<Vec<_>>()).map_err(Error::Write)
    };
    let framing = Framing { chunk_len: CHUNK_LEN, output_len: TAG_LEN, lookahead: 1 };
    let halt = Halt::default();
    pipeline::run(&mut halt.watch(input), &halt, framing, seal_batch, deliver)
}

/// What came of opening one batch.
#[derive(Default)]
struct Opened {
    had_data: bool,
    at_end: bool,
    plaintext_len: u64,
    found_final: bool,
    damage: Option<Damage>,
}

/// Writes the authentic chunks of `input`: as plaintext, or sealed again under `reseal`.
pub(super) fn open(
    key: &PayloadKey,
    reseal: Option<&PayloadKey>,
    input: &mut (dyn Read + Send),
    halt: &Halt,
    output: &mut (dyn Write + Send),
) -> Result<(), Error> {
    let (mut after, mut complete) = (0, false);
    let deliver = |_: &[u8], bytes: &[u8], opened: Opened| {
        if complete && opened.had_data {
            return Err(Error::Payload { damage: Damage::Extended, after });
        }
        write_pieces(output, &mut [IoSlice::new(bytes)]).map_err(Error::Write)?;
        after += opened.plaintext_len;
        complete |= opened.found_final;
        let damage = opened.damage.or((opened.at_end && !complete).then_some(Damage::Cut));
        damage.map_or(Ok(()), |damage| Err(Error::Payload { damage, after }))
    };
    let framing = Framing { chunk_len: SEALED_LEN, output_len: SEALED_LEN, lookahead: 0 };
    pipeline::run(input, halt, framing, |batch, buffer| open_batch(key, reseal, batch, buffer), deliver)
}

fn open_batch(
    key: &PayloadKey,
    reseal: Option<&PayloadKey>,
    batch: &Batch<'_>,
    output: &mut Buffer,
) -> Opened {
    let mut opened = Opened { had_data: !batch.bytes.is_empty(), at_end: batch.at_end, ..Opened::default() };
    for (chunk, number) in batch.bytes.chunks(SEALED_LEN).zip(batch.first..) {
        let result = if opened.found_final {
            Err(Damage::Extended)
        } else {
            open_chunk(key, reseal, chunk, number, output)
        };
        match result {
            Ok(is_final) => opened.found_final = is_final,
            Err(damage) => return Opened { damage: Some(damage), ..opened },
        }
        opened.plaintext_len += (chunk.len() - TAG_LEN) as u64;
    }
    opened
}

/// Appends one chunk to `output` if it is authentic, and returns whether it is the final one.
fn open_chunk(
    key: &PayloadKey,
    reseal: Option<&PayloadKey>,
    chunk: &[u8],
    number: u64,
    output: &mut Buffer,
) -> Result<bool, Damage> {
    let (ciphertext, tag) = chunk.split_last_chunk().ok_or(Damage::Cut)?;
    // A full chunk may be final too. Trying both spares a slow pipe the wait for the next byte.
    let guesses: &[bool] = if chunk.len() == SEALED_LEN { &[false, true] } else { &[true] };
    let start = output.as_slice().len();
    for &is_final in guesses {
        let nonce = chunk_nonce(number, is_final);
        let plaintext = output.push(ciphertext);
        if key.0.open(nonce, plaintext, tag) {
            if plaintext.is_empty() && number > 0 {
                return Err(Damage::EmptyFinalChunk);
            }
            if let Some(new_key) = reseal {
                let tag = new_key.0.seal(nonce, plaintext);
                output.push(tag.as_ref());
            }
            return Ok(is_final);
        }
        output.set_len(start);
    }
    Err(diagnose(key, chunk, number))
}

/// Works out why a chunk failed, for the message only: nothing found here is released.
fn diagnose(key: &PayloadKey, chunk: &[u8], number: u64) -> Damage {
    const REPLACEMENT_CHARACTER: &[u8] = "\u{fffd}".as_bytes();
    if chunk.windows(3).filter(|&window| window == REPLACEMENT_CHARACTER).count() > 3 {
        return Damage::DecodedAsText;
    }
    // Only appended bytes leave the data whole, which is worth telling. Each guess at the true length
    // costs a pass over the chunk, so only what tools append is tried: a line end, or zeros.
    let unpadded = chunk.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    let lengths = (chunk.len() - 2..chunk.len()).chain(unpadded..unpadded + 3);
    let mut scratch = Zeroizing::new(Vec::with_capacity(chunk.len()));
    let is_final_chunk = |length: usize| {
        chunk[..length].split_last_chunk().is_some_and(|(ciphertext, tag)| {
            scratch.clear();
            scratch.extend_from_slice(ciphertext);
            key.0.open(chunk_nonce(number, true), &mut scratch, tag)
        })
    };
    if lengths.filter(|&length| length < chunk.len()).any(is_final_chunk) {
        Damage::Extended
    } else if chunk.len() == SEALED_LEN {
        Damage::Altered
    } else {
        Damage::CutOrAltered
    }
}
