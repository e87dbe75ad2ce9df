//! Sealed files that say who wrote them.

use pqtool::formats::age::{Encoding, Sealer};
use pqtool::formats::read_public_keys;
use serde_json::json;

use crate::support::{Outcome, Sandbox, noise};

const SEGMENT: usize = 4 << 20;

/// `signed` is sealed to `vault` and signed by `pi`.
fn backups() -> Sandbox {
    let dir = Sandbox::with_keys(&[("vault", "smaug-128"), ("pi", "haetae-2"), ("thief", "ml-dsa-44")]);
    dir.write("data.txt", "hello");
    dir.shell("SOURCE_DATE_EPOCH=1800000000 pqtool seal -r vault.pub --sign pi.key --comment 'night 1' -o signed data.txt").ok();
    dir
}

/// Seals `payload` as anyone with the public key can, with the mark of a signature or without.
fn forge(dir: &Sandbox, payload: &[u8], marked: bool) {
    let sealer = Sealer::new(read_public_keys(&dir.read("vault.pub")).unwrap()).unwrap();
    let (sealer, mut sealed) = (if marked { sealer.marked_as_signed().unwrap() } else { sealer }, Vec::new());
    sealer.seal(payload, &mut sealed, Encoding::Binary).unwrap();
    dir.write("forged", sealed);
}

#[test]
fn from_names_the_signer_however_the_key_is_given() {
    let dir = backups();
    dir.shell("mkdir devices && cp pi.pub thief.pub devices && pqtool key add pi pi.pub").ok();
    for from in ["pi.pub", "devices", "@pi", &dir.fingerprint("pi.pub"), "thief.pub --from pi.pub"] {
        let opened = dir.run(&format!("open -k vault.key --from {from} signed")).ok().says("Good signature");
        assert_eq!(opened.says("2027-01-15T08:00:00Z").says("data.txt").says("night 1").text(), "hello");
    }
    dir.run("open -k vault.key --from thief.pub signed").fails(1, "another key signed it");
    dir.run("open -k vault.key --from vault.pub signed").fails(3, "a signature key");
    assert_eq!(dir.run("open -q -k vault.key signed").ok().says("nothing vouches").text(), "hello");
    assert_eq!(dir.inspect("signed")["signed"], true);
    assert_eq!(dir.inspect("signed")["recipients"].as_array().unwrap().len(), 1);
}

#[test]
fn the_payload_is_the_signed_stream_and_the_mark_never_decides() {
    let dir = backups();
    let key = pqtool::formats::read_private_key(&dir.read("vault.key")).unwrap();
    let mut stream = Vec::new();
    pqtool::formats::age::open([&key], &dir.read("signed")[..], &mut stream).unwrap();
    assert_eq!(dir.pipe("verify --attached -p pi.pub", stream.clone()).ok().text(), "hello");
    assert!(dir.read("signed").windows(19).any(|line| line == b"\n-> pqtool-signed\n\n"));

    forge(&dir, &stream, false);
    assert_eq!(dir.run("open -k vault.key --from pi.pub forged").ok().text(), "hello");
    assert!(dir.run("open -k vault.key forged").ok().silently().stdout == stream);

    let by_thief = dir.run("sign -k thief.key --attach data.txt").ok().stdout;
    dir.write("out", "old");
    for payload in
        [&b"hello"[..], b"", &by_thief, &stream[..stream.len() - 1], &[&stream[..], b"\n"].concat()]
    {
        for marked in [false, true] {
            forge(&dir, payload, marked);
            assert!(dir.run("open -k vault.key --from pi.pub forged").exits(1).stdout.is_empty());
            dir.run("open -k vault.key --from pi.pub -o out forged").exits(1);
        }
    }
    assert_eq!(dir.text("out"), "old");
    forge(&dir, b"hello", true);
    dir.run("open -k vault.key forged").fails(1, "not signed");
}

