//! The help, and the manual pages and completions that are generated from the same definition.
//!
//! After a change to the command line, run these tests with `PQTOOL_REGENERATE=1`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::commands::completions::script_for;
use super::definition::definition;

/// Fixed, so that pages change only when the command line does.
const DATE: &str = "2026-12-25";

const SCRIPTS: [(&str, &str); 4] =
    [("bash", "pqtool.bash"), ("zsh", "_pqtool"), ("fish", "pqtool.fish"), ("powershell", "_pqtool.ps1")];

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// pqtool and every command below it.
fn commands() -> Vec<Command> {
    let mut root = definition().disable_help_subcommand(true);
    root.build();
    let mut commands = vec![root];
    let mut next = 0;
    while let Some(command) = commands.get(next) {
        commands.extend(Vec::from_iter(command.get_subcommands().cloned()));
        next += 1;
    }
    commands
}

fn page_name(command: &Command) -> &str {
    command.get_display_name().unwrap_or("pqtool")
}

fn page(command: &Command) -> String {
    // clap_mangen's own synopsis leaves out the options' values.
    let usage = command.clone().render_usage().to_string().replacen("Usage: ", "", 1);
    let man = Man::new(command.clone().override_usage(usage))
        .title(page_name(command).to_uppercase())
        .date(DATE)
        .source("pqtool")
        .manual("User Commands");
    let mut bytes = Vec::new();
    man.render_title(&mut bytes).unwrap();
    man.render_name_section(&mut bytes).unwrap();
    man.render_synopsis_section(&mut bytes).unwrap();
    man.render_description_section(&mut bytes).unwrap();
    man.render_options_section(&mut bytes).unwrap();
    if command.has_subcommands() {
        man.render_subcommands_section(&mut bytes).unwrap();
    }

    // The end of the help is paragraphs of a heading and lines that are laid out already.
    let mut ending = Roff::new();
    for paragraph in command.get_after_help().unwrap().to_string().split("\n\n") {
        let (heading, lines) = paragraph.split_once(":\n").unwrap();
        ending.control("SH", [heading.to_uppercase().as_str()]).control("nf", []);
        lines.lines().for_each(|line| _ = ending.text([roman(&line[2..])]));
        ending.control("fi", []);
    }
    let others = if page_name(command) == "pqtool" { "age(1), openssl(1)" } else { "pqtool(1)" };
    ending.control("SH", ["SEE ALSO"]).text([roman(others)]);
    tidy(&(String::from_utf8(bytes).unwrap() + &ending.render()))
}

/// Removes what `mandoc -T lint` objects to in clap_mangen's output.
fn tidy(page: &str) -> String {
    let (preamble, mut tidied) = (Roff::new().render(), String::new());
    let page = page.replace(&preamble, "").replace(".br\n\n.br\n", "\n").replace("\n\n.br\n", "\n\n");
    for line in page.lines().map(str::trim_end) {
        let mut rest = line;
        while let Some(end) = rest
            .get(..79)
            .filter(|_| !line.starts_with('.') && !is_laid_out(&tidied))
            .and_then(|start| start.rfind(' '))
        {
            tidied += &format!("{}\n", &rest[..end]);
            rest = &rest[end + 1..];
        }
        tidied += &format!("{rest}\n");
    }
    preamble + &tidied.replace("\n\n.", "\n.")
}

/// Whether the next line must stay whole: it is a tag, or is not to be filled.
fn is_laid_out(page: &str) -> bool {
    page.ends_with(".TP\n") || page.rfind(".nf\n") > page.rfind(".fi\n")
}

fn check_folder(folder: &str, expected: BTreeMap<String, String>) {
    let folder = in_project(folder);
    if std::env::var_os("PQTOOL_REGENERATE").is_some() {
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).unwrap();
        expected.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    }
    assert_eq!(folder.read_dir().unwrap().count(), expected.len(), "rerun with PQTOOL_REGENERATE=1");
    for (name, text) in expected {
        assert!(
            fs::read_to_string(folder.join(&name)).unwrap() == text,
            "{name} has drifted; rerun with PQTOOL_REGENERATE=1"
        );
    }
}

#[test]
fn the_committed_pages_and_completions_have_not_drifted() {
    check_folder(
        "man",
        commands().iter().map(|command| (format!("{}.1", page_name(command)), page(command))).collect(),
    );
    let script = |shell| script_for(clap::ValueEnum::from_str(shell, false).unwrap(), definition());
    check_folder(
        "completions",
        SCRIPTS.iter().map(|(shell, file)| (file.to_string(), script(shell))).collect(),
    );
}

#[test]
fn every_help_has_exit_codes_and_examples_that_parse_and_fits_80_columns() {
    for mut command in commands() {
        let name = command.get_bin_name().unwrap().to_owned();
        for help in [command.render_help(), command.render_long_help()].map(|help| help.to_string()) {
            assert!(help.contains("Exit status:\n") && help.contains("Examples:\n"), "{name}");
            assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
        }
        let ending = command.get_after_help().unwrap().to_string();
        assert!(ending.lines().all(|line| line.len() <= 80), "{ending}");
        let examples = ending.split("\n\n").next().unwrap();
        assert!(examples.contains(&name), "{name} has no example of itself");
        for example in examples.lines().filter_map(|line| line.find("pqtool ").map(|start| &line[start..])) {
            // What is in quotes is one word.
            let unquoted = String::from_iter(
                example
                    .split('\'')
                    .enumerate()
                    .map(|(index, part)| if index % 2 == 0 { part } else { "text" }),
            );
            let words = unquoted.split(['|', '>', '#']).next().unwrap().split_whitespace();
            definition().try_get_matches_from(words).unwrap_or_else(|error| panic!("{example}: {error}"));
        }
    }
}
