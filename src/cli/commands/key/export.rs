//! `pqtool key export`

use clap::ValueHint;
use pqtool::keyring::{Keyring, Name};

use crate::cli::arguments::{Sink, key_name};
use crate::cli::io::{Content, Form, Output, report};
use crate::cli::key_form::KeyForm;
use crate::cli::load::{Half, KeyFile, Purpose};
use crate::cli::passphrase::UnlockOptions;
use crate::cli::{Error, Result, Session};

const EXAMPLES: &str = "\
Examples:
  pqtool key export backup -o backup.pub
  pqtool key export --to age backup
  pqtool key export --private backup -o backup.key";

/// Write a key's public half, or its private one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Write the private key: in PEM as it is stored, in any other form unprotected
    #[arg(long)]
    private: bool,

    /// The form to write; age is for keys that files are sealed to
    #[arg(long, value_name = "FORM", value_enum, default_value_t = KeyForm::Pem)]
    to: KeyForm,

    /// Write the key to this file
    #[arg(short, long, value_name = "OUT", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    /// The key's name
    #[arg(value_parser = key_name, value_hint = ValueHint::Other)]
    name: Name,

    #[command(flatten)]
    unlock: UnlockOptions,
}

pub(super) fn run(args: Args, session: &Session, keyring: &Keyring) -> Result<()> {
    let (name, entry) = (&args.name, keyring.get(&args.name)?);
    let missing = || Error::failed(format!("@{name} is a public key; the keyring has no private key for it"));
    let private = args.private.then(|| entry.private.as_ref().ok_or_else(missing)).transpose()?;
    // This also keeps anyone from taking a damaged key for a backup.
    let mut file =
        KeyFile::of_entry(session, name, &entry, if args.private { Half::Private } else { Half::Public })?;
    let (bytes, content) = match private {
        Some(private) if args.to == KeyForm::Pem => (private.text.clone(), Content::PrivateKey(Form::Text)),
        _ => {
            let item = file.unlocked_item(Purpose::Manage, &args.unlock.unlocker()?)?;
            if item.is_private() != args.private {
                return Err(Error::failed(format!(
                    "@{name} is damaged: one of its halves is {}",
                    item.noun()
                )));
            }
            args.to.encode(&file, &item)?
        }
    };
    // A damaged list must not stand in the way of a backup.
    match session.known.is_revoked(entry.fingerprint()) {
        Ok(true) => report::warning(format!("@{name} is revoked, and the exported key does not say so")),
        Ok(false) => {}
        Err(error) => report::warning(error),
    }
    Output::create(session, &args.output, content)?.finish(&bytes)
}
