//! Rosters, folders of keys and members who come and go.

use serde_json::json;

use crate::support::{Sandbox, usage_of};

/// The keyring has Alice's key and Bob's public one, and `secret` is sealed to both with a roster.
pub fn team() -> Sandbox {
    let dir = Sandbox::with_keys(&[
        ("alice", "smaug-128"),
        ("bob", "x-wing"),
        ("carol", "ml-kem-512"),
        ("eve", "smaug-128"),
    ]);
    dir.shell("pqtool key add alice alice.key && pqtool key add bob bob.pub").ok();
    dir.pipe("seal -r @alice -r @bob --roster -o secret", "hello\n").ok();
    dir
}

/// Writes `secret` as anyone can: sealed to `recipients`, with a roster that lists `listed`.
pub fn plant(dir: &Sandbox, recipients: &[&str], listed: &[&str]) {
    use pqtool::formats::{age, read_public_keys};
    let key = |name: &&str| read_public_keys(&dir.read(&format!("{name}.pub"))).unwrap().remove(0);
    let sealer = age::Sealer::new(recipients.iter().map(key)).unwrap();
    let (sealer, mut sealed) =
        (sealer.with_roster(listed.iter().map(|name| key(name).fingerprint())).unwrap(), Vec::new());
    sealer.seal(&b"hello\n"[..], &mut sealed, age::Encoding::Binary).unwrap();
    dir.write("secret", sealed);
}

/// Whose keys open the file. Its roster must say the same.
#[track_caller]
pub fn readers(dir: &Sandbox, file: &str) -> Vec<&'static str> {
    let opens = |name: &&str| dir.run(&format!("open -k {name}.key {file}")).code == 0;
    let names = Vec::from_iter(["alice", "bob", "carol", "eve"].into_iter().filter(opens));
    let roster = dir.inspect(&format!("-k {}.key {file}", names[0]))["roster"].take();
    let mut listed = Vec::from_iter(
        roster.as_array().unwrap().iter().map(|member| member["fingerprint"].as_str().unwrap()),
    );
    let mut expected = Vec::from_iter(names.iter().map(|name| dir.fingerprint(&format!("{name}.pub"))));
    listed.sort();
    expected.sort();
    assert_eq!(listed, expected);
    names
}

#[test]
fn only_members_can_read_the_roster() {
    let dir = team();
    dir.pipe("seal -r @bob -r carol.pub -r @alice -r bob.pub --roster -a -o secret", "hello").ok();
    let member = |file: &str, name: Option<&str>| json!({"fingerprint": dir.fingerprint(file), "name": name});
    let roster = json!([
        member("alice.pub", Some("alice")),
        member("bob.pub", Some("bob")),
        member("carol.pub", None)
    ]);
    for keys in ["", "-k carol.key", "-k eve.key -k bob.key"] {
        let found = dir.inspect(&format!("{keys} secret"));
        assert_eq!((&found["roster"], found["recipients"].as_array().unwrap().len()), (&roster, 3));
    }
    assert!(dir.run("inspect secret").ok().text().contains(&format!("{} @bob", dir.fingerprint("bob.pub"))));
    assert!(dir.inspect("-k eve.key secret")["roster"].is_null());
    dir.run("inspect -k gone.key secret").fails(3, "gone.key");
    dir.run("key retire bob").ok();
    assert!(dir.run("inspect secret").ok().text().contains("@bob was retired"));
}