#[test]
fn a_long_stream_gives_out_only_signed_segments() {
    let (dir, data) = (backups(), noise(SEGMENT + 5));
    let mut sealed = dir.pipe("seal -r vault.pub --sign pi.key", data.clone()).ok().stdout;
    assert!(dir.pipe("open -k vault.key --from pi.pub", sealed.clone()).ok().stdout == data);
    sealed.truncate(SEGMENT / 2);
    dir.pipe("open -k vault.key --from pi.pub", sealed).fails(1, "cut short");

    let mut stream = dir.pipe("sign -k pi.key --attach", data.clone()).ok().stdout;
    *stream.last_mut().unwrap() ^= 1;
    forge(&dir, &stream, true);
    assert!(dir.run("open -k vault.key --from pi.pub forged").exits(1).stdout == data[..SEGMENT]);
}

#[test]
fn the_signature_survives_reseal() {
    let dir = backups();
    dir.run("keygen -o new.key").ok();
    dir.run("reseal -k vault.key -r new.pub --roster signed").ok().says("1 recipient -> 1");
    dir.run("reseal -k new.key --add vault.pub signed").ok();
    assert_eq!(dir.run("open -k new.key --from pi.pub signed").ok().text(), "hello");
    assert_eq!(dir.run("open -k vault.key signed").ok().text(), "hello");
}

#[test]
fn a_context_must_match_and_options_need_their_signer() {
    let dir = backups();
    dir.run("seal -r vault.pub --sign pi.key --context nightly -o bound data.txt").ok();
    dir.run("open -k vault.key --from pi.pub --context nightly bound").ok();
    for wrong in ["--from pi.pub", "--from pi.pub --context weekly", ""] {
        dir.run(&format!("open -k vault.key {wrong} bound")).fails(1, "context");
    }
    dir.run("seal -r vault.pub --key-passphrase-env HOME -o plain data.txt").ok().says("not signed");
    dir.run("open -k vault.key --context nightly plain").ok().says("--context proves nothing");
    for line in [
        "seal -r vault.pub --comment x data.txt",
        "seal -r vault.pub --context x data.txt",
        "seal -r vault.pub --sign pi.key --sign-env KEY data.txt",
        "seal -r vault.pub --sign pi.key --comment \x07 data.txt",
        "seal --passphrase-file data.txt --sign pi.key data.txt",
        "seal --passphrase-env HOME --roster data.txt",
        "open -k vault.key --strict signed",
        "open -k vault.key --json signed",
        "open -k vault.key --json -o /dev/stdout signed",
        "open --key-env KEY --passphrase-env HOME signed",
    ] {
        assert!(dir.run(line).exits(2).stdout.is_empty());
    }
    dir.run("seal -r vault.pub --sign pi.key -o pi.key data.txt").exits(3);
}

#[test]
fn the_program_of_exec_inherits_no_key_and_its_failure_signs_nothing() {
    let dir = backups();
    dir.protect_cheaply("thief.key", "locked", "sesame");
    let seal = |options: &str| {
        let mut command = dir.command(&format!("seal -r vault.pub {options} --exec env"));
        command.env("KEY", dir.text("thief.key")).env("PASS", "sesame");
        let sealed = Outcome::of(command, []).ok().stdout;
        dir.pipe("open -k vault.key --from thief.pub", sealed).ok().text().to_owned()
    };
    let seen = seal("--sign-env KEY");
    assert!(seen.contains("PASS=sesame") && !seen.contains("PRIVATE KEY"));
    assert!(!seal("--sign locked --key-passphrase-env PASS").contains("sesame"));

    let cut =
        dir.shell("pqtool seal -r vault.pub --sign pi.key --exec sh -c 'head -c 200000 /dev/zero; false'");
    dir.pipe("open -k vault.key --from pi.pub", cut.exits(3).stdout).fails(1, "cut short");
}

