//! Signals, full disks, closed pipes, missing homes and crowds: every file is the old one or the whole new one.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use crate::support::{CHUNK, Outcome, Sandbox, Terminal, names_in, noise, send, wait_until};

fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn removing_a_key_removes_the_copy_that_a_crash_left() {
    let dir = Sandbox::new();
    dir.shell("pqtool keygen --name a && cp ../keyring/a.pqkey ../keyring/.pqtool-draft-0").ok();
    dir.run("key remove --force a").ok();
    assert_eq!(names_in(dir.keyring()), [".lock"]);
}

/// Starts `open -o out`, and returns once it has written some plaintext and waits for more.
fn half_opened(dir: &Sandbox, named_drafts: bool) -> Child {
    let sealed = dir.pipe("seal -r a.pub", vec![7; 64 * CHUNK]).ok().stdout;
    let mut child =
        spawn(dir.command("open -k a.key -o out").envs(named_drafts.then_some(("PQTOOL_NAMED_DRAFTS", "1"))));
    // This is more than the pipe and all of pqtool's buffers hold.
    child.stdin.as_mut().unwrap().write_all(&sealed[..60 * CHUNK]).unwrap();
    child
}

#[test]
#[cfg(target_os = "linux")]
fn unfinished_plaintext_has_no_name_so_sigkill_leaves_nothing() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    let child = half_opened(&dir, false);
    assert_eq!(dir.files(), ["a.key", "a.pub"]);
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", child.id())).unwrap();
    let core = limits.lines().find(|line| line.starts_with("Max core file size")).unwrap();
    assert_eq!(Vec::from_iter(core.split_whitespace())[4..6], ["0", "0"], "it could dump core");
    send(&child, libc::SIGKILL);
    Outcome::of_child(child).exits(137);
    assert_eq!(dir.files(), ["a.key", "a.pub"]);
}

#[test]
fn a_named_draft_is_private_and_goes_with_any_signal_or_failure() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    dir.write("out", "old");
    let signals = {
        use libc::*;
        [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU, SIGVTALRM, SIGABRT]
    };
    for signal in signals.map(Some).into_iter().chain([None]) {
        let mut child = half_opened(&dir, true);
        let draft = dir.files().remove(0);
        assert!(
            draft.starts_with(".pqtool-draft-") && dir.mode(&draft) == 0o600 && !dir.read(&draft).is_empty()
        );
        if let Some(signal) = signal {
            send(&child, signal);
            wait_until("the signal to arrive", || child.try_wait().unwrap().is_some());
        }
        Outcome::of_child(child).exits(signal.map_or(1, |signal| 128 + signal));
        assert!(dir.files() == ["a.key", "a.pub", "out"] && dir.text("out") == "old");
    }
    dir.shell(
        "export PQTOOL_NAMED_DRAFTS=1; pqtool keygen -o b.key && pqtool pubkey b.key -o out && cmp out b.pub",
    )
    .ok();
    assert_eq!(dir.files(), ["a.key", "a.pub", "b.key", "b.pub", "out"]);
}

