//! `pqtool inspect`

mod finding;
mod sealed;
mod stamp;

use clap::ValueHint;

use finding::Finding;

use crate::cli::arguments::{BareScheme, KeySource, ManyKeys};
use crate::cli::error::Failures;
use crate::cli::io::{self, Input};
use crate::cli::load::{Half, KeyFile, Purpose, START_LEN};
use crate::cli::passphrase::{UnlockOptions, Unlocker};
use crate::cli::{Result, Session, wording};
use pqtool::formats::{self, ArtifactKind, Item, age, signed};
use pqtool::{Scheme, schemes};

const EXAMPLES: &str = "\
Examples:
  pqtool inspect alice.pub photos.age @backup
  pqtool inspect -k alice.key prod.env.age        # who can open it
  pqtool inspect --json alice.key | jq -r '.[0].fingerprint'";

/// Say what a key, ciphertext, signature or sealed file is
///
/// It prints no secret and asks for no passphrase; protected keys are unlocked only if one is
/// given. For a sealed file it names the key that opens it, and then lists the roster, but checks
/// only the header: 'pqtool open --check' checks the rest. Of a stamp it shows what is stated, and
/// checks no signature. For bare bytes it lists what they could be.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    keys: ManyKeys,

    /// Write a JSON array, with an object for each thing found
    #[arg(long)]
    json: bool,

    /// Files, or @NAME
    #[arg(value_name = "FILE", default_value = "-", value_hint = ValueHint::FilePath)]
    files: Vec<KeySource>,

    #[command(flatten)]
    bare: BareScheme,

    #[command(flatten)]
    unlock: UnlockOptions,
}

struct Inspector<'a> {
    session: &'a Session,
    scheme: Option<&'static Scheme>,
    unlocker: Unlocker,
    sealed: sealed::Inspector<'a>,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let unlocker = args.unlock.unlocker()?;
    let sealed = sealed::Inspector::new(session, &args.keys.sources(), args.bare.scheme, unlocker.clone())?;
    let mut inspector = Inspector { session, scheme: args.bare.scheme, unlocker, sealed };
    let mut failures = Failures::default();
    let findings: Vec<Finding> =
        args.files.iter().filter_map(|file| failures.note(inspector.inspect(file))).flatten().collect();
    io::print(if args.json {
        wording::json(&findings)
    } else {
        Vec::from_iter(findings.iter().map(Finding::in_words)).join("\n")
    })?;
    failures.finish()
}

impl Inspector<'_> {
    fn inspect(&mut self, argument: &KeySource) -> Result<Vec<Finding>> {
        let KeySource::File(source) = argument else {
            return self.describe(KeyFile::load(self.session, argument, self.scheme, Half::Private)?);
        };
        let mut input = Input::open(source)?;
        let start = input.read_after(&[], START_LEN)?;
        if age::looks_sealed(&start) {
            let (name, sealed) = (input.name.clone(), self.sealed.inspect(source, &start, input)?);
            return Ok(vec![Finding::of_sealed(name, sealed)]);
        }
        if signed::looks_signed(&start) {
            let start = input.read_after(&start, stamp::START_LEN)?;
            return Ok(vec![Finding::of_stamp(&input.name, &start)?]);
        }
        let bytes = input.read_small(&start)?;
        let parsed = KeyFile::parse(self.session, input.name.clone(), &bytes, self.scheme);
        match parsed {
            Ok(file) => {
                file.warn_of_exposure(&input.metadata);
                self.describe(file)
            }
            Err(error) => self.bare(&input.name, &bytes).map(|finding| vec![finding]).ok_or(error),
        }
    }

    fn describe(&self, mut file: KeyFile<'_>) -> Result<Vec<Finding>> {
        let mut findings = Vec::new();
        for item in std::mem::take(&mut file.items) {
            let unlocked = match &item {
                Item::Protected(key) if !self.unlocker.would_ask() => {
                    self.unlocker.unlock(&file.name, key)?.0
                }
                _ => Vec::new(),
            };
            let protected = matches!(item, Item::Protected(_));
            for item in if unlocked.is_empty() { vec![item] } else { unlocked } {
                file.check_scheme(&item, Purpose::Manage)?;
                findings.push(Finding::of_item(&file, &item, protected)?);
            }
        }
        Ok(findings)
    }

    /// Lists what has the length of a file that carries no label.
    fn bare(&self, name: &str, bytes: &[u8]) -> Option<Finding> {
        // A DER file that is cut, or another tool's, is better explained by its error.
        if formats::read(bytes).err()? != formats::Error::Unlabelled {
            return None;
        }
        let is_key = |scheme| formats::bare_key(bytes, scheme).is_some();
        if self.scheme.is_some_and(is_key) {
            return None;
        }
        formats::bare_readings(bytes).iter().find_map(|raw| {
            let schemes = schemes::all().filter(|scheme| self.scheme.is_none_or(|stated| stated == *scheme));
            let candidates: Vec<_> = schemes.flat_map(|scheme| things_of_length(scheme, raw.len())).collect();
            (!candidates.is_empty()).then(|| Finding::of_bare_bytes(name, raw.len(), candidates))
        })
    }
}

fn things_of_length(scheme: &'static Scheme, length: usize) -> impl Iterator<Item = finding::Candidate> {
    let outputs =
        [ArtifactKind::Ciphertext, ArtifactKind::Signature].map(|kind| (kind.name(), kind.len_in(scheme)));
    let keys = [
        ("public key", Some(scheme.public_key_len())),
        ("private key", Some(scheme.private_key_len())),
        ("private key", scheme.expanded_private_key_len()),
    ];
    let fitting = keys.into_iter().chain(outputs).filter(move |(_, known)| *known == Some(length));
    fitting.map(|(kind, _)| finding::Candidate { scheme: scheme.name(), kind })
}
