//! KT256 (RFC 9861), with an empty customisation string and 64 bytes of output.
//!
//! The message is cut into chunks. All but the first are leaves, which are hashed independently: side by side in
//! [`chaining_values`], and on as many threads as the caller likes. [`root`] then joins them.

use core::array::from_fn;

use super::permutation::{Block, absorb_blocks, permute_rounds, width};
use super::sponge::{Sponge, TURBO_ROUNDS};
use crate::kernels::Backend;

pub(crate) const CHUNK_LEN: usize = 8192;

/// The hash of a message, or the chaining value of a leaf.
pub(crate) type Digest = [u8; 64];

type Chunk = [u8; CHUNK_LEN];

// The domain separation bytes.
const SINGLE_NODE: u8 = 0x07;
const LEAF: u8 = 0x0b;
const FINAL_NODE: u8 = 0x06;

/// What follows every message: the encoded length of the empty customisation string.
const NO_CUSTOMISATION: [u8; 1] = [0];

/// Hashes `message` on this thread.
#[cfg(test)]
pub(crate) fn hash(backend: Backend, message: &[u8]) -> Digest {
    let (first, rest) = message.split_at(message.len().min(CHUNK_LEN));
    let (leaves, tail) = rest.as_chunks::<CHUNK_LEN>();
    let mut values = vec![[0; 64]; leaves.len()];
    chaining_values(backend, leaves.as_flattened(), &mut values);
    root(backend, first, &values, tail)
}

/// Hashes whole chunks as leaves, one for each of `values`. A multiple of 12 fills every CPU's lanes.
pub(crate) fn chaining_values(backend: Backend, chunks: &[u8], values: &mut [Digest]) {
    assert_eq!(chunks.len(), values.len() * CHUNK_LEN, "each value needs one whole chunk");
    let (mut chunks, mut values) = (chunks.as_chunks().0, values);
    while !values.is_empty() {
        let count = values.len().min(width(backend));
        match count {
            1 => leaves::<1>(backend, chunks, values),
            2 => leaves::<2>(backend, chunks, values),
            3 => leaves::<3>(backend, chunks, values),
            _ => leaves::<4>(backend, chunks, values),
        }
        (chunks, values) = (&chunks[count..], &mut values[count..]);
    }
}

/// Hashes the first `N` chunks side by side.
fn leaves<const N: usize>(backend: Backend, chunks: &[Chunk], values: &mut [Digest]) {
    let parts: [(&[Block], &[u8]); N] = from_fn(|i| chunks[i].as_chunks());
    let mut sponges: [_; N] = from_fn(|_| Sponge::turbo_shake256(backend, LEAF));
    let states = sponges.each_mut().map(Sponge::next_block);
    absorb_blocks::<TURBO_ROUNDS, N>(backend, states, parts.map(|(blocks, _)| blocks));
    for (sponge, (_, rest)) in sponges.iter_mut().zip(parts) {
        sponge.absorb(rest).pad();
    }
    permute_rounds::<TURBO_ROUNDS, N>(backend, sponges.each_mut().map(Sponge::next_block));
    for (sponge, value) in sponges.iter_mut().zip(values) {
        sponge.squeeze(value);
    }
}

/// The hash of a message from its first chunk, the chaining values of the whole chunks after that, and
/// the `tail` that is left, which is less than a chunk. A message shorter than a chunk is all in `first`.
pub(crate) fn root(backend: Backend, first: &[u8], values: &[Digest], tail: &[u8]) -> Digest {
    if first.len() < CHUNK_LEN {
        assert!(values.is_empty() && tail.is_empty(), "nothing can follow a short first chunk");
        return turbo_shake(backend, SINGLE_NODE, &[first, &NO_CUSTOMISATION]);
    }
    assert!(first.len() == CHUNK_LEN && tail.len() < CHUNK_LEN, "the message is cut at the wrong places");
    let last_value = turbo_shake(backend, LEAF, &[tail, &NO_CUSTOMISATION]);
    let leaves = values.len() as u64 + 1;
    let count = &leaves.to_be_bytes()[leaves.leading_zeros() as usize / 8..];
    let (after_first, end) = ([3, 0, 0, 0, 0, 0, 0, 0], [count.len() as u8, 0xff, 0xff]);
    turbo_shake(backend, FINAL_NODE, &[first, &after_first, values.as_flattened(), &last_value, count, &end])
}

fn turbo_shake(backend: Backend, domain: u8, parts: &[&[u8]]) -> Digest {
    let (mut sponge, mut digest) = (Sponge::turbo_shake256(backend, domain), [0; 64]);
    for part in parts {
        sponge.absorb(part);
    }
    sponge.squeeze(&mut digest);
    digest
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pattern(length: usize) -> Vec<u8> {
        (0..length).map(|i| (i % 251) as u8).collect()
    }

    /// All but the last are RFC 9861's. The last counts its leaves in two bytes.
    #[test]
    fn known_answers_hold() {
        for (length, start) in [
            (0, "b23d2e9cea9f4904"),
            (8191, "3081434d93a4108d"),
            (8192, "c6ee8e2ad3200c01"),
            (83_521, "b06275d284cd1cf2"),
            (4 << 20, "2f7ac7cc6f0f26ef"),
        ] {
            let message = pattern(length);
            for backend in Backend::variants() {
                assert_eq!(
                    hex::encode(&hash(backend, &message)[..8]),
                    start,
                    "{length} bytes on {backend:?}"
                );
            }
        }
    }

    #[test]
    fn any_number_of_leaves_equals_one_at_a_time() {
        let chunks = pattern(9 * CHUNK_LEN);
        let wanted: Vec<_> =
            chunks.chunks(CHUNK_LEN).map(|chunk| turbo_shake(Backend::PORTABLE, LEAF, &[chunk])).collect();
        for backend in Backend::variants() {
            for count in 0..=wanted.len() {
                let mut values = vec![[0; 64]; count];
                chaining_values(backend, &chunks[..count * CHUNK_LEN], &mut values);
                assert_eq!(values, wanted[..count], "{count} leaves on {backend:?}");
            }
        }
    }
}
