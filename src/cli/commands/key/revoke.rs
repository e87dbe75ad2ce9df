//! `pqtool key revoke`

use clap::ValueHint;
use pqtool::formats::Fingerprint;
use pqtool::keyring::{Keyring, Name};

use crate::cli::arguments::{BareScheme, KeySource, Source};
use crate::cli::io::report;
use crate::cli::load::{KeyFile, Purpose};
use crate::cli::{Error, Result, Session};

const EXAMPLES: &str = "\
Examples:
  pqtool key revoke laptop
  pqtool key revoke keys/mallory.pub
  pqtool key revoke SHA256:47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU";

/// Distrust a key that was lost or stolen
///
/// However the key is then given, its signatures fail and it neither seals nor signs. It still
/// opens, so that files can be resealed. Its fingerprint goes on the list 'revoked' in the
/// keyring's folder, which counts on this machine only: copy it to the others. To undo it,
/// delete that line.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A name in the keyring, a public key file or a fingerprint
    #[arg(value_hint = ValueHint::FilePath)]
    key: KeySource,

    #[command(flatten)]
    bare: BareScheme,
}

pub(super) fn run(args: Args, session: &Session, keyring: &Keyring) -> Result<()> {
    let key = fingerprint(&args, session, keyring)?;
    let is_new = keyring.revoke(key)?;
    let name = session.known.find(key).map(|(name, _)| format!(" (@{name})")).unwrap_or_default();
    if is_new {
        report::note(format!("Revoked {key}{name}"));
        report::note("It still opens what was sealed to it; 'pqtool reseal' takes it off such files.");
    } else {
        report::note(format!("{key}{name} was revoked already"));
    }
    Ok(())
}

fn fingerprint(args: &Args, session: &Session, keyring: &Keyring) -> Result<Fingerprint> {
    if let Some(key) = args.key.fingerprint()? {
        return Ok(key);
    }
    let of = |source: &KeySource| match source {
        // Whatever state the key's text is in, the entry's word is enough to distrust it.
        KeySource::Keyring(name) => Ok(keyring.get(name)?.fingerprint()),
        _ => KeyFile::one_public_key(session, source, args.bare.scheme, Purpose::Manage)
            .map(|key| key.fingerprint()),
    };
    let KeySource::File(Source::File(path)) = &args.key else { return of(&args.key) };
    let Some(name) = path.to_str().and_then(|word| word.parse::<Name>().ok()) else { return of(&args.key) };
    let in_keyring = KeySource::Keyring(name.clone());
    match (path.is_file(), keyring.path_of(&name).exists()) {
        (true, true) if of(&args.key).ok() != of(&in_keyring).ok() => {
            Err(Error::usage(format!("{name} is both a file and another key in the keyring"))
                .hint(format!("write ./{name} for the file, or @{name} for that key")))
        }
        (_, true) => of(&in_keyring),
        (true, false) => of(&args.key),
        (false, false) => {
            of(&args.key).map_err(|error| error.hint(format!("nor has the keyring a key named {name}")))
        }
    }
}
