//! `age-plugin-pqtool`, by itself and behind age 1.3.2 and sops 3.13.1.

use std::path::Path;
use std::process::Command;

use pqtool::Scheme;

use crate::support::{CHUNK, Outcome, Sandbox, Terminal, names_in, noise, path_from};

fn kems() -> impl Iterator<Item = &'static Scheme> {
    pqtool::schemes::all().filter(|scheme| scheme.receives_files())
}

fn client(dir: &Sandbox, variable: &str, line: &str) -> Command {
    let mut command = dir.program_with_pqtool(path_from(variable));
    command.args(line.split_whitespace());
    command
}

fn age(dir: &Sandbox, line: &str) -> Outcome {
    Outcome::of(client(dir, "PQTOOL_AGE", line), [])
}

fn sops(dir: &Sandbox, identities: &str, line: &str) -> Outcome {
    let mut command = client(dir, "PQTOOL_SOPS", line);
    command.env("SOPS_AGE_KEY_FILE", identities);
    Outcome::of(command, [])
}

fn plugin(dir: &Sandbox, arguments: &str, input: impl Into<Vec<u8>>) -> Outcome {
    let mut command = dir.program_with_pqtool("age-plugin-pqtool");
    command.args(arguments.split_whitespace());
    Outcome::of(command, input)
}

/// Writes age's forms of NAME.key as NAME.id and NAME.txt, and returns the recipient.
fn convert(dir: &Sandbox, name: &str) -> String {
    dir.run(&format!("convert --to age -o {name}.id {name}.key")).ok();
    dir.run(&format!("convert --to age -o {name}.txt {name}.pub")).ok();
    dir.text(&format!("{name}.txt")).trim().to_owned()
}

#[test]
fn it_explains_itself_and_refuses_other_state_machines() {
    let dir = Sandbox::new();
    assert!(plugin(&dir, "--help", "").ok().text().contains("age -d -j pqtool"));
    assert!(plugin(&dir, "--version", "").ok().text().contains(env!("CARGO_PKG_VERSION")));
    plugin(&dir, "", "").fails(2, "Usage");
    plugin(&dir, "--age-plugin=recipient-v2", "-> done\n\n").fails(2, "recipient-v1 and identity-v1");
    plugin(&dir, "--age-plugin=identity-v1", "-> grease\n\n").fails(3, "stopped before it was done");
    plugin(&dir, "--age-plugin=identity-v1", "hello\n").exits(3).says("malformed message");
}

