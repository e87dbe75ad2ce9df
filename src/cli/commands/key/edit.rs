//! `pqtool key edit`

use clap::{ArgGroup, ValueHint};
use pqtool::keyring::{Comment, Date, Keyring, Name};

use crate::cli::Result;
use crate::cli::arguments::key_name;
use crate::cli::io::report;

const EXAMPLES: &str = "\
Examples:
  pqtool key edit bob --comment 'checked by phone' --expires 2031-01-01
  pqtool key edit backup --expires never";

/// Change a key's comment or its date of expiry
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("changes").required(true).multiple(true))]
pub(crate) struct Args {
    /// The key's name
    #[arg(value_parser = key_name, value_hint = ValueHint::Other)]
    name: Name,

    /// The new note; an empty one removes it
    #[arg(long, value_name = "TEXT", group = "changes", value_hint = ValueHint::Other)]
    comment: Option<Comment>,

    /// The new date as YYYY-MM-DD, or 'never'
    #[arg(long, value_name = "DATE", group = "changes", value_parser = expiry, value_hint = ValueHint::Other)]
    expires: Option<Expiry>,
}

#[derive(Clone, Copy)]
struct Expiry(Option<Date>);

fn expiry(text: &str) -> std::result::Result<Expiry, String> {
    match text {
        "never" => Ok(Expiry(None)),
        date => date.parse().map(|date| Expiry(Some(date))).map_err(|reason| format!("{reason}, or 'never'")),
    }
}

pub(super) fn run(Args { name, comment, expires }: Args, keyring: &Keyring) -> Result<()> {
    let mut lapse = None;
    keyring.update(&name, &keyring.get(&name)?, |entry| {
        if let Some(comment) = comment {
            entry.comment = Some(comment).filter(|comment| !comment.to_string().is_empty());
        }
        if let Some(Expiry(date)) = expires {
            entry.expires = date;
            lapse = entry.lapse();
        }
    })?;
    if let Some(lapse) = lapse {
        report::warning(format!("@{name} {lapse}, so it does not seal or sign"));
    }
    Ok(())
}
