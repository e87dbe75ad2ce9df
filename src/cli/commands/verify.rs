//! `pqtool verify`

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, Context, KeySource, Sink, Source};
use crate::cli::io::{Content, Form, Input, Output};
use crate::cli::signatures::{Proof, Trust, Verdicts, signature_beside, verify_detached};
use crate::cli::{Error, Result, Session};

const EXAMPLES: &str = "\
Examples:
  pqtool verify -p release.pub app.tar.gz         # reads app.tar.gz.sig
  pqtool verify -p maintainers/ --strict --json dist/*.gz
  tar c src | pqtool verify -p @old -p @new -s src.sig --context nightly
  curl -fsS \"$URL\" | pqtool verify --attached -p SHA256:... | tar x";

/// Check the signatures of files or a stream
///
/// It succeeds if any of the given keys signed, and names that key on standard error, with the
/// time, name and comment of a stamp. No other key is trusted: not one in the keyring, nor one
/// that the signature names. A revoked key always fails. With several files, the highest exit
/// status counts.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A file or folder of public keys, @NAME, or for a stamp SHA256:...; may be repeated
    #[arg(short, long, value_name = "PUB", required = true, value_hint = ValueHint::AnyPath)]
    public: Vec<KeySource>,

    /// The signature, as PEM, hex, base64 or bare bytes [default: IN.sig]
    #[arg(short, long, value_name = "SIG", value_hint = ValueHint::FilePath)]
    signature: Option<Source>,

    /// Read a signed stream, and write its data as each part proves signed
    #[arg(long, conflicts_with = "signature")]
    attached: bool,

    /// Write that data to this file, whole or not at all, with mode 0600
    #[arg(short, long, value_name = "OUT", requires = "attached", value_hint = ValueHint::FilePath)]
    output: Option<Sink>,

    /// The context that was given to sign
    #[arg(long, value_name = "TEXT", value_hint = ValueHint::Other)]
    context: Option<Context>,

    /// Also fail for a retired or expired key, and for a stamp without the file's name
    #[arg(long)]
    strict: bool,

    /// Print an array with an object for each file
    #[arg(long)]
    json: bool,

    /// The data that was signed, or the signed stream
    #[arg(value_name = "IN", default_value = "-", value_hint = ValueHint::FilePath)]
    inputs: Vec<Source>,

    #[command(flatten)]
    bare: BareScheme,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let jobs = args.jobs()?;
    let mut trust = Trust::load(session, &args.public, args.bare.scheme, args.strict, args.context.clone())?;
    trust.names_files = jobs.len() > 1;
    let mut verdicts = Verdicts::new(args.json);
    for (input, job) in jobs {
        let proof = match job {
            Job::Detached(signature) => verify_detached(session, &trust, input, &signature),
            Job::Attached(sink) => verify_attached(session, &trust, input, &sink),
        };
        verdicts.add(input, proof.map(Some));
    }
    verdicts.finish()
}

enum Job {
    /// With the signature.
    Detached(Source),
    /// With the place for the data.
    Attached(Sink),
}

impl Args {
    fn jobs(&self) -> Result<Vec<(&Source, Job)>> {
        if self.inputs.len() > 1 && self.attached {
            return Err(Error::usage("--attached reads one signed stream"));
        }
        if self.inputs.len() > 1 && self.signature.is_some() {
            return Err(Error::usage("-s names the signature of one file")
                .hint("without it, each FILE is checked against FILE.sig; -p is repeated for several keys"));
        }
        self.inputs.iter().map(|input| Ok((input, self.job(input)?))).collect()
    }

    fn job(&self, input: &Source) -> Result<Job> {
        if self.attached {
            let sink = self.output.clone().unwrap_or(Sink::Stdout);
            if self.json && sink.is_stdout() {
                return Err(Error::usage("the data and the JSON cannot both go to standard output")
                    .hint("name a file for the data with -o, or /dev/null to drop it"));
            }
            return Ok(Job::Attached(sink));
        }
        let signature = self.signature.clone().or_else(|| signature_beside(input).map(Source::File));
        signature.map(Job::Detached).ok_or_else(|| {
            Error::usage("the data comes from standard input, so there is no IN.sig")
                .hint("name the signature with -s, or read a signed stream with --attached")
        })
    }
}

fn verify_attached(session: &Session, trust: &Trust<'_>, source: &Source, sink: &Sink) -> Result<Proof> {
    let input = Input::open(source)?;
    let mut output = Output::create(session, sink, Content::Secret(Form::Unknown))?;
    let progress = input.start("verifying");
    let proof = trust.copy_stream(&source.to_string(), progress.counting(input), &mut output);
    let proof = proof.map_err(|error| match error.word() {
        "unsigned" => error.hint(
            "leave out --attached if the signature is a file of its own; 'pqtool open --from' reads a sealed file",
        ),
        _ => error,
    })?;
    output.commit().map(|()| proof)
}
