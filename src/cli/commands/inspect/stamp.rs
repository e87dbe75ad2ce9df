//! What a stamp claims. No signature is checked here, so none of it is shown as fact.

use pqtool::formats::signed::{Stamp, StampedSignature};
use serde::Serialize;

use crate::cli::{Error, Result};

/// More than the longest stamp and a signature.
pub(super) const START_LEN: usize = 32 << 10;

#[derive(Serialize)]
pub(super) struct Claims {
    time: String,
    name: Option<String>,
    comment: Option<String>,
}

/// The kind of the file `name`, which starts with these bytes, and its stamp.
pub(super) fn read(name: &str, start: &[u8]) -> Result<(&'static str, Stamp)> {
    let failure = |error| Error::signed(name, error);
    let stamp = Stamp::claimed_in(start).map_err(failure)?;
    let stamp_len = start.windows(2).position(|pair| pair == b"\n\n").map_or(0, |place| place + 2);
    if stamp.key().scheme().signature_len().is_some_and(|length| start.len() > stamp_len + length) {
        return Ok(("signed stream", stamp));
    }
    // The signed stream of no data has the same bytes.
    StampedSignature::from_bytes(start).map(|_| ("stamped signature", stamp)).map_err(failure)
}

impl Claims {
    pub(super) fn of(stamp: &Stamp) -> Self {
        Self {
            time: stamp.time_text(),
            name: stamp.name().map(String::from),
            comment: stamp.comment().map(String::from),
        }
    }

    pub(super) fn in_words(&self) -> Vec<(&'static str, String)> {
        let quoted = |text: &String| serde_json::Value::from(text.as_str()).to_string();
        let fields = [
            ("time", Some(self.time.clone())),
            ("name", self.name.as_ref().map(quoted)),
            ("comment", self.comment.as_ref().map(quoted)),
        ];
        fields
            .into_iter()
            .filter_map(|(label, text)| Some((label, format!("{} (as stated)", text?))))
            .collect()
    }
}
