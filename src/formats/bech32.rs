//! age's one-line keys: Bech32 (BIP 173) without its limit on length. Private keys take constant time.

use super::SecretBytes;
use super::digits::{Digit, mask_equal, mask_within, pack};
use crate::kernels::secret::declassified;

const ALPHABET: &[u8; 32] = b"qpzry9x8gf2tvdw0s3jn54khce6mua7l";
const CHECKSUM_DIGITS: usize = 6;

static PUBLIC_DIGITS: [Digit; 256] = {
    let (mut table, mut value) = ([Digit { value: 0, valid: 0 }; 256], 0);
    while value < ALPHABET.len() {
        table[ALPHABET[value] as usize] = Digit { value: value as u8, valid: 0xff };
        value += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AgeKey {
    XWingPublic,
    XWingPrivate,
    ClassicPublic,
    ClassicPrivate,
}

impl AgeKey {
    /// A longer prefix comes before one that it starts with.
    pub(super) const ALL: [Self; 4] =
        [Self::XWingPublic, Self::XWingPrivate, Self::ClassicPublic, Self::ClassicPrivate];

    /// All that comes before the digits.
    pub(super) fn prefix(self) -> &'static str {
        match self {
            Self::XWingPublic => "age1pq1",
            Self::XWingPrivate => "AGE-SECRET-KEY-PQ-1",
            Self::ClassicPublic => "age1",
            Self::ClassicPrivate => "AGE-SECRET-KEY-1",
        }
    }

    pub(super) fn is_private(self) -> bool {
        matches!(self, Self::XWingPrivate | Self::ClassicPrivate)
    }

    /// How many digits follow the prefix.
    pub(super) fn digit_count(self) -> usize {
        let bytes = if self == Self::XWingPublic { crate::schemes::X_WING.public_key_len() } else { 32 };
        (8 * bytes).div_ceil(5) + CHECKSUM_DIGITS
    }

    /// Private keys are written in capitals.
    fn alphabet(self) -> impl Iterator<Item = (u8, u8)> {
        let cased = move |letter: &u8| if self.is_private() { letter.to_ascii_uppercase() } else { *letter };
        ALPHABET.iter().map(cased).zip(0..)
    }

    pub(super) fn digit(self, byte: u8) -> Digit {
        if self.is_private() {
            return Digit::among(byte, self.alphabet().map(|(letter, value)| (letter, letter, value)));
        }
        // Public: it follows a recipient's prefix. There are 1,952 of these, so a table saves start-up time.
        PUBLIC_DIGITS[usize::from(declassified(byte))]
    }

    /// The key that `digit_count` digits spell, if their checksum holds.
    pub(super) fn decode(self, digits: &[u8]) -> Option<SecretBytes> {
        // Public: the remainder is 1 for every key that was copied correctly.
        let intact = declassified(self.remainder(digits) == 1);
        pack(&digits[..digits.len() - CHECKSUM_DIGITS], 5).filter(|_| intact)
    }

    /// The key as one line.
    pub(super) fn encode(self, key: &[u8]) -> SecretBytes {
        let bit = |index: usize| key.get(index >> 3).map_or(0, |byte| byte >> (7 - (index & 7)) & 1);
        let digit = |index: usize| (0..5).fold(0, |digit, place| digit << 1 | bit(5 * index + place));
        let mut digits = SecretBytes::new((0..self.digit_count()).map(digit).collect());
        let checksum = self.remainder(&digits) ^ 1;
        for (place, digit) in digits.iter_mut().rev().take(CHECKSUM_DIGITS).enumerate() {
            *digit = (checksum >> (5 * place)) as u8 & 31;
        }
        for digit in digits.iter_mut() {
            *digit = self
                .alphabet()
                .fold(0, |found, (letter, value)| found | (letter & mask_equal(*digit, value)));
        }
        super::join(&[self.prefix().as_bytes(), &digits, b"\n"])
    }

    /// BIP 173's `polymod` of the expanded prefix and the digits.
    fn remainder(self, digits: &[u8]) -> u32 {
        const GENERATOR: [u32; 5] = [0x3b6a_57b2, 0x2650_8e6d, 0x1ea1_19fa, 0x3d42_33dd, 0x2a14_62b3];
        let name = self.prefix()[..self.prefix().len() - 1].bytes().map(|letter| letter.to_ascii_lowercase());
        let expanded =
            name.clone().map(|letter| letter >> 5).chain([0]).chain(name.map(|letter| letter & 31));
        expanded.chain(digits.iter().copied()).fold(1, |remainder, digit| {
            let shifted = (remainder & 0x1ff_ffff) << 5 ^ u32::from(digit);
            GENERATOR.iter().zip(25..).fold(shifted, |next, (term, bit)| {
                let mask = mask_within((remainder >> bit) as u8 & 1, 1, 1);
                next ^ (term & u32::from_ne_bytes([mask; 4]))
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The example identity of the age specification.
    const EXAMPLE: &str = "AGE-SECRET-KEY-1GFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPQ4EGAEX\n";

    #[test]
    fn the_specifications_example_encodes_and_no_single_mistake_decodes() {
        let form = AgeKey::ClassicPrivate;
        assert_eq!(*form.encode(&[0x42; 32]), EXAMPLE.as_bytes());
        let digits: Vec<u8> =
            EXAMPLE.trim()[form.prefix().len()..].bytes().map(|byte| form.digit(byte).value).collect();
        assert_eq!(*form.decode(&digits).unwrap(), [0x42; 32]);
        for place in 0..digits.len() {
            let mut mistyped = digits.clone();
            mistyped[place] ^= 1;
            assert!(form.decode(&mistyped).is_none());
        }
    }
}
