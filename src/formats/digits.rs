//! Arithmetic on text that may spell a private key: no branch and no address depends on a byte.
//!
//! The base64 crates also branch on whether their input is valid, where we cannot mark that as public.

use super::SecretBytes;
use crate::kernels::secret::declassified;

/// Each run of base64's characters: its first, its last and the value of its first.
const BASE64: [(u8, u8, u8); 5] =
    [(b'A', b'Z', 0), (b'a', b'z', 26), (b'0', b'9', 52), (b'+', b'+', 62), (b'/', b'/', 63)];

/// All ones if `low <= byte <= high`, and zero otherwise.
#[inline]
pub(super) fn mask_within(byte: u8, low: u8, high: u8) -> u8 {
    let byte = i16::from(byte);
    let both_negative = (i16::from(low) - 1 - byte) & (byte - i16::from(high) - 1);
    // The barrier keeps the compiler from seeing a comparison that it could branch on.
    std::hint::black_box((both_negative >> 8) as u8)
}

#[inline]
pub(super) fn mask_equal(byte: u8, other: u8) -> u8 {
    mask_within(byte, other, other)
}

/// A character's value, and a mask that is all ones if it has one.
#[derive(Clone, Copy)]
pub(super) struct Digit {
    pub(super) value: u8,
    pub(super) valid: u8,
}

impl Digit {
    /// Looks for `byte` in each run of characters: its first, its last and the value of its first.
    #[inline]
    pub(super) fn among(byte: u8, runs: impl IntoIterator<Item = (u8, u8, u8)>) -> Self {
        runs.into_iter().fold(Self { value: 0, valid: 0 }, |digit, (low, high, first)| {
            let mask = mask_within(byte, low, high);
            let value = byte.wrapping_sub(low).wrapping_add(first);
            Self { value: digit.value | (value & mask), valid: digit.valid | mask }
        })
    }

    #[inline]
    pub(super) fn base64(byte: u8) -> Self {
        Self::among(byte, BASE64)
    }

    #[inline]
    pub(super) fn hex(byte: u8) -> Self {
        Self::among(byte, [(b'0', b'9', 0), (b'a', b'f', 10), (b'A', b'F', 10)])
    }

    #[inline]
    pub(super) fn is_valid(self) -> bool {
        // Public: every character of a well-formed key is valid, whatever the key.
        declassified(self.valid) != 0
    }
}

/// One in each byte of a word.
const ONES: u64 = u64::MAX / 0xff;

/// For each byte of `word` below 0x80: 0x80 if `low <= byte <= high`, and zero otherwise.
#[inline]
fn flags_within(word: u64, low: u8, high: u8) -> u64 {
    let (at_least_low, at_most_high) = (
        (word | (0x80 * ONES)) - u64::from(low) * ONES,
        u64::from(0x80 | high) * ONES - (word & (0x7f * ONES)),
    );
    at_least_low & at_most_high & !word & (0x80 * ONES)
}

/// The values of eight characters at once, if all are base64 digits.
#[inline]
pub(super) fn base64_word(characters: &[u8; 8]) -> Option<[u8; 8]> {
    let word = u64::from_le_bytes(*characters);
    let (valid, offsets) = BASE64.iter().fold((0, 0), |(valid, offsets), &(low, high, first)| {
        let flags = flags_within(word, low, high);
        // Values count modulo 64, so no sum of a character and its offset reaches the next byte.
        let offset = u64::from(first.wrapping_sub(low) & 63) * ONES;
        (valid | flags, offsets | (offset & (flags - (flags >> 7))))
    });
    // Public: every character of a well-formed key is valid, whatever the key.
    (declassified(valid) == 0x80 * ONES).then(|| (word.wrapping_add(offsets) & (63 * ONES)).to_le_bytes())
}

#[inline]
pub(super) fn has_dash(characters: &[u8; 8]) -> bool {
    // Public: a dash is no digit.
    declassified(flags_within(u64::from_le_bytes(*characters), b'-', b'-')) != 0
}

/// [`pack`] for base64, four digits at a time.
pub(super) fn pack_base64(digits: &[u8]) -> Option<SecretBytes> {
    let (groups, rest) = digits.as_chunks::<4>();
    let end = pack(rest, 6)?;
    let mut bytes = SecretBytes::new(vec![0; 3 * groups.len() + end.len()]);
    let (whole, last) = bytes.split_at_mut(3 * groups.len());
    for (three, &[a, b, c, d]) in whole.as_chunks_mut().0.iter_mut().zip(groups) {
        *three = [a << 2 | b >> 4, b << 4 | c >> 2, c << 6 | d];
    }
    last.copy_from_slice(&end);
    Some(bytes)
}

