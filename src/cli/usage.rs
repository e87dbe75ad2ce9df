//! What is said when the command line is wrong.

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue};

use super::Error;
use super::echo::{WITHHELD, may_be_key};
use super::error::Status;
use super::io::report;

const OVERVIEW: &str = "\
Post-quantum keys, signatures and sealed files

Usage: pqtool COMMAND [OPTIONS]

  Keys        keygen, pubkey, key, passwd, convert, inspect
  Files       seal, open, reseal, edit
  Signatures  sign, verify
  Secrets     encaps, decaps, nike
  Others      schemes, bench, selftest, contest64, completions

Examples:
  pqtool keygen -o alice.key
  tar c photos | pqtool seal -r alice.pub -o photos.age
  pqtool open -k alice.key photos.age | tar x

'pqtool --help' describes the commands, and 'pqtool COMMAND --help' one of them.";

/// What other tools call our commands.
const OTHER_NAMES: [(&str, &[&str]); 5] = [
    ("seal", &["encrypt", "enc", "lock"]),
    ("open", &["decrypt", "dec", "unlock", "unseal"]),
    ("reseal", &["rekey", "reencrypt", "rotate", "updatekeys"]),
    ("keygen", &["generate", "gen", "genkey", "genpkey"]),
    ("inspect", &["info", "show", "fingerprint"]),
];

/// For `pqtool` alone. It fits a terminal of 80 by 24.
pub(super) fn overview() -> Error {
    eprintln!("{OVERVIEW}");
    Error::already_reported(Status::Usage)
}

/// Makes what clap repeats of the user's words safe to show, and its suggestion apt.
pub(super) fn mend(error: &mut clap::Error) {
    for kind in [ContextKind::InvalidValue, ContextKind::InvalidArg, ContextKind::InvalidSubcommand] {
        let Some(ContextValue::String(typed)) = error.get(kind).cloned() else { continue };
        let shown = if may_be_key(&typed) { WITHHELD.into() } else { report::printable(&typed) };
        if shown != typed {
            // clap's tips quote the word too.
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(Vec::<StyledStr>::new()));
            error.insert(kind, ContextValue::String(shown));
        }
        if kind == ContextKind::InvalidSubcommand
            && let Some((ours, _)) = OTHER_NAMES.iter().find(|(_, theirs)| theirs.contains(&typed.as_str()))
        {
            error.insert(ContextKind::SuggestedSubcommand, ContextValue::String((*ours).into()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_overview_names_every_command() {
        let words = Vec::from_iter(OVERVIEW.lines().take(9).flat_map(|line| line.split([' ', ','])));
        for command in crate::cli::definition::definition().get_subcommands() {
            assert!(words.contains(&command.get_name()), "{command}");
        }
    }
}
