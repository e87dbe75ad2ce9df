//! `pqtool open`

use std::io::Write;

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, Context, KeySource, Sink, Source};
use crate::cli::io::{Content, Form, Input, Output, report};
use crate::cli::load::{Opener, OpenerOptions, read_sealed};
use crate::cli::signatures::{Proof, Trust, Verdicts};
use crate::cli::{Error, Result, Session};

const EXAMPLES: &str = "\
Examples:
  pqtool open -k alice.key photos.age | tar x
  pqtool open -o db.sql db.age                    # tries the keyring
  pqtool open --from devices/ --check --json backups/*.age
  pqtool open --passphrase notes.age";

/// Decrypt a sealed file
///
/// Without -k it tries the keyring, unprotected keys first. A file named with -o appears only if
/// all of the data is intact. A stream gets only intact chunks, but may stop early, so check the
/// exit status before you rely on the whole.
///
/// Anyone can seal to a public key. Only --from tells who did: it demands a signature by one of
/// the given keys, and no byte leaves before its signature has held.
#[derive(clap::Args)]
#[command(
    after_help = EXAMPLES,
    override_usage = "pqtool open [OPTIONS] [IN | --check IN...]",
)]
pub(crate) struct Args {
    #[command(flatten)]
    opener: OpenerOptions,

    /// Demand this signer: a file or folder of public keys, @NAME or SHA256:...; may be repeated
    #[arg(long, value_name = "PUB", value_hint = ValueHint::AnyPath)]
    from: Vec<KeySource>,

    /// Also fail if the signer's key is retired or expired
    #[arg(long, requires = "from")]
    strict: bool,

    /// The context that was given to seal --sign
    #[arg(long, value_name = "TEXT", value_hint = ValueHint::Other)]
    context: Option<Context>,

    /// Check all of each file, and write no data
    #[arg(long)]
    check: bool,

    /// Print an array with an object for each file; needs --check or -o
    #[arg(long)]
    json: bool,

    /// Write the data to this file, with mode 0600
    #[arg(short, long, value_name = "OUT", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    /// The sealed file, binary or armored
    #[arg(value_name = "IN", default_value = "-", value_hint = ValueHint::FilePath)]
    inputs: Vec<Source>,

    #[command(flatten)]
    bare: BareScheme,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    args.check_outputs()?;
    let mut opener = args.opener.load(session, args.bare.scheme)?;
    // `--scheme` speaks of the keys that open.
    let mut trust = Trust::load(session, &args.from, None, args.strict, args.context.clone())?;
    trust.names_files = args.inputs.len() > 1;
    let mut verdicts = Verdicts::new(args.json);
    for source in &args.inputs {
        verdicts.add(source, open(&args, session, source, &mut opener, &trust));
    }
    verdicts.finish()
}

impl Args {
    fn check_outputs(&self) -> Result<()> {
        if self.inputs.len() > 1 && !self.check {
            return Err(Error::usage("open takes one file, or several with --check")
                .hint("name the output with -o; -k and --from are repeated for several keys"));
        }
        if self.json && !self.check && self.output.is_stdout() {
            return Err(Error::usage("the data and the JSON cannot both go to standard output")
                .hint("name a file for the data with -o, or write none with --check"));
        }
        if self.check && !self.output.is_stdout() {
            report::warning(format!("--check writes nothing, not even to {}", self.output));
        }
        Ok(())
    }
}

fn open(
    args: &Args,
    session: &Session,
    source: &Source,
    opener: &mut Opener,
    trust: &Trust<'_>,
) -> Result<Option<Proof>> {
    let input = Input::open(source)?;
    let create = || Output::create(session, &args.output, Content::Secret(Form::Unknown));
    let mut output = (!args.check).then(create).transpose()?;

    let (name, progress) = (input.name.clone(), input.start("opening"));
    let file = read_sealed(session, source, progress.counting(input))?;
    let file_key = opener.unlock(&name, &file)?;
    let data: &mut (dyn Write + Send) = match &mut output {
        Some(output) => output,
        None => &mut std::io::sink(),
    };
    let by_passphrase = file.needs_passphrase();
    let proof = trust.open_sealed(&name, file, &file_key, data)?;
    if proof.is_none() && args.context.is_some() {
        report::warning(format!(
            "{name} is not signed, so --context proves nothing; --from demands a signature"
        ));
    }
    match output {
        Some(output) => output.commit()?,
        None if proof.is_some() || by_passphrase => {
            report::note(format!("Checked {name}: it opens and is intact"))
        }
        None => {
            report::note(format!("Checked {name}: it opens and is intact, but nothing shows who sealed it"))
        }
    }
    Ok(proof)
}