#[test]
fn members_join_and_leave() {
    let dir = team();
    dir.run("reseal --add carol.pub secret")
        .ok()
        .says("2 recipients -> 3")
        .says("@alice")
        .says("@bob")
        .says("carol.pub");
    assert_eq!(readers(&dir, "secret"), ["alice", "bob", "carol"]);
    // Carol is on the roster now, but her key is not at hand.
    dir.run("reseal --remove @bob secret").fails(3, &dir.fingerprint("carol.pub"));
    dir.run("key add carol carol.pub").ok();
    dir.run("reseal -q --remove @bob secret").ok().says("old copies").says("pqtool key retire bob");
    assert_eq!(readers(&dir, "secret"), ["alice", "carol"]);
    dir.run(&format!("reseal --add eve.pub --remove {} secret", dir.fingerprint("carol.pub"))).ok();
    assert_eq!(readers(&dir, "secret"), ["alice", "eve"]);
    dir.run("reseal -k eve.key --remove @alice secret").ok();
    assert_eq!(readers(&dir, "secret"), ["eve"]);

    let before = dir.read("secret");
    dir.run("reseal -k eve.key --remove eve.pub secret").fails(3, "no recipient");
    dir.run("reseal -k eve.key -r @bob --remove bob.pub secret").fails(3, "no recipient");
    dir.run("reseal -k eve.key --add @bob --remove bob.pub secret").fails(2, "both name");
    dir.run("reseal -k eve.key --remove SHA256:short secret").fails(2, "no fingerprint");
    dir.run("reseal -k eve.key --roster secret").exits(2);
    assert!(dir.read("secret") == before);
}

#[test]
fn r_replaces_the_roster_and_a_file_without_one_needs_it() {
    let dir = team();
    dir.run("reseal -r @alice -r carol.pub secret").ok();
    assert_eq!(readers(&dir, "secret"), ["alice", "carol"]);
    dir.pipe("seal -r @alice -o plain", "hello").ok();
    dir.run("reseal --add carol.pub --add @bob plain secret")
        .fails(2, "plain has no roster")
        .says("Resealed 1 of 2");
    dir.run("reseal -r @alice plain").ok();
    assert!(dir.inspect("plain")["roster"].is_null());
    dir.shell("mkdir team && cp alice.pub bob.pub team").ok();
    dir.run("reseal -r team --add carol.pub --remove @bob plain").ok();
    assert_eq!(readers(&dir, "plain"), ["alice", "carol"]);
}

#[test]
fn only_a_bare_add_leaves_a_file_alone() {
    let dir = team();
    let changes = |options: &str| {
        let before = dir.read("secret");
        dir.run(&format!("reseal {options} secret")).ok();
        dir.read("secret") != before
    };
    assert!(!changes("--add @bob") && !changes("--add bob.pub --add @alice"));
    assert!(changes("--add @bob --remove eve.pub") && changes("-r @alice --add @bob"));
    assert!(changes("--add @bob --add carol.pub"));
}

#[test]
fn a_planted_roster_brings_in_no_stranger_and_no_lapsed_key() {
    let dir = team();
    plant(&dir, &["alice"], &["alice", "eve"]);
    let before = dir.read("secret");
    let refused = |options: &str, cause: &str| {
        dir.run(&format!("reseal {options} secret")).fails(3, cause);
        assert!(dir.read("secret") == before);
    };
    refused("--add carol.pub --force", "not at hand");
    dir.shell("pqtool key add eve eve.pub && pqtool key add eve-too eve.pub && pqtool key retire eve-too")
        .ok();
    for options in
        ["--add carol.pub", "--add carol.pub -k alice.key -k eve.key", "--add carol.pub --add eve.pub"]
    {
        refused(options, "retired");
    }
    dir.write("../keyring/eve-too.pqkey", &dir.read("../keyring/eve-too.pqkey")[..50]);
    dir.run("key remove eve --force").ok();
    refused("--add carol.pub -k alice.key -k eve.key", "cannot be read");
    dir.shell("pqtool key remove eve-too --force && pqtool key add eve eve.pub").ok();
    let entry = dir.text("../keyring/eve.pqkey");
    dir.shell("pqtool key edit eve --expires 2001-01-01").ok();
    refused("--add carol.pub", "expired");
    dir.write("../keyring/eve.pqkey", entry);
    dir.write("../keyring/revoked", dir.fingerprint("eve.pub"));
    refused("--add carol.pub", "revoked");
    dir.run("key remove eve --force").ok();
    refused("--add carol.pub -k alice.key -k eve.key", "revoked");
    dir.run("reseal --remove eve.pub secret").ok();
    assert_eq!(readers(&dir, "secret"), ["alice"]);

    dir.run("keygen --scheme ml-dsa-44 -o signer.key").ok();
    dir.run("key add signer signer.pub").ok();
    plant(&dir, &["alice"], &["alice", "signer"]);
    dir.run("reseal --add carol.pub secret").fails(3, "a signature key");
}

