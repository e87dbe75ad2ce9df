//! Stamped signatures and signed streams in `sign` and `verify`.

use std::ffi::OsStr;
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::process::Stdio;

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::{Outcome, Sandbox, wait_until};

const SEGMENT: usize = 4 << 20;
/// Of haetae-2.
const SIGNATURE: usize = 1474;
const TIME: &str = "2027-01-15T08:00:00Z";

fn data(length: usize) -> Vec<u8> {
    (0..length).map(|index| (index % 251) as u8).collect()
}

fn at_time(dir: &Sandbox, epoch: &str, line: &str, more: &[&str]) -> Outcome {
    let mut command = dir.command(line);
    command.env("SOURCE_DATE_EPOCH", epoch).args(more);
    Outcome::of(command, [])
}

fn two_signers() -> Sandbox {
    let dir = Sandbox::with_keys(&[("a", "haetae-2"), ("b", "haetae-2")]);
    dir.write("data", "hello");
    dir
}

#[test]
fn the_command_gives_the_known_answers() {
    let dir = Sandbox::new();
    dir.write("seed", Vec::from_iter(0..32));
    dir.write("data.bin", data(5));
    let sign = |form: &str| {
        let line = format!("sign -k seed --scheme ml-dsa-44 --deterministic {form}");
        hex::encode(&Sha256::digest(at_time(&dir, "1800000000", &line, &[]).ok().silently().stdout)[..16])
    };
    assert_eq!(sign("--attach"), "1ecd72cfb6f2779303235926f1680aad");
    assert_eq!(sign("--attach data.bin"), "35d2a7609b2b5bf96f8d4834a2b1ccf7");
    assert_eq!(sign("--stamp --raw ../work/data.bin"), "7c31f679ff30f1f8e69d6ddd37160670");
}

#[test]
fn verify_shows_the_stamp_in_every_form_and_only_once_it_has_held() {
    let dir = two_signers();
    at_time(&dir, "1800000000", "sign -k a.key -o data.sig data --comment", &["판 \"1\" \u{202e}x"])
        .ok()
        .silently();
    assert!(dir.text("data.sig").contains("-----BEGIN PQTOOL STAMPED SIGNATURE-----"));
    dir.write("crlf", dir.text("data.sig").replace('\n', "\r\n"));
    dir.shell("grep -v '^[-#]' data.sig > base64 && base64 -d base64 > bare").ok();
    let a = dir.fingerprint("a.pub");
    for signature in ["data.sig", "crlf", "bare", "base64"] {
        let shown = format!(
            r#"from a.pub: haetae-2 {a}, signed {TIME}, name "data", comment "판 \"1\" \u{{202e}}x""#
        );
        assert!(
            dir.run(&format!("verify -p b.pub -p a.pub -s {signature} data"))
                .ok()
                .says(&shown)
                .stdout
                .is_empty()
        );
    }
    let expected = json!([{"file": "data", "ok": true, "error": null, "signer": a, "time": TIME, "name": "data",
        "comment": "판 \"1\" \u{202e}x"}]);
    assert_eq!(dir.run("verify -q --json -p a.pub data").ok().silently().json(), expected);

    dir.run("verify -p b.pub data").fails(1, "another key signed it").says(&a);
    dir.run("verify -p a.pub --context other data").fails(1, "or the context differ");
    dir.write("data", "hullo");
    let refused = dir.run("verify --json -p a.pub data").exits(1).says("the data in data");
    assert!(!refused.stderr.contains(TIME) && !refused.text().contains(TIME));
}

#[test]
fn a_changed_stamp_is_a_bad_signature() {
    let dir = two_signers();
    let good = at_time(&dir, "1800000000", "sign -k a.key --stamp --raw data", &[]).ok().stdout;
    let replaced = |old: &str, new: &str| {
        let at = good.windows(old.len()).position(|window| window == old.as_bytes()).unwrap();
        [&good[..at], new.as_bytes(), &good[at + old.len()..]].concat()
    };
    for (bad, cause) in [
        (replaced("2027-", "2028-"), "the stamp or the context differ"),
        (replaced("name: data\n", ""), "the stamp or the context differ"),
        (replaced("name: ", "nome: "), "unknown or out of order"),
        (replaced("/v1", "/v2"), "other than v1"),
        (good[..100].to_vec(), "cut short inside its stamp"),
        (good[..good.len() - 1].to_vec(), "cut short after its stamp"),
        ([&good[..], b"\n"].concat(), "more than a signature"),
    ] {
        dir.write("data.sig", bad);
        dir.run("verify -p a.pub data").fails(1, cause);
    }
}

