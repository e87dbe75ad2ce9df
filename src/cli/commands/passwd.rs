//! `pqtool passwd`

use std::fs;
use std::path::Path;

use clap::ValueHint;

use super::key::open_keyring;
use crate::cli::arguments::KeySource;
use crate::cli::io::{self, Content, Destination, Form, Output, report};
use crate::cli::load::{Half, KeyFile, Purpose};
use crate::cli::passphrase::{PassphraseOptions, UnlockOptions, stored_form};
use crate::cli::{Error, Result, Session};
use pqtool::formats::SecretBytes;
use pqtool::keyring::{Entry, PrivateHalf};

const EXAMPLES: &str = "\
Examples:
  pqtool passwd alice.key
  pqtool passwd --key-passphrase-env OLD --passphrase-env NEW @backup
  pqtool passwd --remove alice.key";

/// Set, change or remove the passphrase of a private key
///
/// The key is replaced in one step, in pqtool's own form, and the file's comments are kept. The old
/// passphrase comes from the --key-passphrase options and the new one from the --passphrase
/// options, or from the terminal.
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
            let path = session.path_to_change(source)?;
            session.check_named_once(path)?;
            change_file(&args, session, path)?;
        }
        KeySource::Keyring(name) => {
            let keyring = open_keyring()?;
            let (seen, path) = (keyring.get(name)?, keyring.path_of(name));
            session.check_named_once(&path)?;
            let file = KeyFile::of_entry(session, name, &seen, Half::Private)?;
            let (private, old) = (rewritten(&args, file.kept_text()?, file)?, fs::metadata(&path));
            keyring.update(name, &seen, |entry| entry.private = Some(private))?;
            old.iter().for_each(|old| io::warn_of_hard_links(&args.key, old));
        }
        KeySource::Variable(_) => unreachable!("passwd takes no variable"),
        KeySource::Literal(_) => {
            return Err(Error::failed(format!("{} is a public key; passwd needs the private key", args.key)));
        }
    }
    report::note(format!("{} the passphrase of {}", if args.remove { "Removed" } else { "Set" }, args.key));
    Ok(())
}

fn change_file(args: &Args, session: &Session, path: &Path) -> Result<()> {
    let (mut input, destination) = Destination::in_place(path)?;
    let bytes = input.read_small(&[])?;
    let name = input.name.clone();
    let output = Output::in_place(destination, Content::PrivateKey(Form::Text))?;
    // A keyring's entry that is named by its path stays an entry.
    let entry = Entry::parse(&bytes).ok();
    let private = entry.as_ref().and_then(|entry| entry.private.as_ref());
    let whole = KeyFile::parse(session, name.clone(), &bytes, None)?;
    whole.warn_of_exposure(&input.metadata);
    drop(input);
    let kept = match private {
        Some(private) => KeyFile::parse(session, name, &private.text, None)?.kept_text()?,
        None => whole.kept_text()?,
    };
    let private = rewritten(args, kept, whole)?;
    match entry {
        Some(mut entry) => {
            entry.private = Some(private);
            output.finish(&entry.encode())
        }
        None => output.finish(&private.text),
    }
}

/// The key of `file` under the new passphrase, below the `kept` remarks.
fn rewritten(args: &Args, kept: SecretBytes, file: KeyFile<'_>) -> Result<PrivateHalf> {
    let key = file.private_key(Purpose::Manage, &args.unlock.unlocker()?)?;
    let passphrase = (!args.remove).then(|| args.passphrase.fresh()).transpose()?;
    let stored = stored_form(&key, passphrase.as_ref())?;
    Ok(PrivateHalf { text: [&kept[..], &stored.text].concat().into(), ..stored })
}
