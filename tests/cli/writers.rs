//! Writers among other writers, other users, mounts and odd streams.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::fs::{MetadataExt, chown};
use std::process::{Child, Stdio};

use rustix::fs::{OFlags, fcntl_setfl};

use crate::support::{CHUNK, Outcome, Sandbox, Terminal, noise, wait_until};

const NOBODY: u32 = 65534;

fn spawn(dir: &Sandbox, line: &str) -> Child {
    dir.command(line).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Whether `script` works here. If not, the test says that it is skipped.
fn can(dir: &Sandbox, script: &str) -> bool {
    let works = dir.shell(script).code == 0;
    if !works {
        // The test harness hides what `eprintln!` writes.
        let _ = writeln!(std::io::stderr(), "skipped a test that needs '{script}' to work");
    }
    works
}

/// Starts `line`, and returns once it has checked its output and waits for more input.
fn started(dir: &Sandbox, line: &str) -> Child {
    let mut child = spawn(dir, line);
    child.stdin.as_mut().unwrap().write_all(&vec![7; 40 * CHUNK]).unwrap();
    child
}

#[test]
fn a_private_key_that_appears_meanwhile_is_not_overwritten() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    dir.write("old", "old");
    for name in ["new", "old"] {
        let sealing = started(&dir, &format!("seal -r a.pub -o {name}"));
        dir.run(&format!("keygen --force -o {name}")).ok();
        Outcome::of_child(sealing).fails(3, "it holds a private key");
        assert_eq!(dir.run(&format!("pubkey {name}")).ok().stdout, dir.read(&format!("{name}.pub")));
    }
    let sealing = started(&dir, "seal -r a.pub -o plain");
    dir.write("plain", "not a key");
    Outcome::of_child(sealing).ok();
    dir.run("open --check -k a.key plain").ok();
}

#[test]
fn a_private_key_is_guarded_in_every_form_that_is_read() {
    let dir = Sandbox::with_keys(&[("a", "x-wing"), ("b", "ml-dsa-87")]);
    dir.shell(
        "base64 < b.key > base64 && od -An -v -tx1 b.key > hex && pqtool convert --to der b.key > der &&
         base64 < der > der64 && dd if=b.key of=padded bs=1048576 conv=sync && dd if=der of=padded-der conv=sync &&
         echo AGE-PLUGIN-YUBIKEY-1QQQQQQ > plugin",
    )
    .ok();
    let commented = format!("\u{feff}{}{}", "# 열쇠 키\n".repeat(4000), dir.text("b.key"));
    dir.write("utf16", Vec::from_iter(commented.encode_utf16().flat_map(u16::to_le_bytes)));
    for file in ["base64", "hex", "der64", "padded", "padded-der", "plugin", "utf16"] {
        let before = dir.read(file);
        dir.run(&format!("seal -r a.pub -o {file}")).fails(3, "it holds a private key");
        assert_eq!(dir.read(file), before);
    }
}

#[test]
fn native_only_the_guard_reads_little_of_a_binary_file() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    dir.write("out", noise(CHUNK).repeat(64));
    if can(&dir, "strace -V") {
        dir.shell("strace -f -o trace -e trace=read pqtool pubkey a.key -o out").ok();
        let lengths = dir.text("trace");
        let lengths = lengths.lines().filter_map(|line| line.rsplit_once("= ")?.1.parse::<usize>().ok());
        assert!((1..CHUNK).contains(&lengths.sum()));
    }
}

#[test]
fn forced_keygens_at_once_leave_one_pair() {
    let dir = Sandbox::new();
    for _round in 0..8 {
        let crowd = Vec::from_iter((0..5).map(|_| spawn(&dir, "keygen --force -o a.key")));
        crowd.into_iter().for_each(|child| _ = Outcome::of_child(child).ok());
        assert_eq!(dir.run("pubkey a.key").ok().stdout, dir.read("a.pub"));
        assert_eq!(dir.files(), ["a.key", "a.pub"]);
    }
}

/// strace holds the first writer between its last check and its rename, where the second used to slip in.
#[test]
fn native_only_a_writer_that_comes_during_the_rename_is_not_undone() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    if !can(&dir, "strace -V") {
        return;
    }
    dir.pipe("seal -r a.pub -o sealed", "older").ok();
    dir.write("newer", "newer");
    dir.write("seed", noise(32));
    for (first, second, proof) in [
        (
            "reseal -k a.key -r a.pub sealed",
            "seal -r a.pub -o sealed newer",
            "pqtool open -k a.key sealed | cmp - newer",
        ),
        ("passwd --remove a.key", "keygen --force -o a.key", "pqtool pubkey a.key | cmp - a.pub"),
    ] {
        let mut slow = dir.program("strace");
        slow.args(["-o", "/dev/null", "--inject=?rename,?renameat,renameat2:delay_enter=700ms"]);
        let mut slow = slow
            .arg(env!("CARGO_BIN_EXE_pqtool"))
            .args(first.split(' '))
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        wait_until("the reservation", || {
            dir.files()[0].starts_with(".pqtool") || slow.try_wait().unwrap().is_some()
        });
        dir.run(second).ok();
        Outcome::of_child(slow).ok();
        dir.shell(proof).ok();
    }
}