#[test]
fn the_fuzzers_conversations_end_well_and_half_of_one_is_an_error() {
    let (dir, corpus) = (Sandbox::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus/plugin"));
    for name in names_in(&corpus) {
        let input = std::fs::read(corpus.join(name)).unwrap();
        for machine in ["--age-plugin=recipient-v1", "--age-plugin=identity-v1"] {
            assert!(matches!(plugin(&dir, machine, input.clone()).code, 0 | 3));
        }
    }
    for (machine, answer) in
        [("recipient-v1", "-> recipient-stanza 0 pqtool/"), ("identity-v1", "-> file-key 0")]
    {
        let (input, machine) =
            (std::fs::read(corpus.join(machine)).unwrap(), format!("--age-plugin={machine}"));
        plugin(&dir, &machine, &input[..input.len() / 2]).fails(3, "stopped");
        let outcome = plugin(&dir, &machine, input).ok().silently();
        assert!(outcome.text().contains(answer) && outcome.text().ends_with("-> done\n\n"));
    }
}

#[test]
#[ignore = "needs age at $PQTOOL_AGE"]
fn age_and_pqtool_open_each_others_files_with_every_kem() {
    let data = noise(CHUNK + 1);
    for scheme in kems() {
        let dir = Sandbox::with_keys(&[("a", scheme.name()), ("b", scheme.name())]);
        let recipient = convert(&dir, "a");
        assert_eq!(recipient.starts_with("age1pqtool1"), scheme.name() != "x-wing");
        dir.write("data", &data);

        dir.run("seal -r b.pub -r a.txt --roster -o ours data").ok();
        assert!(age(&dir, "-d -i a.id ours").ok().silently().stdout == data, "{scheme}");
        for (name, way) in
            [("by-recipient", format!("-r {recipient}")), ("by-identity", "-e -a -i a.id".into())]
        {
            age(&dir, &format!("{way} -o {name} data")).ok().silently();
            assert!(dir.run(&format!("open -k a.key {name}")).ok().stdout == data, "{scheme}");
        }
        dir.run("seal -r b.pub -o others data").ok();
        age(&dir, "-d -i a.id others").fails(1, "match");
    }
}

#[test]
#[ignore = "needs sops at $PQTOOL_SOPS"]
fn sops_and_pqtool_open_each_others_data_keys_with_every_kem() {
    for scheme in kems() {
        let dir = Sandbox::with_keys(&[("a", scheme.name())]);
        let recipient = convert(&dir, "a");
        dir.write("plain.json", r#"{"token": "hunter2"}"#);
        let mut file = sops(&dir, "none", &format!("encrypt --age {recipient} plain.json")).ok().json();
        assert!(file["token"].as_str().unwrap().starts_with("ENC["));

        let wrapped = &mut file["sops"]["age"][0]["enc"];
        let data_key = dir.pipe("open -k a.key", wrapped.as_str().unwrap()).ok().stdout;
        assert_eq!(data_key.len(), 32);
        *wrapped = dir.pipe("seal -a -r a.pub", data_key).ok().text().into();
        dir.write("secret.json", file.to_string());
        assert_eq!(sops(&dir, "a.id", "decrypt secret.json").ok().json()["token"], "hunter2", "{scheme}");
    }
}

#[test]
#[ignore = "needs age at $PQTOOL_AGE"]
fn age_opens_the_first_releases_files_with_its_keys_and_its_keyring() {
    const MESSAGE: &str = "Stored by pqtool.\n";
    let dir = Sandbox::with_stored("0.1.0");
    let stored = kems().filter(|scheme| dir.exists(&format!("{scheme}.key")));
    let opened = stored.map(|scheme| {
        convert(&dir, scheme.name());
        age(&dir, &format!("-d -i {scheme}.id everyone.age")).ok().text().to_owned()
    });
    assert_eq!(Vec::from_iter(opened), [MESSAGE; 11]);
    assert_eq!(age(&dir, "-d -i smaug-128.id two-chunks.age").ok().stdout, [0; CHUNK + 1]);
    assert_eq!(age(&dir, "-d -j pqtool everyone.age").ok().text(), MESSAGE);
}

#[test]
#[ignore = "needs age at $PQTOOL_AGE and sops at $PQTOOL_SOPS"]
fn age_mixes_only_post_quantum_recipients_and_sops_mixes_any() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128"), ("b", "saber")]);
    let ours = convert(&dir, "a");
    convert(&dir, "b");
    let keygen = path_from("PQTOOL_AGE").with_file_name("age-keygen");
    let [hybrid, classic] = [("-pq", "hybrid.id"), ("", "classic.id")].map(|(kind, file)| {
        dir.tool(&keygen, &format!("{kind} -o {file}")).ok();
        dir.tool(&keygen, &format!("-y {file}")).ok().text().trim().to_owned()
    });
    dir.write("data", "hello");
    age(&dir, &format!("-R a.txt -r {hybrid} -R b.txt -o sealed data")).ok();
    for identity in ["a.id", "b.id", "hybrid.id"] {
        assert_eq!(age(&dir, &format!("-d -i classic.id -i {identity} sealed")).ok().text(), "hello");
        assert_eq!(dir.run(&format!("open -k {identity} sealed")).ok().text(), "hello");
    }
    age(&dir, &format!("-R a.txt -r {classic} data")).fails(1, "can't mix post-quantum and classic");

    sops(&dir, "none", &format!("encrypt --age {ours},{classic} --output mixed data")).ok();
    for identity in ["a.id", "classic.id"] {
        assert_eq!(sops(&dir, identity, "decrypt mixed").ok().text(), "hello");
    }
}

#[test]
#[ignore = "needs age at $PQTOOL_AGE"]
fn age_asks_for_the_passphrase_of_a_keyring_key_only_when_it_is_needed() {
    let dir = Sandbox::with_keys(&[("locked", "smaug-128"), ("plain", "smaug-128")]);
    dir.protect_cheaply("locked.key", "protected.key", "sesame");
    dir.pipe("key add locked protected.key --key-passphrase-file -", "sesame").ok();
    dir.run("key add plain plain.key").ok();
    dir.pipe("seal -r @locked -r @plain -o both", "hello").ok();
    dir.pipe("seal -r @locked -o sealed", "hello").ok();
    assert_eq!(age(&dir, "-d -j pqtool both").ok().silently().text(), "hello");
    age(&dir, "-d -j pqtool sealed").fails(1, "cannot use @locked: it is protected");

    let mut terminal = Terminal::start(client(&dir, "PQTOOL_AGE", "-d -j pqtool -o opened sealed"));
    terminal.expect("Passphrase for pqtool's key @locked:").press("barley\n");
    terminal.expect("Wrong passphrase.").press("sesame\n");
    terminal.finish().ok();
    assert_eq!(dir.text("opened"), "hello");
}

#[test]
#[ignore = "needs age at $PQTOOL_AGE"]
fn age_shows_why_a_key_cannot_be_used() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128")]);
    convert(&dir, "a");
    dir.write("data", "hello");
    age(&dir, "-e -j pqtool data").fails(1, "the keyring can only decrypt");
    age(&dir, "-R a.txt -o sealed data").ok();

    dir.run("key revoke a.pub").ok();
    age(&dir, "-R a.txt data").fails(1, "is revoked");
    assert_eq!(age(&dir, "-d -i a.id sealed").ok().text(), "hello");
    std::fs::write(dir.keyring().join("revoked"), "SHA256:cut\n").unwrap();
    age(&dir, "-R a.txt data").fails(1, "line 1 is neither a fingerprint");
}

#[test]
#[ignore = "needs age at $PQTOOL_AGE"]
fn age_gives_the_signed_stream_of_a_signed_file() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128"), ("signer", "haetae-2")]);
    convert(&dir, "a");
    dir.pipe("seal -r a.pub --sign signer.key -o sealed", "hello").ok();
    let stream = age(&dir, "-d -i a.id sealed").ok().stdout;
    assert_eq!(dir.pipe("verify --attached -p signer.pub", stream).ok().text(), "hello");
}
