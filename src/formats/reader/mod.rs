//! The one reader for keys, ciphertexts and signatures, however they were saved or pasted.
//!
//! Any file may be a private key, so of its bytes only the class becomes known (digit, blank,
//! punctuation) and whether a keyword is there. The words after a keyword, such as a label, are public.

mod cursor;
mod scanner;
#[cfg(test)]
mod tests;
mod text;

use scanner::{Block, Form};
use text::Text;

use super::bech32::AgeKey;
use super::der::{Structure, is_private_der, looks_like_der};
use super::digits::{contains, starts_with};
use super::label::Label;
use super::{Artifact, Error, Hints, Item, Protected, Protection, SecretBytes, age, join};
use crate::schemes::X_WING;
use crate::{Backend, PrivateKey, PublicKey, Scheme};

/// Reads PEM, DER and age's forms, and gives at least one item.
///
/// Bare bytes can start like any of these, so after an error [`bare_readings`] is worth a try.
pub fn read(bytes: &[u8]) -> Result<Vec<Item>, Error> {
    read_on(Backend::preferred(), bytes)
}

/// Every key of a file that holds only public keys.
pub fn read_public_keys(bytes: &[u8]) -> Result<Vec<PublicKey>, Error> {
    let public = |item| match item {
        Item::Public { key, .. } => Ok(key),
        other => Err(Error::Unwanted { found: other.noun(), needed: "a public key" }),
    };
    read(bytes)?.into_iter().map(public).collect()
}

/// The key of a file that holds one unprotected private key.
pub fn read_private_key(bytes: &[u8]) -> Result<PrivateKey, Error> {
    let needed = "one unprotected private key";
    match <[Item; 1]>::try_from(read(bytes)?) {
        Ok([Item::Private(key)]) => Ok(key),
        Ok([other]) => Err(Error::Unwanted { found: other.noun(), needed }),
        Err(_) => Err(Error::Unwanted { found: "a list", needed }),
    }
}

pub(crate) fn read_on(backend: Backend, bytes: &[u8]) -> Result<Vec<Item>, Error> {
    if starts_with(bytes, b"age-encryption.org/") {
        return Ok(vec![Item::Sealed]);
    }
    let text = Text::decode(bytes);
    if text.is_blank() {
        return Err(Error::Empty);
    }
    // A key in DER may happen to hold a keyword, but text never has this structure.
    let structure = looks_like_der(bytes).then(|| Structure::parse(bytes));
    match structure {
        Some(Ok(structure)) => Ok(vec![structure.import(backend, &Hints::default())?]),
        _ if text.has_keyword() => {
            scanner::scan(&text)?.into_iter().map(|block| import(block, backend)).collect()
        }
        Some(Err(error)) => Err(error),
        None => Err(Error::Unlabelled),
    }
}

fn import(Block { form, body, hints }: Block, backend: Backend) -> Result<Item, Error> {
    let public = |scheme, vouched| {
        PublicKey::from_bytes(scheme, backend, &body).map(|key| Item::Public { key, vouched })
    };
    let private = |scheme| PrivateKey::from_bytes(scheme, backend, &body).map(Item::Private);
    let mut item = match form {
        Form::Pem(label @ (Label::Public | Label::Private | Label::EncryptedPrivate)) => {
            let structure = Some(Structure::parse(&body)?).filter(|structure| structure.suits(label));
            structure.ok_or(Error::WrongLabel)?.import(backend, &hints)?
        }
        Form::Pem(Label::BarePublic(scheme)) => public(scheme, false)?,
        Form::Pem(Label::BarePrivate(scheme)) => private(scheme)?,
        Form::Pem(Label::Protected) => {
            Item::Protected(Protected::new(Protection::Pqtool, &body, hints.clone())?)
        }
        Form::Pem(Label::Sealed) => Item::Sealed,
        Form::Pem(Label::Artifact(kind, scheme)) => {
            hints.check_scheme(scheme)?;
            Item::Artifact(Artifact { kind, scheme, bytes: body.to_vec(), hints: hints.clone() })
        }
        Form::Age(AgeKey::XWingPublic) => public(&X_WING, true)?,
        Form::Age(AgeKey::XWingPrivate) => private(&X_WING)?,
        Form::Age(AgeKey::ClassicPublic) => return Err(Error::ClassicRecipient),
        Form::Age(AgeKey::ClassicPrivate) => Item::Classic(age::ClassicIdentity::new(&body.as_chunks().0[0])),
    };
    let confirmed = item.public_key().map_or(Ok(false), |key| hints.check_key(key))?;
    if let Item::Public { vouched, .. } = &mut item {
        *vouched |= confirmed;
    }
    Ok(item)
}

/// The bytes that a file of hex digits spells.
pub fn read_hex(bytes: &[u8]) -> Option<SecretBytes> {
    Text::decode(bytes).hex()
}

/// What a file stands for if it carries no label: its hex if it is hex, then its own bytes.
///
/// Damaged PEM stands for nothing, even if it has just the right length.
pub fn bare_readings(bytes: &[u8]) -> Vec<SecretBytes> {
    let text = Text::decode(bytes);
    if text.has_keyword() && text.is_printable() {
        return Vec::new();
    }
    text.hex().into_iter().chain([join(&[bytes])]).collect()
}

/// How many bytes a file without a label seems meant to stand for.
pub fn bare_len(bytes: &[u8]) -> usize {
    read_hex(bytes).map_or(bytes.len(), |raw| raw.len())
}

/// A raw or hex key of `scheme`, if the file has the length of one. The length tells private from public.
pub fn bare_key(bytes: &[u8], scheme: &'static Scheme) -> Option<Result<Item, Error>> {
    let backend = Backend::preferred();
    bare_readings(bytes).iter().find_map(|raw| {
        let item = if raw.len() == scheme.public_len {
            PublicKey::from_bytes(scheme, backend, raw).map(|key| Item::Public { key, vouched: false })
        } else if raw.len() == scheme.private_len || Some(raw.len()) == scheme.expanded_private_key_len() {
            PrivateKey::from_bytes(scheme, backend, raw).map(Item::Private)
        } else {
            return None;
        };
        Some(item.map_err(Error::Key))
    })
}

/// Whether a file shows itself to hold a private key of any tool, even a damaged or commented-out one.
pub fn holds_private_key(bytes: &[u8]) -> bool {
    if is_private_der(bytes) {
        return true;
    }
    // An archive that has a key somewhere inside is not a key file.
    let text = Text::decode(bytes);
    text.is_printable()
        && (contains(&text, b"PRIVATE KEY-----")
            || contains(&text, b"PRIVATE KEY BLOCK-----")
            || contains(&text, b"AGE-SECRET-KEY-1")
            || contains(&text, b"AGE-SECRET-KEY-PQ-1"))
}
