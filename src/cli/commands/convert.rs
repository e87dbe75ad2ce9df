//! `pqtool convert`

use clap::{ValueEnum, ValueHint};

use crate::cli::arguments::{BareScheme, KeySource, Sink};
use crate::cli::io::{Content, Form, Output};
use crate::cli::load::{Half, KeyFile, Purpose};
use crate::cli::passphrase::UnlockOptions;
use crate::cli::{Error, Result, Session};
use pqtool::formats::writer::{Encode, hex_line};
use pqtool::formats::{Item, join};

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
    #[arg(long, value_name = "FORM", value_enum, default_value_t = Target::Pem)]
    to: Target,

    /// Write to this file; a private key gets mode 0600
    #[arg(short, long, value_name = "OUT", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    /// The key: a file, @NAME or age1pq1...
    #[arg(value_name = "IN", default_value = "-", value_hint = ValueHint::FilePath)]
    input: KeySource,

    #[command(flatten)]
    unlock: UnlockOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    Pem,
    Der,
    Raw,
    Hex,
    Age,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let mut file = KeyFile::load(session, &args.input, args.bare.scheme, Half::Private)?;
    let item = file.unlocked_item(Purpose::Manage, &args.unlock.unlocker(session)?)?;
    file.check_scheme(&item, Purpose::Manage)?;
    let form = Form::binary_if(matches!(args.to, Target::Der | Target::Raw));
    let (subject, scheme, content): (&dyn Encode, _, _) = match &item {
        Item::Public { key, .. } => (key, key.scheme(), Content::Public(form)),
        Item::Private(key) => (key, key.scheme(), Content::PrivateKey(form)),
        Item::Output(output) => (output, output.scheme, Content::Public(form)),
        other => return Err(file.wrong(other, "a post-quantum key")),
    };
    let lacks = |form| {
        Error::failed(format!("{} is {} of {scheme}, which has no {form} form", file.name, item.noun()))
    };
    let bytes = match args.to {
        Target::Pem => subject.pem(),
        Target::Raw => join(&[subject.raw()]),
        Target::Hex => hex_line(subject.raw()),
        Target::Der => {
            subject.der().ok_or_else(|| lacks("DER").hint("no OID exists for it; use pem, raw or hex"))?
        }
        Target::Age => subject.age().ok_or_else(|| lacks("age").hint("age uses only x-wing keys"))?,
    };
    Output::create(session, &args.output, content)?.finish(&bytes)
}
