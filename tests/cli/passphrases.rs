//! Protected keys and passphrase-sealed files, from a terminal, a file and the environment.

use base64ct::{Base64, Encoding};

use crate::support::{Outcome, Sandbox, Terminal, send};

fn with_variable(dir: &Sandbox, line: &str, value: &str) -> Outcome {
    let mut command = dir.command(line);
    command.env("PW", value);
    Outcome::of(command, [])
}

#[test]
fn a_protected_key_is_an_age_file_around_the_plain_key() {
    let dir = Sandbox::new();
    dir.write("pw", "correct horse\r\n");
    dir.run("keygen --scheme smaug-128 --passphrase-file pw -o a.key").ok();
    let text = dir.text("a.key");
    let body = text
        .split("-----BEGIN PQTOOL ENCRYPTED PRIVATE KEY-----")
        .nth(1)
        .unwrap()
        .split("-----")
        .next()
        .unwrap();
    let sealed = Base64::decode_vec(&body.replace('\n', "")).unwrap();
    let stanza = String::from_utf8_lossy(&sealed).lines().nth(1).unwrap().to_owned();
    assert!(stanza.starts_with("-> scrypt ") && stanza.ends_with(" 17"), "{stanza}");
    dir.write("inner", sealed);
    let plain = with_variable(&dir, "open --passphrase-env PW inner", "correct horse").ok().stdout;
    assert_eq!(dir.pipe("pubkey", plain).ok().stdout, dir.read("a.pub"));

    let shown = dir.inspect("a.key");
    assert_eq!((&shown["protected"], &shown["fingerprint_checked"]), (&true.into(), &false.into()));
    assert_eq!(shown["fingerprint"], dir.fingerprint("a.pub"));
    dir.run("pubkey a.key").fails(2, "--key-passphrase-file").says("--key-passphrase-env");
    dir.run("pubkey a.key --key-passphrase-file pw --max-work-factor 16").fails(3, "--max-work-factor 17");
    dir.run("sign -k a.key").fails(3, "needs a signature key");
    dir.run("seal -r a.key").fails(3, "protected private key");

    // The hints are outside the encryption, so they are checked against what is inside.
    dir.write("lying.key", text.replace("# scheme: smaug-128", "# scheme: saber"));
    dir.run("pubkey lying.key --key-passphrase-file pw").fails(3, "damaged");
    dir.run("key add a a.key --key-passphrase-file pw").ok();
    assert_eq!(dir.run("key export --private a").ok().text(), text);
}

#[test]
fn passwd_sets_and_removes_a_passphrase_in_place() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    let plain = dir.read("a.key");
    dir.protect_cheaply("a.key", "a.key", "old");
    dir.write("old", "old\n");
    let protected = dir.read("a.key");
    with_variable(&dir, "passwd --key-passphrase-env PW --passphrase-file old a.key", "wrong")
        .fails(1, "wrong passphrase");
    with_variable(&dir, "passwd --key-passphrase-file old --passphrase-env PW a.key", "\n")
        .fails(3, "empty passphrase");
    dir.run("passwd --key-passphrase-file old a.key").fails(2, "--passphrase-file");
    dir.run("passwd --key-passphrase-env UNSET --remove a.key").fails(3, "not set");
    assert_eq!(dir.read("a.key"), protected);

    with_variable(&dir, "passwd --key-passphrase-file old --passphrase-env PW a.key", "new").ok();
    assert!(dir.text("a.key").contains("PQTOOL ENCRYPTED"));
    with_variable(&dir, "passwd --key-passphrase-env PW --remove a.key", "new\n").ok();
    assert_eq!((dir.read("a.key"), dir.mode("a.key")), (plain, 0o600));
    dir.run("passwd --remove a.pub").fails(3, "is a public key");
    assert_eq!(dir.files(), ["a.key", "a.pub", "old"]);
}

#[test]
fn only_one_line_end_is_dropped() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    dir.protect_cheaply("a.key", "locked", " pw\n");
    for (given, code) in [(" pw\n\n", 0), (" pw\n\r\n", 0), (" pw\n", 1), ("pw\n\n", 1), (" pw\n\n\n", 1)] {
        dir.pipe("pubkey locked --key-passphrase-file -", given).exits(code);
    }
}

