//! Verifying data against a signature in a file of its own, plain or stamped.

use super::Proof;
use super::author::file_name;
use super::trust::{Signatory, Trust};
use crate::cli::arguments::Source;
use crate::cli::io::Input;
use crate::cli::load::{Signature, load_signature};
use crate::cli::{Error, Result, Session};
use pqtool::formats::signed::{self, StampedSignature};
use pqtool::formats::{Artifact, age};

pub(crate) fn verify_detached(
    session: &Session,
    trust: &Trust<'_>,
    data: &Source,
    source: &Source,
) -> Result<Proof> {
    let mut input = Input::open(data)?;
    // A fingerprint has no scheme, and serves no plain signature.
    let schemes: Option<Vec<_>> =
        trust.signatories.iter().map(|given| Some(given.key.as_ref()?.scheme())).collect();
    let signature = load_signature(session, source, schemes.as_deref())
        .map_err(|error| explain_absence(error, source, &mut input))?;
    let own_name = input.len().and(file_name(data));
    let check = Check { trust, data, signature: source.to_string() };
    let (signatory, proof) = match signature {
        Signature::Plain(signature) => check.plain(&signature, input),
        Signature::Stamped(bytes) => check.stamped(&bytes, input),
    }?;
    trust.accept(&data.to_string(), own_name, signatory, proof)
}

fn explain_absence(error: Error, signature: &Source, input: &mut Input) -> Error {
    if !matches!(signature, Source::File(path) if path.try_exists().is_ok_and(|exists| !exists)) {
        return error;
    }
    let error = error.because("unsigned");
    if let Some(data) = input.name.strip_suffix(".sig") {
        return error.hint(format!("name the data, not its signature: {data}"));
    }
    if input.name.ends_with(".pub") {
        return error.hint(format!("if {} is a key to trust, it needs a -p of its own", input.name));
    }
    match input.len().and_then(|_| input.read_after(&[], 64).ok()) {
        Some(start) if signed::looks_signed(&start) => {
            error.hint(format!("{} is a signed stream; read it with --attached", input.name))
        }
        Some(start) if age::looks_sealed(&start) => {
            error.hint("a signature inside a sealed file is checked by 'pqtool open --from'")
        }
        _ => error,
    }
}

struct Check<'a> {
    trust: &'a Trust<'a>,
    data: &'a Source,
    /// The name of its file.
    signature: String,
}

impl<'a> Check<'a> {
    fn stamped(&self, bytes: &[u8], input: Input) -> Result<(&'a Signatory, Proof)> {
        let failure = |error| match error {
            signed::Error::Mismatch { .. } => self.bad(&format!(
                "the data in {}, the stamp or the context differ from what was signed",
                self.data
            )),
            signed::Error::NotSigned => self.bad("it is malformed: it does not start with a stamp"),
            other => Error::signed(&self.signature, other),
        };
        let signature = StampedSignature::from_bytes(bytes).map_err(failure)?;
        let key = signature.claimed_stamp().key();
        let signatory = self.trust.signatory_of(key.fingerprint(), &self.signature)?;
        let progress = input.start("verifying");
        let stamp = signature.verify(key, progress.counting(input), &self.trust.context).map_err(failure)?;
        Ok((signatory, Proof::Stamped(stamp.clone())))
    }

    /// The message's hash starts with the key, so each key of the scheme hashes all the input.
    fn plain(&self, signature: &Artifact, input: Input) -> Result<(&'a Signatory, Proof)> {
        let mut attempts = Vec::new();
        for signatory in &self.trust.signatories {
            if let Some(key) = signatory.key.as_ref().filter(|key| key.scheme() == signature.scheme) {
                attempts.push((signatory, key, key.verifier(&self.trust.context)?));
            }
        }
        input.stream("verifying", |piece| {
            attempts.iter_mut().for_each(|(.., verifier)| verifier.update(piece))
        })?;
        for (signatory, key, verifier) in attempts {
            match verifier.verify(&signature.bytes) {
                Ok(()) => return Ok((signatory, Proof::Plain(key.clone()))),
                Err(pqtool::Error::SignatureMismatch) => {}
                Err(malformed) => return Err(self.bad(&malformed.to_string())),
            }
        }
        // The signature's `# key:` line tells more of the cause.
        let (data, hints) = (self.data, &signature.hints);
        let is_named = |given: &Signatory| hints.other_key_than(given.fingerprint).is_none();
        Err(match &hints.key {
            None => self.bad(&format!("another key signed it, or the data in {data} or the context differ")),
            Some(_) if self.trust.signatories.iter().any(is_named) => {
                self.bad(&format!("the data in {data} or the context differ from what was signed"))
            }
            Some(stated) => self.trust.other_key(&self.signature, stated),
        })
    }

    fn bad(&self, cause: &str) -> Error {
        Error::bad_signature(&self.signature, cause)
    }
}
