//! `pqtool sign`

use std::io::Read;

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, Context, OneKey, Sink, Source};
use crate::cli::error::Failures;
use crate::cli::io::{Content, Destination, Form, Input, Output};
use crate::cli::load::{Half, KeyFile};
use crate::cli::passphrase::UnlockOptions;
use crate::cli::signatures::{Author, Comment, signature_beside};
use crate::cli::{Error, Result, Session, wording};
use pqtool::SystemRandom;
use pqtool::formats::{Artifact, ArtifactKind};

const EXAMPLES: &str = "\
Examples:
  pqtool sign -k release.key -o app.tar.gz.sig app.tar.gz
  pqtool sign --key-env RELEASE_KEY --comment 'version 1.0' --each dist/*.gz
  tar c src | pqtool sign -k @release --attach -o src.tar.signed

Environment:
  SOURCE_DATE_EPOCH  the time to stamp, in seconds since 1970";

/// Sign files or a stream
///
/// A plain signature covers the exact bytes, with no pre-hash, so that other implementations of
/// the scheme verify it. A stamped one also covers the key, the time, the file's name and a
/// comment, and is several times faster on a large file, but only pqtool verifies it. Either takes
/// one pass and constant memory.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    key: OneKey,

    /// Also sign the time and the file's name
    #[arg(long)]
    stamp: bool,

    /// Add a line of up to 1,024 bytes to the stamp; implies --stamp
    #[arg(long, value_name = "TEXT", value_hint = ValueHint::Other)]
    comment: Option<Comment>,

    /// Write a signed stream: the stamp, the data and its signatures
    #[arg(long, conflicts_with_all = ["each", "raw"])]
    attach: bool,

    /// Sign every IN, and write IN.sig beside it
    #[arg(long, conflicts_with = "output")]
    each: bool,

    /// Bind the signature to a purpose, in up to 255 bytes
    #[arg(long, value_name = "TEXT", value_hint = ValueHint::Other)]
    context: Option<Context>,

    /// Give the same signature for the same input and stamp
    #[arg(long)]
    deterministic: bool,

    /// Write the signature as bare bytes instead of PEM
    #[arg(long)]
    raw: bool,

    /// Write the signature, or the signed stream, to this file
    #[arg(short, long, value_name = "SIG", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    /// The data to sign
    #[arg(value_name = "IN", default_value = "-", value_hint = ValueHint::FilePath)]
    inputs: Vec<Source>,

    #[command(flatten)]
    bare: BareScheme,

    #[command(flatten)]
    unlock: UnlockOptions,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let jobs = args.jobs()?;
    let file = KeyFile::load(session, &args.key.source(), args.bare.scheme, Half::Private)?;
    let unlock = || Author::of(file, &args.unlock.unlocker()?, args.comment.clone(), args.context.clone());
    let open = |source, sink| {
        let content = Content::Public(Form::binary_if(args.raw || args.attach));
        Ok::<_, Error>((Input::open(source)?, Output::create(session, sink, content)?))
    };
    if let [(source, sink)] = &jobs[..] {
        // Nobody should type a passphrase only to learn that a name was mistyped.
        let (input, output) = open(source, sink)?;
        return args.sign(&unlock()?, source, input, output);
    }
    for (_, sink) in &jobs {
        Destination::of(session, sink).map_err(|error| error.hint("nothing was signed"))?;
    }
    let (author, mut failures) = (unlock()?, Failures::default());
    for (source, sink) in &jobs {
        failures
            .note(open(source, sink).and_then(|(input, output)| args.sign(&author, source, input, output)));
    }
    failures.finish()
}

impl Args {
    /// Each input with its output.
    fn jobs(&self) -> Result<Vec<(&Source, Sink)>> {
        if !self.each && self.inputs.len() > 1 {
            return Err(
                Error::usage("sign takes one input").hint("--each writes FILE.sig for each of several files")
            );
        }
        let job = |source| match self.each {
            false => Ok((source, self.output.clone())),
            true => match signature_beside(source) {
                Some(path) => Ok((source, Sink::File(path))),
                None => Err(Error::usage(
                    "--each writes FILE.sig, so it needs files and cannot sign standard input",
                )),
            },
        };
        self.inputs.iter().map(job).collect()
    }

    fn sign(&self, author: &Author, source: &Source, input: Input, mut output: Output) -> Result<()> {
        if !(self.stamp || self.attach || self.comment.is_some()) {
            return output.finish(&self.plain_signature(author, input)?);
        }
        let mut stamper = author.stamper(Some(source))?;
        if self.deterministic {
            stamper = stamper.deterministic();
        }
        let progress = input.start("signing");
        let data = progress.counting(input);
        let failure = |error| Error::signed(source, error);
        if self.attach {
            copy(stamper.attach(data).map_err(failure)?, &mut output)
                .map_err(|error| Error::io(format!("cannot sign {source}"), error))?;
            return output.commit();
        }
        let signature = stamper.sign(data).map_err(failure)?;
        drop(progress);
        if self.raw {
            output.finish(signature.as_bytes())
        } else {
            output.finish(signature.to_pem().as_bytes())
        }
    }

    fn plain_signature(&self, author: &Author, input: Input) -> Result<Vec<u8>> {
        let mut signer = author.key.signer(&author.context)?;
        input.stream("signing", |piece| signer.update(piece))?;
        let signature = if self.deterministic {
            signer.sign_deterministically()
        } else {
            signer.sign(&mut SystemRandom)
        }?;
        let artifact = Artifact::new(ArtifactKind::Signature, author.key.public_key(), signature);
        Ok(wording::raw_or_pem(artifact, self.raw))
    }
}

/// `io::copy` alone would move 8 KiB at a time.
fn copy(stream: impl Read, output: &mut Output) -> std::io::Result<u64> {
    std::io::copy(&mut std::io::BufReader::with_capacity(128 << 10, stream), output)
}
