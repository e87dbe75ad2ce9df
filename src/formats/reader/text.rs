//! A file's encoding, and what can be said of it as a whole.

use std::ops::Deref;

use crate::formats::digits::{Digit, all, contains, mask_equal, mask_within, pack, starts_with};
use crate::formats::{SecretBytes, join};

const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

/// A file with one byte for each ASCII character and no byte order mark. It need not be text at all.
pub(super) struct Text(SecretBytes);

impl Text {
    pub(super) fn decode(bytes: &[u8]) -> Self {
        let pairs = bytes.as_chunks::<2>().0;
        let zero_at = |side: usize| !pairs.is_empty() && all(pairs, |pair| mask_equal(pair[side], 0));
        Self(if starts_with(bytes, UTF8_MARK) {
            join(&[&bytes[UTF8_MARK.len()..]])
        } else if starts_with(bytes, &[0xff, 0xfe]) || zero_at(1) {
            pairs.iter().map(|&[low, high]| narrow(low, high)).collect::<Vec<_>>().into()
        } else if starts_with(bytes, &[0xfe, 0xff]) || zero_at(0) {
            pairs.iter().map(|&[high, low]| narrow(low, high)).collect::<Vec<_>>().into()
        } else {
            join(&[bytes])
        })
    }

    pub(super) fn is_blank(&self) -> bool {
        all(self, mask_blank)
    }

    /// Whether it has no control characters but blanks, and the one or two that some tools end a file with.
    pub(super) fn is_printable(&self) -> bool {
        let is_terminator = |byte| mask_equal(byte, 0) | mask_equal(byte, 0x1a);
        let (body, end) = self.split_at(self.len().saturating_sub(2));
        let mask_printable = |byte| mask_blank(byte) | mask_within(byte, b' ', 0xff);
        all(body, mask_printable) && all(end, |byte| mask_printable(byte) | is_terminator(byte))
    }

    /// Whether it has a word that only a labelled form has.
    pub(super) fn has_keyword(&self) -> bool {
        contains(self, b"-----BEGIN")
            || contains(self, b"-----END")
            || contains(self, b"AGE-SECRET-KEY-")
            || contains(self, b"AGE-PLUGIN-")
            // These are short enough for random bytes to hold them.
            || (self.is_printable()
                && (contains(self, b"age1") || contains(self, b"ssh-") || contains(self, b"ecdsa-sha2-") || contains(self, b"# scheme: ")))
    }

    /// The bytes that it spells, if it has only hex digits, blanks and quote marks.
    pub(super) fn hex(&self) -> Option<SecretBytes> {
        if !all(self, |byte| Digit::hex(byte).valid | mask_blank(byte) | mask_equal(byte, b'>')) {
            return None;
        }
        let mut digits = SecretBytes::new(Vec::with_capacity(self.len()));
        digits.extend(
            self.iter()
                .map(|&byte| Digit::hex(byte))
                .filter(|digit| digit.is_valid())
                .map(|digit| digit.value),
        );
        pack(&digits, 4)
    }
}

impl Deref for Text {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

fn mask_blank(byte: u8) -> u8 {
    mask_within(byte, b'\t', b'\r') | mask_equal(byte, b' ')
}

/// One UTF-16 code unit as a byte: itself if ASCII, a space for the invisible ones, and otherwise 0xff.
fn narrow(low: u8, high: u8) -> u8 {
    let is = |unit: u16| mask_equal(low, unit as u8) & mask_equal(high, (unit >> 8) as u8);
    let ascii = mask_equal(high, 0) & mask_within(low, 0, 0x7f);
    let invisible = is(0xfeff) | is(0x00a0) | is(0x200b);
    (low & ascii) | (b' ' & invisible) | !(ascii | invisible)
}
