//! Passphrases come from the terminal, a file or the environment, never from an argument.

use std::ffi::{OsStr, OsString};

use clap::{Args, ValueHint};

use super::arguments::Source;
use super::io::{self, Progress, terminal};
use super::{Error, Result};
use pqtool::formats::{self, Item, Protected, SecretBytes};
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

    pub(crate) fn existing(&self, prompt: &str) -> Result<SecretBytes> {
        self.check_available()?;
        match (&self.passphrase_file, &self.passphrase_env) {
            (Some(file), _) => from_file(file),
            (_, Some(variable)) => from_environment(variable),
            _ => terminal::ask_secretly(prompt),
        }
    }

    /// One that is being set: it may not be empty, and is typed twice.
    pub(crate) fn fresh(&self) -> Result<SecretBytes> {
        let passphrase = self.existing("New passphrase")?;
        if passphrase.is_empty() {
            return Err(Error::failed("refusing to set an empty passphrase"));
        }
        if !self.is_given() && terminal::ask_secretly("Repeat the passphrase")? != passphrase {
            return Err(Error::failed("the two passphrases do not match"));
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
    key_passphrase_env: Option<OsString>,

    /// Let scrypt use up to 2^W KiB of memory when reading
    #[arg(long, value_name = "W", default_value_t = 20, value_hint = ValueHint::Other, help_heading = HEADING)]
    pub(crate) max_work_factor: u8,
}

impl UnlockOptions {
    pub(crate) fn unlocker(&self) -> Result<Unlocker> {
        let given = [
            self.key_passphrase_file.as_ref().map(from_file),
            self.key_passphrase_env.as_deref().map(from_environment),
        ];
        let given = given.into_iter().flatten().collect::<Result<_>>()?;
        Ok(Unlocker { given, max_work_factor: self.max_work_factor })
    }
}

#[derive(Clone)]
pub(crate) struct Unlocker {
    /// Tried on each key. If there is none, the user is asked.
    given: Vec<SecretBytes>,
    max_work_factor: u8,
}

impl Unlocker {
    pub(crate) fn would_ask(&self) -> bool {
        self.given.is_empty()
    }

    /// The keys inside, and the passphrase that opened them.
    pub(crate) fn unlock(&self, name: &str, key: &Protected) -> Result<(Vec<Item>, SecretBytes)> {
        let passphrases = match self.would_ask() {
            false => self.given.clone(),
            true if terminal::exists() => vec![terminal::ask_secretly(&format!("Passphrase for {name}"))?],
            true => return Err(no_terminal(&format!("the passphrase of {name}"), "--key-passphrase")),
        };
        let failure = |error| Error::format(format!("cannot unlock {name}"), &error);
        for passphrase in passphrases {
            match Progress::during("unlocking", || key.unlock(&passphrase, self.max_work_factor)) {
                Err(formats::Error::WrongPassphrase) => {}
                outcome => {
                    let items = outcome.map_err(failure)?;
                    super::load::warn_of_weakness(name, &items);
                    return Ok((items, passphrase));
                }
            }
        }
        Err(failure(formats::Error::WrongPassphrase))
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

fn from_file(file: &Source) -> Result<SecretBytes> {
    io::read_small(file).map(without_line_end)
}

fn from_environment(variable: &OsStr) -> Result<SecretBytes> {
    // The name is not shown, in case the passphrase itself was given in its place.
    let value = std::env::var_os(variable).ok_or_else(|| {
        Error::failed("the environment variable that should hold the passphrase is not set")
            .hint("give the variable's name, without '$', and export it")
    })?;
    Ok(without_line_end(value.into_encoded_bytes().into()))
}

fn without_line_end(mut text: SecretBytes) -> SecretBytes {
    let length = text.strip_suffix(b"\r\n").or(text.strip_suffix(b"\n")).unwrap_or(&text).len();
    text.truncate(length);
    text
}
