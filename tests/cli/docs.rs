//! The commands in the README and the recipes, run as they are written.
//!
//! Every block marked `sh` runs, in order, in one folder for each page. A block marked `shell`
//! installs, benchmarks or needs another machine, and does not.

use crate::support::{Outcome, Sandbox, path_from};

/// What the pages expect the reader to have.
const PROPS: &str =
    "mkdir photos; echo cat > photos/cat.jpg; echo code > app-1.0.tar.gz; echo sesame > passphrase.txt";

/// Runs the blocks under the headings that `chosen` picks, and returns how many there were.
fn run_blocks(page: &str, prelude: &str, chosen: impl Fn(&str) -> bool) -> usize {
    let sections = page.split("\n## ").filter(|section| chosen(section.lines().next().unwrap()));
    let blocks: Vec<&str> = sections
        .flat_map(|section| section.split("```sh\n").skip(1))
        .map(|rest| rest.split_once("```").unwrap().0)
        .collect();
    let sandbox = Sandbox::new();
    let mut shell = sandbox.program_with_pqtool("bash");
    shell.args(["-euxo", "pipefail", "-c", &format!("{PROPS}\n{prelude}\n{}", blocks.concat())]);
    Outcome::of(shell, []).ok();
    blocks.len()
}

const RECIPES: &str = include_str!("../../docs/recipes.md");

fn needs_other_tools(heading: &str) -> bool {
    heading.ends_with(" age") || heading.ends_with("OpenSSL")
}

#[test]
fn the_readme_runs() {
    assert!(run_blocks(include_str!("../../README.md"), "", |_| true) >= 2);
}

#[test]
#[ignore = "needs age 1.3 in $PQTOOL_AGE and sops in $PQTOOL_SOPS"]
fn the_plugins_page_runs() {
    let [age, sops] = ["PQTOOL_AGE", "PQTOOL_SOPS"].map(|tool| path_from(tool).display().to_string());
    let prelude = format!(r#"age() {{ '{age}' "$@"; }}; sops() {{ '{sops}' "$@"; }}"#);
    assert!(run_blocks(include_str!("../../docs/age.md"), &prelude, |_| true) >= 4);
}

#[test]
fn the_signing_page_runs() {
    let prelude =
        r#"curl() { cat "${2##*/}"; }; mkdir dist; cp app-1.0.tar.gz dist; echo zip > dist/app-1.0.zip"#;
    assert!(run_blocks(include_str!("../../docs/signing.md"), prelude, |_| true) >= 5);
}

#[test]
fn the_recipes_run() {
    assert!(run_blocks(RECIPES, "", |heading| !needs_other_tools(heading)) >= 5);
}

#[test]
#[ignore = "needs age 1.3 in $PQTOOL_AGE and OpenSSL 3.5 in $PQTOOL_OPENSSL"]
fn the_recipes_with_other_tools_run() {
    let [age, openssl] = ["PQTOOL_AGE", "PQTOOL_OPENSSL"].map(|tool| path_from(tool).display().to_string());
    let prelude = format!(
        r#"age() {{ '{age}' "$@"; }}; age-keygen() {{ '{age}-keygen' "$@"; }}; openssl() {{ '{openssl}' "$@"; }}
        age-keygen -o old-key.txt; echo diary | age -e -i old-key.txt -o diary.age"#
    );
    assert!(run_blocks(RECIPES, &prelude, needs_other_tools) >= 2);
}

#[test]
fn the_teams_folder_runs() {
    let prelude = r#"pqtool keygen -o bob.key; pqtool keygen --scheme smaug-128 -o carol.key
        git config --global user.name Alice; git config --global user.email alice@example.com
        echo 'echo DB_PASSWORD=second > "$1"' > editor; export VISUAL="sh $PWD/editor""#;
    assert!(run_blocks(include_str!("../../docs/teams.md"), prelude, |_| true) >= 5);
}
