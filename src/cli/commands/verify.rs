//! `pqtool verify`

use std::collections::HashSet;

use clap::ValueHint;

use crate::cli::arguments::{BareScheme, Context, KeySource, Source};
use crate::cli::io::{Input, report};
use crate::cli::load::{Half, KeyFile, Purpose, load_artifact};
use crate::cli::{Error, Result, Session, wording};
use pqtool::formats::{ArtifactKind, Hints};
use pqtool::{Kind, PublicKey};

const EXAMPLES: &str = "\
Examples:
  pqtool verify -p release.pub app.tar.gz         # reads app.tar.gz.sig
  tar c src | pqtool verify -p @old -p @new -s src.sig --context nightly";

const PURPOSE: Purpose = Purpose::Consume(Kind::Signature);

/// Check the signature of a file or a stream
///
/// It succeeds if any of the given keys signed, and names that key on standard error. No other
/// key is trusted: not one in the keyring, nor one that the signature names.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A file of public keys, or @NAME; may be repeated
    #[arg(short, long, value_name = "PUB", required = true, value_hint = ValueHint::FilePath)]
    public: Vec<KeySource>,

    /// The signature, as PEM, hex or bare bytes [default: IN.sig]
    #[arg(short, long, value_name = "SIG", value_hint = ValueHint::FilePath)]
    signature: Option<Source>,

    /// The context that was given to sign
    #[arg(long, value_name = "TEXT", value_hint = ValueHint::Other)]
    context: Option<Context>,

    /// The data that was signed
    #[arg(value_name = "IN", default_value = "-", value_hint = ValueHint::FilePath)]
    input: Source,

    #[command(flatten)]
    bare: BareScheme,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let source = signature_source(args.signature, &args.input)?;
    let load = |source| KeyFile::load(session, source, args.bare.scheme, Half::Public);
    let files = args.public.iter().map(load).collect::<Result<Vec<_>>>()?;
    let mut keys = distinct_keys(&files)?;
    let input = Input::open(&args.input)?;
    let schemes: Vec<_> = keys.iter().map(|(_, key)| key.scheme()).collect();
    let signature = load_artifact(session, &source, ArtifactKind::Signature, &schemes)?;
    keys.retain(|(_, key)| key.scheme() == signature.scheme);

    let context = args.context.unwrap_or_default().0;
    let mut verifiers =
        keys.iter().map(|(_, key)| Ok(key.verifier(&context)?)).collect::<Result<Vec<_>>>()?;
    input.stream("verifying", |piece| verifiers.iter_mut().for_each(|verifier| verifier.update(piece)))?;
    for (verifier, (file, key)) in verifiers.into_iter().zip(&keys) {
        match verifier.verify(&signature.bytes) {
            Ok(()) => {
                report::note(format!("Good signature from {}: {}", file.name, wording::key(key)));
                return file.check_lapse(PURPOSE);
            }
            Err(pqtool::Error::SignatureMismatch) => {}
            Err(malformed) => return Err(Error::rejected(format!("bad signature in {source}: {malformed}"))),
        }
    }
    Err(mismatch(&source, &args.input, &signature.hints, &keys))
}

fn signature_source(given: Option<Source>, input: &Source) -> Result<Source> {
    match (given, input) {
        (Some(source), _) => Ok(source),
        (None, Source::File(path)) if !input.is_stdin() => Ok(Source::File(path.with_added_extension("sig"))),
        _ => Err(Error::usage("the data comes from standard input, so there is no IN.sig")
            .hint("name the signature with -s")),
    }
}

/// Each key costs a hash of the whole input, so repeats are dropped.
fn distinct_keys<'a>(files: &'a [KeyFile<'a>]) -> Result<Vec<(&'a KeyFile<'a>, &'a PublicKey)>> {
    let (mut keys, mut seen) = (Vec::new(), HashSet::new());
    for file in files {
        let fresh = file.public_keys(PURPOSE)?.into_iter().filter(|key| seen.insert(key.fingerprint()));
        keys.extend(fresh.map(|key| (file, key)));
    }
    Ok(keys)
}

/// Says as much of the cause as the signature's `# key:` line lets us know.
fn mismatch(signature: &Source, input: &Source, hints: &Hints, keys: &[(&KeyFile<'_>, &PublicKey)]) -> Error {
    let bad = |cause: &str| Error::rejected(format!("bad signature in {signature}: {cause}"));
    let is_named = |(_, key): &(_, &PublicKey)| hints.other_key_than(key.fingerprint()).is_none();
    match &hints.key {
        None => bad(&format!("another key signed it, or the data in {input} or the context differ")),
        Some(_) if keys.iter().any(is_named) => {
            bad(&format!("the data in {input} or the context differ from what was signed"))
        }
        Some(stated) => {
            let error = bad("another key signed it").hint(format!("it names the key {stated}"));
            keys.iter().take(4).fold(error, |error, (file, key)| {
                error.hint(format!("{} is {}", file.name, key.fingerprint()))
            })
        }
    }
}
