//! A file that was named as a ciphertext or a signature.

use crate::cli::arguments::Source;
use crate::cli::error::Status;
use crate::cli::{Error, Result, Session, io};
use pqtool::Scheme;
use pqtool::formats::{self, Hints, Item, Output, OutputKind};

/// Reads one of the right length for one of `schemes`, which are those of the keys given.
pub(crate) fn load_output(
    session: &Session,
    source: &Source,
    kind: OutputKind,
    schemes: &[&'static Scheme],
) -> Result<Output> {
    let bytes = io::read_small(source)?;
    let what = kind.name();
    // A malformed signature is a bad signature; a malformed ciphertext is only bad input.
    let malformed = if kind == OutputKind::Signature { Status::Rejected } else { Status::Failed };
    let wrong_length = |length: usize, scheme: &Scheme| {
        let expected = kind.len_in(scheme).unwrap_or_default();
        Error::failed(format!(
            "{source} is a malformed {what}: its length is {length} bytes, and {scheme} needs {expected}"
        ))
        .with_status(malformed)
    };
    let output = match formats::read(&bytes, session.backend).map(<[Item; 1]>::try_from) {
        Ok(Ok([Item::Output(output)])) if output.kind == kind => output,
        Ok(Ok([other])) => {
            return Err(Error::failed(format!(
                "{source} is {}; {} needs a {what}",
                other.noun(),
                session.command
            ))
            .hint(format!("check the order of the arguments; see 'pqtool {} --help'", session.command)));
        }
        Ok(Err(items)) => {
            return Err(Error::failed(format!(
                "{source} holds {} items; {} needs one {what}",
                items.len(),
                session.command
            )));
        }
        Err(error) => bare_output(&bytes, kind, schemes).ok_or_else(|| match error {
            formats::Error::Unlabelled => wrong_length(formats::bare_len(&bytes), schemes[0]),
            formats::Error::SchemeHint { .. } => Error::format(format!("cannot use {source}"), &error),
            _ if error.is_foreign() => Error::format(format!("{source} is not a {what}"), &error),
            _ => Error::format(format!("{source} is a malformed {what}"), &error).with_status(malformed),
        })?,
    };
    if !schemes.contains(&output.scheme) {
        return Err(Error::failed(format!(
            "{source} is a {what} of {}, but the key's scheme is {}",
            output.scheme, schemes[0]
        )));
    }
    if Some(output.bytes.len()) != kind.len_in(output.scheme) {
        return Err(wrong_length(output.bytes.len(), output.scheme));
    }
    Ok(output)
}

fn bare_output(bytes: &[u8], kind: OutputKind, schemes: &[&'static Scheme]) -> Option<Output> {
    formats::bare_readings(bytes).iter().find_map(|raw| {
        let scheme = schemes.iter().find(|scheme| kind.len_in(scheme) == Some(raw.len()))?;
        Some(Output { kind, scheme, bytes: raw.to_vec(), hints: Hints::default() })
    })
}
