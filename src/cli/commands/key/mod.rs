//! `pqtool key`

mod add;
mod list;

use clap::{Subcommand, ValueHint};

use crate::cli::arguments::{Sink, key_name};
use crate::cli::io::{Content, Form, Output, report, terminal};
use crate::cli::load::{Half, KeyFile};
use crate::cli::{Error, Result, Session};
use pqtool::PublicKey;
use pqtool::keyring::{self, Comment, Date, Entry, Keyring, Name, PrivateHalf};

const EXAMPLES: &str = "\
Examples:
  pqtool keygen --name backup --comment 'nightly backups'
  pqtool key add bob bob.pub
  pqtool seal -r @bob -r @backup -o notes.age notes.txt

Files:
  The keyring is $PQTOOL_HOME, else $XDG_DATA_HOME/pqtool, else
  ~/.local/share/pqtool. It has one plain file for each key, and 'cp -r'
  backs it up.";

/// Manage the keyring, whose keys are named as @NAME
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, arg_required_else_help = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    List(list::Args),
    Add(add::Args),

    /// Write a key's public half, or its private one
    #[command(
        after_help = "Examples:\n  pqtool key export backup -o backup.pub\n  pqtool key export --private backup -o backup.key"
    )]
    Export {
        /// Write the private key as it is stored, protected or not
        #[arg(long)]
        private: bool,

        /// Write the key to this file
        #[arg(short, long, value_name = "OUT", default_value = "-", value_hint = ValueHint::FilePath)]
        output: Sink,

        /// The key's name
        #[arg(value_parser = key_name, value_hint = ValueHint::Other)]
        name: Name,
    },

    /// Give a key another name
    #[command(after_help = "Examples:\n  pqtool key rename backup backup-2026")]
    Rename {
        /// The key's name
        #[arg(value_parser = key_name, value_hint = ValueHint::Other)]
        old: Name,

        /// A name that is not in use
        #[arg(value_parser = key_name, value_hint = ValueHint::Other)]
        new: Name,
    },

    /// Stop a key from sealing and signing; it still opens and verifies
    #[command(after_help = "Examples:\n  pqtool key retire backup-2026")]
    Retire {
        /// The key's name
        #[arg(value_parser = key_name, value_hint = ValueHint::Other)]
        name: Name,
    },

    /// Delete a key, asking first if it is a private one
    #[command(after_help = "Examples:\n  pqtool key remove bob\n  pqtool key remove --force backup-2026")]
    Remove {
        /// Do not ask
        #[arg(long)]
        force: bool,

        /// The key's name
        #[arg(value_parser = key_name, value_hint = ValueHint::Other)]
        name: Name,
    },
}

/// What the user can have recorded about a new key.
#[derive(clap::Args)]
pub(super) struct Details {
    /// A note to keep with the key in the keyring
    #[arg(long, value_name = "TEXT", value_hint = ValueHint::Other)]
    comment: Option<Comment>,

    /// Stop sealing and signing with it at 00:00 UTC on YYYY-MM-DD
    #[arg(long, value_name = "DATE", value_hint = ValueHint::Other)]
    expires: Option<Date>,
}

impl Details {
    pub(super) fn entry(&self, key: &PublicKey, private: Option<PrivateHalf>) -> Entry {
        let mut entry = Entry::new(key, private);
        (entry.comment, entry.expires) = (self.comment.clone(), self.expires);
        if let Some(lapse) = entry.lapse() {
            report::warning(format!("the key has already {lapse}"));
        }
        entry
    }
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let keyring = Keyring::locate()?;
    match args.action {
        Action::List(args) => list::run(args, &keyring),
        Action::Add(args) => add::run(args, session, &keyring),
        Action::Export { private, output, name } => {
            export(session, &name, &keyring.get(&name)?, private, &output)
        }
        Action::Rename { old, new } => Ok(keyring.rename(&old, &new)?),
        Action::Retire { name } => Ok(keyring.update(&name, &keyring.get(&name)?, Entry::retire)?),
        Action::Remove { force: true, name } => Ok(keyring.remove(&name, None)?),
        Action::Remove { force: false, name } => remove_with_care(&keyring, &name),
    }
}

/// Spares the user a passphrase for a key that could not be stored.
pub(super) fn check_free(keyring: &Keyring, name: &Name) -> Result<()> {
    match keyring.path_of(name).symlink_metadata() {
        Ok(_) => Err(keyring::Error::Exists(name.clone()).into()),
        Err(_) => Ok(()),
    }
}

fn export(session: &Session, name: &Name, entry: &Entry, private: bool, sink: &Sink) -> Result<()> {
    let (half, text, content) = match (private, &entry.private) {
        (false, _) => (Half::Public, entry.public_text(), Content::Public(Form::Text)),
        (true, Some(private)) => (Half::Private, private.text.as_slice(), Content::PrivateKey(Form::Text)),
        (true, None) => {
            return Err(Error::failed(format!(
                "@{name} is a public key; the keyring has no private key for it"
            )));
        }
    };
    // Nobody should take a damaged key for a backup.
    KeyFile::of_entry(session, name, entry, half)?;
    Output::create(session, sink, content)?.finish(text)
}

fn remove_with_care(keyring: &Keyring, name: &Name) -> Result<()> {
    let entry = keyring.get(name).map_err(|error| match error {
        keyring::Error::Damaged { .. } => Error::from(error).hint("or remove it with --force"),
        other => other.into(),
    })?;
    if entry.private.is_some() {
        if !terminal::exists() {
            return Err(Error::usage(format!(
                "@{name} is a private key, and there is no terminal to ask whether to remove it"
            ))
            .hint("pass --force to remove it for good, or keep it for old files with 'pqtool key retire'"));
        }
        if !terminal::confirm(&format!(
            "@{name} is a private key. Data sealed only to it will be lost.\nRemove it?"
        ))? {
            return Err(Error::failed(format!("@{name} was not removed")));
        }
    }
    Ok(keyring.remove(name, Some(&entry))?)
}
