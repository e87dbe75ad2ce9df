//! How message bits ride on the top of coefficients.

use crate::kernels::Backend;
use crate::kernels::packing::{pack, pack_rounded, packed_len, unpack};
use crate::kernels::ring::Poly;
use crate::kernels::secret::Wiped;

/// Room for a message of either encoding.
pub(super) type Message = [u8; packed_len(1)];

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    /// Each of 256 bits has one coefficient.
    Single,
    /// TiMER's D2 code, for q = 1024 and p = 256: bit n of 128 has coefficients n and n + 128.
    Double,
}

impl Encoding {
    pub(super) fn message_len(self) -> usize {
        match self {
            Self::Single => 32,
            Self::Double => 16,
        }
    }

    /// Adds the message to a polynomial modulo 2^`width`.
    pub(super) fn add(self, backend: Backend, width: usize, message: &[u8], poly: &mut Poly) {
        let mut bits = Wiped::<Poly>::zeroed();
        let one = match self {
            Self::Single => {
                unpack(backend, 1, message, &mut bits);
                1 << (width - 1)
            }
            Self::Double => {
                let mut twice = Wiped::<[[u8; 16]; 2]>::zeroed();
                twice.iter_mut().for_each(|half| half.copy_from_slice(message));
                unpack(backend, 1, twice.as_flattened(), &mut bits);
                // One less than q/2, as the scheme defines it.
                511
            }
        };
        for (value, bit) in poly.iter_mut().zip(bits.iter()) {
            *value = value.wrapping_add(bit.wrapping_neg() & one);
        }
    }

    /// Reads the message from a noisy polynomial modulo 2^`width`, which it may overwrite.
    pub(super) fn decode(self, backend: Backend, width: usize, poly: &mut Poly, message: &mut Message) {
        match self {
            Self::Single => pack_rounded(backend, 1, poly, 1 << (width - 2), width - 1, message),
            Self::Double => {
                let (low, high) = poly.split_at_mut(128);
                for (low, high) in low.iter_mut().zip(high) {
                    *low = decode_pair(*low, *high);
                }
                pack(backend, 1, poly, message);
            }
        }
    }
}

/// 1 if the distances from 128 add up to less than 128, or to 128 with both values below it.
fn decode_pair(first: u16, second: u16) -> u16 {
    let distance = |value: u16| {
        let difference = (value & 0xff) as i16 - 128;
        let sign = difference >> 15;
        ((difference ^ sign) - sign) as u16
    };
    let both_below = (!(first | second) >> 7) & 1;
    (distance(first) + distance(second)).wrapping_sub(128 + both_below) >> 15
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pair_decodes_as_defined() {
        for (first, second) in (0..256u16).flat_map(|first| (0..256u16).map(move |second| (first, second))) {
            let distance = first.abs_diff(128) + second.abs_diff(128);
            let expected = distance < 128 || (distance == 128 && first < 128 && second < 128);
            assert_eq!(decode_pair(first + 0x700, second + 0x300), u16::from(expected), "{first}, {second}");
        }
    }
}
