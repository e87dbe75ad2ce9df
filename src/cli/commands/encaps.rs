//! `pqtool encaps`

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, KeySource, Sink};
use crate::cli::io::{Content, Destination, Form, OldSecond, Output};
use crate::cli::load::{KeyFile, Purpose};
use crate::cli::secret_output::SecretOutput;
use crate::cli::{Result, Session, wording};
use pqtool::formats::{Artifact, ArtifactKind};
use pqtool::{Kind, SystemRandom};

const EXAMPLES: &str = "\
Examples:
  pqtool encaps -p alice.pub -c for-alice.ct
  pqtool encaps -p peer.pub -c peer.ct --format base64 -o wg0.psk";

/// Make a shared secret, and a ciphertext that conveys it
///
/// The secret has 32 bytes. The owner of the private key gets the same secret from the
/// ciphertext with 'pqtool decaps'. To encrypt data, use 'pqtool seal'.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The public key: a file or @NAME
    #[arg(short, long, value_name = "PUB", value_hint = ValueHint::FilePath)]
    public: KeySource,

    /// Write the ciphertext to this file
    #[arg(short, long, value_hint = ValueHint::FilePath)]
    ciphertext: Sink,

    /// Write the ciphertext as bare bytes instead of PEM
    #[arg(long)]
    raw: bool,

    #[command(flatten)]
    secret: SecretOutput,

    #[command(flatten)]
    bare: BareScheme,

    /// Allow a scheme that is known to be broken
    #[arg(long)]
    insecure: bool,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let key = KeyFile::one_public_key(session, &args.public, args.bare.scheme, Purpose::Produce(Kind::Kem))?;
    wording::check_standing(key.scheme(), args.insecure)?;
    let (for_ciphertext, for_secret) =
        (Destination::of(session, &args.ciphertext)?, Destination::of(session, &args.secret.output)?);
    for_ciphertext.check_distinct(&for_secret)?;
    let mut ciphertext_output = Output::at(for_ciphertext, Content::Public(Form::binary_if(args.raw)))?;
    let mut secret_output = Output::at(for_secret, args.secret.content())?;

    let (ciphertext, secret) = key.encapsulate(&mut SystemRandom)?;
    // Neither is of use without the other, so both are written before either replaces a file.
    ciphertext_output
        .put(&wording::raw_or_pem(Artifact::new(ArtifactKind::Ciphertext, &key, ciphertext), args.raw))?;
    secret_output.put(&args.secret.encode(&secret))?;
    Output::commit_pair(ciphertext_output, secret_output, OldSecond::Stays)
}
