//! Polynomials from seeds (FIPS 204, section 7.3), with independent streams hashed side by side.

use super::parameters::Parameters;
use super::vectors::pack;
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job};
use crate::kernels::ml_dsa::{Poly, short, uniform};
use crate::kernels::packing::packed_len;
use crate::kernels::secret::{Wiped, WipedSlice};
use crate::schemes::streams::Streams;

/// ExpandA (algorithm 32): fills `entries` with one row of Â.
///
/// `beside` is unrelated hashing, which costs less in the company of these streams than alone.
pub(super) fn expand_row(
    backend: Backend,
    entries: &mut [Poly],
    seed: &[u8],
    row: usize,
    beside: Option<Job<'_>>,
) {
    let nonces = (0..entries.len()).map(|column| (row << 8 | column) as u16);
    let mut streams = Streams::new(backend, Function::Shake128, seed, nonces);
    streams.read_beside(entries.iter_mut().map(uniform::candidates), beside);
    for (entry, sponge) in entries.iter_mut().zip(streams.sponges()) {
        uniform::keep_residues(backend, entry, |candidate| sponge.squeeze(candidate));
    }
}

/// ExpandS (algorithm 33): writes s1 and s2 as a private key holds them.
pub(super) fn expand_shorts(parameters: &Parameters, backend: Backend, shorts: &mut [u8], seed: &[u8]) {
    let (count, width) = (parameters.columns + parameters.rows, parameters.short_width());
    // One block is enough half the time if η is 2. Two are nearly always enough if it is 4.
    let first_len = Function::Shake256.rate() * if parameters.eta == 2 { 1 } else { 2 };
    let mut blocks = WipedSlice::<u8>::zeroed(count * first_len);
    let mut streams = Streams::new(backend, Function::Shake256, seed, 0..count as u16);
    streams.read(pieces(&mut blocks, first_len));

    let mut room = Wiped::<short::Room>::zeroed();
    for (index, sponge) in streams.sponges().enumerate() {
        let first = &blocks[index * first_len..][..first_len];
        let fields = short::sample(backend, &mut room, parameters.eta, first, |more| sponge.squeeze(more));
        pack(backend, shorts, width, fields, index);
    }
}

/// ExpandMask (algorithm 34): writes y packed, as the streams give it.
pub(super) fn expand_mask(
    parameters: &Parameters,
    backend: Backend,
    mask: &mut [u8],
    seed: &[u8],
    first: u16,
) {
    let nonces = (0..parameters.columns as u16).map(|column| first + column);
    let outputs = pieces(mask, packed_len(parameters.mask_width));
    Streams::new(backend, Function::Shake256, seed, nonces).read(outputs);
}

/// Cuts `bytes` into pieces of `len`. Unlike `chunks_mut`, it never divides to count them.
fn pieces(mut bytes: &mut [u8], len: usize) -> impl Iterator<Item = &mut [u8]> {
    core::iter::from_fn(move || bytes.split_off_mut(..len))
}
