//! `pqtool convert`

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, KeySource, Sink};
use crate::cli::io::Output;
use crate::cli::key_form::KeyForm;
use crate::cli::load::{Half, KeyFile, Purpose};
use crate::cli::passphrase::UnlockOptions;
use crate::cli::{Result, Session};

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
/// signature in PEM can be turned into raw bytes or hex too.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    bare: BareScheme,

    /// The form to write; age is for x-wing keys
    #[arg(long, value_name = "FORM", value_enum, default_value_t = KeyForm::Pem)]
    to: KeyForm,

    /// Write to this file; a private key gets mode 0600
    #[arg(short, long, value_name = "OUT", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    /// The key: a file, @NAME or age1pq1...
    #[arg(value_name = "IN", default_value = "-", value_hint = ValueHint::FilePath)]
    input: KeySource,

    #[command(flatten)]
    unlock: UnlockOptions,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let mut file = KeyFile::load(session, &args.input, args.bare.scheme, Half::Private)?;
    let item = file.unlocked_item(Purpose::Manage, &args.unlock.unlocker()?)?;
    file.check_scheme(&item, Purpose::Manage)?;
    let (bytes, content) = args.to.encode(&file, &item)?;
    Output::create(session, &args.output, content)?.finish(&bytes)
}
