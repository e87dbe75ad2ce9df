//! `pqtool reseal`

use std::fs;
use std::path::Path;

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, KeySource, Source};
use crate::cli::error::Failures;
use crate::cli::io::{Content, Destination, Form, Output, Progress, report};
use crate::cli::load::{Identities, RecipientList, read_sealed};
use crate::cli::passphrase::UnlockOptions;
use crate::cli::{Error, Result, Session};
use pqtool::formats::age::Sealer;
use pqtool::keyring::Keyring;

const EXAMPLES: &str = "\
Examples:
  pqtool reseal -k old.key -r new.pub backups/*.age
  pqtool reseal -k age-keys.txt -r @backup archive.age    # leave X25519";

/// Seal files again, in place, to other keys
///
/// Each file gets a fresh file key and keeps its mode and armor. It is replaced only if all of it
/// is authentic, and no plaintext reaches the disk. A file that fails stays as it was, the others
/// go on, and the highest exit status is returned.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A file of private keys, or @NAME; may be repeated [default: the keyring]
    #[arg(short, long, value_hint = ValueHint::FilePath)]
    key: Vec<KeySource>,

    /// A file of public keys, @NAME or age1pq1...; may be repeated
    #[arg(short, long, alias = "recipients", value_name = "RECIPIENTS", required = true, value_hint = ValueHint::FilePath)]
    recipient: Vec<KeySource>,

    /// Go on although no recipient is known to be free of typing mistakes
    #[arg(long)]
    force: bool,

    /// The sealed files
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    files: Vec<Source>,

    #[command(flatten)]
    bare: BareScheme,

    #[command(flatten)]
    unlock: UnlockOptions,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let paths = args.files.iter().map(|file| file.path_to_change(session)).collect::<Result<Vec<_>>>()?;
    let recipients = RecipientList::load(session, &args.recipient, args.bare.scheme)?;
    let mut identities = Identities::load(session, &args.key, args.bare.scheme, args.unlock.unlocker()?)?;
    if !(args.force
        || recipients.any_vouched
        || in_keyring(&recipients)
        || identities.vouch_for(&recipients)?)
    {
        return Err(Error::usage("nothing vouches for any recipient, and a mistyped public key would lose the data")
            .hint("use a key with its '# key:' line, an age1pq1 key or one in the keyring, or also give its private key with -k")
            .hint("or compare its fingerprint from 'pqtool inspect' with its owner's, and pass --force"));
    }

    let sizes: Vec<u64> = paths.iter().map(|path| fs::metadata(path).map_or(0, |file| file.len())).collect();
    let progress = Progress::of_bytes("resealing", Some(sizes.iter().sum()));
    let (mut failures, mut bytes_before, mut done) = (Failures::default(), 0, 0);
    for (index, (path, size)) in paths.iter().zip(sizes).enumerate() {
        progress.begin_file(index + 1, paths.len(), bytes_before);
        done += usize::from(
            failures.note(reseal(session, path, &mut identities, &recipients, &progress)).is_some(),
        );
        bytes_before += size;
    }
    drop(progress);
    report::note(format!(
        "Resealed {done} of {} {}",
        paths.len(),
        if paths.len() == 1 { "file" } else { "files" }
    ));
    failures.finish()
}

fn in_keyring(recipients: &RecipientList) -> bool {
    let entries = Keyring::locate().and_then(|keyring| keyring.entries()).unwrap_or_default();
    entries.into_iter().any(|(_, entry)| entry.is_ok_and(|entry| recipients.contains(entry.fingerprint())))
}

fn reseal(
    session: &Session,
    path: &Path,
    identities: &mut Identities,
    recipients: &RecipientList,
    progress: &Progress,
) -> Result<()> {
    let (input, destination) = Destination::in_place(path)?;
    let name = input.name.clone();
    let file = read_sealed(session, &Source::File(path.to_owned()), progress.counting(input))?;
    let file_key = identities.unlock(&name, &file)?;
    let failure = |error| Error::sealed(format!("cannot reseal {name}"), error);
    let sealer = Sealer::new(&recipients.keys).map_err(failure)?;
    let mut output = Output::in_place(destination, Content::Public(Form::Binary))?;
    file.reseal(&file_key, sealer, &mut output).map_err(failure)?;
    output.commit()
}