#[test]
fn a_fingerprint_stands_for_the_key_of_a_stamp_only() {
    let dir = two_signers();
    let [a, b] = ["a.pub", "b.pub"].map(|key| dir.fingerprint(key));
    dir.run("sign -k a.key --stamp -o data.sig data").ok();
    dir.run(&format!("verify -p {b} -p {a} data")).ok().says(&a);
    dir.run(&format!("verify -p {b} data")).fails(1, "another key signed it");
    dir.run(&format!("verify -p {} data", &a[..30])).fails(2, "43 characters");
    for form in ["", "--raw"] {
        dir.run(&format!("sign -k a.key {form} -o data.sig data")).ok();
        dir.run(&format!("verify -p {a} data")).fails(2, "plain signature");
    }
}

#[test]
fn another_name_is_a_warning_and_under_strict_a_failure() {
    let dir = two_signers();
    dir.write("copy", "hello");
    dir.run("sign -k a.key --stamp -o data.sig data").ok();
    dir.pipe("sign -k a.key --stamp -o nameless.sig", "hello").ok();
    dir.run("verify -q --strict -p a.pub ../work/data").ok().silently();
    dir.run("verify -q -p a.pub -s data.sig copy")
        .ok()
        .says("warning: copy was signed under another name: data");
    dir.run("verify --strict -p a.pub -s data.sig copy").fails(1, "another name");
    dir.run("verify -q -p a.pub -s nameless.sig copy").ok().silently();
    let refused =
        dir.run("verify --strict --json -p a.pub -s nameless.sig copy").exits(1).says("without a name");
    assert_eq!(refused.json()[0]["error"], "wrong-name");
    dir.pipe("verify -q --strict -p a.pub -s data.sig", "hello").ok().silently();
    dir.shell("cat data | pqtool verify -q --strict -p a.pub -s data.sig /dev/fd/3 3<&0").ok().silently();
    dir.run("sign -k a.key --attach -o renamed data").ok();
    dir.run("verify -q --strict --attached -p a.pub renamed").ok().silently();

    for name in [&b"two\nlines"[..], b"\xff"].map(OsStr::from_bytes) {
        std::fs::write(dir.path("").join(name), "hello").unwrap();
        let mut sign = dir.command("sign -k a.key --stamp -o odd.sig");
        sign.arg(name);
        Outcome::of(sign, []).ok().says("leaves out the name");
        assert!(dir.run("verify --json -p a.pub -s odd.sig data").ok().json()[0]["name"].is_null());
    }
}

#[test]
fn retired_expired_and_revoked_keys_are_found_however_they_are_given() {
    let dir = two_signers();
    for (form, name) in [("", "plain"), ("--stamp", "stamped"), ("--attach", "stream")] {
        dir.run(&format!("sign -k a.key {form} -o {name} data")).ok();
    }
    let a = dir.fingerprint("a.pub");
    let ways = [
        "-p a.pub -s plain data".to_owned(),
        "-p @a -s stamped data".to_owned(),
        format!("-p {a} -s stamped data"),
        format!("-p {a} --attached -o out stream"),
    ];
    let all_fail = |strict: &str, word: &str| {
        for way in &ways {
            let verdict = &dir.run(&format!("verify --json {strict} {way}")).exits(1).says(word).json()[0];
            assert!(verdict["error"] == word && verdict["ok"] == false && !dir.exists("out"), "{way}");
        }
    };
    dir.run("key add a a.pub").ok();
    dir.run("key edit a --expires 2001-01-01").ok();
    all_fail("--strict", "expired");
    dir.run("key retire a").ok();
    all_fail("--strict", "retired");
    dir.run("verify -p @a -s stamped data").ok().says("warning: @a was retired");
    dir.run("key revoke a.pub").ok();
    all_fail("", "revoked");
    dir.run("verify -p a.pub --attached stream").fails(1, "revoked");
    dir.run("sign -k a.key --stamp data").fails(3, "revoked");

    std::fs::write(dir.keyring().join("revoked"), "SHA256:cut\n").unwrap();
    dir.run("verify -p a.pub --attached stream").fails(3, "revoked");
}

#[test]
fn many_files_are_signed_with_one_unlocking_and_each_gets_a_verdict() {
    let dir = two_signers();
    dir.protect_cheaply("a.key", "locked.key", "sesame");
    ["one", "two", "three", "four"].iter().for_each(|name| dir.write(name, name));
    // Standard input gives the passphrase only once.
    let sign = "sign -k locked.key --key-passphrase-file - --stamp --each one missing two three";
    dir.pipe(sign, "sesame").fails(3, "cannot read missing");
    dir.run("verify -p a.pub one two three").ok().says("one: Good signature").says("three: Good signature");

    dir.write("two", "changed");
    dir.run("verify -p a.pub one two three").exits(1).says("two.sig").says("three: Good signature");
    let verdicts = dir.run("verify --json -p a.pub one two four missing three").exits(3).json();
    let words = Vec::from_iter(verdicts.as_array().unwrap().iter().map(|verdict| verdict["error"].clone()));
    assert_eq!(json!(words), json!([null, "bad-signature", "unsigned", "failed", null]));

    dir.run("verify -p a.pub b.pub one").fails(3, "a -p of its own");
    dir.run("verify -p a.pub one.sig").fails(3, "name the data, not its signature: one");
    dir.run("sign -k a.key --each four one one.sig").fails(3, "nothing was signed");
    assert!(!dir.exists("four.sig"));
    dir.run("sign -k a.key --each four").ok();
    assert!(dir.text("four.sig").contains("HAETAE-2 SIGNATURE"));
}

