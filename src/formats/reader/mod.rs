//! The one reader for keys, ciphertexts and signatures, however they were saved or pasted.
//!
//! Any file may be a private key, so of its bytes only the class becomes known (digit, blank,
//! punctuation) and whether a keyword is there. The words after a keyword, such as a label, are public.

mod age_line;
mod bare;
mod block;
mod contents;
mod cursor;
mod pem_block;
mod scanner;
#[cfg(test)]
mod tests;
mod text;

pub use bare::{bare_key, bare_readings, read_hex};
pub use block::{Block, BlockKind};
pub use contents::Contents;
pub use text::decode_text;

use super::der::{Structure, is_private_der, looks_like_der};
use super::digits::{contains, starts_with};
use super::label::Label;
use super::{Error, Item, Protected};
use crate::{Backend, PrivateKey, PublicKey};
use text::Text;

/// Reads PEM, DER and age's forms, also wrapped in base64 or hex, and gives at least one item.
///
/// It fails rather than pass over anything that may be a key. A certificate stands for its public key
/// if the file holds no key; of a chain, the first. Neither its issuer nor its dates are checked.
pub fn read(bytes: &[u8]) -> Result<Vec<Item>, Error> {
    read_on(Backend::preferred(), bytes)
}

/// Every key of a file that holds only public keys.
pub fn read_public_keys(bytes: &[u8]) -> Result<Vec<PublicKey>, Error> {
    let contents = scan(bytes)?;
    let public = |block: &Block| match block.import_as(BlockKind::PublicKey, "a public key")? {
        Item::Public { key, .. } => Ok(key),
        other => Err(Error::Unwanted { found: other.noun(), needed: "a public key" }),
    };
    contents.wanted_blocks()?.map(public).collect()
}

/// The key of a file that holds one unprotected private key.
pub fn read_private_key(bytes: &[u8]) -> Result<PrivateKey, Error> {
    let (contents, needed) = (scan(bytes)?, "one unprotected private key");
    let [block] = Vec::from_iter(contents.wanted_blocks()?)[..] else {
        return Err(Error::Unwanted { found: "a list", needed });
    };
    match block.import_as(BlockKind::PrivateKey, needed)? {
        Item::Private(key) => Ok(key),
        other => Err(Error::Unwanted { found: other.noun(), needed }),
    }
}

pub(crate) fn read_on(backend: Backend, bytes: &[u8]) -> Result<Vec<Item>, Error> {
    scan(bytes)?.wanted_blocks()?.map(|block| block.import_on(backend)).collect()
}

/// Finds what a file holds, at the speed of reading it: no key is imported yet.
///
/// Bare bytes can start like any other form, so after an error [`bare_readings`] is worth a try.
pub fn scan(bytes: &[u8]) -> Result<Contents, Error> {
    match scan_literally(bytes) {
        Err(Error::Unlabelled) => {
            // What is inside counts only if it says what it is. Anything else may be a raw key.
            let inside = Text::decode(bytes).spelled_bytes().ok_or(Error::Unlabelled)?;
            let is_labelled = Text::decode(&inside).is_labelled_text();
            scan_literally(&inside).map_err(|error| if is_labelled { error } else { Error::Unlabelled })
        }
        outcome => outcome,
    }
}

fn scan_literally(bytes: &[u8]) -> Result<Contents, Error> {
    if starts_with(bytes, b"age-encryption.org/") {
        return Ok(Contents::of(Block::labelled(Label::Sealed, &[])));
    }
    if starts_with(bytes, b"pqtool-signed/") {
        return Ok(Contents::of(Block::labelled(Label::Stamped, bytes)));
    }
    let text = Text::decode(bytes);
    if text.is_blank() {
        return Err(Error::Empty);
    }
    // A key in DER may happen to hold a keyword, but text never has this structure.
    match looks_like_der(bytes).then(|| Structure::parse(bytes)) {
        Some(Ok(structure)) => Ok(Contents::of(Block::labelled(structure.label()?, bytes))),
        _ if text.has_keyword() => scanner::scan(text),
        Some(Err(error)) => Err(error),
        None if text.may_list_names() => scanner::scan(text).map_err(|error| match error {
            Error::StrayText { .. } => error,
            _ => Error::Unlabelled,
        }),
        None => Err(Error::Unlabelled),
    }
}

/// Whether a file shows itself to hold a private key of any tool, even a damaged or commented-out one.
///
/// This covers every file from which [`read`] gives a private key.
pub fn holds_private_key(bytes: &[u8]) -> bool {
    let shows_key = |bytes: &[u8]| {
        // An archive that has a key somewhere inside is not a key file.
        let text = Text::decode(bytes).leading_text();
        is_private_der(bytes)
            || contains(&text, b"PRIVATE KEY-----")
            || contains(&text, b"PRIVATE KEY BLOCK-----")
            || contains(&text, b"AGE-SECRET-KEY-1")
            || contains(&text, b"AGE-SECRET-KEY-PQ-1")
            || contains(&text, b"AGE-PLUGIN-")
    };
    let is_private = |block: &Block| block.kind() == BlockKind::PrivateKey;
    scan(bytes).is_ok_and(|contents| contents.blocks().iter().any(is_private))
        || shows_key(bytes)
        || Text::decode(bytes).spelled_bytes().is_some_and(|inside| shows_key(&inside))
}

impl Protected {
    /// The keys inside: at least one, and each `Item::Private` or `Item::Classic`.
    pub fn unlock(&self, passphrase: &[u8], max_work_factor: u8) -> Result<Vec<Item>, Error> {
        let plain = self.decrypt(passphrase, max_work_factor)?;
        let no_key =
            || Error::Protection("the passphrase is right, but what it protects is no private key".into());
        let contents =
            scan(&plain).map_err(|error| if error == Error::Unlabelled { no_key() } else { error })?;
        let items: Vec<Item> = contents.blocks().iter().map(Block::import).collect::<Result<_, _>>()?;
        for item in &items {
            match item {
                Item::Private(key) => _ = self.hints.check_key(key.public_key())?,
                Item::Classic(_) => {}
                _ => return Err(no_key()),
            }
        }
        Ok(items)
    }
}