#[test]
fn native_only_the_next_writer_removes_what_sigkill_left() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    if can(&dir, "strace -V") {
        dir.write("out", "old");
        dir.shell("strace -f --inject='?rename,?renameat,renameat2:signal=KILL' pqtool convert a.key -o out")
            .exits(137);
        assert!(dir.files()[0].starts_with(".pqtool-draft-") && dir.mode(&dir.files()[0]) == 0o600);
        dir.run("pubkey a.key -o out").ok();
        assert_eq!(dir.files(), ["a.key", "a.pub", "out"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn native_only_sigterm_ends_process_1_with_no_output() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    if !can(&dir, "unshare -rpf true") {
        return;
    }
    let mut command = dir.program("unshare");
    command.args(["-rpf", env!("CARGO_BIN_EXE_pqtool"), "seal", "-r", "a.pub", "-o", "out"]);
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(&vec![7; 40 * CHUNK]).unwrap();
    dir.shell(&format!("kill $(grep -ls '^PPid:.{}$' /proc/[0-9]*/status | cut -d/ -f3)", child.id())).ok();
    Outcome::of_child(child).exits(143);
    assert_eq!(dir.files(), ["a.key", "a.pub"]);
}

#[test]
fn native_only_a_bind_mounted_file_is_named_as_the_cause() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    dir.write("out", "old");
    if can(&dir, "unshare -rm mount --bind out out") {
        dir.shell("unshare -rm sh -c 'mount --bind out out && pqtool seal -r a.pub -o out'")
            .fails(3, "bind-mounted");
        assert!(dir.text("out") == "old" && dir.files().len() == 3);
    }
}

/// A library that makes every new file readable to all stands in for exFAT.
#[test]
#[cfg(target_os = "linux")]
fn native_only_a_mode_that_does_not_apply_gets_a_warning() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    dir.write(
        "exfat.c",
        "int openat(int, const char *, int, ...);
         int open64(const char *path, int flags, int mode) { return openat(-100, path, flags, 0777); }",
    );
    dir.shell("cc -shared -fPIC -o exfat.so exfat.c && pqtool seal -r a.pub -o sealed a.pub").ok();
    let on_exfat = |line: &str| dir.shell(&format!("LD_PRELOAD=./exfat.so pqtool {line}")).ok();
    for line in ["keygen -o b.key", "open -k a.key -o plain sealed", "keygen --name b", "key add a a.key"] {
        on_exfat(line).says("does not apply mode 0600");
    }
    on_exfat("pubkey a.key -o public").silently();
}

#[test]
fn root_leaves_a_file_to_its_owner() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    if !can(&dir, "touch out && chown 65534:65534 out") {
        return;
    }
    dir.shell("pqtool seal -r a.pub -o sealed a.pub && pqtool key add a a.key").ok();
    let owner = |name: &str| fs::metadata(dir.path(name)).map(|file| (file.uid(), file.gid())).unwrap();
    chown(dir.keyring(), Some(NOBODY), Some(NOBODY)).unwrap();
    for (line, file) in [
        ("open -k a.key -o out sealed", "out"),
        ("reseal -k a.key -r a.pub sealed", "sealed"),
        ("passwd --remove a.key", "a.key"),
        ("key retire a", "../keyring/a.pqkey"),
    ] {
        chown(dir.path(file), Some(NOBODY), Some(NOBODY)).unwrap();
        dir.run(line).ok();
        assert_eq!((owner(file), dir.mode(file) & 0o600), ((NOBODY, NOBODY), 0o600), "{line}");
    }
    dir.shell("pqtool keygen --name b && pqtool key revoke b").ok();
    assert_eq!([owner("../keyring/b.pqkey"), owner("../keyring/revoked")], [(NOBODY, NOBODY); 2]);

    // Anyone may have put a file into a folder like /tmp, to be handed the plaintext.
    dir.set_mode("", 0o1777);
    dir.run("open -k a.key -o out sealed").ok().says("will be yours");
    assert_eq!(owner("out").0, 0);
}

#[test]
fn native_only_a_keyring_in_anothers_folder_is_used_unless_all_can_write_to_it() {
    let dir = Sandbox::new();
    let as_nobody = "setpriv --reuid 65534 --regid 65534 --clear-groups";
    if !can(&dir, &format!("{as_nobody} true")) {
        return;
    }
    let setup = "mkdir -m 770 volume && chgrp 65534 volume && mkdir -m 777 open && mkdir -m 700 closed";
    dir.shell(&format!("chmod 755 .. && cp '{}' . && {setup}", env!("CARGO_BIN_EXE_pqtool"))).ok();
    let run =
        |home: &str, line: &str| dir.shell(&format!("unset PQTOOL_HOME; {home} {as_nobody} ./pqtool {line}"));
    run("PQTOOL_HOME=volume", "keygen --name a").ok();
    dir.write("a.pub", run("PQTOOL_HOME=volume", "key export a").ok().stdout);
    run("PQTOOL_HOME=open", "keygen --name a").fails(3, "everyone can write");

    // Whether a folder that cannot be entered has a list of revoked keys is unknown.
    dir.set_mode("a.pub", 0o644);
    run("HOME=$PWD/closed", "seal -r a.pub").ok().says("no key counts as revoked");
    run("PQTOOL_HOME=closed", "seal -r a.pub").fails(3, "Permission denied");
}

