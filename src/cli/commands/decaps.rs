//! `pqtool decaps`

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, OneKey, Source};
use crate::cli::io::Output;
use crate::cli::load::{Half, KeyFile, Purpose, load_artifact};
use crate::cli::passphrase::UnlockOptions;
use crate::cli::secret_output::SecretOutput;
use crate::cli::{Error, Result, Session};
use pqtool::Kind;
use pqtool::formats::ArtifactKind;

const EXAMPLES: &str = "\
Examples:
  pqtool decaps -k alice.key -c for-alice.ct
  pqtool decaps -k @router -c peer.ct --format base64 -o wg0.psk

Implicit rejection:
  A damaged ciphertext gives another secret and exit status 0, as the
  schemes intend. NTRU+ instead gives no secret and status 1, as does a
  '# key:' line that names another key.";

/// Recover the shared secret from a ciphertext
#[derive(clap::Args)]
#[command(override_usage = "pqtool decaps [OPTIONS] (-k KEY | --key-env VAR) -c CIPHERTEXT", after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    key: OneKey,

    /// The ciphertext, as PEM, hex, base64 or bare bytes
    #[arg(short, long, value_hint = ValueHint::FilePath)]
    ciphertext: Source,

    #[command(flatten)]
    secret: SecretOutput,

    #[command(flatten)]
    bare: BareScheme,

    #[command(flatten)]
    unlock: UnlockOptions,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let file = KeyFile::load(session, &args.key.source(), args.bare.scheme, Half::Private)?;
    let output = Output::create(session, &args.secret.output, args.secret.content())?;
    let key = file.private_key(Purpose::Consume(Kind::Kem), &args.unlock.unlocker()?)?;
    let ciphertext = load_artifact(session, &args.ciphertext, ArtifactKind::Ciphertext, &[key.scheme()])?;
    let ours = key.public_key().fingerprint();
    if let Some(theirs) = ciphertext.hints.other_key_than(ours) {
        return Err(Error::rejected(format!("{} was made for another key", args.ciphertext))
            .hint(format!("it needs the key {theirs}"))
            .hint(format!("{} is {ours}", args.key.source())));
    }
    let secret = key
        .decapsulate(&ciphertext.bytes)
        .map_err(|error| Error::rejected(format!("cannot use {}: {error}", args.ciphertext)))?;
    output.finish(&args.secret.encode(&secret))
}