/// A limit on file size makes writes fail part-way, as a full disk does, and needs no privileges.
/// qemu would run into it with files of its own.
#[test]
fn native_only_a_full_disk_changes_nothing() {
    let dir = Sandbox::with_keys(&[("a", "firesaber")]);
    dir.write("data", noise(3 * CHUNK));
    dir.shell("pqtool seal -r a.pub -o sealed data && echo old > out && pqtool key add a a.key").ok();
    let state = || Vec::from_iter(dir.files().iter().map(|file| (file.clone(), dir.read(file))));
    let before = (state(), dir.read("../keyring/a.pqkey"));
    for drafts in ["", "PQTOOL_NAMED_DRAFTS=1"] {
        for line in [
            "seal -r a.pub -o out data",
            "open -k a.key -o out sealed",
            "reseal -k a.key -r a.pub sealed",
            "passwd --remove a.key",
            "keygen --force -o a.key",
            "encaps -p a.pub -c ct -o out",
            "keygen --force --name a",
            "key retire a",
        ] {
            dir.shell(&format!("ulimit -f 1; {drafts} pqtool {line}")).fails(3, "File too large");
        }
    }
    assert!((state(), dir.read("../keyring/a.pqkey")) == before);
    assert_eq!(names_in(dir.keyring()), [".lock", "a.pqkey"]);
    if cfg!(target_os = "linux") {
        for line in ["open -k a.key sealed", "keygen", "schemes", "--help", "encaps -p a.pub -c out"] {
            dir.shell(&format!("pqtool {line} > /dev/full")).fails(3, "No space left");
        }
        assert_eq!(dir.text("out"), "old\n");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_without_a_word() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    dir.pipe("seal -r a.pub -o sealed", noise(CHUNK)).ok();
    for line in [
        "seal -r a.pub /dev/zero",
        "open -k a.key sealed",
        "schemes",
        "completions bash",
        "encaps -p a.pub -c ct",
    ] {
        // The pipe stays open for a moment in any process that another test is starting.
        wait_until("the pipe to be closed everywhere", || {
            let (_, writer) = std::io::pipe().unwrap();
            let _ = std::fs::remove_file(dir.path("ct"));
            let mut command = dir.command(line);
            command.env("PQTOOL_NAMED_DRAFTS", "1").stdout(writer).stderr(Stdio::piped());
            let outcome = Outcome::of_child(command.spawn().unwrap()).silently();
            outcome.code != 0 && outcome.exits(141).stdout.is_empty()
        });
        assert_eq!(dir.files(), ["a.key", "a.pub", "sealed"]);
    }
}

#[test]
fn only_the_keyring_needs_a_home() {
    let dir = Sandbox::new();
    let homeless = |script: &str| dir.shell(&format!("unset HOME PQTOOL_HOME; {script}"));
    homeless("pqtool keygen -o a.key && pqtool seal -r a.pub -o f && pqtool reseal -k a.key -r a.pub f && pqtool inspect f && pqtool open -k a.key f").ok();
    for line in ["open f", "key list", "keygen --name a", "seal -r @a"] {
        homeless(&format!("pqtool {line}")).fails(3, "PQTOOL_HOME");
    }
    dir.shell("PQTOOL_HOME=a.key/keyring pqtool keygen --name a").fails(3, "cannot use the keyring");
}

#[test]
fn twenty_at_once_lose_no_key() {
    let dir = Sandbox::new();
    let crowd = |line: &dyn Fn(usize) -> String| {
        let children: Vec<Child> = (0..20).map(|index| spawn(&mut dir.command(&line(index)))).collect();
        Vec::from_iter(children.into_iter().map(Outcome::of_child).filter(|outcome| outcome.code == 0))
    };
    assert_eq!(crowd(&|index| format!("keygen --name key{index}")).len(), 20);
    for (line, key) in [
        ("keygen --name same", "@same"),
        ("keygen -o same.key", "same.key"),
        ("keygen -o pair.key", "pair.pub"),
    ] {
        let [winner] = <[Outcome; 1]>::try_from(crowd(&|_| line.into())).unwrap();
        winner.says(&dir.fingerprint(key));
    }
    assert_eq!(crowd(&|index| format!("key rename key{index} taken")).len(), 1);
    let mixed = |index: usize| {
        ["key retire same", "passwd --remove @same", "key list", "key export same"][index % 4].to_owned()
    };
    assert_eq!(crowd(&mixed).len(), 20);
    let list = dir.run("key list --json").ok().json();
    assert_eq!(list.as_array().unwrap().len(), 21);
    assert_eq!(list[19]["status"], "retired");
}

#[test]
fn a_file_that_changes_meanwhile_is_not_replaced() {
    let dir = Sandbox::with_keys(&[("a", "x-wing"), ("b", "x-wing")]);
    dir.protect_cheaply("a.key", "locked.key", "pw");
    dir.run("seal -r a.pub -o sealed").ok();
    let mut terminal = Terminal::start(dir.command("reseal -k locked.key -r b.pub sealed"));
    terminal.expect("Passphrase for");
    dir.pipe("seal -r a.pub -o sealed", "newer").ok();
    terminal.answer_secretly(": ", "pw\n");
    terminal.finish().fails(3, "another program changed sealed");
    assert_eq!(dir.run("open -k a.key sealed").ok().text(), "newer");
}
