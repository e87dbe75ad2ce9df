//! The verifying side: whose signatures count.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::{Read, Write};

use super::Proof;
use crate::cli::arguments::{Context, KeySource};
use crate::cli::io::report;
use crate::cli::load::{KeyFile, Purpose};
use crate::cli::{Error, Result, Session};
use pqtool::formats::Fingerprint;
use pqtool::formats::signed::{self, Stamp, StreamVerifier};
use pqtool::keyring::{Keyring, Lapse};
use pqtool::{Kind, PublicKey, Scheme};

const PURPOSE: Purpose = Purpose::Consume(Kind::Signature);

/// A key that the user gave.
pub(crate) struct Signatory {
    /// Its file or `@NAME`, or else "a given fingerprint".
    pub(crate) name: String,
    pub(crate) fingerprint: Fingerprint,
    /// Absent if only the fingerprint was given.
    pub(crate) key: Option<PublicKey>,
    revoked: bool,
    lapse: Option<Lapse>,
}

pub(crate) struct Trust<'a> {
    session: &'a Session,
    /// In the order given, without repeats. If there is none, a stream's own key will do, with a warning.
    pub(crate) signatories: Vec<Signatory>,
    strict: bool,
    pub(crate) context: Vec<u8>,
    /// Whether a good signature's line starts with its file, as it must among several.
    pub(crate) names_files: bool,
}

impl<'a> Trust<'a> {
    pub(crate) fn load(
        session: &'a Session,
        sources: &[KeySource],
        scheme: Option<&'static Scheme>,
        strict: bool,
        context: Option<Context>,
    ) -> Result<Self> {
        let (mut signatories, mut places) = (Vec::<Signatory>::new(), HashMap::new());
        let mut add = |name: &str, fingerprint, key: Option<&PublicKey>, lapse: Option<Lapse>| {
            let place = *places.entry(fingerprint).or_insert(signatories.len());
            if place == signatories.len() {
                let revoked = session.known.is_revoked(fingerprint)?;
                signatories.push(Signatory { name: name.into(), fingerprint, key: None, revoked, lapse });
            }
            let known = &mut signatories[place];
            known.lapse = known.lapse.or(lapse);
            if known.key.is_none() {
                (known.name, known.key) = (name.into(), key.cloned());
            }
            Ok::<_, Error>(())
        };
        for source in sources {
            if let Some(fingerprint) = source.fingerprint()? {
                add("a given fingerprint", fingerprint, None, None)?;
                continue;
            }
            for file in KeyFile::load_public(session, source, scheme)? {
                for key in file.public_keys(PURPOSE)? {
                    add(&file.name, key.fingerprint(), Some(key), file.lapse)?;
                }
            }
        }
        if strict {
            for (fingerprint, lapse) in lapses_in_keyring(session)? {
                if let Some(&place) = places.get(&fingerprint) {
                    signatories[place].lapse = Some(lapse);
                }
            }
        }
        Ok(Self { session, signatories, strict, context: context.unwrap_or_default().0, names_files: false })
    }

    /// The one who has `key`, which `signature` names.
    pub(crate) fn signatory_of(&self, key: Fingerprint, signature: &str) -> Result<&Signatory> {
        let found = self.signatories.iter().find(|signatory| signatory.fingerprint == key);
        found.ok_or_else(|| self.other_key(signature, &key.to_string()))
    }

    /// The error for a signature that names a key which was not given.
    pub(crate) fn other_key(&self, signature: &str, stated: &str) -> Error {
        let error = Error::bad_signature(signature, "another key signed it")
            .hint(format!("it names the key {stated}"));
        let given = self.signatories.iter().take(4);
        given.fold(error, |error, given| error.hint(format!("{} is {}", given.name, given.fingerprint)))
    }

    /// Has the last word on a detached signature of the input `name` that has held. A stream has no `file_name`.
    pub(crate) fn accept(
        &self,
        name: &str,
        file_name: Option<&OsStr>,
        signatory: &Signatory,
        proof: Proof,
    ) -> Result<Proof> {
        signatory.check_standing(name, self.strict)?;
        if let (Some(stamp), Some(actual)) = (proof.stamp(), file_name) {
            let fault = match stamp.name() {
                Some(stated) if actual == stated => None,
                Some(stated) => Some(format!("{name} was signed under another name: {stated}")),
                None => self.strict.then(|| format!("{name} was signed without a name")),
            };
            match fault {
                Some(fault) if self.strict => {
                    return Err(Error::rejected(fault)
                        .because("wrong-name")
                        .hint("--strict demands the file's own name"));
                }
                fault => fault.into_iter().for_each(report::warning),
            }
        }
        self.announce(name, signatory, &proof);
        Ok(proof)
    }

