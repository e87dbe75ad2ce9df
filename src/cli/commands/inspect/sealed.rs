//! What can be told of a sealed file without opening its data.

use std::collections::BTreeMap;
use std::io::Read;

use serde::Serialize;

use crate::cli::arguments::{KeySource, Source};
use crate::cli::io::Input;
use crate::cli::load::{Identities, doubt_about, read_sealed};
use crate::cli::passphrase::Unlocker;
use crate::cli::{Error, Result, Session};
use pqtool::Scheme;
use pqtool::formats::Fingerprint;
use pqtool::formats::age::{Encoding, Stanza};

#[derive(Serialize)]
pub(super) struct Sealed {
    armored: bool,
    /// One for each stanza, in order.
    recipients: Vec<Recipient>,
    header_bytes: usize,
    /// With the stamp and signatures, if it is signed. `None` if no whole file has this length.
    plaintext_bytes: Option<u64>,
    /// The key at hand that opens it.
    opens_with: Option<String>,
    /// Protected keys that might.
    may_open_with: Vec<String>,
    /// Whether it is marked as signed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    signed: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roster: Vec<Member>,
    #[serde(skip)]
    keys_were_given: bool,
    #[serde(skip)]
    pub(super) warnings: Vec<String>,
}

#[derive(Serialize)]
struct Member {
    fingerprint: String,
    /// In the keyring.
    name: Option<String>,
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
    /// Those given, or else the keyring's, read for the first sealed file. A user without a keyring can still inspect files.
    keys: Option<Result<Identities>>,
    keys_were_given: bool,
}

impl<'a> Inspector<'a> {
    pub(super) fn new(
        session: &'a Session,
        sources: &[KeySource],
        scheme: Option<&'static Scheme>,
        unlocker: Unlocker,
    ) -> Result<Self> {
        let keys_were_given = !sources.is_empty();
        let given = keys_were_given
            .then(|| Identities::load(session, sources, scheme, unlocker.clone()))
            .transpose()?;
        Ok(Self { session, unlocker, keys: given.map(Ok), keys_were_given })
    }

    /// `start` has already been read from `input`.
    pub(super) fn inspect(&mut self, source: &Source, start: &[u8], input: Input) -> Result<Sealed> {
        let (name, length, progress) = (input.name.clone(), input.len(), input.start("reading"));
        let file = read_sealed(self.session, source, start.chain(progress.counting(input)))?;
        let keys =
            self.keys.get_or_insert_with(|| Identities::load(self.session, &[], None, self.unlocker.clone()));
        let (opener, may_open_with) = match keys {
            Ok(keys) => match keys.opener(&name, &file)? {
                None => (None, keys.untried(&file)),
                found => (found, Vec::new()),
            },
            Err(_) => (None, Vec::new()),
        };
        let (opens_with, file_key) = opener.unzip();
        let (mut roster, mut warnings) = (Vec::new(), Vec::new());
        match file_key.map_or(Ok(None), |file_key| file.roster(&file_key)) {
            Ok(Some(listed)) => {
                warnings.extend(doubt_about(&listed, &file));
                roster.extend(listed.into_iter().map(|key| self.member(key, &mut warnings)));
                roster.sort_by_key(|member| (member.name.is_none(), member.name.clone()));
            }
            Ok(None) => {}
            Err(fault) => warnings.push(fault.to_string()),
        }
        let recipient = |stanza: &Stanza| Recipient {
            kind: stanza.kind().into(),
            scheme: stanza.scheme().map(Scheme::name),
        };
        let recipients: Vec<_> = file.recipient_stanzas().map(recipient).collect();
        let (armored, header_bytes, signed) =
            (file.encoding() == Encoding::Armored, file.header_len(), file.is_signed());
        let plaintext_bytes = file
            .plaintext_len(length)
            .map_err(|error| Error::sealed(format!("cannot read {name}"), error))?;

        let is_classic = recipients
            .iter()
            .any(|recipient| recipient.kind == "X25519" || recipient.kind.starts_with("ssh-"));
        let faults = [
            (is_classic, "a recipient is not post-quantum; see 'pqtool reseal'"),
            (plaintext_bytes.is_none(), "it was cut short or extended"),
        ];
        warnings.extend(faults.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.into()));
        let keys_were_given = self.keys_were_given;
        Ok(Sealed {
            armored,
            recipients,
            header_bytes,
            plaintext_bytes,
            opens_with,
            may_open_with,
            signed,
            roster,
            keys_were_given,
            warnings,
        })
    }

    fn member(&self, key: Fingerprint, warnings: &mut Vec<String>) -> Member {
        let known = &self.session.known;
        let found = known.find(key);
        let shown = found.map_or_else(|| key.to_string(), |(name, _)| format!("@{name}"));
        warnings.extend(found.and_then(|(_, entry)| entry.lapse()).map(|lapse| format!("{shown} {lapse}")));
        match known.is_revoked(key) {
            Ok(is_revoked) => warnings.extend(is_revoked.then(|| format!("{shown} is revoked"))),
            Err(error) => warnings.push(format!("{shown} may be revoked: {error}")),
        }
        Member { fingerprint: key.to_string(), name: found.map(|(name, _)| name.to_string()) }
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
                (None, []) if self.keys_were_given => "none of the given keys".into(),
                (None, []) => "no key in the keyring".into(),
                (None, protected) => format!("perhaps {} (protected, so not tried)", protected.join(" or ")),
            },
        ));
        lines.extend(
            self.signed
                .then(|| ("signed", "yes (as stated); 'pqtool open --check --from PUB' checks it".into())),
        );
        lines.extend(self.roster.iter().map(|Member { fingerprint, name }| match name {
            Some(name) => ("roster", format!("{fingerprint} @{name}")),
            None => ("roster", format!("{fingerprint} (not in the keyring)")),
        }));
        lines
    }
}
