//! age's one-line keys: Bech32 (BIP 173) without its limit on length.
//!
//! Public keys go through the `bech32` crate. That looks digits up in tables, so private keys have code of our own.

use std::ops::RangeInclusive;

use bech32::primitives::decode::CheckedHrpstring;
use bech32::{Bech32, Checksum, Hrp};

use super::SecretBytes;
use super::digits::{Digit, all, mask_equal, mask_within, pack};
use crate::kernels::secret::{declassified, declassify};

const ALPHABET: &[u8; 32] = b"qpzry9x8gf2tvdw0s3jn54khce6mua7l";
const CHECKSUM_DIGITS: usize = 6;

enum Unlimited {}

impl Checksum for Unlimited {
    type MidstateRepr = u32;
    type CorrectionField = <Bech32 as Checksum>::CorrectionField;
    const ROOT_GENERATOR: Self::CorrectionField = Bech32::ROOT_GENERATOR;
    const ROOT_EXPONENTS: RangeInclusive<usize> = Bech32::ROOT_EXPONENTS;
    const CODE_LENGTH: usize = usize::MAX;
    const CHECKSUM_LENGTH: usize = CHECKSUM_DIGITS;
    const GENERATOR_SH: [u32; 5] = Bech32::GENERATOR_SH;
    const TARGET_RESIDUE: u32 = Bech32::TARGET_RESIDUE;
}

/// How many digits spell this many bytes and their checksum.
pub(super) fn digit_count(bytes: usize) -> usize {
    (8 * bytes).div_ceil(5) + CHECKSUM_DIGITS
}

/// The kinds of key, each with a prefix of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AgeKey {
    XWingPublic,
    XWingPrivate,
    PluginPublic,
    PluginPrivate,
    ClassicPublic,
    ClassicPrivate,
}

impl AgeKey {
    /// A longer prefix comes before one that it starts with.
    pub(super) const ALL: [Self; 6] = [
        Self::XWingPublic,
        Self::XWingPrivate,
        Self::PluginPublic,
        Self::PluginPrivate,
        Self::ClassicPublic,
        Self::ClassicPrivate,
    ];

