//! The recipients and identities that a client names. No error shows their text.

use super::message::{Message, malformed};
use pqtool::formats::{self, Block, BlockKind, Item};
use pqtool::{PrivateKey, PublicKey};

/// What an identity stands for.
pub(super) enum Holding {
    Key(PrivateKey),
    Keyring,
}

/// The one argument of `add-recipient` or `add-identity`.
pub(super) fn argument(message: &Message) -> std::io::Result<&str> {
    match message.words()[..] {
        [_, key] if message.body.is_empty() => Ok(key),
        _ => Err(malformed("a recipient or identity is one word, without a body")),
    }
}

pub(super) fn recipient(text: &str) -> Result<PublicKey, String> {
    with_block(text, "age1", |block| match block.import()? {
        Item::Public { key, .. } => Ok(key),
        other => Err(formats::Error::Unwanted { found: other.noun(), needed: "a public key" }),
    })
}

pub(super) fn identity(text: &str) -> Result<Holding, String> {
    with_block(text, "AGE-", |block| match block.kind() {
        BlockKind::Keyring => Ok(Holding::Keyring),
        _ => match block.import()? {
            Item::Private(key) => Ok(Holding::Key(key)),
            other => {
                Err(formats::Error::Unwanted { found: other.noun(), needed: "a post-quantum private key" })
            }
        },
    })
}

/// The reader takes other forms too, which the protocol does not allow.
fn with_block<T>(
    text: &str,
    prefix: &str,
    import: impl FnOnce(&Block) -> Result<T, formats::Error>,
) -> Result<T, String> {
    let unknown = || "it is not a key in the form that 'pqtool convert --to age' writes".to_owned();
    if !text.starts_with(prefix) || !text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        return Err(unknown());
    }
    let contents = formats::scan(text.as_bytes()).map_err(|error| match error {
        formats::Error::BadChecksum { .. } => {
            "the key is cut short, mistyped or of an unknown scheme".to_owned()
        }
        _ => unknown(),
    })?;
    let [block] = contents.blocks() else { return Err(unknown()) };
    import(block).map_err(|error| error.to_string())
}
