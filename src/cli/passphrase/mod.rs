//! Passphrases come from the terminal, a file or the environment, never from an argument.

mod given;
mod trial;

use std::ffi::OsString;

use clap::{Args, ValueHint};

use given::{Given, oddity};
pub(crate) use trial::Passphrases;

use super::arguments::{SecretVariable, Source};
use super::io::{self, Progress, report, terminal};
use super::{Error, Result};
use pqtool::formats::{self, Item, Protected, Protection, SecretBytes};
use pqtool::keyring::PrivateHalf;
use pqtool::{PrivateKey, SystemRandom};

const HEADING: &str = "Passphrases";

/// The passphrase of a sealed file, or a key's new one.
#[derive(Args)]
#[group(multiple = false)]
pub(crate) struct PassphraseOptions {
    /// Take the passphrase from this file instead of the terminal
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = HEADING)]
    passphrase_file: Option<Source>,

    /// Take the passphrase from this environment variable
    #[arg(long, value_name = "VAR", value_hint = ValueHint::Other, help_heading = HEADING)]
    passphrase_env: Option<OsString>,
}

impl PassphraseOptions {
    pub(crate) fn is_given(&self) -> bool {
        self.passphrase_file.is_some() || self.passphrase_env.is_some()
    }

    /// Fails now if asking would fail later.
    pub(crate) fn check_available(&self) -> Result<()> {
        if self.is_given() || terminal::exists() {
            Ok(())
        } else {
            Err(no_terminal("a passphrase", "--passphrase"))
        }
    }

    fn given(&self) -> Result<Option<Given>> {
        let file = self.passphrase_file.as_ref().map(from_file);
        file.or_else(|| self.passphrase_env.clone().map(|name| from_variable(&SecretVariable(name))))
            .transpose()
    }

    /// One that was set earlier.
    pub(crate) fn existing(&self) -> Result<Passphrases> {
        self.check_available()?;
        Ok(Passphrases::new(Vec::from_iter(self.given()?)))
    }

    /// One that is being set: it may not be empty, and is typed twice.
    pub(crate) fn fresh(&self) -> Result<SecretBytes> {
        self.check_available()?;
        let passphrase = match self.given()? {
            Some(given) => given.meant(),
            None => terminal::ask_secretly("New passphrase")?,
        };
        if passphrase.is_empty() {
            return Err(Error::failed("refusing to set an empty passphrase"));
        }
        if !self.is_given() && terminal::ask_secretly("Repeat the passphrase")? != passphrase {
            return Err(Error::failed("the two passphrases do not match"));
        }
        if let Some(oddity) = oddity(&passphrase) {
            report::warning(format!(
                "the passphrase {oddity}; it is kept so, and opening needs just these bytes"
            ));
        }
        Ok(passphrase)
    }
}

/// How to unlock protected keys.
#[derive(Args)]
pub(crate) struct UnlockOptions {
    /// Unlock protected keys with the passphrase in this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = HEADING)]
    key_passphrase_file: Option<Source>,

    /// Unlock them with the one in this environment variable
    #[arg(long, value_name = "VAR", value_hint = ValueHint::Other, help_heading = HEADING)]
    key_passphrase_env: Option<SecretVariable>,

    /// Let scrypt use up to 2^W KiB of memory when reading
    #[arg(long, value_name = "W", default_value_t = 20, value_hint = ValueHint::Other, help_heading = HEADING)]
    pub(crate) max_work_factor: u8,
}

impl UnlockOptions {
    pub(crate) fn unlocker(&self) -> Result<Unlocker> {
        let given = [
            self.key_passphrase_file.as_ref().map(from_file),
            self.key_passphrase_env.as_ref().map(from_variable),
        ];
        let given = given.into_iter().flatten().collect::<Result<_>>()?;
        Ok(Unlocker { passphrases: Passphrases::new(given), max_work_factor: self.max_work_factor })
    }
}

#[derive(Clone)]
pub(crate) struct Unlocker {
    passphrases: Passphrases,
    max_work_factor: u8,
}

impl Unlocker {
    pub(crate) fn would_ask(&self) -> bool {
        self.passphrases.would_ask()
    }

    /// The keys inside, and the passphrase that opened them.
    pub(crate) fn unlock(&self, name: &str, key: &Protected) -> Result<(Vec<Item>, SecretBytes)> {
        if self.would_ask() && !terminal::exists() {
            return Err(no_terminal(&format!("the passphrase of {name}"), "--key-passphrase"));
        }
        let failure = |error| Error::format(format!("cannot unlock {name}"), &error);
        let attempt = |passphrase: &[u8]| match Progress::during("unlocking", || {
            key.unlock(passphrase, self.max_work_factor)
        }) {
            Err(formats::Error::WrongPassphrase) => Ok(None),
            outcome => outcome.map(Some).map_err(failure),
        };
        let mut found = None;
        if key.protection == Protection::OpenSsl {
            found = self.passphrases.find_as_openssl(attempt)?;
        }
        if found.is_none() {
            found = self.passphrases.find(&format!("Passphrase for {name}"), attempt)?;
        }
        let (items, passphrase) =
            found.ok_or_else(|| self.passphrases.explain(failure(formats::Error::WrongPassphrase)))?;
        super::load::warn_of_weakness(name, &items);
        Ok((items, passphrase))
    }
}

/// A private key as it is stored: under `passphrase`, if there is one.
pub(crate) fn stored_form(key: &PrivateKey, passphrase: Option<&SecretBytes>) -> Result<PrivateHalf> {
    let text = match passphrase {
        None => key.to_pem(),
        Some(passphrase) => {
            Progress::during("protecting", || formats::protect(key, passphrase, &mut SystemRandom))
                .map_err(|error| Error::sealed("cannot protect the key", error))?
        }
    };
    Ok(PrivateHalf { text, protected: passphrase.is_some() })
}

fn no_terminal(what: &str, option: &str) -> Error {
    Error::usage(format!("there is no terminal to ask for {what}"))
        .hint(format!("give it with {option}-file FILE or {option}-env VAR"))
}

fn from_file(file: &Source) -> Result<Given> {
    io::read_small(file).map(Given)
}

fn from_variable(variable: &SecretVariable) -> Result<Given> {
    variable.read("passphrase").map(Given)
}