#[test]
fn check_gives_a_verdict_for_each_file() {
    let dir = backups();
    dir.run("keygen -o other.key").ok();
    for line in
        ["-r vault.pub -o plain", "-r other.pub -o foreign", "-r vault.pub --sign thief.key -o stolen"]
    {
        dir.run(&format!("seal {line} data.txt")).ok();
    }
    dir.write("cut", dir.read("signed").split_last().unwrap().1);
    let found = dir
        .run("open -k vault.key --from pi.pub --check --json signed plain foreign stolen cut")
        .exits(1)
        .json();
    let good = json!({"file": "signed", "ok": true, "error": null, "signer": dir.fingerprint("pi.pub"),
        "time": "2027-01-15T08:00:00Z", "name": "data.txt", "comment": "night 1"});
    assert_eq!(found[0], good);
    for (index, word) in (1..).zip(["unsigned", "no-key", "bad-signature", "damaged"]) {
        assert_eq!((&found[index]["ok"], &found[index]["error"]), (&json!(false), &json!(word)));
        assert!(found[index]["signer"].is_null());
    }
    dir.run("open -k vault.key --check gone foreign signed").exits(3).says("Checked signed");
    assert_eq!(dir.run("open -k vault.key --from pi.pub --json -o out signed").ok().json(), json!([good]));
    assert_eq!(dir.text("out"), "hello");
    assert!(!dir.run("open -k vault.key --check plain").ok().says("intact").stderr.contains("authentic"));
}

#[test]
fn a_revoked_key_still_opens_but_is_never_sealed_to_or_believed() {
    let dir = backups();
    dir.shell("pqtool key add pi pi.pub && pqtool key retire pi").ok();
    dir.run("open -k vault.key --from pi.pub signed").ok();
    dir.run("open -k vault.key --from pi.pub --strict signed").fails(1, "retired");

    let revoked = format!("{}\n{}\n", dir.fingerprint("pi.pub"), dir.fingerprint("vault.pub"));
    dir.write("../keyring/revoked", &revoked);
    dir.run("open -k vault.key --from pi.pub signed").fails(1, "revoked");
    assert_eq!(dir.run("open -k vault.key signed").ok().says("revoked").text(), "hello");
    dir.shell("mkdir all && cp vault.pub all && pqtool convert --to der -o vault.der vault.pub && pqtool keygen -o new.key").ok();
    for line in [
        "seal -r vault.der data.txt",
        "seal -r new.pub -r all data.txt",
        "seal -r new.pub --sign pi.key data.txt",
        "reseal -k vault.key -r vault.pub signed",
        "reseal -k vault.key -r new.pub --add vault.pub signed",
    ] {
        dir.run(line).fails(3, "revoked");
    }
    dir.run("reseal -k vault.key -r new.pub signed").ok();
    dir.write("../keyring/revoked", revoked + "oops\n");
    dir.run("seal -r new.pub data.txt").fails(3, "line 3");
    dir.run("open -k new.key signed").fails(3, "line 3");
}

#[test]
fn inspect_shows_a_stamp_only_as_a_claim() {
    let dir = backups();
    let sign = "SOURCE_DATE_EPOCH=1800000000 pqtool sign -k pi.key --comment 'a\u{202e}b' data.txt";
    dir.shell(&format!("{sign} -o pem && {sign} --raw -o bare && {sign} --attach -o stream")).ok();
    for (file, kind) in
        [("pem", "stamped signature"), ("bare", "stamped signature"), ("stream", "signed stream")]
    {
        let found = dir.inspect(file);
        assert_eq!((&found["kind"], &found["scheme"]), (&json!(kind), &json!("haetae-2")));
        assert_eq!(
            (&found["fingerprint"], &found["fingerprint_checked"]),
            (&json!(dir.fingerprint("pi.pub")), &json!(false))
        );
        assert_eq!(
            found["claims"],
            json!({"time": "2027-01-15T08:00:00Z", "name": "data.txt", "comment": "a\u{202e}b"})
        );
        let words = dir.pipe("inspect", dir.read(file)).ok();
        assert!(words.text().contains("08:00:00Z (as stated)") && !words.text().contains('\u{202e}'));
    }
    let bare = dir.read("bare");
    for length in [20, 500, bare.len() - 1] {
        dir.pipe("inspect", &bare[..length]).fails(1, "cut");
    }
    dir.run("open -k vault.key stream").fails(1, "verify --attached");
}
