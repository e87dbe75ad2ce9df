//! The one description of the command line, from which come help, manual pages and completions.

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};

use super::commands::Command;

const EXIT_STATUS: &str = "\
Exit status:
  0    done
  1    the cryptography said no: bad signature, no matching key, wrong
       passphrase, damaged sealed file, failed self-test
  2    usage
  3    anything else: unusable key, limit, refused output, I/O error
  141  the reader closed the pipe (SIGPIPE)";

const EXAMPLES: &str = "\
Examples:
  pqtool keygen -o alice.key
  tar c photos | pqtool seal -r alice.pub -o photos.age
  pqtool open -k alice.key photos.age | tar x

Files:
  '-' is standard input or output, and @NAME is a key in the keyring.

Environment:
  PQTOOL_HOME          the keyring (else $XDG_DATA_HOME/pqtool, else
                       ~/.local/share/pqtool)
  PQTOOL_BACKEND       force portable, neon, avx2 or armv7
  PQTOOL_NAMED_DRAFTS  write unfinished files under a hidden name, as on
                       systems without O_TMPFILE
  NO_COLOR             use no colour";

/// Post-quantum keys, signatures and sealed files
#[derive(Parser)]
#[command(name = "pqtool", bin_name = "pqtool", version, max_term_width = 80, after_help = EXAMPLES)]
pub(super) struct GlobalOptions {
    /// Show no progress bars or notes, only warnings and errors
    #[arg(short, long, global = true, display_order = 900)]
    pub(super) quiet: bool,
}

/// Every command with its arguments and help.
pub(super) fn definition() -> clap::Command {
    let all = Command::augment_subcommands(GlobalOptions::command());
    with_exit_status(all.subcommand_required(true).arg_required_else_help(true))
}

/// As much of the definition as `arguments` can reach. Building all of it would slow every start.
pub(super) fn definition_for(arguments: &[OsString]) -> clap::Command {
    match arguments.get(1).and_then(|name| Command::definition_of(name)) {
        Some(command) => GlobalOptions::command().subcommand(with_exit_status(command)),
        None => definition(),
    }
}

fn with_exit_status(command: clap::Command) -> clap::Command {
    let examples = command.get_after_help().map(|examples| format!("{examples}\n\n")).unwrap_or_default();
    command.after_help(examples + EXIT_STATUS).mut_subcommands(with_exit_status)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_alone_has_the_help_that_it_has_among_the_others() {
        for name in definition().get_subcommands().map(clap::Command::get_name) {
            let arguments = ["pqtool", name, "--help"].map(OsString::from);
            let alone = definition_for(&arguments);
            assert_eq!(alone.get_subcommands().count(), 1);
            let help =
                |command: clap::Command| command.try_get_matches_from(&arguments).unwrap_err().to_string();
            assert_eq!(help(alone), help(definition()));
        }
    }
}
