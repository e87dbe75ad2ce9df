//! Sealing, opening and resealing with slips of the hand.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use pqtool::Kind;

use crate::support::{CHUNK, Outcome, Sandbox, Terminal, noise, schemes_of, usage_of, wait_until};

/// `hello.age` is sealed to Alice and Bob.
fn team() -> Sandbox {
    let dir = Sandbox::with_keys(&[("alice", "smaug-128"), ("bob", "smaug-128"), ("carol", "x-wing")]);
    dir.write("hello.txt", "hello\n");
    dir.run("seal -r alice.pub -r bob.pub -o hello.age hello.txt").ok().silently();
    dir
}

#[test]
fn a_key_in_the_place_of_the_input_is_sealed_with_a_warning() {
    let dir = team();
    let sealed = dir.pipe("seal -r alice.pub bob.pub", "hello").ok().says("bob.pub is a public key");
    let sealed = sealed.says("repeat -r or give it a folder").stdout;
    assert_eq!(dir.pipe("open -k alice.key", sealed).ok().stdout, dir.read("bob.pub"));
    dir.run("seal -r alice.pub @bob").fails(3, "repeat -r");
    dir.run("seal -r alice.pub .").fails(3, "--exec tar c .");
    dir.run("seal -r alice.pub bob.pub hello.txt").exits(2);
    // Looking at the input must not use it up.
    dir.shell("pqtool seal -r alice.pub /dev/fd/3 3< bob.pub | pqtool open -k alice.key | cmp - bob.pub")
        .ok();
}

#[test]
fn reseal_changes_no_file_if_a_key_stands_among_them() {
    let dir = team();
    dir.shell("mkdir team && cp carol.pub team && head -c 300 carol.pub > cut.pub").ok();
    dir.run("convert --to der -o carol.der carol.pub").ok();
    let (before, recipient) = (dir.read("hello.age"), dir.run("convert --to age carol.pub").ok());
    let fingerprint = dir.fingerprint("carol.pub");
    let slips =
        ["carol.pub", "carol.der", "cut.pub", "gone.pub", "carol.key", "team", "@carol", "/dev/fd/63"];
    for slip in slips.into_iter().chain([recipient.text().lines().last().unwrap(), &fingerprint]) {
        for files in [format!("{slip} hello.age"), format!("hello.age {slip}")] {
            dir.run(&format!("reseal -k alice.key -r alice.pub {files}")).fails(2, "no file was changed");
        }
    }
    dir.run("reseal -k alice.key -r alice.pub hello.age -").exits(2);
    dir.run("reseal -k alice.key -r alice.pub -r gone.pub hello.age").exits(3);
    assert!(dir.read("hello.age") == before);
}

#[test]
fn reseal_counts_recipients_and_warns_of_locking_oneself_out() {
    let dir = team();
    let reseal = |arguments: &str| {
        dir.run("seal -r alice.pub -r bob.pub -o hello.age hello.txt").ok();
        dir.run(&format!("reseal -k alice.key {arguments} hello.age")).ok()
    };
    reseal("-r bob.pub").says("2 recipients -> 1").says("no key at hand opens it");
    reseal("-q -r bob.pub").says("no key at hand opens it");
    for harmless in ["-r alice.pub", "-k bob.key -r bob.pub", "-r bob.pub -r carol.pub"] {
        reseal(&format!("-q {harmless}")).silently();
    }
    dir.run("key add bob bob.key").ok();
    reseal("-q -r bob.pub").silently();
    // The second turn would find a file that the key no longer opens.
    reseal("-r carol.pub ./hello.age").says("Resealed 1 of 1 file");
}

#[test]
fn an_empty_input_is_sealed_with_a_warning() {
    let dir = team();
    dir.shell("false | pqtool seal -q -r alice.pub -o hello.age")
        .ok()
        .says("replaced the old hello.age")
        .says("--exec");
    assert_eq!(dir.run("open -k alice.key hello.age").ok().text(), "");
    dir.run("keygen --scheme ml-dsa-44 -o signer.key").ok();
    dir.run("seal -r alice.pub --sign signer.key").ok().says("was empty");
    dir.run("seal -r alice.pub --exec true").ok().says("wrote no output");
}