/// Packs digits of `width` bits into bytes, unless a whole digit or a set bit is left over.
pub(super) fn pack(digits: &[u8], width: usize) -> Option<SecretBytes> {
    let mut bytes = SecretBytes::new(Vec::with_capacity(digits.len()));
    let (mut pending, mut count) = (0u32, 0);
    for &digit in digits {
        pending = pending << width | u32::from(digit);
        count += width;
        if count >= 8 {
            count -= 8;
            bytes.push((pending >> count) as u8);
        }
    }
    // Public: the bits after the last byte are no part of it.
    (count < width && declassified(pending & ((1 << count) - 1)) == 0).then_some(bytes)
}

/// Zero if the two are equal as far as the shorter goes.
#[inline]
fn difference(a: &[u8], b: &[u8]) -> u8 {
    a.iter().zip(b).fold(0, |difference, (a, b)| difference | (a ^ b))
}

/// Whether two strings of bytes are the same, which is all that becomes known.
#[inline]
pub(super) fn equal(a: &[u8], b: &[u8]) -> bool {
    // Public: callers compare with a keyword, or two copies that any undamaged key has.
    a.len() == b.len() && declassified(mask_equal(difference(a, b), 0)) != 0
}

#[inline]
pub(super) fn starts_with(bytes: &[u8], keyword: &[u8]) -> bool {
    bytes.get(..keyword.len()).is_some_and(|start| equal(start, keyword))
}

/// Whether `keyword` occurs anywhere, which is all that becomes known.
pub(super) fn contains<const N: usize>(bytes: &[u8], keyword: &[u8; N]) -> bool {
    let (mut rest, mut found) = (bytes, 0);
    // Eight places at once: each has a byte of `differences`, which is zero if the keyword starts there.
    while let Some(stretch) = rest.get(..N + 7) {
        let differences = stretch.array_windows().zip(keyword).fold(0, |differences, (&word, &letter)| {
            differences | (u64::from_le_bytes(word) ^ (u64::from(letter) * ONES))
        });
        found |= flags_within(differences, 0, 0);
        rest = &rest[8..];
    }
    for place in rest.array_windows::<N>() {
        found |= u64::from(mask_equal(difference(place, keyword), 0));
    }
    // Public: the keyword tells the file's form.
    declassified(mask_equal(found.to_le_bytes().into_iter().fold(0, |any, byte| any | byte), 0)) == 0
}

/// Whether `mask` is set for every unit.
pub(super) fn all<T: Copy>(units: &[T], mask: impl Fn(T) -> u8) -> bool {
    // Public: the class that a long stretch shares tells the file's form.
    units
        .chunks(64)
        .all(|stretch| declassified(stretch.iter().fold(0xff, |all, &unit| all & mask(unit))) != 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_has_the_value_of_its_place_in_the_alphabet() {
        let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        let value = |digit: Digit| digit.is_valid().then_some(u32::from(digit.value));
        for byte in 0..=255 {
            let place = alphabet.iter().position(|&digit| digit == byte);
            assert_eq!(value(Digit::base64(byte)), place.map(|place| place as u32));
            assert_eq!(value(Digit::hex(byte)), char::from(byte).to_digit(16));
            for (lane, neighbour) in (0..8).zip(*b"Az9+/aZ0") {
                let mut word = [neighbour; 8];
                word[lane] = byte;
                assert_eq!(base64_word(&word), place.map(|_| word.map(|byte| Digit::base64(byte).value)));
                assert_eq!(has_dash(&word), byte == b'-');
            }
        }
    }

    #[test]
    fn a_keyword_is_found_at_every_place_and_only_whole() {
        for (length, place) in (5..60).flat_map(|length| (0..=length - 5).map(move |place| (length, place))) {
            let mut text = vec![b'-'; length];
            text[place..place + 5].copy_from_slice(b"--END");
            assert!(contains(&text, b"--END"));
            text[place + length % 5] ^= 1 << (length % 8);
            assert!(!contains(&text, b"--END"));
        }
    }

    #[test]
    fn packing_refuses_what_is_left_over() {
        assert_eq!(*pack(&[0b111111, 0b010000], 6).unwrap(), [0b11111101]);
        assert!(pack(&[0b111111, 0b010001], 6).is_none());
        assert!(pack(&[0], 6).is_none());
        assert!(pack(&[1, 2, 0], 4).is_none());
    }
}
