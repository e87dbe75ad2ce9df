//! `pqtool completions`

use clap::ValueEnum;

use crate::cli::{Result, Session, io};
use pqtool::{Scheme, schemes};

const EXAMPLES: &str = "\
Examples:
  pqtool completions bash > ~/.local/share/bash-completion/completions/pqtool
  pqtool completions zsh > ~/.zfunc/_pqtool
  pqtool completions fish > ~/.config/fish/completions/pqtool.fish
  pqtool completions powershell >> $PROFILE";

/// Write the completion script for a shell
///
/// It offers commands, options, scheme names and, after '@', the names in the keyring.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The shell
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Shell {
    Bash,
    Zsh,
    Fish,
    Powershell,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    io::print(script_for(args.shell, (session.definition)()))
}

/// clap cannot ask the keyring, so our own lines for that go in after the first line with `anchor`.
pub(crate) fn script_for(shell: Shell, mut definition: clap::Command) -> String {
    let (generator, anchor, ours) = match shell {
        Shell::Bash => (clap_complete::Shell::Bash, Some("_pqtool() {\n"), include_str!("names.bash")),
        Shell::Zsh => (clap_complete::Shell::Zsh, Some("_pqtool() {\n"), include_str!("names.zsh")),
        Shell::Fish => (clap_complete::Shell::Fish, None, include_str!("names.fish")),
        Shell::Powershell => {
            (clap_complete::Shell::PowerShell, Some("$cursorPosition)\n"), include_str!("names.ps1"))
        }
    };
    let mut generated = Vec::new();
    clap_complete::generate(generator, &mut definition, "pqtool", &mut generated);
    let generated = String::from_utf8_lossy(&generated);
    let ours = ours.replace("%SCHEMES%", &Vec::from_iter(schemes::all().map(Scheme::name)).join(" "));
    match anchor {
        Some(anchor) => generated.replacen(anchor, &format!("{anchor}{ours}"), 1),
        None => format!("{generated}{ours}"),
    }
}
