//! The outcome for each of several files, as messages, as JSON and as one exit code.

use std::fmt::Display;

use serde::Serialize;

use super::Proof;
use crate::cli::error::Failures;
use crate::cli::{Result, io, wording};
use pqtool::formats::signed::Stamp;

/// Only a signature that was accepted fills in the last four fields.
#[derive(Serialize)]
struct Verdict {
    file: String,
    ok: bool,
    error: Option<&'static str>,
    signer: Option<String>,
    time: Option<String>,
    name: Option<String>,
    comment: Option<String>,
}

pub(crate) struct Verdicts {
    /// Kept for `--json`.
    all: Option<Vec<Verdict>>,
    failures: Failures,
}

impl Verdicts {
    pub(crate) fn new(json: bool) -> Self {
        Self { all: json.then(Vec::new), failures: Failures::default() }
    }

    /// Reports an error at once. A file that is intact and not signed has no proof.
    pub(crate) fn add(&mut self, file: impl Display, outcome: Result<Option<Proof>>) {
        if let Some(all) = &mut self.all {
            let proof = outcome.as_ref().ok().and_then(Option::as_ref);
            let stamp = proof.and_then(Proof::stamp);
            all.push(Verdict {
                file: file.to_string(),
                ok: outcome.is_ok(),
                error: outcome.as_ref().err().map(|error| error.word()),
                signer: proof.map(|proof| proof.key().fingerprint().to_string()),
                time: stamp.map(Stamp::time_text),
                name: stamp.and_then(Stamp::name).map(String::from),
                comment: stamp.and_then(Stamp::comment).map(String::from),
            });
        }
        self.failures.note(outcome);
    }

    /// The highest exit code wins.
    pub(crate) fn finish(self) -> Result<()> {
        if let Some(all) = &self.all {
            io::print(wording::json(all))?;
        }
        self.failures.finish()
    }
}
