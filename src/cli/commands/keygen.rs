//! `pqtool keygen`

use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::key::{Details, check_free, open_keyring, warn_if_exposed};
use crate::cli::arguments::{SchemeParser, Sink, Source, key_name};
use crate::cli::io::{self, Content, Destination, Form, OldSecond, Output, Progress, report};
use crate::cli::passphrase::{PassphraseOptions, stored_form};
use crate::cli::{Error, Result, Session, wording};
use pqtool::formats;
use pqtool::keyring::{Entry, Name, PrivateHalf};
use pqtool::{PrivateKey, Random, Scheme, SystemRandom};

const EXAMPLES: &str = "\
Examples:
  pqtool keygen -o alice.key                      # and alice.pub
  pqtool keygen --scheme haetae-2 --protect -o release.key
  pqtool keygen --scheme smaug-128 --name backup --expires 2030-01-01";

const MIN_SEED_LEN: usize = 32;

/// Make a key pair
///
/// With -o alice.key, the public key goes to alice.pub. With --name, both go to the keyring.
/// Otherwise the private key is printed. The scheme and the fingerprint go to standard error.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_group("Details", |group| group.requires("name").conflicts_with("output")))]
pub(crate) struct Args {
    /// The key's scheme; 'pqtool schemes' lists them
    #[arg(long, value_name = "SCHEME", default_value = wording::DEFAULT_SCHEME.name(), value_parser = SchemeParser, hide_possible_values = true)]
    scheme: &'static Scheme,

    /// Write the private key to this file, and the public key beside it
    #[arg(short, long, value_name = "KEY", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    /// Keep the key in the keyring, as @NAME
    #[arg(long, value_parser = key_name, conflicts_with = "output", value_hint = ValueHint::Other)]
    name: Option<Name>,

    #[command(flatten)]
    details: Details,

    /// Encrypt the private key with a passphrase
    #[arg(long)]
    protect: bool,

    /// Derive the key from a secret file of 32 bytes or more
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    seed_file: Option<Source>,

    /// For test vectors: the scheme's random draws, in hex. Never use one raw seed for two
    /// schemes: that can put one's secret into the other's public key
    #[arg(long, value_name = "FILE", conflicts_with = "seed_file", value_hint = ValueHint::FilePath)]
    raw_seed_file: Option<Source>,

    /// Replace an existing key, which is then lost
    #[arg(long)]
    force: bool,

    /// Allow a scheme that is known to be broken
    #[arg(long)]
    insecure: bool,

    #[command(flatten)]
    passphrase: PassphraseOptions,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    wording::check_standing(args.scheme, args.insecure)?;
    let key = match &args.name {
        Some(name) => into_keyring(&args, session, name)?,
        None => into_files(&args, session)?,
    };
    report::note(format!("Made {}", wording::key(key.public_key())));
    Ok(())
}

fn into_keyring(args: &Args, session: &Session, name: &Name) -> Result<PrivateKey> {
    let keyring = open_keyring()?;
    session.check_named_once(&keyring.path_of(name))?;
    if !args.force {
        check_free(&keyring, name).map_err(|error| error.hint("--force replaces it for good"))?;
    }
    let (key, stored) = generate(args, session)?;
    let entry = args.details.added_to(Entry::new(key.public_key(), Some(stored)));
    if args.force { keyring.replace(name, &entry) } else { keyring.add(name, &entry) }?;
    warn_if_exposed(&keyring, name, &entry);
    Ok(key)
}

fn into_files(args: &Args, session: &Session) -> Result<PrivateKey> {
    let private = Destination::of(session, &args.output)?;
    let public = match &args.output {
        Sink::File(path) if !private.is_stream() => {
            Some(Destination::of(session, &Sink::File(public_path(path)))?)
        }
        _ => None,
    };
    public.iter().try_for_each(|public| private.check_distinct(public))?;
    let mut private = Output::exclusive(private, Content::PrivateKey(Form::Text), args.force)?;
    let public = public
        .map(|public| Output::exclusive(public, Content::Public(Form::Text), args.force))
        .transpose()?;

    let (key, stored) = generate(args, session)?;
    private.put(&stored.text)?;
    match public {
        // A public key without its private key would invite data that nobody can open.
        Some(mut public) => {
            public.put(key.public_key().to_pem().as_bytes())?;
            Output::commit_pair(private, public, OldSecond::GoesFirst)?;
        }
        None => private.commit()?,
    }
    Ok(key)
}

fn public_path(private: &Path) -> PathBuf {
    match private.file_name() {
        Some(name) if name == ".key" => private.with_file_name(".pub"),
        _ if private.extension().is_some_and(|ending| ending == "key") => private.with_extension("pub"),
        _ => private.with_added_extension("pub"),
    }
}

fn generate(args: &Args, session: &Session) -> Result<(PrivateKey, PrivateHalf)> {
    let (scheme, backend) = (args.scheme, session.backend);
    let key = match (&args.seed_file, &args.raw_seed_file) {
        (Some(file), _) => {
            let seed = read_seed(file)?;
            Progress::during("generating", || PrivateKey::derive(scheme, backend, &seed))?
        }
        (_, Some(file)) => from_raw_draws(file, scheme, session)?,
        _ => Progress::during("generating", || PrivateKey::generate(scheme, backend, &mut SystemRandom))?,
    };
    let passphrase =
        (args.protect || args.passphrase.is_given()).then(|| args.passphrase.fresh()).transpose()?;
    let stored = stored_form(&key, passphrase.as_ref())?;
    Ok((key, stored))
}

fn read_seed(file: &Source) -> Result<formats::SecretBytes> {
    let seed = io::read_small(file)?;
    if seed.len() < MIN_SEED_LEN {
        return Err(Error::failed(format!(
            "{file} has {} bytes; a seed needs {MIN_SEED_LEN} or more",
            seed.len()
        ))
        .hint("make one with 'head -c 32 /dev/urandom'"));
    }
    Ok(seed)
}

/// How much a scheme draws shows only when it has made the key.
fn from_raw_draws(file: &Source, scheme: &'static Scheme, session: &Session) -> Result<PrivateKey> {
    let given = formats::read_hex(&io::read_small(file)?);
    let mut draws = Draws { given: given.as_deref().map_or(&[], Vec::as_slice), taken: 0 };
    let key = Progress::during("generating", || PrivateKey::generate(scheme, session.backend, &mut draws))?;
    let needed = draws.taken;
    match given.map(|given| given.len()) {
        Some(length) if length == needed => Ok(key),
        Some(length) => {
            let bound = if length < needed { "at least" } else { "exactly" };
            Err(Error::failed(format!("{file} spells {length} bytes; {scheme} draws {bound} {needed}")))
        }
        None => Err(Error::failed(format!(
            "{file} is not hex; {scheme} needs at least {needed} bytes as {} digits",
            2 * needed
        ))),
    }
}

/// Hands out the given bytes in order, and after them zeros, so that all draws are counted. No scheme
/// draws again because of zeros, so the count is the least that could do.
struct Draws<'a> {
    given: &'a [u8],
    taken: usize,
}

impl Random for Draws<'_> {
    fn fill(&mut self, bytes: &mut [u8]) -> std::result::Result<(), pqtool::Error> {
        let start = self.taken;
        self.taken += bytes.len();
        match self.given.get(start..self.taken) {
            Some(given) => bytes.copy_from_slice(given),
            None => bytes.fill(0),
        }
        Ok(())
    }
}
