//! The words for schemes and keys that several commands share.

use std::time::SystemTime;

use serde::Serialize;

use super::{Error, Result, io::report};
use pqtool::formats::Artifact;
use pqtool::{PublicKey, Scheme, Standing, schemes};

pub(crate) static DEFAULT_SCHEME: &Scheme = &schemes::X_WING;

/// "csidh-512 is experimental: ...", for a scheme that calls for caution.
pub(crate) fn caution_sentence(scheme: &Scheme) -> Option<String> {
    scheme.caution().map(|reason| format!("{scheme} is {}: {reason}", scheme.standing()))
}

/// Warns of a doubtful scheme, and refuses a broken one unless the user insists.
pub(crate) fn check_standing(scheme: &Scheme, insecure: bool) -> Result<()> {
    let Some(sentence) = caution_sentence(scheme) else { return Ok(()) };
    if scheme.standing() == Standing::Broken && !insecure {
        return Err(Error::usage(sentence)
            .hint("use smaug-128 or x-wing to protect data, or pass --insecure to study it"));
    }
    report::warning(sentence);
    Ok(())
}

/// The scheme and the fingerprint.
pub(crate) fn key(key: &PublicKey) -> String {
    format!("{} {}", key.scheme(), key.fingerprint())
}

/// As in RFC 3339, in UTC.
pub(crate) fn time(time: SystemTime) -> String {
    jiff::Timestamp::try_from(time).map_or_else(|_| "a time out of range".into(), |time| time.to_string())
}

/// "1 file" or "2 files".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The contents of a ciphertext's or a signature's file.
pub(crate) fn raw_or_pem(artifact: Artifact, raw: bool) -> Vec<u8> {
    if raw { artifact.bytes } else { artifact.to_pem().into_bytes() }
}

/// Lines up `rows` in columns. Those whose index is in `numeric` are set to the right.
pub(crate) fn table(rows: &[impl AsRef<[String]>], numeric: &[usize]) -> String {
    let rows = rows.iter().map(AsRef::as_ref);
    let width = |column: usize| rows.clone().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.clone().next().map_or(0, <[_]>::len)).map(width).collect();
    let cell = |(column, text): (usize, &String)| match widths[column] {
        width if numeric.contains(&column) => format!("{text:>width$}  "),
        width => format!("{text:width$}  "),
    };
    rows.map(|row| format!("{}\n", String::from_iter(row.iter().enumerate().map(cell)).trim_end())).collect()
}

pub(crate) fn json(value: &impl Serialize) -> String {
    let text = serde_json::to_string_pretty(value).expect("reports have only string keys") + "\n";
    // The library escapes only ASCII's controls. The others can occur only inside strings.
    let escape = |c: char| match c {
        '\x7f'.. if report::needs_escape(c) => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
