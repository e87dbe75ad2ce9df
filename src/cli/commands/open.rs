//! `pqtool open`

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, KeySource, Sink, Source};
use crate::cli::io::{Content, Form, Input, Output, report};
use crate::cli::load::{Identities, read_sealed};
use crate::cli::passphrase::{PassphraseOptions, UnlockOptions};
use crate::cli::{Error, Result, Session};
use pqtool::formats::age::{FileKey, Passphrase, SealedFile};

const EXAMPLES: &str = "\
Examples:
  pqtool open -k alice.key photos.age | tar x
  pqtool open -o db.sql db.age                    # tries the keyring
  pqtool open --passphrase --check notes.age";

/// Decrypt a sealed file
///
/// Without -k it tries the keyring, unprotected keys first. A file named with -o appears only if
/// all of the data is authentic. A stream gets only authentic chunks, but may stop early, so check
/// the exit status before you rely on the whole.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A file of private keys, or @NAME; may be repeated
    #[arg(short, long, value_hint = ValueHint::FilePath, conflicts_with_all = ["passphrase", "PassphraseOptions"])]
    key: Vec<KeySource>,

    /// Open a file that was sealed with a passphrase, and no other
    #[arg(long)]
    passphrase: bool,

    /// Authenticate the whole file and write nothing
    #[arg(long)]
    check: bool,

    /// Write the data to this file, with mode 0600
    #[arg(short, long, value_name = "OUT", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    /// The sealed file, binary or armored
    #[arg(value_name = "IN", default_value = "-", value_hint = ValueHint::FilePath)]
    input: Source,

    #[command(flatten)]
    bare: BareScheme,

    #[command(flatten)]
    passphrase_from: PassphraseOptions,

    #[command(flatten)]
    unlock: UnlockOptions,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let identities = if args.passphrase || args.passphrase_from.is_given() {
        args.passphrase_from.check_available()?;
        None
    } else {
        Some(Identities::load(session, &args.key, args.bare.scheme, args.unlock.unlocker()?)?)
    };
    let input = Input::open(&args.input)?;
    let output = (!args.check)
        .then(|| Output::create(session, &args.output, Content::Secret(Form::Unknown)))
        .transpose()?;

    let (name, progress) = (input.name.clone(), input.start("opening"));
    let file = read_sealed(session, &args.input, progress.counting(input))?;
    let file_key = match identities {
        Some(mut identities) => identities.unlock(&name, &file)?,
        None => unlock_with_passphrase(&args, &file)?,
    };
    let failure = |error| Error::sealed(format!("cannot open {name}"), error);
    match output {
        Some(mut output) => {
            file.open(&file_key, &mut output).map_err(failure)?;
            output.commit()
        }
        None => {
            file.open(&file_key, &mut std::io::sink()).map_err(failure)?;
            report::note(format!("Checked {name}: it opens, and all of it is authentic"));
            Ok(())
        }
    }
}

fn unlock_with_passphrase(args: &Args, file: &SealedFile<'_>) -> Result<FileKey> {
    let attempt = format!("cannot open {}", args.input);
    // Anyone can seal to a public key, so such a file must not pass for one made with the passphrase.
    if !file.needs_passphrase() {
        return Err(Error::rejected(format!("{attempt}: it is sealed to keys, not with a passphrase"))
            .hint("leave out the passphrase options; a key's own passphrase goes in --key-passphrase-file or --key-passphrase-env"));
    }
    let passphrases = args.passphrase_from.existing()?;
    let found = passphrases.find(&format!("Passphrase for {}", args.input), |passphrase| {
        let identity = Passphrase::new(passphrase).with_max_work_factor(args.unlock.max_work_factor);
        file.unlock(&identity).map_err(|error| Error::sealed(&attempt, error))
    })?;
    let wrong = || passphrases.explain(Error::rejected(format!("{attempt}: wrong passphrase")));
    found.map(|(file_key, _)| file_key).ok_or_else(wrong)
}
