//! A position in text that may spell a private key.

use crate::formats::digits::{Digit, base64_word, has_dash, starts_with};
use crate::kernels::secret::declassified;

/// Longer than any label, scheme name or fingerprint.
pub(super) const WORD_LIMIT: usize = 64;

/// What may be known of a character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    /// A letter, a figure, `+` or `/`. Which one stays secret.
    Digit,
    Other(u8),
    End,
}

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    rest: &'a [u8],
    line: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        Self { rest: text, line: 1 }
    }

    pub(super) fn line(&self) -> usize {
        self.line
    }

    pub(super) fn class(&self) -> Class {
        match self.rest.first() {
            None => Class::End,
            Some(&byte) if Digit::base64(byte).is_valid() => Class::Digit,
            // Public: base64, hex and Bech32 spell a key in digits alone.
            Some(&byte) => Class::Other(declassified(byte)),
        }
    }

    pub(super) fn skip(&mut self) {
        self.rest.split_off_first();
    }

    pub(super) fn is_at(&self, keyword: &str) -> bool {
        starts_with(self.rest, keyword.as_bytes())
    }

    pub(super) fn eat(&mut self, keyword: &str) -> bool {
        let found = self.is_at(keyword);
        if found {
            self.rest = &self.rest[keyword.len()..];
        }
        found
    }

    pub(super) fn remaining(&self) -> usize {
        self.rest.len()
    }

    /// At least the number of bytes before the next `-`.
    pub(super) fn distance_to_dash(&self) -> usize {
        8 + 8 * self.rest.as_chunks().0.iter().take_while(|word| !has_dash(word)).count()
    }

    /// Takes a run of at most `limit` digits.
    pub(super) fn eat_digits(&mut self, limit: usize) -> &'a [u8] {
        let room = &self.rest[..limit.min(self.rest.len())];
        let in_words = 8 * room.as_chunks().0.iter().take_while(|word| base64_word(word).is_some()).count();
        let others = room[in_words..].iter().take_while(|&&byte| Digit::base64(byte).is_valid()).count();
        let run;
        (run, self.rest) = self.rest.split_at(in_words + others);
        run
    }

    /// Takes a run of digits, and gives its length.
    pub(super) fn skip_digits(&mut self) -> usize {
        self.eat_digits(usize::MAX).len()
    }

    /// Takes a run of base64 digits, if there is one, and appends their values.
    pub(super) fn eat_base64(&mut self, values: &mut Vec<u8>) -> bool {
        let before = values.len();
        for word in self.rest.as_chunks().0.iter().map_while(base64_word) {
            values.extend_from_slice(&word);
        }
        let others = self.rest[values.len() - before..].iter().map(|&byte| Digit::base64(byte));
        values.extend(others.take_while(|digit| digit.is_valid()).map(|digit| digit.value));
        self.rest = &self.rest[values.len() - before..];
        values.len() > before
    }

    /// Takes what is not ASCII up to a comma or full stop of Chinese or Japanese, and gives its length in bytes.
    pub(super) fn skip_foreign_letters(&mut self) -> usize {
        let before = self.rest.len();
        self.skip();
        while matches!(self.class(), Class::Other(0x80..))
            && !["、", "。", "，"].iter().any(|mark| self.is_at(mark))
        {
            self.skip();
        }
        before - self.rest.len()
    }

    pub(super) fn is_at_line_end(&self) -> bool {
        matches!(self.class(), Class::End | Class::Other(b'\n' | b'\r'))
    }

    pub(super) fn eat_line_end(&mut self) -> bool {
        let found = self.eat("\n") || self.eat("\r\n") || self.eat("\r");
        self.line += usize::from(found);
        found
    }

    /// Takes a space or what stands for one, such as the `\n` of a key on one line.
    pub(super) fn eat_blank(&mut self) -> bool {
        match self.class() {
            Class::Other(b' ' | b'\t' | 0x0b | 0x0c) => self.skip(),
            // Any other backslash is doubled, continues a line, or is JSON's before a slash.
            Class::Other(b'\\') if !(self.eat("\\n") || self.eat("\\r") || self.eat("\\t")) => self.skip(),
            Class::Other(b'\\') => {}
            // Web pages and mail add the first two, and joining files leaves the third inside.
            Class::Other(0x80..) => {
                return self.eat("\u{a0}") || self.eat("\u{200b}") || self.eat("\u{feff}");
            }
            _ => return false,
        }
        true
    }

    /// Takes whatever wrapping, indenting and quoting put between the digits of a key.
    pub(super) fn eat_gap(&mut self) -> bool {
        let length = self.rest.len();
        while self.class() != Class::Digit && (self.eat_line_end() || self.eat_blank() || self.eat(">")) {}
        self.rest.len() < length
    }

    /// Takes a word of at most `limit` characters that is known to be no secret.
    pub(super) fn public_word(&mut self, limit: usize) -> String {
        let mut word = String::new();
        while word.len() < limit
            && matches!(self.class(), Class::Digit | Class::Other(b'-' | b'_' | b':' | b'.'))
            && !self.is_at("--")
        {
            // Public: it follows a keyword that announces a label or a hint.
            word.push(char::from(declassified(self.rest[0])));
            self.skip();
            // JSON may escape the slashes in a fingerprint.
            if self.is_at("\\/") {
                self.skip();
            }
        }
        word
    }
}
