//! `pqtool seal`

use std::ffi::OsString;
use std::io::{self, Read};

use clap::builder::{ArgPredicate, Resettable};
use clap::{ArgGroup, ValueHint};
use pqtool::formats::BlockKind;
use pqtool::formats::age::{Encoding, Passphrase, Sealer};

use crate::cli::arguments::{BareScheme, Context, KeySource, Sink, Source};
use crate::cli::io::{Content, Form, Input, Output, Program, Progress, report};
use crate::cli::load::{RecipientList, kind_of};
use crate::cli::passphrase::{PassphraseOptions, UnlockOptions};
use crate::cli::signatures::SignOptions;
use crate::cli::{Error, Result, Session};

const EXAMPLES: &str = "\
Examples:
  tar c photos | pqtool seal -r alice.pub -r @backup -o photos.age
  pqtool seal -r @backup --sign @pi -o db.age --exec pg_dump shop
  pqtool seal -r team/ --roster --armor -o prod.env.age prod.env
  pqtool seal --passphrase --armor -o notes.age notes.txt";

const PASSPHRASE_ARGUMENTS: [&str; 3] = ["passphrase", "passphrase_file", "passphrase_env"];

/// Encrypt a file or a stream to public keys or a passphrase
///
/// The result is an age v1 file. age itself opens it if a recipient is an x-wing key, or if it
/// has a passphrase. Anyone can seal to a public key, so only --sign proves who did.
#[derive(clap::Args)]
#[command(
    after_help = EXAMPLES,
    override_usage = "pqtool seal [OPTIONS] (-r RECIPIENTS... | --passphrase)\n                   [IN | --exec COMMAND ARG...]",
    // age allows no other stanza beside a passphrase's.
    group = ArgGroup::new("by_passphrase")
        .args(PASSPHRASE_ARGUMENTS)
        .multiple(true)
        .conflicts_with_all(["recipient", "roster", "sign", "sign_env"]),
)]
pub(crate) struct Args {
    /// A file or folder of public keys, @NAME or age1...; may be repeated
    #[arg(short, long, alias = "recipients", value_name = "RECIPIENTS", value_hint = ValueHint::AnyPath)]
    #[arg(required_unless_present_any = PASSPHRASE_ARGUMENTS)]
    recipient: Vec<KeySource>,

    /// Seal with a passphrase instead
    #[arg(long)]
    passphrase: bool,

    /// Record who can open the file, readable only by them
    #[arg(long)]
    roster: bool,

    #[command(flatten)]
    signer: SignOptions,

    /// Bind the signature to a purpose; open needs the same text
    #[arg(long, value_name = "TEXT", requires = "signer", value_hint = ValueHint::Other)]
    context: Option<Context>,

    /// Write text instead of binary
    #[arg(short, long)]
    armor: bool,

    /// Write the sealed file here
    #[arg(short, long, value_name = "OUT", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    /// Keep the output of --exec, with a warning, if the program exits with N; may be repeated
    #[arg(long, value_name = "N", value_hint = ValueHint::Other)]
    accept_status: Vec<u8>,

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

    #[command(flatten)]
    unlock: UnlockOptions,
}

const REPEAT_R: &str = "for several recipients, repeat -r or give it a folder";

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    if args.exec.is_empty() && !args.accept_status.is_empty() {
        return Err(Error::usage("--accept-status is about the program of --exec, and there is none"));
    }
    let recipients = RecipientList::load(session, &args.recipient, args.bare.scheme)?;
    recipients.check_private_halves(session, None).unwrap_or_else(report::warning);
    let input = args.input.as_ref().map(|source| open_input(&args, source)).transpose()?;
    let mut output = Output::create(session, &args.output, Content::Public(Form::binary_if(!args.armor)))?;
    let failure = |error| Error::sealed("cannot seal", error);

    // Whatever can fail or ask does so before the program starts.
    let unlocker = args.unlock.unlocker()?;
    if !unlocker.would_ask() && !args.signer.is_given() {
        report::warning("a key's passphrase was given, but no key to --sign with; the file is not signed");
    }
    let author = args.signer.author(session, &unlocker, args.context.clone())?;
    let stamper = author.as_ref().map(|author| author.stamper(args.input.as_ref())).transpose()?;
    let passphrase = args.recipient.is_empty().then(|| args.passphrase_from.fresh()).transpose()?;
    let sealer = Progress::during("sealing", || match &passphrase {
        Some(passphrase) => Sealer::new([Passphrase::new(passphrase)]),
        None => recipients.sealer(args.roster, stamper.is_some()),
    })
    .map_err(failure)?;

    let (progress, data): (_, Box<dyn Read + Send>) = match input {
        Some(input) => (input.start("sealing"), Box::new(input)),
        None => {
            let progress = Progress::of_bytes("sealing", None);
            let program = Program::start(session, &args.exec, &args.accept_status, &progress)?;
            (progress, Box::new(program))
        }
    };
    let mut data = Noticed { reader: progress.counting(data), had_data: false };
    let encoding = if args.armor { Encoding::Armored } else { Encoding::Binary };
    match stamper {
        Some(stamper) => {
            let signed = stamper.attach(&mut data).map_err(|error| Error::signed("the input", error))?;
            sealer.seal(signed, &mut output, encoding)
        }
        None => sealer.seal(&mut data, &mut output, encoding),
    }
    .map_err(failure)?;
    let replaces_data = output.replaces_data();
    output.commit()?;
    if !data.had_data {
        warn_of_no_data(&args, replaces_data);
    }
    Ok(())
}

/// `-r *.pub` makes the second key the input. A script may mean that, so it is only a warning.
fn open_input(args: &Args, source: &Source) -> Result<Input> {
    /// Larger files are not searched for keys, which would slow every run.
    const SMALL: u64 = 32 << 10;
    let (Source::File(path), false) = (source, args.recipient.is_empty()) else { return Input::open(source) };
    let input = Input::open(source).map_err(|error| match path.to_string_lossy() {
        text if text.starts_with('@') || text.starts_with("age1") => error.hint(REPEAT_R),
        _ if path.is_dir() => {
            error.hint(format!("to seal a folder, use --exec tar c {source}")).hint(REPEAT_R)
        }
        _ => error,
    })?;
    let may_be_key =
        input.len().is_some_and(|length| length <= SMALL) || path.extension() == Some("pub".as_ref());
    if may_be_key && let Some(kind @ (BlockKind::PublicKey | BlockKind::Certificate)) = kind_of(path) {
        report::warning(format!(
            "{source} is {}, and is sealed as the input; it is not a recipient",
            kind.noun()
        ));
        report::hint(REPEAT_R);
    }
    Ok(input)
}

fn warn_of_no_data(args: &Args, replaces_data: bool) {
    let cause = args
        .input
        .as_ref()
        .map_or("the program wrote no output".into(), |source| format!("{source} was empty"));
    let loss =
        if replaces_data { format!("; it has replaced the old {}", args.output) } else { String::new() };
    report::warning(format!("{cause}, so the sealed file holds nothing{loss}"));
    if args.input.as_ref().is_some_and(Source::is_stdin) {
        report::hint(
            "a pipe hides that its program failed; with --exec, seal fails too and keeps the old file",
        );
    }
}

/// A reader that notes whether it gave anything.
struct Noticed<R> {
    reader: R,
    had_data: bool,
}

impl<R: Read> Read for Noticed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer).inspect(|&length| self.had_data |= length > 0)
    }
}
