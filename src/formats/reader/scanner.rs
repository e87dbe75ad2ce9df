//! Finds the PEM blocks and age keys in text, and tells comments from stray words.

use std::mem;

use super::cursor::{Class, Cursor};
use crate::formats::bech32::AgeKey;
use crate::formats::digits::{Digit, pack};
use crate::formats::label::Label;
use crate::formats::{Error, Fingerprint, Hints, SecretBytes};
use crate::schemes;

/// Longer than any label, scheme name or fingerprint.
const WORD_LIMIT: usize = 64;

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

pub(super) enum Form {
    Pem(Label),
    Age(AgeKey),
}

pub(super) struct Block {
    pub(super) form: Form,
    pub(super) body: SecretBytes,
    pub(super) hints: Hints,
}

/// Gives at least one block.
pub(super) fn scan(text: &[u8]) -> Result<Vec<Block>, Error> {
    let by_lines = Scanner::new(text, false).run();
    // A key pasted as one line starts with its hints, so at first sight it is a comment.
    if let Err(Error::CommentedOut | Error::NoBegin { .. }) = by_lines {
        match Scanner::new(text, true).run() {
            Ok(blocks) if blocks.len() > 1 => {}
            pasted => return pasted,
        }
    }
    by_lines
}

/// What the current line has held so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Blank,
    Hints,
    Text,
}

