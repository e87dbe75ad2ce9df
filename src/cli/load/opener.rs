//! What the user has at hand to open sealed files: keys or a passphrase.

use clap::{ArgGroup, Args};
use pqtool::formats::Fingerprint;
use pqtool::formats::age::{FileKey, Passphrase, SealedFile};
use pqtool::{PublicKey, Scheme};

use super::identities::Identities;
use crate::cli::arguments::{KeySource, ManyKeys};
use crate::cli::passphrase::{PassphraseOptions, Passphrases, UnlockOptions, Unlocker};
use crate::cli::{Error, Result, Session};

#[derive(Args)]
#[command(group = ArgGroup::new("by_passphrase")
    .args(["passphrase", "passphrase_file", "passphrase_env"])
    .multiple(true)
    .conflicts_with_all(["key", "key_env"]))]
pub(crate) struct OpenerOptions {
    #[command(flatten)]
    keys: ManyKeys,

    /// Open files that were sealed with a passphrase, and no others
    #[arg(long)]
    passphrase: bool,

    #[command(flatten)]
    passphrase_from: PassphraseOptions,

    #[command(flatten)]
    unlock: UnlockOptions,
}

impl OpenerOptions {
    pub(crate) fn load(&self, session: &Session, scheme: Option<&'static Scheme>) -> Result<Opener> {
        if !self.passphrase && !self.passphrase_from.is_given() {
            return Opener::with_keys(session, &self.keys.sources(), scheme, self.unlock.unlocker()?);
        }
        let (passphrases, max_work_factor) = (self.passphrase_from.existing()?, self.unlock.max_work_factor);
        Ok(Opener::Passphrase { passphrases, max_work_factor })
    }
}

pub(crate) enum Opener {
    Keys(Identities),
    Passphrase { passphrases: Passphrases, max_work_factor: u8 },
}

impl Opener {
    /// With the keys in `sources`, or those of the keyring if there are none.
    pub(crate) fn with_keys(
        session: &Session,
        sources: &[KeySource],
        scheme: Option<&'static Scheme>,
        unlocker: Unlocker,
    ) -> Result<Self> {
        Identities::load(session, sources, scheme, unlocker).map(Self::Keys)
    }

    /// The file key, or an error that says why there is none.
    pub(crate) fn unlock(&mut self, name: &str, file: &SealedFile<'_>) -> Result<FileKey> {
        let attempt = format!("cannot open {name}");
        match (self, file.needs_passphrase()) {
            (Self::Keys(identities), false) => identities.unlock(name, file),
            (Self::Keys(_), true) => Err(Error::rejected(format!("{name} is sealed with a passphrase, not to a key"))
                .because("no-key")
                .hint("open it with 'pqtool open --passphrase', or move it to keys with 'pqtool reseal --passphrase'")),
            // Anyone can seal to a public key, so such a file must not pass for one made with the passphrase.
            (Self::Passphrase { .. }, false) => {
                Err(Error::rejected(format!("{attempt}: it is sealed to keys, not with a passphrase"))
                    .because("no-key")
                    .hint("leave out the passphrase options; a key's own passphrase goes in --key-passphrase-file or --key-passphrase-env"))
            }
            (Self::Passphrase { passphrases, max_work_factor }, true) => {
                let found = passphrases.find(&format!("Passphrase for {name}"), |passphrase| {
                    let identity = Passphrase::new(passphrase).with_max_work_factor(*max_work_factor);
                    file.unlock(&identity).map_err(|error| Error::sealed(&attempt, error))
                })?;
                let wrong = || Error::rejected(format!("{attempt}: wrong passphrase")).because("wrong-passphrase");
                found.map(|(file_key, _)| file_key).ok_or_else(|| passphrases.explain(wrong()))
            }
        }
    }

    pub(crate) fn unlocker(&self) -> Option<&Unlocker> {
        match self {
            Self::Keys(identities) => Some(&identities.unlocker),
            Self::Passphrase { .. } => None,
        }
    }

    /// Whether `key` is among those given with `-k`. Nobody is asked for a passphrase.
    pub(super) fn was_given(&self, key: Fingerprint) -> bool {
        matches!(self, Self::Keys(keys) if keys.given_fingerprints().any(|given| given == key))
    }

    /// The name and public half of a key that was given with `-k`, and is `wanted`.
    pub(super) fn find_given(
        &mut self,
        wanted: impl Fn(Fingerprint) -> bool,
    ) -> Result<Option<(String, PublicKey)>> {
        match self {
            Self::Keys(identities) => identities.find_given(wanted),
            Self::Passphrase { .. } => Ok(None),
        }
    }
}
