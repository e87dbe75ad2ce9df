//! Files that earlier releases wrote, which every later one must open.
//!
//! Never change or remove anything under `tests/stored`. For a new format, add a folder beside the old.

use std::path::PathBuf;

use crate::support::{Sandbox, names_in};

const MESSAGE: &str = "Stored by pqtool.\n";

/// A sandbox with a copy of one release's files, for each release.
fn releases() -> impl Iterator<Item = Sandbox> {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/stored");
    names_in(root).into_iter().map(|release| Sandbox::with_stored(&release))
}

fn stems(sandbox: &Sandbox, ending: &str) -> Vec<String> {
    let stems: Vec<String> =
        sandbox.files().iter().filter_map(|name| Some(name.strip_suffix(ending)?.into())).collect();
    assert!(!stems.is_empty(), "no {ending} files");
    stems
}

#[test]
fn keys_load_and_match_their_public_halves() {
    for sandbox in releases() {
        let names = stems(&sandbox, ".pub");
        assert!(names.len() >= 21);
        for name in names {
            assert_eq!(
                sandbox.run(&format!("pubkey {name}.key")).ok().text(),
                sandbox.text(&format!("{name}.pub"))
            );
        }
    }
}

#[test]
fn a_seed_file_gives_the_same_keys() {
    for sandbox in releases() {
        for name in stems(&sandbox, ".pub") {
            let again = sandbox.run(&format!("keygen --insecure --scheme {name} --seed-file seed")).ok();
            assert_eq!(again.text(), sandbox.text(&format!("{name}.key")));
        }
    }
}

#[test]
fn ciphertexts_signatures_and_shared_secrets_hold() {
    for sandbox in releases() {
        for name in stems(&sandbox, ".ct") {
            let secret = sandbox.run(&format!("decaps -k {name}.key -c {name}.ct")).ok();
            assert_eq!(secret.text(), sandbox.text(&format!("{name}.secret")));
        }
        for name in stems(&sandbox, ".sig") {
            sandbox.pipe(&format!("verify -p {name}.pub -s {name}.sig --context stored"), MESSAGE).ok();
        }
        let secret = sandbox.run("nike -k csidh-512.key -p @peer --context stored").ok();
        assert_eq!(secret.text(), sandbox.text("csidh-512.secret"));
    }
}

#[test]
fn sealed_files_open_with_each_recipient() {
    for sandbox in releases() {
        for name in stems(&sandbox, ".ct").iter().filter(|name| !name.contains("-r1-")) {
            assert_eq!(sandbox.run(&format!("open -k {name}.key everyone.age")).ok().text(), MESSAGE);
        }
        assert_eq!(sandbox.run("open -k smaug-128.key two-chunks.age").ok().stdout, [0; 65537]);
        assert_eq!(sandbox.run("open --passphrase-file passphrase passphrase.age").ok().text(), MESSAGE);
        let unlocked = sandbox.run("open -k protected.key --key-passphrase-file passphrase armored.age").ok();
        assert_eq!(unlocked.text(), MESSAGE);
    }
}

#[test]
fn the_keyring_keeps_its_keys_and_records() {
    for sandbox in releases() {
        let listed = sandbox.run("key list --json").ok().json();
        let recorded: serde_json::Value = serde_json::from_slice(&sandbox.read("keyring.json")).unwrap();
        for (index, entry) in recorded.as_array().unwrap().iter().enumerate() {
            entry
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(field, value)| assert_eq!(&listed[index][field], value, "{field}"));
        }
        assert_eq!(sandbox.run("open everyone.age").ok().says("retired").text(), MESSAGE);
        assert_eq!(
            sandbox.run("open -k @locked --key-passphrase-file passphrase armored.age").ok().text(),
            MESSAGE
        );
    }
}
