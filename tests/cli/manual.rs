//! The committed manual pages and completions, in the programs that read them.

use std::path::{Path, PathBuf};

use crate::support::{Outcome, Sandbox, Terminal, names_in};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
#[ignore = "needs mandoc"]
fn the_pages_pass_mandocs_lint() {
    let mut command = Sandbox::new().program("mandoc");
    command.current_dir(in_project("man")).args(["-T", "lint"]).args(names_in(in_project("man")));
    let outcome = Outcome::of(command, []);
    assert_eq!(outcome.text(), "");
    outcome.ok();
}

/// What is typed before Tab, and the word that it must become.
const COMPLETIONS: [(&str, &str); 6] = [
    ("pqtool rese", "reseal"),
    ("pqtool keygen --scheme firesa", "firesaber"),
    ("pqtool sign --determ", "--deterministic"),
    ("pqtool seal -r @ali", "@alice"),
    ("pqtool key retire ali", "alice"),
    ("pqtool open -k some", "some.key"),
];

fn with_names() -> Sandbox {
    let dir = Sandbox::new();
    dir.run("keygen --name alice").ok();
    dir.write("some.key", "");
    dir
}

/// Presses Tab in an interactive shell, then has the shell print the completed line.
fn check_interactively(shell: &str, options: &[&str], setup: &str) {
    let dir = with_names();
    let mut command = dir.program_with_pqtool(shell);
    command.args(options).env("SCRIPTS", in_project("completions"));
    let mut terminal = Terminal::start(command);
    terminal.press(&format!("{setup}; PS1=ready$((1+1)):\n")).expect("ready2:");
    for (typed, word) in COMPLETIONS {
        terminal
            .press(&format!("{typed}\t\x01printf '<%s>' \n"))
            .expect(&format!("<{word}>"))
            .expect("ready2:");
    }
    terminal.press("exit\n");
    terminal.finish().ok();
}

#[test]
#[ignore = "needs bash"]
fn bash_completes() {
    check_interactively("bash", &["--norc", "--noprofile"], "source $SCRIPTS/pqtool.bash");
}

#[test]
#[ignore = "needs zsh"]
fn zsh_completes() {
    check_interactively(
        "zsh",
        &["-f"],
        "bindkey -e; fpath=($SCRIPTS $fpath); autoload compinit; compinit -u -D",
    );
}

/// Has a shell list what it would offer, one on each line.
fn check_offers(shell: &str, options: &[&str], script: impl Fn(&str) -> String) {
    let dir = with_names();
    let mut command = dir.program_with_pqtool(shell);
    let script = String::from_iter(COMPLETIONS.map(|(typed, _)| script(typed) + "; echo next;"));
    command.args(options).arg(script).env("SCRIPTS", in_project("completions"));
    let outcome = Outcome::of(command, []).ok();
    let first_word = |offers: &str| {
        offers.split_whitespace().next().unwrap_or("").trim_matches(['\'', '.', '/']).to_owned()
    };
    assert_eq!(
        Vec::from_iter(outcome.text().split_terminator("next\n").map(first_word)),
        COMPLETIONS.map(|(_, word)| word)
    );
}

#[test]
#[ignore = "needs fish"]
fn fish_completes() {
    check_offers("fish", &["--no-config", "-c"], |typed| {
        format!("source $SCRIPTS/pqtool.fish; complete -C '{typed}'")
    });
}

#[test]
#[ignore = "needs pwsh"]
fn powershell_completes() {
    let offers = |typed: &str| {
        // To PowerShell, an '@' outside quotes starts a variable.
        let typed = typed.replace('@', "'@");
        let offers = format!("(TabExpansion2 \"{typed}\" {}).CompletionMatches.CompletionText", typed.len());
        format!(". $env:SCRIPTS/_pqtool.ps1; {offers}")
    };
    check_offers("pwsh", &["-NoProfile", "-Command"], offers);
}
