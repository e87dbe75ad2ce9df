//! `pqtool selftest`

use crate::cli::io::{self, Progress};
use crate::cli::{Error, Result, Session, wording};
use pqtool::{Backend, Scheme, schemes};

const EXAMPLES: &str = "\
Examples:
  pqtool selftest
  pqtool selftest > /dev/null && ./backup.sh";

/// Check known answers on every back end
///
/// Each scheme runs once on every back end that this CPU has, also without each optional
/// extension, and a digest of all its output must be the recorded one.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {}

pub(super) fn run(_args: Args, _session: &Session) -> Result<()> {
    let (table, verdict) = Progress::during("testing", || check(schemes::all(), Scheme::self_test));
    io::print(table)?;
    verdict
}

/// The table of results, and an error if any is wrong.
fn check(
    schemes: impl Iterator<Item = &'static Scheme>,
    passes: impl Fn(&'static Scheme, Backend) -> bool,
) -> (String, Result<()>) {
    let (mut rows, mut failures) = (Vec::new(), Vec::new());
    for scheme in schemes {
        let verdict = |backend: Backend| {
            let mut variants = Backend::variants().filter(|variant| variant.name() == backend.name());
            let passed = variants.all(|variant| passes(scheme, variant));
            failures.extend((!passed).then(|| format!("{scheme} on {backend}")));
            format!("{backend} {}", if passed { "ok" } else { "FAILED" })
        };
        rows.push([scheme.to_string(), Vec::from_iter(Backend::available().map(verdict)).join(", ")]);
    }
    let failure = Error::rejected(format!("wrong answers from {}", failures.join(", ")))
        .hint("this build or this CPU is at fault; PQTOOL_BACKEND can force a back end that passed");
    (wording::table(&rows, &[]), if failures.is_empty() { Ok(()) } else { Err(failure) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::error::Status;

    #[test]
    fn a_wrong_answer_fails_the_test() {
        let (table, verdict) = check([&schemes::SMAUG_128].into_iter(), |_, _| false);
        assert!(table.starts_with("smaug-128  portable FAILED"));
        let error = verdict.unwrap_err();
        assert_eq!(error.status(), Status::Rejected);
        assert!(error.to_string().starts_with("wrong answers from smaug-128 on portable"));
    }
}
