//! `pqtool reseal`

mod change;
mod files;

use std::fs;
use std::path::Path;

use clap::ValueHint;

use change::{Change, ChangeOptions};

use crate::cli::arguments::{BareScheme, Source};
use crate::cli::error::Failures;
use crate::cli::io::{Content, Destination, Form, Output, Progress, report};
use crate::cli::load::{Opener, OpenerOptions, read_sealed};
use crate::cli::signatures::warn_of_stale_signature;
use crate::cli::{Error, Result, Session, wording};

const EXAMPLES: &str = "\
Examples:
  pqtool reseal -k old.key -r new.pub backups/*.age
  pqtool reseal -k age-keys.txt -r @backup archive.age    # leave X25519
  pqtool reseal -r team/ --roster secrets/*.age
  pqtool reseal --add @dana --remove @bob secrets/*.age";

/// Seal files again, in place, to other keys
///
/// Each file gets a fresh file key and keeps its mode, armor and signature. It is replaced only if
/// all of it is intact, and no plaintext reaches the disk. A file that fails stays as it was, the
/// others go on, and the highest exit status is returned.
///
/// --add and --remove start from each file's roster. Anyone can write one, so each key that it
/// lists must be in the keyring or given with -k or --add, and not retired, expired or revoked.
#[derive(clap::Args)]
#[command(
    after_help = EXAMPLES,
    override_usage = "pqtool reseal [OPTIONS] (-r RECIPIENTS | --add PUB | --remove PUB)...\n                     FILE...",
)]
pub(crate) struct Args {
    #[command(flatten)]
    change: ChangeOptions,

    #[command(flatten)]
    opener: OpenerOptions,

    /// The sealed files
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    files: Vec<Source>,

    #[command(flatten)]
    bare: BareScheme,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let paths = files::checked(session, &args.files)?;
    let mut change = args.change.load(session, args.bare.scheme)?;
    let mut opener = args.opener.load(session, args.bare.scheme)?;
    change.check(&mut opener)?;

    let sizes: Vec<u64> = paths.iter().map(|path| fs::metadata(path).map_or(0, |file| file.len())).collect();
    let progress = Progress::of_bytes("resealing", Some(sizes.iter().sum()));
    let (mut failures, mut bytes_before, mut done) = (Failures::default(), 0, 0);
    for (index, (path, size)) in paths.iter().zip(sizes).enumerate() {
        progress.begin_file(index + 1, paths.len(), bytes_before);
        let outcome = reseal(session, path, &mut opener, &mut change, &progress);
        done += usize::from(failures.note(outcome) == Some(true));
        bytes_before += size;
    }
    drop(progress);
    report::note(format!("Resealed {done} of {}", wording::count(paths.len(), "file")));
    if done > 0 {
        change.advise();
    }
    failures.finish()
}

/// Returns whether the file needed it.
fn reseal(
    session: &Session,
    path: &Path,
    opener: &mut Opener,
    change: &mut Change<'_>,
    progress: &Progress,
) -> Result<bool> {
    let (input, destination) = Destination::in_place(path)?;
    let (name, source) = (input.name.clone(), Source::File(path.to_owned()));
    let file = read_sealed(session, &source, progress.counting(input))?;
    let file_key = opener.unlock(&name, &file)?;
    let Some(plan) = change.plan(&name, &file, &file_key, opener)? else {
        report::note(format!("{name}: left as it is, since its roster has every key to add"));
        return Ok(false);
    };
    let (before, after) = (file.recipient_stanzas().count(), plan.recipients.members().len());

    let failure = |error| Error::sealed(format!("cannot reseal {name}"), error);
    let sealer = plan.recipients.sealer(plan.with_roster, false).map_err(failure)?;
    let mut output = Output::in_place(destination, Content::Public(Form::Binary))?;
    file.reseal(&file_key, sealer, &mut output).map_err(failure)?;
    output.commit()?;

    report::note(format!("{name}: {} -> {after}", wording::count(before, "recipient")));
    if after < before && !plan.recipients.includes_user(session, opener) {
        report::warning(format!("{name} has fewer recipients now, and no key at hand opens it"));
    }
    warn_of_stale_signature(&source);
    Ok(true)
}
