//! `pqtool selftest`

use clap::ValueHint;

use crate::cli::arguments::{SchemeParser, Source};
use crate::cli::io::{self, Progress};
use crate::cli::{Error, Result, Session, wording};
use pqtool::lab::kat::{self, Problem};
use pqtool::{Backend, Scheme, schemes};

const EXAMPLES: &str = "\
Examples:
  pqtool selftest
  pqtool selftest > /dev/null && ./backup.sh
  pqtool selftest --kat PQCkemKAT_2336.rsp --scheme ntru-plus-768";

/// Check known answers on every back end
///
/// Each scheme runs once on every back end that this CPU has, also without each optional
/// extension, and a digest of all its output must be the recorded one.
///
/// With --kat, each record of an official known-answer file is made afresh from its seed. The
/// status is 1 if a record differs, and 3 if the file is cut short or of another kind.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Replay this known-answer file (.rsp) instead
    #[arg(long, value_name = "FILE", requires = "scheme", value_hint = ValueHint::FilePath)]
    kat: Option<Source>,

    /// The scheme of that file
    #[arg(long, value_name = "SCHEME", requires = "kat", value_parser = SchemeParser, hide_possible_values = true)]
    scheme: Option<&'static Scheme>,
}

pub(super) fn run(args: Args, _session: &Session) -> Result<()> {
    let (report, verdict) = match args.kat.zip(args.scheme) {
        Some((file, scheme)) => {
            let records = read_records(&file, scheme)?;
            Progress::during("testing", || replay(&file, scheme, &records))
        }
        None => Progress::during("testing", || check(schemes::all(), Scheme::self_test)),
    };
    io::print(report)?;
    verdict
}

fn read_records(file: &Source, scheme: &Scheme) -> Result<Vec<kat::Record>> {
    if !kat::has_official_files(scheme) {
        let others =
            Vec::from_iter(schemes::all().filter(|other| kat::has_official_files(other)).map(Scheme::name));
        return Err(Error::usage(format!("{scheme} has no official known-answer file (.rsp)"))
            .hint(format!("these have one: {}", others.join(", ")))
            .hint("'pqtool selftest' alone checks every scheme"));
    }
    kat::read(&io::read_small(file)?).map_err(|fault| {
        Error::failed(format!("cannot use {file} as a known-answer file: {fault}")).hint(match fault.problem {
            Problem::Compressed => "pipe it through 'gzip -dc' and give '--kat -'",
            Problem::Cut => "get a fresh copy of the whole file",
            Problem::Empty(_) => "a request file (.req) has no answers; give the response file (.rsp)",
            _ => "official files have names such as PQCkemKAT_2336.rsp, and records that start with 'count = 0'",
        })
    })
}

/// The count of the records that match on every back end, and an error for the first that does not.
fn replay(file: &Source, scheme: &'static Scheme, records: &[kat::Record]) -> (String, Result<()>) {
    let differences = Vec::from_iter(records.iter().filter_map(|record| {
        Backend::available()
            .find_map(|backend| Some((record, backend, kat::replay(scheme, backend, record).err()?)))
    }));
    let backends = Vec::from_iter(Backend::available().map(Backend::name)).join(" and ");
    let matching = records.len() - differences.len();
    let count = format!("{scheme} on {backends}: {matching} of {} records match\n", records.len());
    let Some(&(record, backend, difference)) = differences.first() else { return (count, Ok(())) };

    let failure = Error::rejected(format!(
        "record {} of {file} is not what {scheme} gives: {difference}",
        record.count
    ));
    let failure = match kat::scheme_of(record, Backend::PORTABLE) {
        Some(same) if same == scheme => failure
            .hint(format!("only the {backend} back end differs, so this build or this CPU is at fault")),
        Some(other) => failure.hint(format!("it is a record of {other}; give '--scheme {other}'")),
        None => failure.hint(format!(
            "the file may be changed or of another version; pqtool's is '{}'",
            scheme.version()
        )),
    };
    (count, Err(failure))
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
