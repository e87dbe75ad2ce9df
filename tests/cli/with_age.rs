//! Files and keys pass both ways with age 1.3.2.

use crate::support::{CHUNK, Outcome, Sandbox, Terminal, noise, path_from};

fn age(dir: &Sandbox, line: &str) -> Outcome {
    dir.tool(&path_from("PQTOOL_AGE"), line)
}

fn age_keygen(dir: &Sandbox, line: &str) -> Outcome {
    dir.tool(&path_from("PQTOOL_AGE").with_file_name("age-keygen"), line).ok()
}

/// age takes a passphrase only from a terminal.
fn age_with_passphrase(dir: &Sandbox, line: &str) {
    let mut command = dir.program(path_from("PQTOOL_AGE"));
    command.args(line.split_whitespace());
    let mut terminal = Terminal::start(command);
    terminal.expect("Enter passphrase").press("hunter2\n");
    if line.starts_with("-p") {
        terminal.expect("Confirm passphrase").press("hunter2\n");
    }
    terminal.finish().ok();
}

#[test]
#[ignore = "needs age at $PQTOOL_AGE"]
fn each_opens_what_the_other_seals_with_keys_made_by_either() {
    let dir = Sandbox::with_keys(&[("ours", "x-wing"), ("smaug", "smaug-128")]);
    let data = noise(2 * CHUNK + 1);
    dir.write("data", &data);
    dir.shell("pqtool convert --to age -o ours.id ours.key && pqtool convert --to age -o ours.txt ours.pub")
        .ok();
    age_keygen(&dir, "-pq -o theirs.id");
    age_keygen(&dir, "-y -o theirs.txt theirs.id");
    assert_eq!(age_keygen(&dir, "-y ours.id").stdout, dir.read("ours.txt"));
    assert_eq!(dir.fingerprint("theirs.id"), dir.fingerprint("theirs.txt"));

    for (key, armor) in [("ours", ""), ("ours", "-a"), ("theirs", ""), ("theirs", "-a")] {
        dir.run(&format!("seal -r smaug.pub -r {key}.txt {armor} -o sealed data")).ok();
        assert!(age(&dir, &format!("-d -i {key}.id sealed")).ok().stdout == data);
        assert!(dir.run("open -k smaug.key sealed").ok().stdout == data);
        let sealed = age(&dir, &format!("-R {key}.txt {armor} data")).ok().stdout;
        assert!(dir.pipe(&format!("open -k {key}.id"), sealed).ok().stdout == data);
    }
}

#[test]
#[ignore = "needs age at $PQTOOL_AGE"]
fn each_opens_what_the_other_seals_with_a_passphrase() {
    let dir = Sandbox::new();
    dir.write("pw", "hunter2\n");
    dir.write("data", "hello");
    for armor in ["", "-a"] {
        dir.run(&format!("seal --passphrase-file pw {armor} -o ours data")).ok();
        age_with_passphrase(&dir, &format!("-d -o opened{armor} ours"));
        assert_eq!(dir.text(&format!("opened{armor}")), "hello");
        age_with_passphrase(&dir, &format!("-p {armor} -o theirs data"));
        assert_eq!(dir.run("open --passphrase-file pw theirs").ok().text(), "hello");
    }
}

#[test]
#[ignore = "needs age at $PQTOOL_AGE"]
fn old_files_move_from_classic_keys_and_encrypted_identities_open() {
    let dir = Sandbox::new();
    dir.write("pw", "hunter2");
    dir.write("data", "hello");
    age_keygen(&dir, "-o classic.id");
    age_keygen(&dir, "-pq -o new.id");
    age_with_passphrase(&dir, "-p -a -o new.id.age new.id");
    let recipient = age_keygen(&dir, "-y classic.id").text().trim().to_owned();
    age(&dir, &format!("-r {recipient} -o sealed data")).ok();

    assert_eq!(dir.inspect("classic.id")["recipient"], recipient);
    assert_eq!(dir.inspect("sealed")["recipients"][0]["type"], "X25519");
    assert_eq!(dir.run("open -k classic.id sealed").ok().text(), "hello");
    dir.run(&format!("reseal -k classic.id -r {recipient} sealed")).fails(3, "not post-quantum");
    dir.run("pubkey classic.id").fails(3, "classic age private key");

    dir.run("key add new new.id.age --key-passphrase-file pw").ok();
    assert_eq!(dir.run("key list --json").ok().json()[0]["protected"], true);
    dir.run("reseal -k classic.id -r @new sealed").ok();
    assert_eq!(age(&dir, "-d -i new.id sealed").ok().text(), "hello");
    assert_eq!(dir.run("open -k new.id.age --key-passphrase-file pw sealed").ok().text(), "hello");
}
