//! `pqtool nike`

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, Context, KeySource, OneKey};
use crate::cli::io::{Output, Progress};
use crate::cli::load::{Half, KeyFile, Purpose};
use crate::cli::passphrase::UnlockOptions;
use crate::cli::secret_output::SecretOutput;
use crate::cli::{Result, Session};
use pqtool::{Kind, schemes};

const EXAMPLES: &str = "\
Examples:
  pqtool keygen --scheme csidh-512 -o alice.key
  pqtool nike -k alice.key -p bob.pub --context wg0 --format base64";

/// Derive a secret shared with a peer, with no message
///
/// Two parties who hold each other's public keys get the same 32 bytes. The only scheme for
/// this, csidh-512, is experimental: its quantum security is disputed.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    key: OneKey,

    /// The peer's public key: a file or @NAME
    #[arg(short, long, value_name = "PEER", value_hint = ValueHint::FilePath)]
    public: KeySource,

    /// Bind the secret to a purpose, in up to 255 bytes
    #[arg(long, value_name = "TEXT", value_hint = ValueHint::Other)]
    context: Option<Context>,

    /// Write the 64-byte shared value, for other CSIDH software
    #[arg(long, conflicts_with = "context")]
    unhashed: bool,

    #[command(flatten)]
    secret: SecretOutput,

    #[command(flatten)]
    bare: BareScheme,

    #[command(flatten)]
    unlock: UnlockOptions,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let purpose = Purpose::Consume(Kind::Nike);
    let _progress = Progress::of_work("agreeing");
    // The peer's key is validated before the secret is read, so bare bytes cannot wait to learn its scheme.
    let scheme = args.bare.scheme.or_else(|| schemes::all().find(|scheme| scheme.kind() == Kind::Nike));
    let peer = KeyFile::one_public_key(session, &args.public, scheme, purpose)?;
    let output = Output::create(session, &args.secret.output, args.secret.content())?;
    let key = KeyFile::load(session, &args.key.source(), scheme, Half::Private)?;
    let key = key.private_key(purpose, &args.unlock.unlocker()?)?;
    let secret = if args.unhashed {
        key.agree_unhashed(&peer)
    } else {
        key.agree(&peer, &args.context.unwrap_or_default().0)
    }?;
    output.finish(&args.secret.encode(&secret))
}