#[test]
fn a_roster_that_hides_a_member_does_not_spare_the_removal() {
    let dir = team();
    plant(&dir, &["alice", "eve"], &["alice"]);
    assert_eq!(dir.inspect("secret")["warnings"], json!(["its roster lists 1 key, but it has 2 recipients"]));
    dir.run("reseal --remove eve.pub secret").ok().says("roster lists 1 key").says("was not among");
    assert_eq!(readers(&dir, "secret"), ["alice"]);
}

#[test]
fn each_file_follows_its_own_roster() {
    let dir = team();
    dir.pipe("seal -r @alice --roster -o mine", "hello").ok();
    dir.pipe("seal -r @alice -r eve.pub --roster -o odd", "hello").ok();
    dir.write("twin", dir.read("secret"));
    dir.run("reseal --add carol.pub secret odd mine twin").fails(3, "Resealed 3 of 4 files");
    assert_eq!(readers(&dir, "odd"), ["alice", "eve"]);
    assert_eq!(readers(&dir, "mine"), ["alice", "carol"]);
    assert_eq!(readers(&dir, "twin"), ["alice", "bob", "carol"]);
}

#[test]
fn a_protected_key_that_was_given_counts_as_at_hand() {
    let dir = team();
    dir.pipe("seal -r @alice -r eve.pub --roster -o secret", "hello").ok();
    dir.protect_cheaply("eve.key", "locked", "sesame");
    dir.write("pw", "sesame");
    dir.run("reseal -k alice.key -k locked --key-passphrase-file pw --add carol.pub secret").ok();
    assert_eq!(readers(&dir, "secret"), ["alice", "carol", "eve"]);
}

#[test]
fn the_last_member_must_be_vouched_for() {
    let dir = team();
    dir.run("convert --to der -o carol.der carol.pub").ok();
    dir.run("reseal --add carol.der --remove @alice --remove @bob secret").fails(2, "--force");
    dir.run("reseal --add carol.der secret").ok();
}

#[test]
fn a_passphrase_file_moves_to_keys() {
    let dir = team();
    dir.write("pw", "sesame\n");
    dir.pipe("seal --passphrase-file pw -a -o notes", "hello").ok();
    dir.run("reseal -r @alice notes").fails(1, "reseal --passphrase");
    dir.run("reseal --passphrase-env HOME -r @alice notes").fails(1, "wrong passphrase");
    dir.run("reseal --passphrase -r @alice notes").fails(2, "no terminal");
    dir.run("reseal --passphrase-file pw -k alice.key -r @alice notes").exits(2);
    dir.run("reseal --passphrase-file pw -r @alice --roster secret notes")
        .fails(1, "secret: it is sealed to keys");
    assert!(readers(&dir, "notes") == ["alice"] && dir.text("notes").starts_with("-----BEGIN AGE"));
}

#[test]
fn native_only_adding_a_member_to_many_files_reads_the_keyring_once() {
    let dir = team();
    for index in 0..500 {
        dir.write(&format!("../keyring/{index}.pqkey"), dir.read("../keyring/bob.pqkey"));
    }
    let cost = |files: usize| {
        (0..files).for_each(|index| dir.write(&format!("file-{index}"), dir.read("secret")));
        let mut command = dir.program_with_pqtool("sh");
        let usage =
            usage_of(command.args(["-c", "pqtool reseal -q --add carol.pub file-*"]).spawn().unwrap());
        assert_eq!(usage.code, 0);
        usage.cpu
    };
    // Reading it for each file would cost about fifty times as much.
    let (one, many) = (cost(1), cost(50));
    assert!(many < 20 * one, "{one:?} for one file, {many:?} for fifty");
}

#[test]
fn a_retired_key_that_stayed_in_the_folder_gets_a_warning() {
    let dir = team();
    dir.shell("mkdir team && cp alice.pub bob.pub team && pqtool key retire bob").ok();
    dir.run("reseal -q -r team secret").ok().says("team/bob.pub has the key of @bob, which was retired");
}
