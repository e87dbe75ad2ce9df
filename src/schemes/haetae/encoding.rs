//! The bytes of a signature: the challenge, the low bytes of the response, the lengths of two
//! compressed streams, those streams (the rest of the response, and the hints), and zeros.

use super::params::{MAX_ROWS, Params};
use super::rans::{BUFFER_LEN, Decoder};
use crate::Error;
use crate::kernels::haetae::{Bits, N, Poly};

/// Where the two length bytes stand.
fn lengths_offset(params: &Params) -> usize {
    size_of::<Bits>() + params.columns * N
}

/// Fails, leaving `signature` as it was, if the values do not fit.
pub(super) fn encode(
    params: &Params,
    signature: &mut [u8],
    challenge: &Bits,
    response: &[Poly],
    hints: &[Poly],
) -> Option<()> {
    let (response, hints) = (response.as_flattened(), hints.as_flattened());
    let [response_buffer, hint_buffer] = &mut [[0; BUFFER_LEN]; 2];
    let response_stream =
        params.response_code.encode(response.iter().map(|x| (x + 128) >> 8), response_buffer)?;
    let hint_stream = params.hint_code.encode(hints.iter().copied(), hint_buffer)?;
    let excess = |stream: &[u8], least_len| u8::try_from(stream.len().checked_sub(least_len)?).ok();
    let lengths = [
        excess(response_stream, params.response_code.least_len)?,
        excess(hint_stream, params.hint_code.least_len)?,
    ];

    let (fixed, rest) = signature.split_at_mut(lengths_offset(params));
    let (used, padding) =
        rest.split_at_mut_checked(lengths.len() + response_stream.len() + hint_stream.len())?;
    let (challenge_room, low_bytes) = fixed.split_at_mut(challenge.len());
    challenge_room.copy_from_slice(challenge);
    low_bytes.iter_mut().zip(response).for_each(|(byte, &x)| *byte = x as u8);
    let (lengths_room, streams) = used.split_at_mut(lengths.len());
    lengths_room.copy_from_slice(&lengths);
    streams[..response_stream.len()].copy_from_slice(response_stream);
    streams[response_stream.len()..].copy_from_slice(hint_stream);
    padding.fill(0);
    Some(())
}

/// Writes the response and the hints, and returns the challenge. Accepts only what `encode` writes.
pub(super) fn decode(
    params: &Params,
    response: &mut [Poly],
    hints: &mut [[i8; N]; MAX_ROWS],
    signature: &[u8],
) -> Result<Bits, Error> {
    let (fixed, rest) = signature.split_at(lengths_offset(params));
    let (challenge, low_bytes) = fixed.split_at(size_of::<Bits>());
    let (lengths, room) = rest.split_at(2);
    let response_len = params.response_code.least_len + usize::from(lengths[0]);
    let hint_len = params.hint_code.least_len + usize::from(lengths[1]);
    let (streams, padding) = room
        .split_at_checked(response_len + hint_len)
        .ok_or(Error::MalformedSignature("its compressed parts are declared longer than it is"))?;

    let [response_buffer, hint_buffer] = &mut [[0; BUFFER_LEN]; 2];
    let mut response_decoder = Decoder::new(&params.response_code, &streams[..response_len], response_buffer);
    let mut hint_decoder = Decoder::new(&params.hint_code, &streams[response_len..], hint_buffer);
    let mut high = [0; N];
    for (index, (poly, low)) in response.iter_mut().zip(low_bytes.as_chunks::<N>().0).enumerate() {
        // Each symbol waits for the one before it, so two streams together take little longer than one.
        match hints[..params.rows].get_mut(index) {
            Some(hints) => {
                (0..N).for_each(|j| (high[j], hints[j]) = (response_decoder.next(), hint_decoder.next()))
            }
            None => high.fill_with(|| response_decoder.next()),
        }
        (0..N).for_each(|j| poly[j] = 256 * i32::from(high[j]) + i32::from(low[j] as i8));
    }
    response_decoder.finish()?;
    hint_decoder.finish()?;
    if padding.iter().any(|&byte| byte != 0) {
        return Err(Error::MalformedSignature("its padding is not zero"));
    }
    Ok(core::array::from_fn(|index| challenge[index]))
}
