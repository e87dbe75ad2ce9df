//! The ways to name a key.

use std::ffi::OsString;
use std::fmt;

use clap::builder::{OsStringValueParser, TypedValueParser, ValueParser, ValueParserFactory};
use clap::{Args, ValueHint};
use pqtool::formats::{Fingerprint, SecretBytes};
use pqtool::keyring::Name;

use super::streams::Source;
use crate::cli::Error;

/// Where a key comes from.
#[derive(Clone)]
pub(crate) enum KeySource {
    File(Source),
    Keyring(Name),
    /// An `age1...` recipient, typed out.
    Literal(String),
    /// The key's text is in the environment.
    Variable(SecretVariable),
}

impl KeySource {
    fn parse(text: OsString) -> Result<Self, &'static str> {
        let lossy = text.to_string_lossy();
        // The shortest recipient has 62 characters.
        let is_recipient = lossy.starts_with("age1") && lossy.len() > 40 && !lossy.contains(['.', '/']);
        match lossy.strip_prefix('@') {
            Some(name) => name.parse().map(Self::Keyring),
            None if is_recipient => Ok(Self::Literal(lossy.into_owned())),
            None => Ok(Self::File(text.into())),
        }
    }

    /// For the options that also take a fingerprint. No file of that name can take a whole one's place.
    pub(crate) fn fingerprint(&self) -> Result<Option<Fingerprint>, Error> {
        let Self::File(Source::File(path)) = self else { return Ok(None) };
        let text = path.to_string_lossy();
        match Fingerprint::parse(&text) {
            None if text.starts_with("SHA256:") && !path.exists() => Err(Error::usage(format!(
                "{self} is no fingerprint: 43 characters of base64 must follow 'SHA256:'"
            ))
            .hint("'pqtool inspect PUB' shows a key's")),
            parsed => Ok(parsed),
        }
    }
}

impl ValueParserFactory for KeySource {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        OsStringValueParser::new().try_map(Self::parse).into()
    }
}

impl fmt::Display for KeySource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(source) => source.fmt(f),
            Self::Keyring(name) => write!(f, "@{name}"),
            Self::Literal(text) => write!(f, "{text:.20}..."),
            Self::Variable(variable) => variable.fmt(f),
        }
    }
}

/// A keyring name, where `@` may be left out because no file could be meant.
pub(crate) fn key_name(text: &str) -> Result<Name, &'static str> {
    text.strip_prefix('@').unwrap_or(text).parse()
}

/// The name of a variable that holds a key or its passphrase. No program that we start inherits it.
#[derive(Clone)]
pub(crate) struct SecretVariable(pub(crate) OsString);

impl SecretVariable {
    pub(crate) fn read(&self, what: &str) -> Result<SecretBytes, Error> {
        // The name is not shown, in case the secret itself was given in its place.
        let value = std::env::var_os(&self.0).ok_or_else(|| {
            Error::failed(format!("the environment variable that should hold the {what} is not set"))
                .hint("give the variable's name, without '$', and export it")
        })?;
        Ok(value.into_encoded_bytes().into())
    }
}

impl From<OsString> for SecretVariable {
    fn from(name: OsString) -> Self {
        Self(name)
    }
}

impl fmt::Display for SecretVariable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match std::env::var_os(&self.0) {
            Some(_) => write!(f, "${}", self.0.display()),
            None => f.write_str("the key's variable"),
        }
    }
}

/// The private key of a command that needs exactly one.
#[derive(Args)]
#[group(required = true, multiple = false)]
pub(crate) struct OneKey {
    /// The private key: a file or @NAME
    #[arg(short, long, value_hint = ValueHint::FilePath)]
    key: Option<KeySource>,

    /// Take the private key's text from this environment variable
    #[arg(long, value_name = "VAR", value_hint = ValueHint::Other)]
    key_env: Option<SecretVariable>,
}

impl OneKey {
    pub(crate) fn source(&self) -> KeySource {
        let variable = self.key_env.clone().map(KeySource::Variable);
        self.key.clone().or(variable).expect("the group demands one of the two")
    }
}

/// The private keys of a command that otherwise tries the keyring.
#[derive(Args)]
pub(crate) struct ManyKeys {
    /// A private key to try: a file or @NAME; may be repeated [default: the keyring]
    #[arg(short, long, value_hint = ValueHint::FilePath)]
    key: Vec<KeySource>,

    /// Take a private key's text from this environment variable; may be repeated
    #[arg(long, value_name = "VAR", value_hint = ValueHint::Other)]
    key_env: Vec<SecretVariable>,
}

impl ManyKeys {
    pub(crate) fn sources(&self) -> Vec<KeySource> {
        self.key.iter().cloned().chain(self.key_env.iter().cloned().map(KeySource::Variable)).collect()
    }
}
