//! Reading the roster of a file whose recipients are to follow from it.

use std::collections::BTreeSet;

use pqtool::formats::Fingerprint;
use pqtool::formats::age::{FileKey, SealedFile};

use crate::cli::io::report;
use crate::cli::{Error, Result, wording};

/// A malformed one counts, since it too is to be brought up to date.
pub(crate) fn has_roster(file: &SealedFile<'_>, file_key: &FileKey) -> bool {
    !matches!(file.roster(file_key), Ok(None))
}

pub(crate) fn needed_roster(
    name: &str,
    file: &SealedFile<'_>,
    file_key: &FileKey,
) -> Result<BTreeSet<Fingerprint>> {
    let remedy = "name all of its recipients with -r; with --roster, they are recorded for the next time";
    let roster = file
        .roster(file_key)
        .map_err(|error| Error::sealed(format!("cannot use {name}"), error).hint(remedy))?;
    let roster = roster.ok_or_else(|| {
        Error::usage(format!("{name} has no roster, so nothing tells who can open it")).hint(remedy)
    })?;
    if let Some(doubt) = doubt_about(&roster, file) {
        report::warning(format!("{name}: {doubt}"));
    }
    Ok(roster)
}

/// What shows that a roster is not the truth. Most lies do not show.
pub(crate) fn doubt_about(roster: &BTreeSet<Fingerprint>, file: &SealedFile<'_>) -> Option<String> {
    let (listed, actual) = (roster.len(), file.recipient_stanzas().count());
    (listed != actual).then(|| {
        format!(
            "its roster lists {}, but it has {}",
            wording::count(listed, "key"),
            wording::count(actual, "recipient")
        )
    })
}