    /// Writes the data of the signed stream `name`, which `feed` writes to its argument. Only signed bytes reach `output`.
    pub(crate) fn read_stream(
        &self,
        name: &str,
        output: &mut (dyn Write + Send),
        feed: impl FnOnce(&mut (dyn Write + Send)) -> Result<()>,
    ) -> Result<Proof> {
        let mut verifier = self.verifier(name, output);
        match feed(&mut verifier) {
            Err(error) if !verifier.has_failed() => Err(error),
            _ => self.conclude(name, verifier.finish()),
        }
    }

    /// The same for a stream that is read.
    pub(crate) fn copy_stream(
        &self,
        name: &str,
        stream: impl Read,
        output: &mut (dyn Write + Send),
    ) -> Result<Proof> {
        self.conclude(name, self.verifier(name, output).read_all(stream))
    }

    fn verifier<'b>(&'b self, name: &'b str, output: &'b mut (dyn Write + Send)) -> StreamVerifier<'b> {
        StreamVerifier::new(output, &self.context, move |stamp| {
            self.admit(name, stamp.key().fingerprint()).is_ok()
        })
    }

    /// Whether the data of a stream that `key` has signed may be written.
    fn admit(&self, name: &str, key: Fingerprint) -> Result<()> {
        if self.signatories.is_empty() {
            // Even a revoked key's files open, but a list that cannot be read stops all.
            return self.session.known.is_revoked(key).map(drop);
        }
        self.signatory_of(key, name)?.check_standing(name, self.strict)
    }

    fn conclude(&self, name: &str, outcome: std::result::Result<Stamp, signed::Error>) -> Result<Proof> {
        let proof = Proof::Stamped(outcome.map_err(|error| self.refusal(name, error))?);
        let key = proof.key().fingerprint();
        if !self.signatories.is_empty() {
            self.announce(name, self.signatory_of(key, name)?, &proof);
        } else if self.session.known.is_revoked(key)? {
            report::warning(format!("{name} is signed by a key that is revoked: {}", proof.describe()));
        } else {
            report::warning(format!(
                "{name} is signed, but nothing vouches for the key: {}",
                proof.describe()
            ));
            report::hint("anyone can sign; name the keys that you trust with --from");
        }
        Ok(proof)
    }

    fn refusal(&self, name: &str, error: signed::Error) -> Error {
        let reason = match error {
            signed::Error::Untrusted(key) => self.admit(name, key).err(),
            _ => None,
        };
        reason.unwrap_or_else(|| Error::signed(name, error))
    }

    fn announce(&self, name: &str, signatory: &Signatory, proof: &Proof) {
        let file = if self.names_files { format!("{name}: ") } else { String::new() };
        report::note(format!("{file}Good signature from {}: {}", signatory.name, proof.describe()));
        if let Some(lapse) = signatory.lapse {
            report::warning(format!("{} {lapse}", signatory.name));
        }
    }
}

impl Signatory {
    /// `file` is what this key has signed.
    fn check_standing(&self, file: &str, strict: bool) -> Result<()> {
        let refusal = |fault: &dyn std::fmt::Display| {
            Error::rejected(format!(
                "{file} is signed by {} ({}), which {fault}",
                self.name, self.fingerprint
            ))
        };
        match self.lapse {
            _ if self.revoked => Err(refusal(&"is revoked")
                .because("revoked")
                .hint("whoever holds that key now can sign anything, with any date")),
            Some(lapse) if strict => {
                let word = if matches!(lapse, Lapse::Retired(_)) { "retired" } else { "expired" };
                Err(refusal(&lapse).because(word).hint("without --strict this is only a warning"))
            }
            _ => Ok(()),
        }
    }
}

/// An entry that cannot be read might be the retired one, so it is an error.
fn lapses_in_keyring(session: &Session) -> Result<Vec<(Fingerprint, Lapse)>> {
    let mut lapses = Vec::new();
    if Keyring::locate().is_ok() {
        for (_, entry) in session.known.entries()? {
            let entry = entry.as_ref().map_err(Error::clone)?;
            lapses.extend(entry.lapse().map(|lapse| (entry.fingerprint(), lapse)));
        }
    }
    Ok(lapses)
}
