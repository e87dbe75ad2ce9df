//! `pqtool key add`

use clap::ValueHint;

use super::Details;
use crate::cli::arguments::{BareScheme, KeySource, key_name};
use crate::cli::io::report;
use crate::cli::load::{Half, KeyFile, Purpose};
use crate::cli::passphrase::{UnlockOptions, Unlocker, stored_form};
use crate::cli::{Result, Session, wording};
use pqtool::PublicKey;
use pqtool::formats::{Hints, Item};
use pqtool::keyring::{Keyring, Name, PrivateHalf};

const EXAMPLES: &str = "\
Examples:
  pqtool key add bob bob.pub --comment 'checked by phone' --expires 2030-01-01
  pqtool key add laptop alice.key";

/// Copy a public or private key into the keyring
///
/// A protected key stays protected. Its passphrase is needed once, to learn its public half.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Up to 64 of a-z, 0-9, '.', '_' and '-'
    #[arg(value_parser = key_name, value_hint = ValueHint::Other)]
    name: Name,

    /// The key: a file or age1pq1...
    #[arg(value_hint = ValueHint::FilePath)]
    file: KeySource,

    #[command(flatten)]
    details: Details,

    #[command(flatten)]
    bare: BareScheme,

    #[command(flatten)]
    unlock: UnlockOptions,
}

pub(super) fn run(args: Args, session: &Session, keyring: &Keyring) -> Result<()> {
    super::check_free(keyring, &args.name)?;
    let file = KeyFile::load(session, &args.file, args.bare.scheme, Half::Private)?;
    let (public, private) = halves(file, &args.unlock.unlocker()?)?;
    keyring.add(&args.name, &args.details.entry(&public, private))?;
    report::note(format!("Added {}", wording::key(&public)));
    Ok(())
}

fn halves(mut file: KeyFile<'_>, unlocker: &Unlocker) -> Result<(PublicKey, Option<PrivateHalf>)> {
    let item = file.only_item()?;
    file.check_scheme(&item, Purpose::Manage)?;
    match item {
        Item::Public { key, .. } => Ok((key, None)),
        Item::Private(key) => Ok((key.public_key().clone(), Some(stored_form(&key, None)?))),
        Item::Protected(protected) => {
            let passphrase;
            (file.items, passphrase) = unlocker.unlock(&file.name, &protected)?;
            let key = file.private_key(Purpose::Manage, unlocker)?;
            let private = match protected.to_pem(&Hints::of(key.public_key())) {
                Some(text) => PrivateHalf { text, protected: true },
                None => stored_form(&key, Some(&passphrase))?,
            };
            Ok((key.public_key().clone(), Some(private)))
        }
        other => Err(file.wrong(&other, "a post-quantum key")),
    }
}
