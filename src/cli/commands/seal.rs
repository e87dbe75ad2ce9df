//! `pqtool seal`

use std::ffi::OsString;
use std::io::Read;

use clap::ValueHint;
use clap::builder::{ArgPredicate, Resettable};

use crate::cli::arguments::{BareScheme, KeySource, Sink, Source};
use crate::cli::io::{Content, Form, Input, Output, Program, Progress};
use crate::cli::load::RecipientList;
use crate::cli::passphrase::PassphraseOptions;
use crate::cli::{Error, Result, Session};
use pqtool::formats::age::{Encoding, Passphrase, Sealer};

const EXAMPLES: &str = "\
Examples:
  tar c photos | pqtool seal -r alice.pub -r @backup -o photos.age
  pqtool seal -r @backup -o db.age --exec pg_dump shop
  pqtool seal --passphrase --armor -o notes.age notes.txt";

const PASSPHRASE_ARGUMENTS: [&str; 3] = ["passphrase", "passphrase_file", "passphrase_env"];

/// Encrypt a file or a stream to public keys or a passphrase
///
/// The result is an age v1 file. age itself opens it if a recipient is an x-wing key, or if it
/// has a passphrase. Anyone can seal to a public key, so it does not prove who sent it.
#[derive(clap::Args)]
#[command(
    after_help = EXAMPLES,
    override_usage = "pqtool seal [OPTIONS] (-r RECIPIENTS... | --passphrase)\n                   [IN | --exec COMMAND ARG...]",
)]
pub(crate) struct Args {
    /// A file of public keys, @NAME or age1pq1...; may be repeated
    #[arg(short, long, alias = "recipients", value_name = "RECIPIENTS", value_hint = ValueHint::FilePath)]
    #[arg(required_unless_present_any = PASSPHRASE_ARGUMENTS, conflicts_with_all = PASSPHRASE_ARGUMENTS)]
    recipient: Vec<KeySource>,

    /// Seal with a passphrase instead
    #[arg(long)]
    passphrase: bool,

    /// Write text instead of binary
    #[arg(short, long)]
    armor: bool,

    /// Write the sealed file here
    #[arg(short, long, value_name = "OUT", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    /// Run the rest of the line, without a shell, and seal its output. If it fails, so does seal
    #[arg(long, value_name = "COMMAND", num_args = 1.., allow_hyphen_values = true, action = clap::ArgAction::Set, conflicts_with = "input", value_hint = ValueHint::CommandName)]
    exec: Vec<OsString>,

    /// The data to seal
    #[arg(value_name = "IN", default_value = "-", default_value_if("exec", ArgPredicate::IsPresent, Resettable::Reset), value_hint = ValueHint::FilePath)]
    input: Option<Source>,

    #[command(flatten)]
    bare: BareScheme,

    #[command(flatten)]
    passphrase_from: PassphraseOptions,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let recipients = RecipientList::load(session, &args.recipient, args.bare.scheme)?;
    let input = args.input.as_ref().map(Input::open).transpose()?;
    let mut output = Output::create(session, &args.output, Content::Public(Form::binary_if(!args.armor)))?;
    let failure = |error| Error::sealed("cannot seal", error);

    let passphrase = args.recipient.is_empty().then(|| args.passphrase_from.fresh()).transpose()?;
    let sealer = Progress::during("sealing", || match &passphrase {
        Some(passphrase) => Sealer::new([Passphrase::new(passphrase)]),
        None => Sealer::new(&recipients.keys),
    })
    .map_err(failure)?;

    let (progress, data): (_, Box<dyn Read + Send>) = match input {
        Some(input) => (input.start("sealing"), Box::new(input)),
        None => (Progress::of_bytes("sealing", None), Box::new(Program::start(&args.exec)?)),
    };
    let encoding = if args.armor { Encoding::Armored } else { Encoding::Binary };
    sealer.seal(&mut progress.counting(data), &mut output, encoding).map_err(failure)?;
    output.commit()
}
