//! Accounts for all of a text: blocks, their hints, comments, and words that are surely no key.

use std::mem;

use super::block::{Block, BlockKind, Form};
use super::contents::Contents;
use super::cursor::{Class, Cursor, WORD_LIMIT};
use super::text::Text;
use super::{age_line, pem_block};
use crate::formats::{Error, Fingerprint, Hints, SecretBytes};
use crate::schemes;

/// A word of this many digits may spell the shortest key, 32 bytes.
const KEY_DIGITS: usize = 43;
/// A word that has a line to itself may be a wrapped piece of one.
const LINE_DIGITS: usize = 24;
/// A web address or a fingerprint has long runs too.
const ADDRESS_DIGITS: usize = 200;
/// Bytes of text between two punctuation marks. A key that was appended to a UTF-16 file reads as more.
const GARBLED_BYTES: usize = 72;

/// The keys of other tools that take one line, by how they start.
const FOREIGN_LINES: [(&str, &str); 8] = [
    ("ssh-rsa AAAA", "an SSH key"),
    ("ssh-dss AAAA", "an SSH key"),
    ("ssh-ed25519 AAAA", "an SSH key"),
    ("ecdsa-sha2-nistp", "an SSH key"),
    ("sk-ssh-ed25519@", "an SSH key"),
    ("sk-ecdsa-sha2-", "an SSH key"),
    ("---- BEGIN SSH2", "an SSH key"),
    ("AGE-PLUGIN-", "the identity of an age plugin"),
];

pub(super) fn scan(text: Text) -> Result<Contents, Error> {
    let mut scanner = Scanner {
        text: &text,
        cursor: Cursor::new(&text),
        line: Line::Blank,
        in_address: false,
        hints: Hints::default(),
        hint_line: 0,
        remark: None,
        first_stray_line: None,
        first_pasted_line: None,
        contents: Contents {
            blocks: Vec::new(),
            remarks: Vec::new(),
            commented_out: None,
            announced_in_vain: None,
        },
    };
    while scanner.cursor.class() != Class::End {
        if let Err(error) = scanner.step() {
            // Whatever follows the start of another tool's file is better explained by that.
            return Err(match scanner.contents.blocks.pop().map(|block| block.form) {
                Some(Form::Foreign(foreign)) if matches!(error, Error::KeyLike { .. }) => foreign,
                _ => error,
            });
        }
    }
    scanner.finish()
}

/// What the current line has held so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Blank,
    Hints,
    /// Punctuation or `@NAME`s.
    Marks,
    Text,
}

struct Scanner<'a> {
    text: &'a Text,
    cursor: Cursor<'a>,
    line: Line,
    in_address: bool,
    hints: Hints,
    hint_line: usize,
    /// Where the comments and stray words since the last block or hint start and end.
    remark: Option<(usize, usize)>,
    first_stray_line: Option<usize>,
    /// Where a key follows its hints on their line.
    first_pasted_line: Option<usize>,
    contents: Contents,
}

