//! A file that was named as a ciphertext or a signature.

use super::key_file::bare_len;
use crate::cli::arguments::Source;
use crate::cli::error::Status;
use crate::cli::{Error, Result, Session, io};
use pqtool::Scheme;
use pqtool::formats::{self, Artifact, ArtifactKind, BlockKind, Contents, Hints, Item};

/// Reads one of the right length for one of `schemes`, which are those of the keys given.
pub(crate) fn load_artifact(
    session: &Session,
    source: &Source,
    kind: ArtifactKind,
    schemes: &[&'static Scheme],
) -> Result<Artifact> {
    let bytes = io::read_small(source)?;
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
    let wrong_kind = |noun: &str| {
        Error::failed(format!("{source} is {noun}; {} needs a {what}", session.command))
            .hint(format!("check the order of the arguments; see 'pqtool {} --help'", session.command))
    };
    let scanned = formats::scan(&bytes);
    let imported = match scanned.as_ref().map(Contents::blocks) {
        Ok([block])
            if matches!(block.kind(), BlockKind::Ciphertext | BlockKind::Signature | BlockKind::Foreign) =>
        {
            block.import()
        }
        Ok([block]) => return Err(wrong_kind(block.kind().noun())),
        Ok(blocks) => {
            return Err(Error::failed(format!(
                "{source} holds {} items; {} needs one {what}",
                blocks.len(),
                session.command
            )));
        }
        Err(error) => Err(error.clone()),
    };
    let artifact = match imported {
        Ok(Item::Artifact(artifact)) if artifact.kind == kind => artifact,
        Ok(other) => return Err(wrong_kind(other.noun())),
        Err(error) => bare_artifact(&bytes, kind, schemes).ok_or_else(|| match error {
            formats::Error::Unlabelled => wrong_length(bare_len(&bytes), schemes[0]),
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
