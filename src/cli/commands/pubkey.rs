//! `pqtool pubkey`

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, KeySource, Sink};
use crate::cli::io::{Content, Form, Output};
use crate::cli::load::{Half, KeyFile, Purpose};
use crate::cli::passphrase::UnlockOptions;
use crate::cli::{Result, Session};

const EXAMPLES: &str = "\
Examples:
  pqtool pubkey alice.key -o alice.pub
  pqtool pubkey @backup";

/// Write the public key that belongs to a private key
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The private key: a file or @NAME
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    key: KeySource,

    /// Write the public key to this file
    #[arg(short, long, value_name = "PUB", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    #[command(flatten)]
    bare: BareScheme,

    #[command(flatten)]
    unlock: UnlockOptions,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let file = KeyFile::load(session, &args.key, args.bare.scheme, Half::Public)?;
    let output = Output::create(session, &args.output, Content::Public(Form::Text))?;
    let public = match args.key {
        KeySource::Keyring(_) => file.public_key(Purpose::Manage)?,
        _ => file.private_key(Purpose::Manage, &args.unlock.unlocker()?)?.public_key().clone(),
    };
    output.finish(public.to_pem().as_bytes())
}