#[test]
fn passphrase_files_and_key_files_are_never_taken_for_each_other() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    dir.write("pw", "secret");
    dir.pipe("seal --passphrase-file pw -o by-passphrase", "hello").ok();
    dir.pipe("seal -r a.pub -o by-key", "hello").ok();
    dir.run("open --passphrase-file pw by-key").fails(1, "not with a passphrase");
    dir.run("open -k a.key by-passphrase").fails(1, "--passphrase");
    dir.run("open by-passphrase").fails(1, "--passphrase");
    dir.run("reseal -k a.key -r a.pub by-passphrase").fails(1, "sealed with a passphrase");
    dir.run("open --passphrase-file a.pub by-passphrase").fails(1, "wrong passphrase");
    dir.run("open --passphrase-file pw --max-work-factor 16 by-passphrase").fails(3, "work factor");
    for line in ["seal --passphrase", "open --passphrase by-passphrase", "keygen --protect -o b.key"] {
        dir.run(line).fails(2, "--passphrase-file FILE or --passphrase-env VAR");
    }
    for line in [
        "seal -r a.pub --passphrase",
        "seal -r a.pub --passphrase-file pw",
        "open -k a.key --passphrase-env PW",
        "seal",
    ] {
        dir.run(line).exits(2);
    }
    dir.run("seal --passphrase-file /dev/null").fails(3, "empty passphrase");
    assert!(!dir.exists("b.key"));
}

#[test]
fn a_terminal_is_asked_twice_and_shows_nothing_typed() {
    let dir = Sandbox::new();
    dir.write("data", "hello");
    let seal = |second: &str| {
        let from_file = |command: &mut std::process::Command| {
            _ = command.stdin(std::fs::File::open(dir.path("data")).unwrap())
        };
        let mut terminal = Terminal::start_with(dir.command("seal --passphrase -o sealed"), from_file);
        terminal
            .answer_secretly("New passphrase: ", "hunter2\n")
            .answer_secretly("Repeat the passphrase: ", second);
        terminal.finish()
    };
    seal("hunter3\n").fails(3, "do not match");
    assert!(!dir.exists("sealed"));
    assert!(!seal("hunter2\n").ok().stderr.contains("hunter"));

    let mut terminal = Terminal::start(dir.command("open --passphrase sealed"));
    terminal.answer_secretly("Passphrase for sealed: ", "hunter2\n");
    terminal.finish().ok().says("hello");
}

#[test]
fn a_key_is_asked_for_once_and_only_if_needed() {
    let dir = Sandbox::with_keys(&[("a", "x-wing"), ("b", "x-wing")]);
    dir.protect_cheaply("a.key", "locked.key", "pw");
    for (name, key) in [("one", "a"), ("two", "a"), ("three", "b")] {
        dir.pipe(&format!("seal -r {key}.pub -o {name}"), name).ok();
    }
    assert_eq!(dir.run("open -k locked.key -k b.key three").ok().text(), "three");

    let mut terminal = Terminal::start(dir.command("reseal -k locked.key -r b.pub one two"));
    terminal.answer_secretly("Passphrase for locked.key: ", "pw\n");
    assert_eq!(terminal.finish().ok().stderr.matches("Passphrase").count(), 1);
    assert_eq!(dir.run("open -k b.key two").ok().text(), "two");
}

#[test]
fn a_signal_at_a_prompt_restores_the_terminal_and_leaves_no_file() {
    let dir = Sandbox::new();
    for (keys, signal) in [("half\x03", libc::SIGINT), ("half", libc::SIGTERM)] {
        let mut command = dir.command("keygen --protect -o a.key");
        command.env("PQTOOL_NAMED_DRAFTS", "1");
        let mut terminal = Terminal::start(command);
        terminal.answer_secretly("New passphrase: ", keys);
        if signal == libc::SIGTERM {
            send(&terminal.child, signal);
        }
        terminal.child.wait().unwrap();
        assert!(terminal.echoes());
        terminal.finish().exits(128 + signal);
        assert!(dir.files().is_empty());
    }
}
