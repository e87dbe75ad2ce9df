//! `pqtool key list`

use serde::Serialize;

use crate::cli::error::Failures;
use crate::cli::io::{self, report};
use crate::cli::{Result, wording};
use pqtool::keyring::{Entry, Keyring, Lapse, Name};

const EXAMPLES: &str = "\
Examples:
  pqtool key list
  pqtool key list --json | jq -r '.[] | select(.status != \"active\") | .name'";

/// List the keys
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Write a JSON array
    #[arg(long)]
    json: bool,

    /// Write only the names, one on each line
    #[arg(long, conflicts_with = "json")]
    names: bool,
}

/// A name, its entry, and whether that key is revoked.
type Row = (Name, Entry, bool);

#[derive(Serialize)]
struct JsonRow {
    name: String,
    scheme: &'static str,
    fingerprint: String,
    private: bool,
    protected: bool,
    status: &'static str,
    created: String,
    expires: Option<String>,
    retired: Option<String>,
    comment: Option<String>,
}

pub(super) fn run(args: Args, keyring: &Keyring) -> Result<()> {
    if args.names {
        return io::print(String::from_iter(keyring.names()?.iter().map(|name| format!("{name}\n"))));
    }
    let mut failures = Failures::default();
    let revoked = failures.note(keyring.revoked().map_err(Into::into)).unwrap_or_default();
    let readable = |(name, entry): (Name, std::result::Result<Entry, _>)| {
        let entry = failures.note(entry.map_err(Into::into))?;
        let is_revoked = revoked.contains(&entry.fingerprint());
        Some((name, entry, is_revoked))
    };
    let entries: Vec<Row> = keyring.entries()?.into_iter().filter_map(readable).collect();
    if args.json {
        io::print(wording::json(&Vec::from_iter(entries.iter().map(in_json))))?;
    } else if entries.is_empty() && keyring.names()?.is_empty() {
        report::note("The keyring has no keys. 'pqtool keygen --name NAME' makes one.");
    } else {
        io::print(String::from_iter(entries.iter().map(in_words)))?;
    }
    let unnamed =
        revoked.iter().filter(|&&key| entries.iter().all(|(_, entry, _)| entry.fingerprint() != key));
    if !args.json {
        io::print(String::from_iter(
            unnamed.map(|key| format!("revoked, and not in the keyring\n    {key}\n")),
        ))?;
    }
    failures.finish()
}

fn in_json((name, entry, is_revoked): &Row) -> JsonRow {
    JsonRow {
        name: name.to_string(),
        scheme: entry.scheme().name(),
        fingerprint: entry.fingerprint().to_string(),
        private: entry.private.is_some(),
        protected: entry.private.as_ref().is_some_and(|private| private.protected),
        status: match entry.lapse() {
            _ if *is_revoked => "revoked",
            None => "active",
            Some(Lapse::Expired(_)) => "expired",
            Some(Lapse::Retired(_)) => "retired",
        },
        created: wording::time(entry.created()),
        expires: entry.expires.map(|date| date.to_string()),
        retired: entry.retired().map(wording::time),
        comment: entry.comment.as_ref().map(ToString::to_string),
    }
}

/// A fingerprint leaves no room for a table in 80 columns.
fn in_words((name, entry, is_revoked): &Row) -> String {
    let status = match (entry.lapse(), entry.expires) {
        _ if *is_revoked => ", revoked".into(),
        (Some(Lapse::Retired(date)), _) => format!(", retired {date}"),
        (Some(Lapse::Expired(date)), _) => format!(", expired {date}"),
        (None, Some(date)) => format!(", expires {date}"),
        (None, None) => String::new(),
    };
    let created = wording::time(entry.created());
    let holds = match &entry.private {
        None => "public",
        Some(private) if private.protected => "protected",
        Some(_) => "private",
    };
    let comment = entry
        .comment
        .as_ref()
        .map(|comment| format!("    {}\n", report::printable(comment)))
        .unwrap_or_default();
    format!(
        "@{name}  {} {holds} key, created {created:.10}{status}\n    {}\n{comment}",
        entry.scheme(),
        entry.fingerprint()
    )
}
