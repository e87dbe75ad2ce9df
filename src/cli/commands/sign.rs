//! `pqtool sign`

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, Context, KeySource, Sink, Source};
use crate::cli::io::{Content, Form, Input, Output};
use crate::cli::load::{Half, KeyFile, Purpose};
use crate::cli::passphrase::UnlockOptions;
use crate::cli::{Result, Session};
use pqtool::formats::{Artifact, ArtifactKind};
use pqtool::{Kind, SystemRandom};

const EXAMPLES: &str = "\
Examples:
  pqtool sign -k release.key -o app.tar.gz.sig app.tar.gz
  tar c src | pqtool sign -k @release --context nightly -o src.sig";

/// Sign a file or a stream
///
/// The exact bytes are signed in one pass and constant memory, with no pre-hash, so that other
/// implementations of the scheme verify the signature.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The private key: a file or @NAME
    #[arg(short, long, value_hint = ValueHint::FilePath)]
    key: KeySource,

    /// Bind the signature to a purpose, in up to 255 bytes
    #[arg(long, value_name = "TEXT", value_hint = ValueHint::Other)]
    context: Option<Context>,

    /// Give the same signature for the same input
    #[arg(long)]
    deterministic: bool,

    /// Write the signature as bare bytes instead of PEM
    #[arg(long)]
    raw: bool,

    /// Write the signature to this file
    #[arg(short, long, value_name = "SIG", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    /// The data to sign
    #[arg(value_name = "IN", default_value = "-", value_hint = ValueHint::FilePath)]
    input: Source,

    #[command(flatten)]
    bare: BareScheme,

    #[command(flatten)]
    unlock: UnlockOptions,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let file = KeyFile::load(session, &args.key, args.bare.scheme, Half::Private)?;
    let input = Input::open(&args.input)?;
    let output = Output::create(session, &args.output, Content::Public(Form::binary_if(args.raw)))?;
    let key = file.private_key(Purpose::Produce(Kind::Signature), &args.unlock.unlocker()?)?;

    let mut signer = key.signer(&args.context.unwrap_or_default().0)?;
    input.stream("signing", |piece| signer.update(piece))?;
    let signature =
        if args.deterministic { signer.sign_deterministically() } else { signer.sign(&mut SystemRandom) }?;
    output.finish(&crate::cli::wording::raw_or_pem(
        Artifact::new(ArtifactKind::Signature, key.public_key(), signature),
        args.raw,
    ))
}
