//! What all of one run shares.

use std::any::Any;
use std::ffi::OsStr;
use std::fs::{self, Metadata};
use std::path::Path;

use clap::ArgMatches;

use super::arguments::{KeySource, SecretVariable, Sink, Source};
use super::known_keys::KnownKeys;
use super::load::public_key_files;
use super::{Error, Result, system};
use pqtool::keyring::{Keyring, Name};
use pqtool::{Backend, files};

pub(crate) struct Session {
    pub(crate) backend: Backend,
    /// The command's name, such as `seal` or `key add`.
    pub(crate) command: String,
    /// Describes the whole command line.
    pub(crate) definition: fn() -> clap::Command,
    pub(crate) known: KnownKeys,
    /// Every file that the arguments name for reading, and standard input.
    inputs: Vec<(String, Metadata)>,
    secret_variables: Vec<SecretVariable>,
}

impl Session {
    /// Finds the files among the arguments by their types, so that no command can forget one.
    pub(super) fn new(
        backend: Backend,
        definition: fn() -> clap::Command,
        mut matches: &ArgMatches,
    ) -> Result<Self> {
        let mut words = Vec::new();
        while let Some((word, inner)) = matches.subcommand() {
            words.push(word);
            matches = inner;
        }
        let mut sources: Vec<Source> = values(matches).cloned().collect();
        let mut names: Vec<&Name> = values(matches).collect();
        for key in values(matches) {
            match key {
                KeySource::File(Source::File(folder)) if folder.is_dir() => {
                    sources.extend(
                        public_key_files(folder).unwrap_or_default().keys.into_iter().map(Source::File),
                    );
                }
                KeySource::File(source) => sources.push(source.clone()),
                KeySource::Keyring(name) => names.push(name),
                KeySource::Literal(_) | KeySource::Variable(_) => {}
            }
        }
        for name in names {
            sources.push(Source::File(Keyring::locate()?.path_of(name)));
        }
        check_claims("standard input", sources.iter().filter(|source| source.is_stdin()).count())?;
        check_claims("standard output", values::<Sink>(matches).filter(|sink| sink.is_stdout()).count())?;

        let identify = |source: &Source| match source {
            Source::Stdin => system::metadata_of(&system::duplicate_stream(std::io::stdin()).ok()?),
            Source::File(path) => fs::metadata(path).ok(),
        };
        let sources = sources.iter().chain([&Source::Stdin]);
        let inputs = sources.filter_map(|source| Some((source.to_string(), identify(source)?))).collect();
        Ok(Self {
            backend,
            definition,
            command: words.join(" "),
            known: KnownKeys::default(),
            inputs,
            secret_variables: values(matches).cloned().collect(),
        })
    }

    /// The variables that a program which we start must not inherit.
    pub(crate) fn secret_variables(&self) -> impl Iterator<Item = &OsStr> {
        self.secret_variables.iter().map(|variable| variable.0.as_os_str())
    }

    /// Refuses a file that is to be replaced, if a second argument reads it, say as its own new passphrase.
    pub(crate) fn check_named_once(&self, path: &Path) -> Result<()> {
        let Ok(file) = fs::metadata(path) else { return Ok(()) };
        match self.inputs.iter().filter(|(_, input)| files::same_file(input, &file)).nth(1) {
            Some(_) => Err(Error::failed(format!(
                "refusing to replace {}: it is the same file as another input",
                path.display()
            ))
            .hint("keep a passphrase or a seed in a file of its own")),
            None => Ok(()),
        }
    }

    /// The name under which `file` is read, if it is.
    pub(crate) fn input_that_is(&self, file: &Metadata) -> Option<&str> {
        self.inputs.iter().find(|(_, input)| files::same_file(input, file)).map(|(name, _)| name.as_str())
    }

    /// For the commands that work in place.
    pub(crate) fn path_to_change<'a>(&self, file: &'a Source) -> Result<&'a Path> {
        match file {
            Source::File(path) => Ok(path),
            Source::Stdin => {
                Err(Error::usage(format!("{} changes files in place, so it cannot take '-'", self.command)))
            }
        }
    }
}

/// The values of type `T`, given or by default.
fn values<T: Any + Clone + Send + Sync>(matches: &ArgMatches) -> impl Iterator<Item = &T> {
    matches.ids().filter_map(|id| matches.try_get_many(id.as_str()).ok()?).flatten()
}

fn check_claims(stream: &str, claims: usize) -> Result<()> {
    if claims > 1 {
        return Err(Error::usage(format!(
            "{claims} arguments claim {stream}, as '-' or by default, and only one may"
        ))
        .hint("name a file for the others"));
    }
    Ok(())
}