struct Scanner<'a> {
    cursor: Cursor<'a>,
    /// Whether a key may follow its hints on their line.
    pasted: bool,
    line: Line,
    hints: Hints,
    blocks: Vec<Block>,
    first_stray_line: Option<usize>,
    saw_comment: bool,
    /// Room for the digits of any block.
    digits: SecretBytes,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a [u8], pasted: bool) -> Self {
        Self {
            cursor: Cursor::new(text),
            pasted,
            line: Line::Blank,
            hints: Hints::default(),
            blocks: Vec::new(),
            first_stray_line: None,
            saw_comment: false,
            digits: Vec::with_capacity(text.len()).into(),
        }
    }

    fn run(mut self) -> Result<Vec<Block>, Error> {
        while self.cursor.class() != Class::End {
            self.step()?;
        }
        match (self.blocks.len(), self.first_stray_line) {
            (0, _) if self.saw_comment => Err(Error::CommentedOut),
            (0, _) if self.hints.scheme.is_some() => {
                Err(Error::Inconsistent("it ends before its BEGIN line"))
            }
            (0, _) => Err(Error::Unlabelled),
            (2.., Some(line)) => Err(Error::StrayText { line }),
            _ => Ok(self.blocks),
        }
    }

    fn step(&mut self) -> Result<(), Error> {
        if self.cursor.eat_line_end() {
            self.line = Line::Blank;
        } else if self.cursor.eat_blank() {
        } else if self.line == Line::Blank && self.cursor.eat(">") {
            self.note_stray_text();
        } else if self.hint() {
            if self.line == Line::Blank {
                self.line = Line::Hints;
            }
        } else if self.is_at_comment() {
            self.skip_comment();
        } else {
            self.line = Line::Text;
            match self.block()? {
                Some((form, body)) => {
                    self.blocks.push(Block { form, body, hints: mem::take(&mut self.hints) })
                }
                None => self.skip_stray_word(),
            }
        }
        Ok(())
    }

    /// Takes one of our two hints, or one of the two comments that age-keygen writes.
    fn hint(&mut self) -> bool {
        let mut ahead = self.cursor.clone();
        if ahead.eat("# scheme: ") {
            let Some(scheme) = schemes::by_name(&ahead.public_word(WORD_LIMIT)) else { return false };
            self.hints.scheme = Some(scheme);
        } else if ahead.eat("# key: ") && ahead.is_at(Fingerprint::PREFIX) {
            self.hints.key = Some(ahead.public_word(WORD_LIMIT));
        } else if ahead.eat("# created: ") || ahead.eat("# public key: ") {
            ahead.public_word(usize::MAX);
        } else {
            return false;
        }
        self.cursor = ahead;
        true
    }

    fn is_at_comment(&self) -> bool {
        match self.line {
            Line::Blank => self.cursor.is_at("#"),
            Line::Hints => {
                !(self.pasted && (self.cursor.is_at("-----BEGIN") || self.cursor.is_at("AGE-SECRET-KEY-")))
            }
            Line::Text => false,
        }
    }

    fn skip_comment(&mut self) {
        self.saw_comment = true;
        while !self.cursor.is_at_line_end() {
            // The hints of a key that is commented out do not pass to the next one.
            if self.cursor.is_at("-----BEGIN") {
                self.hints = Hints::default();
            }
            self.cursor.skip();
        }
    }

    fn note_stray_text(&mut self) {
        self.first_stray_line.get_or_insert(self.cursor.line());
    }

    fn skip_stray_word(&mut self) {
        self.note_stray_text();
        let in_word = self.cursor.class() == Class::Digit;
        self.cursor.skip();
        while in_word && self.cursor.class() == Class::Digit {
            self.cursor.skip();
        }
    }

    fn block(&mut self) -> Result<Option<(Form, SecretBytes)>, Error> {
        if self.cursor.eat("-----BEGIN") {
            return self.pem_block().map(Some);
        }
        if self.cursor.is_at("-----END") {
            return Err(Error::NoBegin { line: self.cursor.line() });
        }
        // No keyword starts otherwise, and long stray text should not cost a comparison with each.
        if !matches!(self.cursor.class(), Class::Digit | Class::Other(b'-')) {
            return Ok(None);
        }
        if let Some((_, what)) = FOREIGN_LINES.iter().find(|(start, _)| self.cursor.is_at(start)) {
            return Err(Error::Foreign(what));
        }
        match AgeKey::ALL.into_iter().find(|form| self.cursor.is_at(form.prefix())) {
            Some(form) => Ok(self.age_key(form)?.map(|key| (Form::Age(form), key))),
            None => Ok(None),
        }
    }

    fn pem_block(&mut self) -> Result<(Form, SecretBytes), Error> {
        let no_end = Error::NoEnd { line: self.cursor.line() };
        let Some(name) = self.label() else { return Err(no_end) };
        let label = Label::parse(&name)?;
        self.digits.clear();
        loop {
            match self.cursor.eat_digit(Digit::base64) {
                Some(digit) => self.digits.push(digit),
                None if self.cursor.eat_gap() => {}
                None => break,
            }
        }
        while self.cursor.eat("=") || self.cursor.eat_gap() {}
        let bad_base64 = Error::BadBase64 { line: self.cursor.line() };
        if !self.cursor.eat("-----END") {
            let mut after_dashes = self.cursor.clone();
            while after_dashes.eat("-") {}
            after_dashes.public_word("END".len() - 1);
            let is_cut = after_dashes.class() == Class::End || self.cursor.is_at("-----BEGIN") || self.hint();
            return Err(if is_cut { no_end } else { bad_base64 });
        }
        if self.label() != Some(name) {
            return Err(no_end);
        }
        Ok((Form::Pem(label), pack(&self.digits, 6).ok_or(bad_base64)?))
    }

    /// The words up to the closing dashes.
    fn label(&mut self) -> Option<String> {
        let mut words = Vec::new();
        while !self.cursor.eat("-----") {
            self.cursor.eat_gap();
            let word = self.cursor.public_word(WORD_LIMIT);
            // Base64 has small letters, so a label that lost its dashes does not go on into the key.
            if word.is_empty() || word.contains(char::is_lowercase) || words.len() == 8 {
                return None;
            }
            words.push(word);
        }
        Some(words.join(" "))
    }

    /// `None` for a word that merely starts with "age1".
    fn age_key(&mut self, form: AgeKey) -> Result<Option<SecretBytes>, Error> {
        let mut ahead = self.cursor.clone();
        ahead.eat(form.prefix());
        self.digits.clear();
        while self.digits.len() < form.digit_count() {
            match ahead.eat_digit(|byte| form.digit(byte)) {
                Some(digit) => self.digits.push(digit),
                None if !self.digits.is_empty() && ahead.eat_gap() => {}
                None => break,
            }
        }
        let is_whole = self.digits.len() == form.digit_count() && ahead.class() != Class::Digit;
        if let Some(key) = is_whole.then(|| form.decode(&self.digits)).flatten() {
            self.cursor = ahead;
            return Ok(Some(key));
        }
        // "age1pq1..." in a sentence about keys is not a key.
        let is_prose = !form.is_private() && self.cursor.clone().public_word(WORD_LIMIT).len() < 20;
        if is_prose { Ok(None) } else { Err(Error::BadChecksum { line: self.cursor.line() }) }
    }
}
