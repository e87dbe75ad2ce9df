//! A file that was named as a ciphertext or a signature.

use super::key_file::bare_len;
use crate::cli::arguments::Source;
use crate::cli::error::Status;
use crate::cli::{Error, Result, Session, io};
use pqtool::formats::{self, Artifact, ArtifactKind, BlockKind, Contents, Hints, Item};
use pqtool::{Kind, Scheme, schemes};

/// After an error, the bytes may still be bare ones.
type Imported = std::result::Result<Item, formats::Error>;

pub(crate) enum Signature {
    Plain(Artifact),
    /// The bare bytes, not yet parsed.
    Stamped(Vec<u8>),
}

/// Reads a signature of either kind. A plain one needs `schemes`, which fingerprints do not tell.
pub(crate) fn load_signature(
    session: &Session,
    source: &Source,
    schemes: Option<&[&'static Scheme]>,
) -> Result<Signature> {
    let bytes = io::read_small(source)?;
    let item = only_item(session, source, ArtifactKind::Signature, &bytes)?;
    if let Ok(Item::Stamped(bytes)) = item {
        return Ok(Signature::Stamped(bytes));
    }
    let any_scheme = Vec::from_iter(schemes::all().filter(|scheme| scheme.kind() == Kind::Signature));
    let plain =
        artifact_of(session, source, ArtifactKind::Signature, schemes.unwrap_or(&any_scheme), &bytes, item);
    match (plain, schemes) {
        (Err(error), _) if error.status() == Status::Rejected => Err(error.because("bad-signature")),
        (Ok(_), None) => Err(Error::usage(format!(
            "{source} is a plain signature, which holds no key for a fingerprint to stand for"
        ))
        .hint("give -p the public key itself")),
        (plain, _) => plain.map(Signature::Plain),
    }
}

/// Reads one of the right length for one of `schemes`, which are those of the keys given.
pub(crate) fn load_artifact(
    session: &Session,
    source: &Source,
    kind: ArtifactKind,
    schemes: &[&'static Scheme],
) -> Result<Artifact> {
    let bytes = io::read_small(source)?;
    artifact_of(session, source, kind, schemes, &bytes, only_item(session, source, kind, &bytes)?)
}

fn only_item(session: &Session, source: &Source, kind: ArtifactKind, bytes: &[u8]) -> Result<Imported> {
    match formats::scan(bytes).as_ref().map(Contents::blocks) {
        Ok([block]) => match block.kind() {
            BlockKind::Ciphertext | BlockKind::Signature | BlockKind::Foreign => Ok(block.import()),
            other => Err(wrong_kind(session, source, kind, other.noun())),
        },
        Ok(blocks) => Err(Error::failed(format!(
            "{source} holds {} items; {} needs one {}",
            blocks.len(),
            session.command,
            kind.name()
        ))),
        Err(error) => Ok(Err(error.clone())),
    }
}

fn wrong_kind(session: &Session, source: &Source, kind: ArtifactKind, noun: &str) -> Error {
    Error::failed(format!("{source} is {noun}; {} needs a {}", session.command, kind.name()))
        .hint(format!("check the order of the arguments; see 'pqtool {} --help'", session.command))
}

fn artifact_of(
    session: &Session,
    source: &Source,
    kind: ArtifactKind,
    schemes: &[&'static Scheme],
    bytes: &[u8],
    imported: Imported,
) -> Result<Artifact> {
    let what = kind.name();
    // A malformed signature is a bad signature; a malformed ciphertext is only bad input.
    let malformed = if kind == ArtifactKind::Signature { Status::Rejected } else { Status::Failed };
    let wrong_length = |length: usize, scheme: &Scheme| {
        let expected = kind.len_in(scheme).unwrap_or_default();
        Error::failed(format!(
            "{source} is a malformed {what}: its length is {length} bytes, and {scheme} needs {expected}"
        ))
        .with_status(malformed)
    };
    let artifact = match imported {
        Ok(Item::Artifact(artifact)) if artifact.kind == kind => artifact,
        Ok(other) => return Err(wrong_kind(session, source, kind, other.noun())),
        Err(error) => bare_artifact(bytes, kind, schemes).ok_or_else(|| match error {
            formats::Error::Unlabelled => wrong_length(bare_len(bytes), schemes[0]),
            formats::Error::SchemeHint { .. } => Error::format(format!("cannot use {source}"), &error),
            _ if error.is_foreign() => Error::format(format!("{source} is not a {what}"), &error),
            _ => Error::format(format!("{source} is a malformed {what}"), &error).with_status(malformed),
        })?,
    };
    if !schemes.contains(&artifact.scheme) {
        return Err(Error::failed(format!(
            "{source} is a {what} of {}, but the key's scheme is {}",
            artifact.scheme, schemes[0]
        )));
    }
    if Some(artifact.bytes.len()) != kind.len_in(artifact.scheme) {
        return Err(wrong_length(artifact.bytes.len(), artifact.scheme));
    }
    Ok(artifact)
}

fn bare_artifact(bytes: &[u8], kind: ArtifactKind, schemes: &[&'static Scheme]) -> Option<Artifact> {
    formats::bare_readings(bytes).iter().find_map(|raw| {
        let scheme = schemes.iter().find(|scheme| kind.len_in(scheme) == Some(raw.len()))?;
        Some(Artifact { kind, scheme, bytes: raw.to_vec(), hints: Hints::default() })
    })
}