impl Scanner<'_> {
    fn step(&mut self) -> Result<(), Error> {
        let (start, line) = (self.position(), self.cursor.line());
        if self.cursor.eat_line_end() {
            (self.line, self.in_address) = (Line::Blank, false);
        } else if self.cursor.eat_blank() {
            self.in_address = false;
        } else if self.line == Line::Blank && self.cursor.eat(">") {
            self.first_stray_line.get_or_insert(line);
        } else if self.hint() {
            self.end_remark();
            if self.line == Line::Blank {
                self.line = Line::Hints;
            }
        } else if self.is_at_comment() {
            self.skip_comment()?;
            self.extend_remark(start);
        } else if let Some((form, body)) = self.block()? {
            self.end_remark();
            if self.line == Line::Hints {
                self.first_pasted_line.get_or_insert(line);
            }
            self.line = if matches!(form, Form::Name(_)) { Line::Marks } else { Line::Text };
            self.contents.blocks.push(Block { form, body, hints: mem::take(&mut self.hints), line });
        } else {
            let is_word = self.cursor.class() == Class::Digit;
            if self.skip_word()? {
                return Err(Error::KeyLike { line });
            }
            self.line = if is_word || self.line == Line::Text { Line::Text } else { Line::Marks };
            self.first_stray_line.get_or_insert(line);
            self.extend_remark(start);
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Contents, Error> {
        self.end_remark();
        let blocks = &self.contents.blocks;
        if blocks.is_empty() {
            return Err(match (self.contents.commented_out, self.hints.scheme) {
                (Some(_), _) => Error::CommentedOut,
                (None, Some(_)) => Error::Inconsistent("it ends before its BEGIN line"),
                (None, None) => Error::Unlabelled,
            });
        }
        let is_aside = |block: &&Block| matches!(block.kind(), BlockKind::Certificate | BlockKind::Foreign);
        let name = blocks.iter().find(|block| block.kind() == BlockKind::Name);
        if let Some(name) = name
            && blocks.iter().any(|block| block.kind() != BlockKind::Name)
        {
            return Err(Error::NameBesideKey { line: name.line });
        }
        if name.is_some() || blocks.iter().filter(|block| !is_aside(block)).count() > 1 {
            // Such a line starts with '#', so it is as likely to be a comment as a key.
            self.first_pasted_line.map_or(Ok(()), |line| Err(Error::PastedInList { line }))?;
            self.first_stray_line.map_or(Ok(()), |line| Err(Error::StrayText { line }))?;
        }
        self.drop_unused_hints();
        Ok(self.contents)
    }

    fn position(&self) -> usize {
        self.text.len() - self.cursor.remaining()
    }

    fn extend_remark(&mut self, start: usize) {
        self.remark = Some((self.remark.map_or(start, |(start, _)| start), self.position()));
    }

    fn end_remark(&mut self) {
        let text = self.remark.take().map(|(start, end)| self.text[start..end].to_vec().into());
        self.contents.remarks.extend(text);
    }

    /// Takes one of our two hints, or one of the two comments that age-keygen writes.
    fn hint(&mut self) -> bool {
        let mut ahead = self.cursor.clone();
        if !ahead.eat("# ") {
            return false;
        }
        if ahead.eat("scheme: ") {
            let Some(scheme) = schemes::by_name(&ahead.public_word(WORD_LIMIT)) else { return false };
            if self.hints.scheme.is_some() {
                self.drop_unused_hints();
            }
            self.hints.scheme = Some(scheme);
        } else if ahead.eat("key: ") && ahead.is_at(Fingerprint::PREFIX) {
            self.hint_line = ahead.line();
            let start = ahead.public_word(WORD_LIMIT);
            skip_wrapped_digits(&mut ahead, Fingerprint::TEXT_LEN.saturating_sub(start.len()));
            self.hints.key = Some(start);
        } else if ahead.eat("created: ") {
            ahead.public_word(WORD_LIMIT);
        } else if ahead.eat("public key: ") && ahead.is_at("age1") {
            // Where line ends were removed, the private key follows at once.
            let mut end = ahead.clone();
            let length = end.skip_digits();
            ahead.eat_digits(if end.is_at("-") { length - "AGE".len() } else { length });
        } else {
            return false;
        }
        self.cursor = ahead;
        true
    }

    fn drop_unused_hints(&mut self) {
        if mem::take(&mut self.hints).key.is_some() {
            self.contents.announced_in_vain.get_or_insert(self.hint_line);
        }
    }

    fn is_at_comment(&self) -> bool {
        match self.line {
            Line::Blank => self.cursor.is_at("#"),
            Line::Hints => !["-----BEGIN", "AGE-", "age1"].iter().any(|start| self.cursor.is_at(start)),
            Line::Marks => {
                self.cursor.is_at("# ")
                    && self.contents.blocks.last().is_some_and(|block| {
                        block.kind() == BlockKind::Name && block.line == self.cursor.line()
                    })
            }
            Line::Text => false,
        }
    }

    fn skip_comment(&mut self) -> Result<(), Error> {
        self.line = Line::Text;
        while !self.cursor.is_at_line_end() {
            let begins = self.cursor.class() == Class::Other(b'-') && self.cursor.is_at("-----BEGIN");
            if begins {
                // The hints of a key that is commented out do not pass to the next one.
                self.hints = Hints::default();
            }
            if self.cursor.eat_blank() {
                self.in_address = false;
            } else if self.skip_word()? || begins {
                self.contents.commented_out.get_or_insert(self.cursor.line());
            }
        }
        Ok(())
    }

    /// Takes a word or a mark, and tells whether it may be a key or part of one.
    fn skip_word(&mut self) -> Result<bool, Error> {
        let not_text = Error::NotText { line: self.cursor.line() };
        match self.cursor.class() {
            Class::Digit if self.cursor.eat(Fingerprint::PREFIX) => self.in_address = true,
            Class::Other(b':') if self.cursor.eat("://") => self.in_address = true,
            Class::Digit => {
                let length = self.cursor.skip_digits();
                while self.cursor.eat("=") {}
                let has_line = self.line == Line::Blank && self.cursor.is_at_line_end();
                let usual = if has_line { LINE_DIGITS } else { KEY_DIGITS };
                return Ok(length >= if self.in_address { ADDRESS_DIGITS } else { usual });
            }
            Class::Other(0x80..) if self.text.was_utf16 => {
                if self.cursor.skip_foreign_letters() >= GARBLED_BYTES {
                    return Err(not_text);
                }
            }
            // A copy from a terminal may have its bell, backspace and escape, and DOS ends a file with 0x1a.
            Class::Other(0..=0x06 | 0x0e..=0x19 | 0x1c..=0x1f) => return Err(not_text),
            _ => self.cursor.skip(),
        }
        Ok(false)
    }

    fn block(&mut self) -> Result<Option<(Form, SecretBytes)>, Error> {
        match self.cursor.class() {
            Class::Other(b'@') if self.line != Line::Text => return Ok(self.name()),
            // No keyword starts otherwise, and long stray text should not cost a comparison with each.
            Class::Digit | Class::Other(b'-') => {}
            _ => return Ok(None),
        }
        if self.cursor.eat("-----BEGIN") {
            return pem_block::take(&mut self.cursor).map(Some);
        }
        if self.cursor.is_at("-----END") {
            return Err(Error::NoBegin { line: self.cursor.line() });
        }
        if let Some(key) = age_line::take(&mut self.cursor)? {
            return Ok(Some(key));
        }
        let Some((_, what)) = FOREIGN_LINES.iter().find(|(start, _)| self.cursor.is_at(start)) else {
            return Ok(None);
        };
        while !self.cursor.is_at_line_end() {
            self.cursor.skip();
        }
        Ok(Some((Form::Foreign(Error::Foreign(what)), SecretBytes::default())))
    }

    fn name(&mut self) -> Option<(Form, SecretBytes)> {
        let mut ahead = self.cursor.clone();
        ahead.skip();
        if ahead.class() != Class::Digit {
            return None;
        }
        let mut name = ahead.public_word(WORD_LIMIT);
        // A name may have two dashes in a row, at which other words end.
        while name.len() < WORD_LIMIT && ahead.eat("-") {
            name = name + "-" + &ahead.public_word(WORD_LIMIT);
        }
        self.cursor = ahead;
        Some((Form::Name(name), SecretBytes::default()))
    }
}

/// Takes the rest of a word that mail has wrapped, if the next lines hold just `count` digits.
fn skip_wrapped_digits(cursor: &mut Cursor<'_>, mut count: usize) {
    let mut ahead = cursor.clone();
    while count > 0 && ahead.eat_gap() && ahead.class() == Class::Digit {
        count -= ahead.eat_digits(count).len();
    }
    if count == 0 && ahead.is_at_line_end() {
        *cursor = ahead;
    }
}
