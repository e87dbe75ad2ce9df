//! From the bytes of a file or a variable to the passphrase that they stand for.

use pqtool::formats::{SecretBytes, decode_text};

/// What a file or a variable holds.
pub(super) struct Given(pub(super) SecretBytes);

impl Given {
    /// The passphrase, whichever way its editor saved it.
    pub(super) fn meant(&self) -> SecretBytes {
        let text = decode_text(&self.0);
        // Random bytes can start like UTF-16, and decoding them would lose some.
        let is_text = str::from_utf8(&text).is_ok_and(|text| !text.contains(char::REPLACEMENT_CHARACTER));
        without_line_end(if is_text { &text } else { &self.0 })
    }

    /// What version 0.1.0 took: byte order mark, UTF-16 and all.
    pub(super) fn literal(&self) -> SecretBytes {
        without_line_end(&self.0)
    }

    /// What OpenSSL's `file:` takes: the first line, with its CR on Unix and without on Windows.
    pub(super) fn first_lines(&self) -> [SecretBytes; 2] {
        let line = self.0.split(|byte| matches!(byte, b'\n' | 0)).next().unwrap_or_default();
        let line = &line[..line.len().min(1023)];
        [line, line.strip_suffix(b"\r").unwrap_or(line)].map(|line| line.to_vec().into())
    }
}

fn without_line_end(text: &[u8]) -> SecretBytes {
    text.strip_suffix(b"\r\n").or(text.strip_suffix(b"\n")).unwrap_or(text).to_vec().into()
}

/// What about a passphrase cannot be seen, or typed the same way again.
pub(super) fn oddity(passphrase: &[u8]) -> Option<&'static str> {
    let Ok(text) = str::from_utf8(passphrase) else {
        return Some("is not UTF-8 (it may be CP949, another old encoding, or binary)");
    };
    let is_decomposed =
        |c| matches!(c, '\u{300}'..='\u{36f}' | '\u{1100}'..='\u{11ff}' | '\u{3099}' | '\u{309a}');
    [
        (text.ends_with(['\n', '\r']), "ends with a blank line"),
        (text.contains(['\n', '\r']), "has several lines"),
        (text.trim() != text, "starts or ends with a space"),
        (text.contains(is_decomposed), "has decomposed Hangul or accents, as macOS may save them"),
    ]
    .into_iter()
    .find_map(|(applies, oddity)| applies.then_some(oddity))
}