    /// All that comes before the digits.
    pub(super) fn text(self) -> &'static str {
        match self {
            Self::XWingPublic => "age1pq1",
            Self::XWingPrivate => "AGE-SECRET-KEY-PQ-1",
            Self::PluginPublic => "age1pqtool1",
            Self::PluginPrivate => "AGE-PLUGIN-PQTOOL-1",
            Self::ClassicPublic => "age1",
            Self::ClassicPrivate => "AGE-SECRET-KEY-1",
        }
    }

    pub(super) fn is_private(self) -> bool {
        matches!(self, Self::XWingPrivate | Self::PluginPrivate | Self::ClassicPrivate)
    }

    /// The data that `characters` spell, if their checksum holds.
    pub(super) fn decode(self, characters: &[u8]) -> Option<SecretBytes> {
        if !self.is_private() {
            let mut line = [self.text().as_bytes(), characters].concat();
            // Public: it has a recipient's prefix.
            declassify(line.as_mut_slice());
            let checked = CheckedHrpstring::new::<Unlimited>(str::from_utf8(&line).ok()?).ok()?;
            checked.validate_segwit_padding().ok()?;
            return Some(Vec::from_iter(checked.byte_iter()).into());
        }
        let digits = self.digits(characters);
        // Public: the remainder is 1 for every key that was copied correctly.
        let intact =
            all(characters, |byte| self.digit(byte).valid) && declassified(self.remainder(&digits) == 1);
        pack(&digits[..digits.len() - CHECKSUM_DIGITS], 5).filter(|_| intact)
    }

    /// The first `count` bytes that `characters` spell, unchecked.
    pub(super) fn peek(self, characters: &[u8], count: usize) -> Vec<u8> {
        let digits = self.digits(characters);
        let bit = |index: usize| digits[index / 5] >> (4 - index % 5) & 1;
        (0..count).map(|index| (0..8).fold(0, |byte, place| byte << 1 | bit(8 * index + place))).collect()
    }

    /// `data` as one line, with its end.
    pub(super) fn encode(self, data: &[u8]) -> SecretBytes {
        if !self.is_private() {
            let line = bech32::encode::<Unlimited>(Hrp::parse_unchecked(self.name()), data);
            return (line.expect("the length has no limit") + "\n").into_bytes().into();
        }
        let bit = |index: usize| data.get(index >> 3).map_or(0, |byte| byte >> (7 - (index & 7)) & 1);
        let digit = |index: usize| (0..5).fold(0, |digit, place| digit << 1 | bit(5 * index + place));
        let mut digits = SecretBytes::new((0..digit_count(data.len())).map(digit).collect());
        let checksum = self.remainder(&digits) ^ 1;
        for (place, digit) in digits.iter_mut().rev().take(CHECKSUM_DIGITS).enumerate() {
            *digit = (checksum >> (5 * place)) as u8 & 31;
        }
        for digit in digits.iter_mut() {
            *digit = self
                .alphabet()
                .fold(0, |found, (letter, value)| found | (letter & mask_equal(*digit, value)));
        }
        [self.text().as_bytes(), &digits, b"\n"].concat().into()
    }

    /// The prefix without the 1 that ends it.
    fn name(self) -> &'static str {
        &self.text()[..self.text().len() - 1]
    }

    /// Private keys are written in capitals.
    fn alphabet(self) -> impl Iterator<Item = (u8, u8)> {
        let cased = move |letter: &u8| if self.is_private() { letter.to_ascii_uppercase() } else { *letter };
        ALPHABET.iter().map(cased).zip(0..)
    }

    fn digit(self, byte: u8) -> Digit {
        Digit::among(byte, self.alphabet().map(|(letter, value)| (letter, letter, value)))
    }

    fn digits(self, characters: &[u8]) -> SecretBytes {
        Vec::from_iter(characters.iter().map(|&byte| self.digit(byte).value)).into()
    }

    /// BIP 173's `polymod` of the expanded prefix and the digits.
    fn remainder(self, digits: &[u8]) -> u32 {
        let name = self.name().bytes().map(|letter| letter.to_ascii_lowercase());
        let expanded =
            name.clone().map(|letter| letter >> 5).chain([0]).chain(name.map(|letter| letter & 31));
        expanded.chain(digits.iter().copied()).fold(1, |remainder, digit| {
            let shifted = (remainder & 0x1ff_ffff) << 5 ^ u32::from(digit);
            Bech32::GENERATOR_SH.iter().zip(25..).fold(shifted, |next, (term, bit)| {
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
        let prefix = AgeKey::ClassicPrivate;
        assert_eq!(*prefix.encode(&[0x42; 32]), EXAMPLE.as_bytes());
        let characters = &EXAMPLE.trim().as_bytes()[prefix.text().len()..];
        assert_eq!(*prefix.decode(characters).unwrap(), [0x42; 32]);
        for place in 0..characters.len() {
            for mistake in [b'7', b'B', b'q'] {
                let mut mistyped = characters.to_vec();
                mistyped[place] = mistake;
                assert!(prefix.decode(&mistyped).is_none());
            }
        }
    }

    #[test]
    fn our_code_and_the_crate_spell_every_length_alike() {
        let prefix = AgeKey::PluginPrivate;
        for length in (0..12).chain([1500]) {
            let data = Vec::from_iter((0..length).map(|index| (index * 37 + 11) as u8));
            let theirs =
                bech32::encode_upper::<Unlimited>(Hrp::parse_unchecked(prefix.name()), &data).unwrap();
            assert_eq!(*prefix.encode(&data), format!("{theirs}\n").as_bytes());
            let characters = &theirs.as_bytes()[prefix.text().len()..];
            assert_eq!(*prefix.decode(characters).unwrap(), data);
            assert_eq!(prefix.peek(characters, length), data);
        }
    }
}
