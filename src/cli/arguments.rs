//! The kinds of value that arguments have. Parsing them touches nothing outside the process.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};

use clap::builder::{OsStringValueParser, PossibleValue, TypedValueParser, ValueParser, ValueParserFactory};
use clap::{Args, ValueEnum, ValueHint};

use super::io::{Content, Form};
use super::{Error, Session};
use pqtool::formats::{SecretBytes, join, writer};
use pqtool::keyring::Name;
use pqtool::{Scheme, SharedSecret, files, schemes};

/// A file to read, or `-`. [`Session`](super::Session) finds every argument of this type.
#[derive(Clone)]
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
}

impl Source {
    pub(crate) fn is_stdin(&self) -> bool {
        !matches!(self, Self::File(path) if files::descriptor_named(path) != Some(0))
    }

    /// For the commands that work in place.
    pub(crate) fn path_to_change(&self, session: &Session) -> super::Result<&Path> {
        match self {
            Self::File(path) => Ok(path),
            Self::Stdin => Err(Error::usage(format!(
                "{} changes files in place, so it cannot take '-'",
                session.command
            ))),
        }
    }
}

impl From<OsString> for Source {
    fn from(text: OsString) -> Self {
        if text == "-" { Self::Stdin } else { Self::File(text.into()) }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::File(path) if path.as_os_str().is_empty() => f.write_str("''"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

/// A file to write, or `-`.
#[derive(Clone)]
pub(crate) enum Sink {
    Stdout,
    File(PathBuf),
}

impl Sink {
    pub(crate) fn is_stdout(&self) -> bool {
        !matches!(self, Self::File(path) if files::descriptor_named(path) != Some(1))
    }
}

impl From<OsString> for Sink {
    fn from(text: OsString) -> Self {
        if text == "-" { Self::Stdout } else { Self::File(text.into()) }
    }
}

impl fmt::Display for Sink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdout => f.write_str("standard output"),
            Self::File(path) => Source::File(path.clone()).fmt(f),
        }
    }
}

/// Where a key comes from.
#[derive(Clone)]
pub(crate) enum KeySource {
    File(Source),
    Keyring(Name),
    /// An `age1...` recipient, typed out.
    Literal(String),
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
        }
    }
}

/// A keyring name, where `@` may be left out because no file could be meant.
pub(crate) fn key_name(text: &str) -> Result<Name, &'static str> {
    text.strip_prefix('@').unwrap_or(text).parse()
}

/// The context of a signature or a key exchange.
#[derive(Clone, Default)]
pub(crate) struct Context(pub(crate) Vec<u8>);

impl ValueParserFactory for Context {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        let check = |text: OsString| match text.len() {
            ..=255 => Ok(Self(text.into_encoded_bytes())),
            length => Err(format!("a context has at most 255 bytes, and this one has {length}")),
        };
        OsStringValueParser::new().try_map(check).into()
    }
}

/// Takes a scheme's name or alias, and offers the names to completions.
#[derive(Clone)]
pub(crate) struct SchemeParser;

impl TypedValueParser for SchemeParser {
    type Value = &'static Scheme;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let find = |name: &str| {
            schemes::by_name(name).ok_or_else(|| {
                format!(
                    "unknown scheme\n\n  hint: did you mean '{}'? 'pqtool schemes' lists them all",
                    nearest_scheme(name)
                )
            })
        };
        find.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(schemes::all().map(|scheme| PossibleValue::new(scheme.name()))))
    }
}

fn nearest_scheme(name: &str) -> &'static Scheme {
    let plain = |name: &str| name.replace(['-', '_'], "").to_ascii_lowercase();
    // What ML-KEM and ML-DSA were called before they became standards.
    let name = plain(name).replace("kyber", "mlkem").replace("dilithium", "mldsa");
    let distance = |known: &&str| {
        let known = plain(known);
        (!known.starts_with(&name), strsim::damerau_levenshtein(&known, &name))
    };
    let nearness = |scheme: &&Scheme| [scheme.name()].iter().chain(scheme.aliases()).map(distance).min();
    schemes::all().min_by_key(nearness).unwrap_or(&schemes::X_WING)
}

#[derive(Args)]
pub(crate) struct BareScheme {
    /// The scheme of a key that is given as raw bytes or hex
    #[arg(long, value_name = "SCHEME", value_parser = SchemeParser, hide_possible_values = true)]
    pub(crate) scheme: Option<&'static Scheme>,
}

/// Where a shared secret goes, and in which form.
#[derive(Args)]
pub(crate) struct SecretOutput {
    /// Write the secret to this file, with mode 0600
    #[arg(short, long, value_name = "SECRET", default_value = "-", value_hint = ValueHint::FilePath)]
    pub(crate) output: Sink,

    /// The form of the secret; base64 suits WireGuard
    #[arg(long, value_enum, default_value_t = SecretFormat::Hex)]
    format: SecretFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum SecretFormat {
    Hex,
    Base64,
    Raw,
}

impl SecretOutput {
    pub(crate) fn content(&self) -> Content {
        Content::Secret(Form::binary_if(self.format == SecretFormat::Raw))
    }

    pub(crate) fn encode(&self, secret: &SharedSecret) -> SecretBytes {
        match self.format {
            SecretFormat::Hex => writer::hex_line(secret.as_bytes()),
            SecretFormat::Base64 => writer::base64_line(secret.as_bytes()),
            SecretFormat::Raw => join(&[secret.as_bytes()]),
        }
    }
}
