//! What a signature that has held tells.

use crate::cli::wording;
use pqtool::PublicKey;
use pqtool::formats::signed::Stamp;

pub(crate) enum Proof {
    Plain(PublicKey),
    Stamped(Stamp),
}

impl Proof {
    pub(super) fn key(&self) -> &PublicKey {
        match self {
            Self::Plain(key) => key,
            Self::Stamped(stamp) => stamp.key(),
        }
    }

    pub(super) fn stamp(&self) -> Option<&Stamp> {
        match self {
            Self::Plain(_) => None,
            Self::Stamped(stamp) => Some(stamp),
        }
    }

    /// The key and the stamp on one line. The signer's own words come last and in quotes, so they pass for nothing else.
    pub(super) fn describe(&self) -> String {
        let mut line = wording::key(self.key());
        if let Some(stamp) = self.stamp() {
            line += &format!(", signed {}", stamp.time_text());
            for (field, text) in [("name", stamp.name()), ("comment", stamp.comment())] {
                line.extend(text.map(|text| format!(", {field} {}", serde_json::Value::from(text))));
            }
        }
        line
    }
}
