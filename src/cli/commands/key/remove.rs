//! `pqtool key remove`

use clap::ValueHint;
use pqtool::keyring::{self, Entry, Keyring, Name};

use crate::cli::arguments::key_name;
use crate::cli::io::{self, report, terminal};
use crate::cli::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  pqtool key remove bob
  pqtool key remove --force backup-2026";

/// Delete a key, asking first if it is a private one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Do not ask
    #[arg(long)]
    force: bool,

    /// The key's name
    #[arg(value_parser = key_name, value_hint = ValueHint::Other)]
    name: Name,
}

pub(super) fn run(Args { force, name }: Args, keyring: &Keyring) -> Result<()> {
    let seen = (!force).then(|| confirmed_entry(keyring, &name)).transpose()?;
    let path = keyring.path_of(&name);
    let (old, target) = (path.symlink_metadata(), path.read_link());
    keyring.remove(&name, seen.as_ref())?;
    old.iter().for_each(|old| io::warn_of_hard_links(format!("@{name}"), old));
    if let Ok(target) = target {
        report::warning(format!("@{name} was a symbolic link; {} is still there", target.display()));
    }
    Ok(())
}

fn confirmed_entry(keyring: &Keyring, name: &Name) -> Result<Entry> {
    let entry = keyring.get(name).map_err(|error| match error {
        keyring::Error::Damaged { .. } => {
            Error::from(error).hint("it may still hold a private key; if nothing needs that, pass --force")
        }
        other => other.into(),
    })?;
    if entry.private.is_none() {
        return Ok(entry);
    }
    if !terminal::exists() {
        return Err(Error::usage(format!(
            "@{name} is a private key, and there is no terminal to ask whether to remove it"
        ))
        .hint("pass --force to remove it for good, or keep it for old files with 'pqtool key retire'"));
    }
    let question = format!("@{name} is a private key. Data sealed only to it will be lost.\nRemove it?");
    if terminal::confirm(&question)? {
        Ok(entry)
    } else {
        Err(Error::failed(format!("@{name} was not removed")))
    }
}
