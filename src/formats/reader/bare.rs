//! Files that carry no label, so that only their length says what they are.

use super::text::Text;
use crate::formats::{Error, Item, SecretBytes};
use crate::{Backend, PrivateKey, PublicKey, Scheme};

/// The bytes that a file of hex digits spells.
pub fn read_hex(bytes: &[u8]) -> Option<SecretBytes> {
    Text::decode(bytes).hex()
}

/// What a file may stand for if it carries no label: its hex, its own bytes, and its base64, in that order.
///
/// Damaged PEM stands for nothing, even if it has just the right length.
pub fn bare_readings(bytes: &[u8]) -> Vec<SecretBytes> {
    let text = Text::decode(bytes);
    if text.is_labelled_text() {
        return Vec::new();
    }
    let hex = text.hex();
    // Hex digits are base64 too, but never by chance.
    let base64 = hex.is_none().then(|| text.base64()).flatten();
    [hex, Some(bytes.to_vec().into()), base64].into_iter().flatten().collect()
}

/// A key of `scheme` without a label, if the file has the length of one. The length tells private from public.
pub fn bare_key(bytes: &[u8], scheme: &'static Scheme) -> Option<Result<Item, Error>> {
    let backend = Backend::preferred();
    bare_readings(bytes).iter().find_map(|raw| {
        let item = if raw.len() == scheme.public_key_len() {
            PublicKey::from_bytes(scheme, backend, raw).map(|key| Item::Public { key, vouched: false })
        } else if raw.len() == scheme.private_key_len()
            || Some(raw.len()) == scheme.expanded_private_key_len()
        {
            PrivateKey::from_bytes(scheme, backend, raw).map(Item::Private)
        } else {
            return None;
        };
        Some(item.map_err(Error::Key))
    })
}