#[test]
fn streams_in_non_blocking_mode_are_waited_for() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    let data = noise(CHUNK).repeat(40);
    let ((stdin, mut feed), (mut drain, stdout)) = (std::io::pipe().unwrap(), std::io::pipe().unwrap());
    fcntl_setfl(&stdin, OFlags::NONBLOCK).and(fcntl_setfl(&stdout, OFlags::NONBLOCK)).unwrap();
    let child =
        dir.command("seal -r a.pub").stdin(stdin).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap();
    let (mut sealed, pause) = (vec![0], || std::thread::sleep(std::time::Duration::from_millis(300)));
    std::thread::scope(|scope| {
        let data = &data;
        scope.spawn(move || {
            data.chunks(30 * CHUNK).try_for_each(|piece| feed.write_all(piece).map(|()| pause()))
        });
        drain.read_exact(&mut sealed).unwrap();
        pause();
        drain.read_to_end(&mut sealed).unwrap();
    });
    Outcome::of_child(child).ok();
    assert!(dir.pipe("open -k a.key", sealed).ok().stdout == data);
}

#[test]
fn native_only_a_failure_does_not_wait_for_an_idle_input() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    let mut command = dir.program_with_pqtool("sh");
    command.args(["-c", "ulimit -f 1400; exec pqtool seal -r a.pub -o out"]);
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let _ = child.stdin.as_mut().unwrap().write_all(&vec![7; 28 * CHUNK]);
    wait_until("the end, with the input still open", || child.try_wait().unwrap().is_some());
    Outcome::of_child(child).fails(3, "File too large");
}

#[test]
fn progress_is_not_drawn_over_a_question_upstream() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    dir.protect_cheaply("a.key", "locked.key", "pw");
    dir.pipe("seal -r a.pub -o sealed", "hello").ok();
    let mut shell = dir.program_with_pqtool("sh");
    shell.args(["-c", "pqtool open -k locked.key sealed | pqtool seal -r a.pub -o out"]);
    let mut terminal = Terminal::start(shell);
    terminal.expect("Passphrase for");
    std::thread::sleep(std::time::Duration::from_millis(1200));
    terminal.answer_secretly(": ", "pw\n");
    let screen = terminal.finish().ok().stderr;
    let question = screen.split_once("Passphrase for").unwrap().1.split_once("\r\n").unwrap().0;
    assert_eq!(question, " locked.key: ");
}

#[test]
fn a_files_name_cannot_command_a_terminal_through_json() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    let name = "a\u{1b}[2J\u{7f}\u{9b}\u{202e}\u{200f}\u{2066}é.pub";
    File::create(dir.path(name)).unwrap().write_all(&dir.read("a.pub")).unwrap();
    let is_plain = |text: &str| text.chars().all(|c| matches!(c, '\n' | ' '..='~' | 'é'));
    let found = dir.run(&format!("inspect --json {name}")).ok();
    assert!(is_plain(found.text()) && found.json()[0]["file"] == name, "{}", found.text());
    assert!(is_plain(dir.run(&format!("inspect {name}")).ok().text()));
    assert!(is_plain(&dir.run(&format!("pubkey {name}")).exits(3).stderr));
}

#[test]
fn passwd_loses_nothing_of_a_file() {
    let dir = Sandbox::with_keys(&[("a", "x-wing"), ("b", "x-wing")]);
    let (key, other) = (dir.text("a.key"), dir.text("b.key"));
    let commented = String::from_iter(other.lines().map(|line| format!("# {line}\n")));
    let plugin = "AGE-PLUGIN-YUBIKEY-1QQQQQQ\n".to_owned();
    for rest in [&other, &commented, &dir.text("b.pub"), &plugin] {
        dir.write("two.key", format!("{key}{rest}"));
        dir.run("passwd --remove two.key").exits(3);
        assert_eq!(dir.text("two.key"), format!("{key}{rest}"));
    }
    dir.write("noted.key", format!("# from the blue laptop\n{key}"));
    dir.run("passwd --remove noted.key").ok();
    assert_eq!(dir.text("noted.key"), format!("# from the blue laptop\n{key}"));

    dir.run("key add k a.key --comment kept").ok();
    for line in [
        "passwd --passphrase-file a.key a.key",
        "passwd --passphrase-file ../keyring/k.pqkey @k",
        "keygen --force --passphrase-file ../keyring/k.pqkey --name k",
    ] {
        dir.run(line).fails(3, "the same file");
    }
    let entry = dir.read("../keyring/k.pqkey");
    dir.run("passwd --remove ../keyring/k.pqkey").ok();
    assert!(dir.text("a.key") == key && dir.read("../keyring/k.pqkey") == entry);
}
