//! `pqtool key add`

use clap::ValueHint;

use super::Details;
use crate::cli::arguments::{BareScheme, KeySource, key_name};
use crate::cli::io::{Input, report};
use crate::cli::load::{Half, KeyFile, Purpose};
use crate::cli::passphrase::{UnlockOptions, Unlocker, stored_form};
use crate::cli::{Result, Session, wording};
use pqtool::PublicKey;
use pqtool::formats::{self, Hints, Item};
use pqtool::keyring::{Entry, Keyring, Name, PrivateHalf};

const EXAMPLES: &str = "\
Examples:
  pqtool key add bob bob.pub --comment 'checked by phone' --expires 2030-01-01
  pqtool key add laptop alice.key";

/// Copy a public or private key into the keyring
///
/// A protected key stays protected. Its passphrase is needed once, to learn its public half. An
/// entry of another keyring keeps its dates, its comment and its retirement.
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
    let (file, recorded) = load(&args, session, keyring)?;
    let (public, private) = halves(file, &args.unlock.unlocker()?)?;
    let is_its_key = |entry: &Entry| {
        let keys = formats::read_public_keys(entry.public_text()).unwrap_or_default();
        entry.fingerprint() == public.fingerprint() && keys.len() == 1
    };
    let mut entry = recorded.filter(is_its_key).unwrap_or_else(|| Entry::new(&public, None));
    entry.private = private;
    let entry = args.details.added_to(entry);
    if session.known.is_revoked(entry.fingerprint())? {
        report::warning("the key is revoked");
    }
    keyring.add(&args.name, &entry)?;
    super::warn_if_exposed(keyring, &args.name, &entry);
    report::note(format!("Added {}", wording::key(&public)));
    Ok(())
}

/// The key's file and, if that is an entry of a keyring, what is recorded in it.
fn load<'a>(args: &Args, session: &'a Session, keyring: &Keyring) -> Result<(KeyFile<'a>, Option<Entry>)> {
    let KeySource::File(source) = &args.file else {
        let file = KeyFile::load(session, &args.file, args.bare.scheme, Half::Private)?;
        let KeySource::Keyring(name) = &args.file else { return Ok((file, None)) };
        return Ok((file, Some(keyring.get(name)?)));
    };
    let mut input = Input::open(source)?;
    let bytes = input.read_small(&[])?;
    let file = KeyFile::parse(session, input.name, &bytes, args.bare.scheme)?;
    file.warn_of_exposure(&input.metadata);
    let recorded = Entry::parse(&bytes).inspect_err(|reason| {
        if formats::decode_text(&bytes).starts_with(b"# pqtool keyring entry") {
            report::warning(format!("only the key of {source} is taken, without dates or comment: {reason}"));
        }
    });
    Ok((file, recorded.ok()))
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
