//! The files that pqtool reads and writes. Nothing here touches the file system.

pub mod age;
mod artifact;
mod bech32;
pub(crate) mod buffer;
mod der;
mod digits;
mod encrypted_pkcs8;
mod error;
mod fingerprint;
mod hints;
mod item;
mod label;
pub(crate) mod processor;
mod protected;
mod reader;
mod secret_bytes;
pub mod signed;
mod writer;

pub use artifact::{Artifact, ArtifactKind};
pub use error::Error;
pub use fingerprint::Fingerprint;
pub use hints::Hints;
pub use item::Item;
pub use protected::{Protected, Protection, protect};
#[cfg(feature = "cli")]
pub(crate) use reader::read_on;
pub use reader::{
    Block, BlockKind, Contents, bare_key, bare_readings, decode_text, holds_private_key, read, read_hex,
    read_private_key, read_public_keys, scan,
};
pub use secret_bytes::SecretBytes;
pub use writer::{base64_line, hex_line};

/// Joins `parts` in one allocation.
pub(crate) fn join(parts: &[&[u8]]) -> SecretBytes {
    parts.concat().into()
}

/// Whether a character could end a line, command a terminal or reorder the text around it.
pub fn disturbs_display(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
