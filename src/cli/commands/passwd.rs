//! `pqtool passwd`

use clap::ValueHint;

use crate::cli::arguments::KeySource;
use crate::cli::io::{Content, Destination, Form, Output, report};
use crate::cli::load::{Half, KeyFile, Purpose};
use crate::cli::passphrase::{PassphraseOptions, UnlockOptions, stored_form};
use crate::cli::{Error, Result, Session};
use pqtool::keyring::{Keyring, PrivateHalf};

const EXAMPLES: &str = "\
Examples:
  pqtool passwd alice.key
  pqtool passwd --key-passphrase-env OLD --passphrase-env NEW @backup
  pqtool passwd --remove alice.key";

/// Set, change or remove the passphrase of a private key
///
/// The key is replaced in one step, in pqtool's own form. The old passphrase comes from the
/// --key-passphrase options and the new one from the --passphrase options, or from the terminal.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Store the key without a passphrase
    #[arg(long, conflicts_with = "PassphraseOptions")]
    remove: bool,

    /// The private key: a file or @NAME
    #[arg(value_hint = ValueHint::FilePath)]
    key: KeySource,

    #[command(flatten)]
    passphrase: PassphraseOptions,

    #[command(flatten)]
    unlock: UnlockOptions,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    match &args.key {
        KeySource::File(source) => {
            let (input, destination) = Destination::in_place(source.path_to_change(session)?)?;
            let file = KeyFile::read(session, input, None)?;
            let output = Output::in_place(destination, Content::PrivateKey(Form::Text))?;
            output.finish(&rewritten(&args, session, file)?.text)?;
        }
        KeySource::Keyring(name) => {
            let keyring = Keyring::locate()?;
            let seen = keyring.get(name)?;
            let private = rewritten(&args, session, KeyFile::of_entry(session, name, &seen, Half::Private)?)?;
            keyring.update(name, &seen, |entry| entry.private = Some(private))?;
        }
        KeySource::Variable(_) => unreachable!("passwd takes no variable"),
        KeySource::Literal(_) => {
            return Err(Error::failed(format!("{} is a public key; passwd needs the private key", args.key)));
        }
    }
    report::note(format!("{} the passphrase of {}", if args.remove { "Removed" } else { "Set" }, args.key));
    Ok(())
}

fn rewritten(args: &Args, session: &Session, file: KeyFile<'_>) -> Result<PrivateHalf> {
    let key = file.private_key(Purpose::Manage, &args.unlock.unlocker()?)?;
    let passphrase = (!args.remove).then(|| args.passphrase.fresh()).transpose()?;
    stored_form(&key, passphrase.as_ref())
}
