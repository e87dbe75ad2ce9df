//! From `-----BEGIN` to the end of the matching `-----END` line.

use super::block::Form;
use super::cursor::{Class, Cursor, WORD_LIMIT};
use crate::formats::digits::pack_base64;
use crate::formats::label::Label;
use crate::formats::{Error, SecretBytes};

/// Takes all that follows `-----BEGIN`.
pub(super) fn take(cursor: &mut Cursor<'_>) -> Result<(Form, SecretBytes), Error> {
    let no_end = Error::NoEnd { line: cursor.line() };
    let Some(name) = label(cursor) else { return Err(no_end) };
    let known = match Label::parse(&name) {
        Ok(known) => known,
        Err(foreign) => {
            skip_foreign_body(cursor);
            return Ok((Form::Foreign(foreign), SecretBytes::default()));
        }
    };
    let mut digits = SecretBytes::new(Vec::with_capacity(cursor.distance_to_dash()));
    while cursor.eat_base64(&mut digits) | cursor.eat_gap() {}
    while cursor.eat("=") || cursor.eat_gap() {}
    let bad_base64 = Error::BadBase64 { line: cursor.line() };
    if !cursor.eat("-----END") {
        let mut after_dashes = cursor.clone();
        while after_dashes.eat("-") {}
        after_dashes.public_word("END".len() - 1);
        let starts_anew = ["-----BEGIN", "# scheme: ", "# key: "].iter().any(|start| cursor.is_at(start));
        return Err(if after_dashes.class() == Class::End || starts_anew { no_end } else { bad_base64 });
    }
    if label(cursor) != Some(name) {
        return Err(no_end);
    }
    Ok((Form::Labelled(known), pack_base64(&digits).ok_or(bad_base64)?))
}

/// The words up to the closing dashes.
fn label(cursor: &mut Cursor<'_>) -> Option<String> {
    let mut words = Vec::new();
    while !cursor.eat("-----") {
        cursor.eat_gap();
        let word = cursor.public_word(WORD_LIMIT);
        // Base64 has small letters, so a label that lost its dashes does not go on into the key.
        if word.is_empty() || word.contains(char::is_lowercase) || words.len() == 8 {
            return None;
        }
        words.push(word);
    }
    Some(words.join(" "))
}

/// Other tools' blocks have headers and checksums, and some have no END line. One of ours may follow.
fn skip_foreign_body(cursor: &mut Cursor<'_>) {
    while cursor.class() != Class::End && !cursor.is_at("-----BEGIN") {
        if cursor.eat("-----END") {
            label(cursor);
            return;
        }
        if cursor.skip_digits() == 0 && !cursor.eat_line_end() {
            cursor.skip();
        }
    }
}
