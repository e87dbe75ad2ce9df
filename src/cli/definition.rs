//! The one description of the command line, from which come help, manual pages and completions.

use clap::{CommandFactory, Parser};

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
pub(super) struct Cli {
    /// Show no progress bars or notes, only warnings and errors
    #[arg(short, long, global = true, display_order = 900)]
    pub(super) quiet: bool,

    #[command(subcommand)]
    pub(super) command: Command,
}

/// Every command with its arguments and help.
pub fn definition() -> clap::Command {
    with_exit_status(Cli::command())
}

fn with_exit_status(command: clap::Command) -> clap::Command {
    let examples = command.get_after_help().map(|examples| format!("{examples}\n\n")).unwrap_or_default();
    command.after_help(examples + EXIT_STATUS).mut_subcommands(with_exit_status)
}
