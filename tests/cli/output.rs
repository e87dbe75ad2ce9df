//! Writing without losing anything, and the rules that all commands share.

use std::io::Write;
use std::os::unix::fs::symlink;
use std::process::Stdio;

use pqtool::Backend;

use crate::support::{Outcome, Sandbox, Terminal, noise};

#[test]
fn an_input_is_never_an_output() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    dir.write("data", "precious");
    dir.shell("ln data hard && ln -s data soft && pqtool key add bob a.pub").ok();
    for script in [
        "pqtool seal -r a.pub -o data data",
        "pqtool seal -r a.pub -o hard ./data",
        "pqtool seal -r a.pub -o soft data",
        "pqtool seal -r a.pub -o data < data",
        "pqtool seal -r a.pub data >> data",
        "pqtool seal -r a.pub -o /dev/fd/3 data 3>> data",
        "pqtool seal --passphrase-file data -o data",
        "pqtool seal -r a.pub -o a.pub data",
        "pqtool seal -r @bob -o $PQTOOL_HOME/bob.pqkey data",
        "pqtool key export bob -o $PQTOOL_HOME/bob.pqkey",
        "pqtool convert -o a.key a.key",
    ] {
        dir.shell(script).fails(3, "refusing to");
    }
    assert_eq!(dir.text("data"), "precious");
    dir.run("encaps -p a.pub -c new -o ./new").fails(3, "the same file");
    dir.run("encaps -p a.pub -c soft -o hard").fails(3, "the same file");
    dir.run("encaps -p a.pub -c /dev/null -o /dev/null").ok();
}

#[test]
fn a_private_key_is_never_overwritten() {
    let dir = Sandbox::with_keys(&[("a", "x-wing"), ("b", "x-wing")]);
    dir.shell("pqtool convert --to der -o b.der b.key && pqtool convert --to age -o b.age b.key && ln -s b.key link").ok();
    dir.protect_cheaply("b.key", "b.locked", "pw");
    dir.write("b.utf16", Vec::from_iter(dir.text("b.key").encode_utf16().flat_map(u16::to_le_bytes)));
    dir.write("b.cut", &dir.read("b.key")[..140]);
    dir.write("der.cut", &dir.read("b.der")[..40]);
    dir.write("late", format!("{}{}", "# filler\n".repeat(29_120), dir.text("b.key")));
    dir.write("id_ssh", "-----BEGIN OPENSSH PRIVATE KEY-----\nAAAA\n-----END OPENSSH PRIVATE KEY-----\n");
    for file in
        ["b.key", "b.der", "b.age", "b.locked", "b.utf16", "b.cut", "der.cut", "late", "id_ssh", "link"]
    {
        let before = dir.read(file);
        dir.run(&format!("pubkey a.key -o {file}")).fails(3, "it holds a private key");
        assert_eq!(dir.read(file), before);
    }
    dir.write("archive", [&[0; 512][..], &dir.read("b.key"), &[0; 512]].concat());
    dir.run("pubkey a.key -o archive").ok();
    dir.set_mode("archive", 0o444);
    dir.run("pubkey a.key -o archive").fails(3, "read-only");
}

#[test]
fn links_are_followed_and_streams_are_written_directly() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    let public = dir.text("a.pub");
    std::fs::create_dir(dir.path("sub")).unwrap();
    symlink("target", dir.path("sub/link")).unwrap();
    for _made_then_replaced in 0..2 {
        dir.run("pubkey a.key -o sub/link").ok();
        assert!(dir.path("sub/link").is_symlink() && dir.text("sub/target") == public);
    }
    dir.shell("echo first > log; ln -s /dev/stdout out; pqtool pubkey a.key -o out >> log; pqtool pubkey a.key -o /dev/fd/5 5>> log").ok();
    assert_eq!(dir.text("log"), format!("first\n{public}{public}"));
    assert_eq!(
        dir.shell("mkfifo pipe; cat pipe & pqtool pubkey a.key -o pipe; wait; test -p pipe").ok().text(),
        public
    );

    symlink("loop", dir.path("loop")).unwrap();
    for (target, cause) in [
        ("sub", "is a folder"),
        ("none/x", "No such"),
        ("none/", "No such"),
        ("loop", "links"),
        ("/dev/fd/99", "descriptor"),
    ] {
        dir.run(&format!("pubkey a.key -o {target}")).fails(3, cause);
    }
}