#[test]
fn nothing_is_resealed_to_a_key_whose_private_half_is_damaged() {
    let dir = team();
    dir.run("key add k carol.key").ok();
    let (entry, before) = (dir.text("../keyring/k.pqkey"), dir.read("hello.age"));
    let place = entry.find("-----END PRIVATE").unwrap() - 12;
    let other = if &entry[place..=place] == "A" { "B" } else { "A" };
    dir.write("../keyring/k.pqkey", [&entry[..place], other, &entry[place + 1..]].concat());
    dir.write("names", "@k\n");
    for change in ["-r @k", "-r names", "-r carol.pub -r @k", "-r alice.pub --add @k"] {
        dir.run(&format!("reseal -k alice.key {change} hello.age")).fails(3, "@k could not open the result");
    }
    assert!(dir.read("hello.age") == before);
    dir.run("seal -r @k hello.txt").ok().says("@k could not open the result");
}

#[test]
fn a_protected_half_is_checked_if_its_passphrase_was_given() {
    let dir = team();
    dir.write("pw", "sesame");
    dir.run("keygen --scheme smaug-128 --name k --passphrase-file pw").ok();
    let entry = dir.text("../keyring/k.pqkey");
    let mut lines = Vec::from_iter(entry.split_inclusive('\n'));
    lines.remove(lines.iter().position(|line| line.starts_with("-----END PQTOOL")).unwrap() - 3);
    dir.write("../keyring/k.pqkey", lines.concat());
    dir.run("reseal -k alice.key --key-passphrase-file pw -r @k hello.age")
        .fails(3, "could not open the result");
}

#[test]
fn reseal_warns_of_a_signature_beside_the_file() {
    let dir = team();
    dir.run("keygen --scheme ml-dsa-44 -o signer.key").ok();
    dir.run("sign -k signer.key -o hello.age.sig hello.age").ok();
    dir.run("reseal -q -k alice.key -r alice.pub hello.age").ok().says("hello.age.sig no longer fits");
}

#[test]
fn mangled_armor_names_the_repair_from_a_file_or_a_pipe() {
    let dir = team();
    let armor = dir.run("seal -a -r alice.pub hello.txt").ok().text().to_owned();
    let indented = String::from_iter(armor.lines().map(|line| format!("  {line}\n")));
    let utf16 = format!("\u{feff}{armor}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [format!("secret: |\n{indented}"), indented, format!("{armor}Regards, Bob\n")];
    for mangled in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        dir.write("mangled", &mangled);
        for command in
            ["open -k alice.key -o out mangled", "reseal -k alice.key -r bob.pub mangled", "inspect mangled"]
        {
            dir.run(command).fails(1, "pqtool convert");
        }
        dir.pipe("open -k alice.key -o out", mangled).fails(1, "pqtool convert");
        assert_eq!(dir.shell("pqtool convert mangled | pqtool open -k alice.key").ok().text(), "hello\n");
    }
}

#[test]
fn accept_status_keeps_the_output_for_those_statuses_only() {
    let dir = team();
    let seal = |ending: &str| {
        dir.shell(&format!("pqtool seal -q -r alice.pub -o out --accept-status 1 --accept-status 24 --exec sh -c 'echo data; {ending}'"))
    };
    seal("exit 2").fails(3, "--accept-status 2");
    seal("kill -1 $$").fails(3, "'sh' failed");
    assert!(!dir.exists("out"));
    seal("exit 0").ok().silently();
    for status in [1, 24] {
        fs::remove_file(dir.path("out")).unwrap();
        seal(&format!("exit {status}")).ok().says(&format!("warning: 'sh' ended with status {status}"));
        assert_eq!(dir.run("open -k alice.key out").ok().text(), "data\n");
    }
    dir.run("seal -r alice.pub --accept-status 1 hello.txt").fails(2, "--exec");
    dir.run("seal -r alice.pub --accept-status 256 --exec true").exits(2);
}

