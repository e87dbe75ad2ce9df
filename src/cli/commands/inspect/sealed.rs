//! What can be told of a sealed file without opening its data.

use std::collections::BTreeMap;
use std::io::Read;

use serde::Serialize;

use super::Finding;
use crate::cli::arguments::Source;
use crate::cli::io::Input;
use crate::cli::load::{Identities, read_sealed};
use crate::cli::passphrase::Unlocker;
use crate::cli::{Error, Result, Session};
use pqtool::Scheme;
use pqtool::formats::age::{Encoding, Stanza};

#[derive(Serialize)]
pub(super) struct Sealed {
    armored: bool,
    /// One for each stanza, in order.
    recipients: Vec<Recipient>,
    header_bytes: usize,
    /// `None` if no whole file has this length.
    plaintext_bytes: Option<u64>,
    /// The key in the keyring that opens it.
    opens_with: Option<String>,
    /// Protected keys in the keyring that might.
    may_open_with: Vec<String>,
}

#[derive(Serialize)]
struct Recipient {
    #[serde(rename = "type")]
    kind: String,
    scheme: Option<&'static str>,
}

pub(super) struct Inspector<'a> {
    session: &'a Session,
    unlocker: Unlocker,
    /// Read for the first sealed file. A user without a keyring can still inspect files.
    keyring: Option<Result<Identities>>,
}

impl<'a> Inspector<'a> {
    pub(super) fn new(session: &'a Session, unlocker: Unlocker) -> Self {
        Self { session, unlocker, keyring: None }
    }

    /// `start` has already been read from `input`.
    pub(super) fn inspect(&mut self, source: &Source, start: &[u8], input: Input) -> Result<Finding> {
        let (name, length, progress) = (input.name.clone(), input.len(), input.start("reading"));
        let file = read_sealed(self.session, source, start.chain(progress.counting(input)))?;
        let keyring = self
            .keyring
            .get_or_insert_with(|| Identities::load(self.session, &[], None, self.unlocker.clone()));
        let (opens_with, may_open_with) = match keyring {
            Ok(keyring) => match keyring.opener(&name, &file)? {
                None => (None, keyring.untried(&file)),
                found => (found, Vec::new()),
            },
            Err(_) => (None, Vec::new()),
        };
        let recipient = |stanza: &Stanza| Recipient {
            kind: stanza.kind().into(),
            scheme: stanza.scheme().map(Scheme::name),
        };
        let recipients: Vec<_> = file.recipient_stanzas().map(recipient).collect();
        let (armored, header_bytes) = (file.encoding() == Encoding::Armored, file.header_len());
        let plaintext_bytes = file
            .plaintext_len(length)
            .map_err(|error| Error::sealed(format!("cannot read {name}"), error))?;

        let is_classic = recipients
            .iter()
            .any(|recipient| recipient.kind == "X25519" || recipient.kind.starts_with("ssh-"));
        let warnings = [
            (is_classic, "a recipient is not post-quantum; see 'pqtool reseal'"),
            (plaintext_bytes.is_none(), "it was cut short or extended"),
        ];
        let warnings =
            warnings.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.into()).collect();
        Ok(Finding::of_sealed(
            name,
            Sealed { armored, recipients, header_bytes, plaintext_bytes, opens_with, may_open_with },
            warnings,
        ))
    }
}

impl Sealed {
    pub(super) fn in_words(&self) -> Vec<(&'static str, String)> {
        let mut counts = BTreeMap::new();
        for recipient in &self.recipients {
            *counts.entry((recipient.kind.as_str(), recipient.scheme)).or_insert(0) += 1;
        }
        let recipients = counts.into_iter().map(|(recipient, count)| match recipient {
            ("scrypt", _) => "a passphrase (scrypt)".into(),
            (kind, Some(scheme)) => format!("{count} of {scheme} ({kind})"),
            (kind, None) => format!("{count} of type {kind:.50}"),
        });
        let mut lines =
            vec![("format", format!("age v1, {}", if self.armored { "armored" } else { "binary" }))];
        lines.extend(recipients.map(|text| ("recipients", text)));
        lines.push(("header", format!("{} bytes", self.header_bytes)));
        lines.extend(self.plaintext_bytes.map(|bytes| ("data", format!("{bytes} bytes"))));
        lines.push((
            "opens with",
            match (&self.opens_with, &self.may_open_with[..]) {
                (Some(name), _) => name.clone(),
                (None, []) => "no key in the keyring".into(),
                (None, protected) => format!("perhaps {} (protected, so not tried)", protected.join(" or ")),
            },
        ));
        lines
    }
}
