//! A file's encoding, and what can be said of it as a whole.

use std::ops::Deref;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::cursor::{Class, Cursor};
use crate::formats::SecretBytes;
use crate::formats::digits::{
    Digit, all, contains, equal, mask_equal, mask_within, pack, pack_base64, starts_with,
};

/// A text file as UTF-8 with no byte order mark, also if it was saved as UTF-16. Other bytes stay as they are.
pub fn decode_text(bytes: &[u8]) -> SecretBytes {
    let Some(encoding) = utf16_of(bytes) else {
        let mark = "\u{feff}".as_bytes();
        return bytes[if starts_with(bytes, mark) { mark.len() } else { 0 }..].to_vec().into();
    };
    // Three bytes for each code unit is the most, and a buffer that never grows can be wiped.
    let mut text = SecretBytes::new(vec![0; 2 * bytes.len() + 8]);
    let (_, _, length, _) = encoding.new_decoder_with_bom_removal().decode_to_utf8(bytes, &mut text, true);
    text.truncate(length);
    text
}

/// The library would branch on the first bytes of a raw key, and needs a mark, which iconv does not write.
fn utf16_of(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes.as_chunks::<2>().0;
    let zero_at = |side: usize| !pairs.is_empty() && all(pairs, |pair| mask_equal(pair[side], 0));
    if starts_with(bytes, &[0xff, 0xfe]) || zero_at(1) {
        Some(UTF_16LE)
    } else {
        (starts_with(bytes, &[0xfe, 0xff]) || zero_at(0)).then_some(UTF_16BE)
    }
}

/// A decoded file without the padding that some tools end it with. It need not be text at all.
pub(super) struct Text {
    bytes: SecretBytes,
    pub(super) was_utf16: bool,
}

impl Text {
    pub(super) fn decode(file: &[u8]) -> Self {
        let mut bytes = decode_text(file);
        while bytes.last_chunk::<1>().is_some_and(|last| equal(last, &[0]) || equal(last, &[0x1a])) {
            bytes.pop();
        }
        Self { bytes, was_utf16: utf16_of(file).is_some() }
    }

    pub(super) fn is_blank(&self) -> bool {
        all(self, mask_blank)
    }

    fn is_printable(&self) -> bool {
        all(self, |byte| mask_blank(byte) | mask_within(byte, b' ', 0xff))
    }

    /// Whether it has a word that only a labelled form has.
    pub(super) fn has_keyword(&self) -> bool {
        // The first two spare the files that pqtool wrote a search.
        starts_with(self, b"# scheme: ")
            || starts_with(self, b"-----BEGIN")
            || contains(self, b"-----BEGIN")
            || contains(self, b"-----END")
            || contains(self, b"AGE-SECRET-KEY-")
            || contains(self, b"AGE-PLUGIN-")
            // These are short enough for random bytes to hold them.
            || (self.is_printable()
                && (self.has_word(b"age1") || contains(self, b"ssh-") || contains(self, b"ecdsa-sha2-") || contains(self, b"# scheme: ")))
    }

    /// Base64 has four given characters often enough, but hardly ever at its start or beside a blank.
    fn has_word(&self, word: &[u8; 4]) -> bool {
        starts_with(self, word) || (contains(self, word) && self.base64().is_none())
    }

    pub(super) fn is_labelled_text(&self) -> bool {
        self.has_keyword() && self.is_printable()
    }

    pub(super) fn may_list_names(&self) -> bool {
        self.is_printable()
            && (starts_with(self, b"@")
                || [b"\n@", b"\r@", b" @", b"\t@"].iter().any(|start| contains(self, start)))
    }

    /// All before the first sign of binary data, without the zeros of a part that was appended as UTF-16.
    pub(super) fn leading_text(&self) -> SecretBytes {
        let (mut cursor, mut text) = (Cursor::new(self), SecretBytes::new(Vec::with_capacity(self.len())));
        loop {
            text.extend_from_slice(cursor.eat_digits(usize::MAX));
            match cursor.class() {
                Class::Other(0) if !cursor.is_at("\0\0\0") => {}
                Class::Other(byte @ (b'\t'..=b'\r' | 0x1a | 0x1b | b' '..)) => text.push(byte),
                _ => return text,
            }
            cursor.skip();
        }
    }

    /// The bytes that it spells in hex or else in base64.
    pub(super) fn spelled_bytes(&self) -> Option<SecretBytes> {
        self.hex().or_else(|| self.base64())
    }

    /// The bytes that it spells, if it has only hex digits, blanks and quote marks.
    pub(super) fn hex(&self) -> Option<SecretBytes> {
        pack(&self.digits(Digit::hex, b'>')?, 4)
    }

    /// The bytes that it spells, if it has only base64 digits, blanks and padding.
    pub(super) fn base64(&self) -> Option<SecretBytes> {
        pack_base64(&self.digits(Digit::base64, b'=')?)
    }

    fn digits(&self, alphabet: impl Fn(u8) -> Digit, filler: u8) -> Option<SecretBytes> {
        if !all(self, |byte| alphabet(byte).valid | mask_blank(byte) | mask_equal(byte, filler)) {
            return None;
        }
        let mut digits = SecretBytes::new(Vec::with_capacity(self.len()));
        let valid = self.iter().map(|&byte| alphabet(byte)).filter(|digit| digit.is_valid());
        digits.extend(valid.map(|digit| digit.value));
        Some(digits)
    }
}

impl Deref for Text {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes
    }
}

fn mask_blank(byte: u8) -> u8 {
    mask_within(byte, b'\t', b'\r') | mask_equal(byte, b' ')
}