#[test]
fn the_program_starts_only_when_all_arguments_are_good() {
    let dir = team();
    for bad in ["-r gone.pub", "-o alice.key", "-o gone/out", "--sign bob.key", "--sign-env UNSET"] {
        dir.run(&format!("seal -r alice.pub {bad} --exec touch ran")).exits(3);
    }
    assert!(!dir.exists("ran"));
}

#[test]
fn a_failure_stops_seal_while_its_input_is_idle() {
    let dir = team();
    for source in ["", "--exec cat"] {
        // The limit lets the first two chunks pass, after which several threads are at work.
        let script = format!("ulimit -f 400; exec pqtool seal -r alice.pub -o out {source}");
        let mut command = dir.program_with_pqtool("sh");
        let mut child =
            command.args(["-c", &script]).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(&noise(4 * CHUNK + 1)).unwrap();
        wait_until("seal to stop", || child.try_wait().unwrap().is_some());
        drop(input);
        Outcome::of_child(child).exits(3).says("too large");
    }
}

#[test]
fn the_progress_bar_breaks_no_line_of_the_program() {
    let dir = team();
    let mut command = dir.command("seal -r alice.pub -o out --exec sh -c");
    command.arg("echo data; read _; echo whole line >&2; printf 'half' >&2; sleep 0.5; echo ' and half' >&2");
    let mut terminal = Terminal::start(command);
    terminal.expect("sealing").press("\n");
    let screen = terminal.finish().ok().says("whole line\r\n").says("half and half\r\n").stderr;
    let before = screen.split("whole line").next().unwrap();
    assert!(before.ends_with("\x1b[2K") || before.ends_with('\r'), "the bar was not cleared: {screen:?}");
}

#[test]
fn keys_under_one_passphrase_ask_once_and_an_active_one_first() {
    let dir = Sandbox::new();
    dir.write("pw", "right");
    for name in ["a-old", "b", "c"] {
        dir.run(&format!("keygen --scheme smaug-128 --name {name} --passphrase-file pw")).ok();
    }
    dir.pipe("seal -r @c -o sealed", "hello").ok();
    dir.run("key retire a-old").ok();
    let mut terminal = Terminal::start(dir.command("open sealed"));
    terminal.answer_secretly("Passphrase for @b", "slip\n").answer_secretly("Passphrase for @b", "right\n");
    assert_eq!(terminal.finish().ok().says("hello").stderr.matches("Passphrase for").count(), 2);
}

#[test]
fn native_only_the_key_that_last_worked_is_tried_first() {
    let dir = team();
    dir.shell("pqtool key add other carol.key && pqtool keygen --name the-last").ok();
    dir.run("seal -r @the-last -o file-0 hello.txt").ok();
    for index in 1..200 {
        dir.write(&format!("../keyring/{index}.pqkey"), dir.read("../keyring/other.pqkey"));
        dir.write(&format!("file-{index}"), dir.read("file-0"));
    }
    let cost = |files: &str| {
        let mut command = dir.program_with_pqtool("sh");
        let usage =
            usage_of(command.args(["-c", &format!("pqtool open -q --check {files}")]).spawn().unwrap());
        assert_eq!(usage.code, 0);
        usage.cpu
    };
    // Searching the keyring for each file would cost about a hundred times as much.
    let (one, all) = (cost("file-0"), cost("file-*"));
    assert!(all < 20 * one, "{one:?} for one file, {all:?} for all");
}

#[test]
fn the_stanza_of_another_key_of_the_same_scheme_is_passed_over() {
    let dir = Sandbox::new();
    for scheme in schemes_of(Kind::Kem) {
        for name in ["first", "second", "stranger"] {
            dir.run(&format!("keygen --force --scheme {scheme} -o {name}.key")).ok();
        }
        dir.pipe("seal -r first.pub -r second.pub -o sealed", "hello").ok();
        assert_eq!(dir.run("open -k second.key sealed").ok().text(), "hello");
        dir.run("open -k stranger.key sealed").fails(1, "no matching key");
    }
}

#[test]
fn open_takes_no_second_file_for_its_output() {
    let dir = team();
    dir.run("open -k alice.key hello.age out.txt").fails(2, "-o");
    dir.run("open -k alice.key --check -o out.txt hello.age").ok().says("not even to out.txt");
    assert!(!dir.exists("out.txt"));
}
