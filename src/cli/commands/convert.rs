//! `pqtool convert`

use std::io::{IsTerminal, stdout};

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, KeySource, Sink};
use crate::cli::io::{Content, Form, Output, terminal};
use crate::cli::key_form::KeyForm;
use crate::cli::load::{Half, KeyFile, Purpose};
use crate::cli::passphrase::UnlockOptions;
use crate::cli::{Error, Result, Session};

const EXAMPLES: &str = "\
Examples:
  pqtool convert --to age alice.pub
  pqtool convert --to der -o alice.der alice.key
  pqtool convert --scheme smaug-128 -o bob.pub bob.bin";

/// Write a key in another form
///
/// Raw or hex input needs --scheme, and its length tells a private key from a public one. A
/// protected key comes out unprotected, and @NAME means the private key if the keyring has it. The
/// raw form of an ML-KEM or ML-DSA private key is its seed when that is known. A ciphertext or a
/// signature in PEM can be turned into raw bytes or hex too. An armored sealed file of up to 8 MiB
/// that was indented, quoted or saved as UTF-16 comes out as clean armor.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    bare: BareScheme,

    /// The form to write; age is for keys that files are sealed to
    #[arg(long, value_name = "FORM", value_enum, default_value_t = KeyForm::Pem)]
    to: KeyForm,

    /// Write to this file; a private key gets mode 0600
    #[arg(short, long, value_name = "OUT", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    /// The key: a file, @NAME or age1...
    #[arg(value_name = "IN", default_value = "-", value_hint = ValueHint::FilePath)]
    input: KeySource,

    #[command(flatten)]
    unlock: UnlockOptions,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let mut file = KeyFile::load(session, &args.input, args.bare.scheme, Half::Private)?;
    if let (Some(armor), KeyForm::Pem) = (file.clean_armor(), args.to) {
        return Output::create(session, &args.output, Content::Public(Form::Text))?.finish(armor.as_bytes());
    }
    let item = file.unlocked_item(Purpose::Manage, &args.unlock.unlocker()?)?;
    file.check_scheme(&item, Purpose::Manage)?;
    let (bytes, content) = args.to.encode(&file, &item)?;
    if item.is_private() && matches!(args.input, KeySource::Keyring(_)) {
        confirm_showing(&args)?;
    }
    Output::create(session, &args.output, content)?.finish(&bytes)
}

/// `@NAME` does not say which half is meant, and people mostly want to see the public one.
fn confirm_showing(args: &Args) -> Result<()> {
    let name = &args.input;
    let is_shown = args.output.is_stdout() && stdout().is_terminal() && terminal::exists();
    if !is_shown || terminal::confirm(&format!("Show the private key of {name} on this terminal?"))? {
        return Ok(());
    }
    Err(Error::failed(format!("the private key of {name} was not shown"))
        .hint(format!("for its public key, run 'pqtool key export --to {} {name}'", args.to)))
}
