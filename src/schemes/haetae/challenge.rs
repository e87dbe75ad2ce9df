//! The challenge: a polynomial with coefficients 0 and 1, hashed from the commitment and the message.

use super::bits;
use super::params::{ChallengeSet, MAX_ROWS, Params};
use crate::kernels::Backend;
use crate::kernels::haetae::{Bits, N, Poly};
use crate::kernels::keccak::{Function, Sponge};
use crate::kernels::secret::{Wiped, declassify};

/// The room for one polynomial of high parts. Those of 8 bits leave the end of it zero.
const HIGH_LEN: usize = 9 * N / 8;

/// How much of the message's digest is hashed.
const DIGEST_LEN: usize = 32;

pub(super) fn challenge(
    params: &Params,
    backend: Backend,
    high: &[Poly],
    parity: &Poly,
    digest: &[u8; 64],
) -> Bits {
    let mut buffer = Wiped::<[u8; MAX_ROWS * HIGH_LEN + size_of::<Bits>()]>::zeroed();
    let commitment = &mut buffer[..params.rows * HIGH_LEN + size_of::<Bits>()];
    let (rooms, parity_room) = commitment.as_chunks_mut::<HIGH_LEN>();
    for (room, high) in rooms.iter_mut().zip(high) {
        match params.step.bits {
            8 => bits::pack::<9>(room, high, |x| x),
            _ => room.iter_mut().zip(high).for_each(|(byte, &x)| *byte = x as u8),
        }
    }
    bits::pack::<1>(parity_room, parity, |x| x);

    let mut sponge = Sponge::new(backend, Function::Shake256);
    sponge.absorb(commitment).absorb(&digest[..DIGEST_LEN]);
    let mut blocks = core::iter::repeat_with(|| {
        let mut block = Bits::default();
        sponge.squeeze(&mut block);
        // Public: the scheme lets this stream steer. It hashes a mask that has not yet met the secret.
        declassify(&mut block);
        block
    });
    match params.challenges {
        ChallengeSet::FixedWeight => fixed_weight(params.weight, blocks.flatten()),
        ChallengeSet::Lighter => lighter(blocks.next().unwrap_or_default()),
    }
}

/// Shuffles `weight` ones in among the zeros.
fn fixed_weight(weight: usize, stream: impl Iterator<Item = u8>) -> Bits {
    let mut challenge = Bits::default();
    let mut last = N - weight;
    for pick in stream.map(usize::from) {
        if pick <= last {
            challenge[last / 8] |= (challenge[pick / 8] >> (pick % 8) & 1) << (last % 8);
            challenge[pick / 8] |= 1 << (pick % 8);
            last += 1;
            if last == N {
                break;
            }
        }
    }
    challenge
}

/// `bits` or their complement, whichever has fewer ones or else starts with a zero.
fn lighter(bits: Bits) -> Bits {
    let weight: u32 = bits.iter().map(|byte| byte.count_ones()).sum();
    if weight + u32::from(bits[0] & 1) > N as u32 / 2 { bits.map(|byte| !byte) } else { bits }
}

/// Lists the exponents that have a one.
pub(super) fn exponents<'a>(challenge: &Bits, list: &'a mut [u8; N]) -> &'a [u8] {
    let mut count = 0;
    for (index, word) in challenge.as_chunks().0.iter().enumerate() {
        let mut word = u64::from_le_bytes(*word);
        while word != 0 {
            list[count] = (64 * index as u32 + word.trailing_zeros()) as u8;
            count += 1;
            word &= word - 1;
        }
    }
    &list[..count]
}
