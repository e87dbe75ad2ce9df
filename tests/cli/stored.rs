//! Files that earlier releases wrote, which every later one must open.
//!
//! Never change or remove anything under `tests/stored`. For a new format, add a folder beside the old.

use crate::support::Sandbox;

const MESSAGE: &str = "Stored by pqtool.\n";
/// Each has keys, ciphertexts and a sealed file for the schemes that it added, and their number.
const RELEASES: [(&str, usize); 2] = [("0.1.0", 21), ("0.2.0", 5)];

fn stems(sandbox: &Sandbox, ending: &str) -> Vec<String> {
    let stems: Vec<String> =
        sandbox.files().iter().filter_map(|name| Some(name.strip_suffix(ending)?.into())).collect();
    assert!(!stems.is_empty(), "no {ending} files");
    stems
}

#[test]
fn keys_load_match_their_public_halves_and_come_from_their_seed() {
    for (release, count) in RELEASES {
        let sandbox = Sandbox::with_stored(release);
        let names = stems(&sandbox, ".pub");
        assert_eq!(names.len(), count);
        for name in names {
            let public = sandbox.run(&format!("pubkey {name}.key")).ok();
            assert_eq!(public.text(), sandbox.text(&format!("{name}.pub")));
            let again = sandbox.run(&format!("keygen --insecure --scheme {name} --seed-file seed")).ok();
            assert_eq!(again.text(), sandbox.text(&format!("{name}.key")));
        }
    }
}

#[test]
fn ciphertexts_and_sealed_files_open_with_each_key() {
    for (release, _) in RELEASES {
        let sandbox = Sandbox::with_stored(release);
        for name in stems(&sandbox, ".ct") {
            let secret = sandbox.run(&format!("decaps -k {name}.key -c {name}.ct")).ok();
            assert_eq!(secret.text(), sandbox.text(&format!("{name}.secret")));
            if !name.contains("-r1-") {
                assert_eq!(sandbox.run(&format!("open -k {name}.key everyone.age")).ok().text(), MESSAGE);
            }
        }
    }
}

#[test]
fn keyrings_keep_their_records() {
    for (release, _) in RELEASES {
        let sandbox = Sandbox::with_stored(release);
        let listed = sandbox.run("key list --json").ok().json();
        let recorded: serde_json::Value = serde_json::from_slice(&sandbox.read("keyring.json")).unwrap();
        for (index, entry) in recorded.as_array().unwrap().iter().enumerate() {
            for (field, value) in entry.as_object().unwrap() {
                assert_eq!(&listed[index][field], value, "{field}");
            }
        }
    }
}

#[test]
fn plain_signatures_and_agreed_secrets_hold() {
    let sandbox = Sandbox::with_stored("0.1.0");
    for name in stems(&sandbox, ".sig") {
        sandbox.pipe(&format!("verify -p {name}.pub -s {name}.sig --context stored"), MESSAGE).ok();
    }
    let secret = sandbox.run("nike -k csidh-512.key -p @peer --context stored").ok();
    assert_eq!(secret.text(), sandbox.text("csidh-512.secret"));
}

#[test]
fn long_armored_and_protected_files_open() {
    let sandbox = Sandbox::with_stored("0.1.0");
    assert_eq!(sandbox.run("open -k smaug-128.key two-chunks.age").ok().stdout, [0; 65537]);
    assert_eq!(sandbox.run("open --passphrase-file passphrase passphrase.age").ok().text(), MESSAGE);
    assert_eq!(sandbox.run("open everyone.age").ok().says("retired").text(), MESSAGE);
    for key in ["protected.key", "@locked"] {
        let opened = sandbox.run(&format!("open -k {key} --key-passphrase-file passphrase armored.age"));
        assert_eq!(opened.ok().text(), MESSAGE);
    }
}

/// Version 0.1.0 took a passphrase file's bytes as they were, byte order mark and all.
#[test]
fn what_an_odd_passphrase_file_protected_opens_with_that_file() {
    let sandbox = Sandbox::with_stored("0.1.0-passphrase-files");
    for name in stems(&sandbox, ".age") {
        let opened = sandbox.run(&format!("open --passphrase-file {name}.txt {name}.age"));
        assert_eq!(opened.ok().text(), MESSAGE);
    }
    for name in stems(&sandbox, ".key") {
        let public = sandbox.run(&format!("pubkey --key-passphrase-file {name}.txt {name}.key"));
        assert_eq!(public.ok().text(), sandbox.text(&format!("{name}.pub")));
    }
}

#[test]
fn stamps_streams_and_signed_files_hold_until_their_key_is_revoked() {
    let sandbox = Sandbox::with_stored("0.2.0");
    sandbox.write("message", MESSAGE);
    for signer in ["haetae", "ml-dsa"] {
        let trusted = format!("@{signer} --context stored");
        let stamp =
            sandbox.run(&format!("verify -p {trusted} --strict --json -s {signer}.sig message")).ok().json();
        assert_eq!([&stamp[0]["time"], &stamp[0]["comment"]], ["2027-01-15T08:00:00Z", "판 1.0"]);
        assert_eq!(
            sandbox.run(&format!("verify --attached -p {trusted} {signer}.signed")).ok().text(),
            MESSAGE
        );
        assert_eq!(sandbox.run(&format!("open --from {trusted} {signer}.age")).ok().text(), MESSAGE);
    }
    sandbox.run("verify --attached -p @lost --context stored lost.signed").fails(1, "revoked");
}

#[test]
fn a_roster_names_its_members_and_the_plugins_keys_are_read() {
    let sandbox = Sandbox::with_stored("0.2.0");
    let roster = &sandbox.inspect("-k plugin-identity.txt everyone.age")["roster"];
    assert_eq!(roster.as_array().unwrap().len(), 5);
    let recipient = sandbox.run("convert plugin-recipient.txt").ok();
    assert_eq!(recipient.text(), sandbox.text("smaug-192-x25519.pub"));
}
