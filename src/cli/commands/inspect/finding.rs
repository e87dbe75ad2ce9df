//! What `inspect` reports, in words and as JSON. No field can hold a secret.

use serde::Serialize;

use super::sealed::Sealed;
use super::stamp::{self, Claims};
use crate::cli::io::report::printable;
use crate::cli::load::KeyFile;
use crate::cli::{Error, Result};
use pqtool::Scheme;
use pqtool::formats::Item;

/// Fields that do not apply are left out.
#[derive(Default, Serialize)]
pub(super) struct Finding {
    file: String,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    scheme: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standing: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fingerprint: Option<String>,
    /// Whether the fingerprint was computed from a key, and is not only stated by a `# key:` line or a stamp.
    #[serde(skip_serializing_if = "Option::is_none")]
    fingerprint_checked: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    protected: Option<bool>,
    /// The raw length.
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes: Option<usize>,
    /// The public half of a classic age key.
    #[serde(skip_serializing_if = "Option::is_none")]
    recipient: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<Candidate>,
    /// What a stamp says besides its key.
    #[serde(skip_serializing_if = "Option::is_none")]
    claims: Option<Claims>,
    #[serde(flatten)]
    sealed: Option<Sealed>,
}

/// Something that bare bytes could be.
#[derive(Serialize)]
pub(super) struct Candidate {
    pub(super) scheme: &'static str,
    pub(super) kind: &'static str,
}

impl Finding {
    pub(super) fn of_item(file: &KeyFile<'_>, item: &Item, protected: bool) -> Result<Self> {
        let (kind, bytes, stated) = match item {
            Item::Public { key, .. } => ("public key", Some(key.as_bytes().len()), None),
            Item::Private(key) => ("private key", Some(key.as_secret_bytes().len()), None),
            Item::Stamped(bytes) => return Self::of_stamp(&file.name, bytes),
            Item::Classic(_) => ("classic age private key", None, None),
            Item::Protected(key) => ("private key", None, key.hints.key.clone()),
            Item::Artifact(artifact)
                if artifact.kind.len_in(artifact.scheme) != Some(artifact.bytes.len()) =>
            {
                return Err(Error::failed(format!(
                    "{} is {} of the wrong length for {}",
                    file.name,
                    item.noun(),
                    artifact.scheme
                )));
            }
            Item::Artifact(artifact) => {
                (artifact.kind.name(), Some(artifact.bytes.len()), artifact.hints.key.clone())
            }
            _ => {
                return Err(Error::rejected(format!(
                    "{} is a sealed file that was mangled: other text surrounds its armor",
                    file.name
                ))
                .hint("'pqtool convert' writes the clean armor"));
            }
        };
        let computed = item.public_key().map(|key| key.fingerprint().to_string());
        let (own_warning, recipient) = match item {
            Item::Private(key) => {
                (key.weakness().map(|reason| format!("it is weak, so replace it: {reason}")), None)
            }
            Item::Classic(identity) => (
                Some("X25519 is not post-quantum; it only opens and reseals".into()),
                Some(identity.recipient()),
            ),
            _ => (None, None),
        };
        let lapse = file.lapse.map(|lapse| format!("it {lapse}"));
        Ok(Self {
            file: file.name.clone(),
            kind,
            scheme: item.scheme().map(Scheme::name),
            standing: item.scheme().map(|scheme| scheme.standing().to_string()),
            fingerprint_checked: computed.as_ref().or(stated.as_ref()).map(|_| computed.is_some()),
            fingerprint: computed.or(stated),
            protected: item.is_private().then_some(protected),
            bytes,
            recipient,
            warnings: [item.scheme().and_then(Scheme::caution).map(String::from), own_warning, lapse]
                .into_iter()
                .flatten()
                .collect(),
            ..Self::default()
        })
    }

    pub(super) fn of_bare_bytes(name: &str, length: usize, candidates: Vec<Candidate>) -> Self {
        Self { file: name.into(), kind: "bare bytes", bytes: Some(length), candidates, ..Self::default() }
    }

    pub(super) fn of_stamp(name: &str, start: &[u8]) -> Result<Self> {
        let (kind, stamp) = stamp::read(name, start)?;
        let scheme = stamp.key().scheme();
        Ok(Self {
            file: name.into(),
            kind,
            scheme: Some(scheme.name()),
            standing: Some(scheme.standing().to_string()),
            fingerprint: Some(stamp.key().fingerprint().to_string()),
            fingerprint_checked: Some(false),
            claims: Some(Claims::of(&stamp)),
            warnings: vec!["anyone can write a stamp; 'pqtool verify' checks this one".into()],
            ..Self::default()
        })
    }

    pub(super) fn of_sealed(name: String, sealed: Sealed) -> Self {
        let warnings = sealed.warnings.clone();
        Self { file: name, kind: "sealed file", sealed: Some(sealed), warnings, ..Self::default() }
    }

    pub(super) fn in_words(&self) -> String {
        let mut lines: Vec<(&str, String)> = Vec::new();
        lines.extend(
            self.scheme
                .zip(self.standing.as_ref())
                .map(|(scheme, standing)| ("scheme", format!("{scheme} ({standing})"))),
        );
        let source = if self.fingerprint_checked == Some(false) { " (as stated)" } else { "" };
        lines.extend(
            self.fingerprint.iter().map(|fingerprint| ("fingerprint", format!("{fingerprint}{source}"))),
        );
        lines.extend(self.recipient.clone().map(|recipient| ("recipient", recipient)));
        lines.extend(self.bytes.map(|bytes| ("raw size", format!("{bytes} bytes"))));
        lines.extend(
            self.candidates.iter().map(|Candidate { scheme, kind }| ("could be", format!("{scheme} {kind}"))),
        );
        lines.extend(self.claims.iter().flat_map(Claims::in_words));
        lines.extend(self.sealed.iter().flat_map(Sealed::in_words));
        lines.extend(self.warnings.iter().map(|warning| ("warning", warning.clone())));
        let protection = if self.protected == Some(true) { ", protected by a passphrase" } else { "" };
        let lines = String::from_iter(
            lines.iter().map(|(label, text)| format!("  {label:12} {}\n", printable(text))),
        );
        format!("{}: {}{protection}\n{lines}", printable(&self.file), self.kind)
    }
}
