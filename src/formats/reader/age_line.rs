//! age's one-line keys, which mail may have wrapped.

use super::block::Form;
use super::cursor::{Class, Cursor, WORD_LIMIT};
use crate::formats::bech32::{AgeKey, digit_count};
use crate::formats::{Error, SecretBytes};
use crate::kernels::secret::declassify;
use crate::schemes::{self, X_WING};

/// The length of a classic recipient.
const CLASSIC_LEN: usize = 62;

/// Takes the key at the cursor, if there is one. A word that merely starts with "age1" is none.
pub(super) fn take(cursor: &mut Cursor<'_>) -> Result<Option<(Form, SecretBytes)>, Error> {
    let Some(prefix) = AgeKey::ALL.into_iter().find(|prefix| cursor.is_at(prefix.text())) else {
        return Ok(None);
    };
    for (form, header, key_len) in candidates(prefix, cursor) {
        let mut ahead = cursor.clone();
        let digits = digits(prefix, &mut ahead, digit_count(header + key_len));
        if let Some(data) =
            digits.filter(|_| ahead.class() != Class::Digit).and_then(|text| prefix.decode(&text))
        {
            *cursor = ahead;
            return Ok(Some((form, data[header..].to_vec().into())));
        }
    }
    let mistyped = Error::BadChecksum { line: cursor.line() };
    if prefix.is_private() {
        return Err(mistyped);
    }
    let mut ahead = cursor.clone();
    let word = ahead.public_word(usize::MAX);
    // Bech32's digits lack the 1, so a second one ends the name of a plugin.
    let plugin = word["age1".len()..].split_once('1').map(|(name, _)| name).filter(|name| name.len() <= 24);
    match plugin {
        Some(name) if prefix == AgeKey::ClassicPublic && word.len() != CLASSIC_LEN && word.len() >= 16 => {
            *cursor = ahead;
            Ok(Some((Form::Foreign(Error::PluginRecipient(name.into())), SecretBytes::default())))
        }
        // "age1pq1..." in a sentence about keys is not a key.
        _ if word.trim_end_matches('.').len() < 20 => Ok(None),
        _ => Err(mistyped),
    }
}

/// What may follow `prefix`: a form, and the lengths of its header and its key.
fn candidates(prefix: AgeKey, cursor: &Cursor<'_>) -> Vec<(Form, usize, usize)> {
    match prefix {
        AgeKey::XWingPublic => vec![(Form::AgePublic(&X_WING), 0, X_WING.public_key_len())],
        AgeKey::XWingPrivate => vec![(Form::AgePrivate(&X_WING), 0, X_WING.private_key_len())],
        AgeKey::ClassicPublic => vec![(Form::Foreign(Error::ClassicRecipient), 0, 32)],
        AgeKey::ClassicPrivate => vec![(Form::ClassicPrivate, 0, 32)],
        AgeKey::PluginPublic => Vec::from_iter(
            plugin_header(prefix, cursor)
                .map(|(scheme, header)| (Form::AgePublic(scheme), header, scheme.public_key_len())),
        ),
        AgeKey::PluginPrivate => {
            let keys = plugin_header(prefix, cursor).into_iter().flat_map(|(scheme, header)| {
                let lengths = [Some(scheme.private_key_len()), scheme.expanded_private_key_len()];
                lengths.into_iter().flatten().map(move |length| (Form::AgePrivate(scheme), header, length))
            });
            keys.chain([(Form::Keyring, 0, 0)]).collect()
        }
    }
}

/// The scheme that the plugin's data names, and how many bytes that takes.
fn plugin_header(prefix: AgeKey, cursor: &Cursor<'_>) -> Option<(&'static crate::Scheme, usize)> {
    let first_bytes = |count: usize| {
        let mut bytes = prefix.peek(&digits(prefix, &mut cursor.clone(), (8 * count).div_ceil(5))?, count);
        // Public: they name the scheme.
        declassify(bytes.as_mut_slice());
        Some(bytes)
    };
    let header = 1 + Some(usize::from(first_bytes(1)?[0])).filter(|&length| length < WORD_LIMIT)?;
    let name = first_bytes(header)?;
    schemes::all().find(|scheme| scheme.name().as_bytes() == &name[1..]).map(|scheme| (scheme, header))
}

/// Takes the prefix and `count` characters.
fn digits(prefix: AgeKey, cursor: &mut Cursor<'_>, count: usize) -> Option<SecretBytes> {
    cursor.eat(prefix.text());
    let mut text = SecretBytes::new(Vec::with_capacity(count));
    while text.len() < count {
        match cursor.eat_digits(count - text.len()) {
            [] if !text.is_empty() && cursor.eat_gap() => {}
            [] => return None,
            run => text.extend_from_slice(run),
        }
    }
    Some(text)
}