#[test]
fn secrets_get_mode_0600_and_other_files_keep_theirs() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    for name in ["sealed", "opened"] {
        dir.write(name, "old");
        dir.set_mode(name, 0o664);
    }
    dir.shell("pqtool seal -r a.pub -o sealed && pqtool open -k a.key -o opened sealed").ok();
    assert_eq!((dir.mode("sealed"), dir.mode("opened"), dir.read("opened").len()), (0o664, 0o600, 0));
}

#[test]
fn each_standard_stream_and_each_option_is_claimed_once() {
    let dir = Sandbox::new();
    for line in [
        "sign -k -",
        "seal -r - -",
        "open -k /dev/stdin",
        "decaps -k - -c -",
        "seal --passphrase-file -",
        "inspect - -",
    ] {
        dir.run(line).fails(2, "claim standard input");
    }
    dir.run("encaps -p a.pub -c -").fails(2, "claim standard output");
    for line in [
        "keygen -o a -o b",
        "sign -k a -k b",
        "encaps -p a -p b -c c",
        "seal -r a -a -a",
        "keygen --scheme saber --scheme saber",
    ] {
        dir.run(line).fails(2, "multiple times");
    }
    dir.run("pubkey a b").fails(2, "unexpected argument");
    dir.run("").fails(2, "Usage");
}

#[test]
fn a_terminal_gets_only_text() {
    let dir = Sandbox::with_keys(&[("a", "x-wing"), ("s", "ml-dsa-44")]);
    let on_terminal = |line: &str| Terminal::start(dir.command(line)).finish();
    // A character of three bytes straddles the end of the first chunk.
    for (name, data) in
        [("text", "€".repeat(30_000).into_bytes()), ("binary", noise(100)), ("escape", b"\x1b[2J".to_vec())]
    {
        dir.pipe(&format!("seal -r a.pub -o {name}"), data).ok();
    }
    for line in [
        "seal -r a.pub a.pub",
        "seal -r a.pub -o /dev/tty a.pub",
        "open -k a.key binary",
        "open -k a.key escape",
        "sign -k s.key --raw a.pub",
        "convert --to der a.pub",
        "encaps -p a.pub -c ct --format raw",
    ] {
        on_terminal(line).fails(3, "binary data to a terminal").says("hint");
    }
    assert!(!dir.exists("ct"));
    let long_hint = on_terminal("seal -r a.pub text").says("\r\n  --armor").stderr;
    assert_eq!(long_hint.lines().count(), 3, "messages break between words");
    on_terminal("seal -a -r a.pub a.pub").ok().says("END AGE ENCRYPTED FILE");
    assert_eq!(on_terminal("open -k a.key text").ok().stderr.matches('€').count(), 30_000);
}

#[test]
fn slow_work_shows_progress_only_on_a_terminal_and_unless_quiet() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    let start = |line: &str| {
        let mut command = dir.command(line);
        command.env("NO_COLOR", "1");
        Terminal::start_with(command, |command| _ = command.stdin(Stdio::piped()))
    };
    let (mut quiet, mut loud) = (start("seal -q -r a.pub -o quiet"), start("seal -r a.pub -o loud"));
    let mut piped =
        dir.command("seal -r a.pub -o piped").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    for child in [&mut quiet.child, &mut loud.child, &mut piped] {
        child.stdin.as_mut().unwrap().write_all(b"the first bytes").unwrap();
    }
    loud.expect("sealing").expect("1s");
    assert!(loud.finish().ok().stderr.ends_with("\r\x1b[2K"), "the bar was not cleared");
    quiet.finish().ok().silently();
    Outcome::of_child(piped).ok().silently();

    assert!(!start("pubkey missing").finish().exits(3).stderr.contains('\x1b'));
    Terminal::start(dir.command("pubkey missing")).finish().says("\x1b[31m");
}

#[test]
fn the_back_end_can_be_forced_and_changes_no_byte() {
    let dir = Sandbox::new();
    dir.write("seed", noise(32));
    let on = |backend: &str, line: &str| {
        let mut command = dir.command(line);
        command.env("PQTOOL_BACKEND", backend);
        Outcome::of(command, [])
    };
    assert!(dir.run("--version").ok().text().contains(Backend::detect().name()));
    let keygen = "keygen --scheme smaug-128 --seed-file seed";
    for name in ["portable", "neon", "avx2", "armv7", "turbo"] {
        if Backend::by_name(name).is_some() {
            assert!(on(name, "--version").ok().text().contains(name));
            assert_eq!(on(name, keygen).ok().stdout, dir.run(keygen).ok().stdout);
        } else {
            on(name, "--version").fails(3, name);
            on(name, keygen).fails(3, "PQTOOL_BACKEND");
        }
    }
}
