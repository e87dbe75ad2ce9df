//! The forms in which `convert` and `key export` write a key.

use std::fmt;

use clap::ValueEnum;
use pqtool::formats::hex_line;
use pqtool::formats::{Item, SecretBytes};

use super::io::{Content, Form};
use super::load::KeyFile;
use super::{Error, Result};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum KeyForm {
    Pem,
    Der,
    Raw,
    Hex,
    Age,
}

impl fmt::Display for KeyForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().expect("no form is hidden").get_name())
    }
}

impl KeyForm {
    /// `item`, which came from `file`, in this form.
    pub(crate) fn encode(self, file: &KeyFile<'_>, item: &Item) -> Result<(SecretBytes, Content)> {
        let (scheme, raw) = match item {
            Item::Public { key, .. } => (key.scheme(), key.as_bytes()),
            Item::Private(key) => (key.scheme(), key.as_secret_bytes()),
            Item::Artifact(artifact) => (artifact.scheme, artifact.bytes.as_slice()),
            other => return Err(file.wrong(other, "a post-quantum key")),
        };
        let text = |text: String| SecretBytes::new(text.into_bytes());
        let bytes = match (self, item) {
            (Self::Raw, _) => Some(raw.to_vec().into()),
            (Self::Hex, _) => Some(hex_line(raw)),
            (Self::Pem, Item::Public { key, .. }) => Some(text(key.to_pem())),
            (Self::Der, Item::Public { key, .. }) => key.to_der().map(SecretBytes::new),
            (Self::Age, Item::Public { key, .. }) => key.to_age().map(text),
            (Self::Pem, Item::Private(key)) => Some(key.to_pem()),
            (Self::Der, Item::Private(key)) => key.to_der(),
            (Self::Age, Item::Private(key)) => key.to_age(),
            (Self::Pem, Item::Artifact(artifact)) => Some(text(artifact.to_pem())),
            _ => None,
        };
        let bytes = bytes.ok_or_else(|| {
            let (form, hint) = match self {
                Self::Der => ("DER", "no OID exists for it; use pem, raw or hex"),
                _ => ("age", "age takes only the keys that files can be sealed to"),
            };
            Error::failed(format!("{} is {} of {scheme}, which has no {form} form", file.name, item.noun()))
                .hint(hint)
        })?;
        let form = Form::binary_if(matches!(self, Self::Der | Self::Raw));
        Ok((bytes, if item.is_private() { Content::PrivateKey(form) } else { Content::Public(form) }))
    }
}