#[test]
fn wrong_arguments_are_refused_before_anything_is_written() {
    let dir = two_signers();
    let before = dir.files();
    for (line, cause) in [
        ("sign -k a.key data a.pub", "--each"),
        ("sign -k a.key --each", "standard input"),
        ("sign -k a.key --each data -", "standard input"),
        ("sign -k a.key --each -o sig data", "cannot be used with"),
        ("sign -k a.key --each --attach data", "cannot be used with"),
        ("sign -k a.key --comment= data", "1 to 1,024 bytes"),
        ("verify -p a.pub -s sig data data", "one file"),
        ("verify -p a.pub -o out data", "--attached"),
        ("verify -p a.pub --attached data data", "one signed stream"),
        ("verify -p a.pub --attached --json data", "both go to standard output"),
    ] {
        dir.run(line).fails(2, cause);
    }
    at_time(&dir, "0", "sign -k a.key data --comment", &["two\nlines"]).fails(2, "one line");
    for epoch in ["yesterday", "1.5", "999999999999999"] {
        at_time(&dir, epoch, "sign -k a.key --stamp -o sig data", &[]).fails(3, "SOURCE_DATE_EPOCH");
    }
    assert_eq!(dir.files(), before);
}

#[test]
fn a_damaged_stream_gives_only_signed_segments_and_no_file() {
    let (dir, data) = (two_signers(), data(SEGMENT + 10));
    let good = dir.pipe("sign -k a.key --attach", data.clone()).ok().stdout;
    assert!(dir.pipe("verify -p a.pub --attached", good.clone()).ok().stdout == data);
    dir.pipe("verify -p b.pub --attached", good.clone()).fails(1, "another key signed it");
    dir.pipe("verify -p a.pub --attached --context x", good.clone()).fails(1, "context");

    let first = good.len() - 10 - SIGNATURE;
    dir.write("out", "old");
    for (bad, cause) in [(good[..first].to_vec(), "cut short"), ([&good[..], b"x"].concat(), "extended")] {
        assert!(
            dir.pipe("verify -p a.pub --attached", bad.clone()).exits(1).says(cause).stdout
                == data[..SEGMENT]
        );
        dir.pipe("verify -p a.pub --attached -o out", bad).exits(1);
        assert_eq!(dir.text("out"), "old");
    }
    dir.run("verify -p a.pub --attached data").fails(1, "it is not signed");
    dir.write("stream", good);
    dir.run("verify -p a.pub stream").fails(3, "read it with --attached");
    dir.shell("pqtool keygen -o kem.key && pqtool seal -r kem.pub -o sealed stream").ok();
    dir.run("verify -p a.pub sealed").fails(3, "open --from");
    dir.run("verify -p a.pub --attached -o stream stream").fails(3, "same file");
    assert_eq!(dir.run("verify -p a.pub --attached --json -o out stream").ok().json()[0]["ok"], true);
    assert!(dir.read("out") == data && dir.mode("out") == 0o600);
}

#[test]
fn a_segment_is_passed_on_while_the_stream_is_still_open() {
    let dir = two_signers();
    let stream = dir.pipe("sign -k a.key --attach", data(SEGMENT)).ok().stdout;
    let (first, last) = stream.split_at(stream.len() - SIGNATURE);
    let mut command = dir.command("verify -q -p a.pub --attached");
    command.stdin(Stdio::piped()).stdout(std::fs::File::create(dir.path("out")).unwrap());
    let mut child = command.spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(first).unwrap();
    wait_until("the first segment", || dir.path("out").metadata().unwrap().len() == SEGMENT as u64);
    child.stdin.take().unwrap().write_all(last).unwrap();
    Outcome::of_child(child).ok();
}

#[test]
fn a_folder_stands_for_its_keys() {
    let dir = two_signers();
    dir.shell("mkdir team empty && cp a.pub b.pub team").ok();
    for form in ["", "--stamp"] {
        dir.run(&format!("sign -k b.key {form} -o data.sig data")).ok();
        dir.run("verify -p team data").ok().says("from team/b.pub");
    }
    dir.run("verify -p empty data").fails(3, "no *.pub file");
    dir.write("team/c.pub", "not a key");
    dir.run("verify -p team data").fails(3, "c.pub");
}

#[test]
fn a_key_comes_from_a_variable() {
    let dir = two_signers();
    dir.shell(
        r#"KEY=$(cat a.key) pqtool sign --key-env KEY --stamp --each data && pqtool verify -p a.pub data"#,
    )
    .ok();
    dir.run("sign --key-env UNSET_KEY data").fails(3, "not set");
}
