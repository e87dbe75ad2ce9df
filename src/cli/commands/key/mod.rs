//! `pqtool key`

mod add;
mod edit;
mod export;
mod list;
mod remove;
mod revoke;

use clap::{Subcommand, ValueHint};
use pqtool::keyring::{self, Comment, Date, Entry, Keyring, Lapse, Name};

use crate::cli::arguments::key_name;
use crate::cli::io::{self, report};
use crate::cli::{Result, Session, system};

const EXAMPLES: &str = "\
Examples:
  pqtool keygen --name backup --comment 'nightly backups'
  pqtool key add bob bob.pub
  pqtool seal -r @bob -r @backup -o notes.age notes.txt

Files:
  The keyring is $PQTOOL_HOME, else $XDG_DATA_HOME/pqtool, else
  ~/.local/share/pqtool. It has one plain file for each key and the list
  'revoked', and 'cp -r' backs it up.";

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
    Export(export::Args),
    Edit(edit::Args),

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

    Revoke(revoke::Args),
    Remove(remove::Args),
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
    pub(super) fn added_to(&self, mut entry: Entry) -> Entry {
        entry.comment = self.comment.clone().or(entry.comment);
        entry.expires = self.expires.or(entry.expires);
        match entry.lapse() {
            Some(lapse @ Lapse::Expired(_)) => report::warning(format!("the key has already {lapse}")),
            Some(lapse) => report::warning(format!("the key {lapse}")),
            None => {}
        }
        entry
    }
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let keyring = open_keyring()?;
    match args.action {
        Action::List(args) => list::run(args, &keyring),
        Action::Add(args) => add::run(args, session, &keyring),
        Action::Export(args) => export::run(args, session, &keyring),
        Action::Edit(args) => edit::run(args, &keyring),
        Action::Rename { old, new } => Ok(keyring.rename(&old, &new)?),
        Action::Retire { name } => Ok(keyring.update(&name, &keyring.get(&name)?, Entry::retire)?),
        Action::Revoke(args) => revoke::run(args, session, &keyring),
        Action::Remove(args) => remove::run(args, &keyring),
    }
}

/// The user's keyring, for a command that may write to it.
pub(super) fn open_keyring() -> Result<Keyring> {
    system::clean_up_on_signals();
    Ok(Keyring::locate()?)
}

/// Spares the user a passphrase for a key that could not be stored.
pub(super) fn check_free(keyring: &Keyring, name: &Name) -> Result<()> {
    match keyring.path_of(name).symlink_metadata() {
        Ok(_) => Err(keyring::Error::Exists(name.clone()).into()),
        Err(_) => Ok(()),
    }
}

/// For an entry that has just been stored.
pub(super) fn warn_if_exposed(keyring: &Keyring, name: &Name, entry: &Entry) {
    if let (Some(_), Ok(file)) = (&entry.private, keyring.path_of(name).metadata()) {
        io::warn_if_mode_is_lost(format!("@{name}"), &file);
    }
}
