//! `inspect`.

use serde_json::json;

use crate::support::{CHUNK, Sandbox, noise};

#[test]
fn every_kind_of_file_is_described_and_no_secret_is_shown() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128"), ("s", "ml-dsa-44")]);
    dir.run("encaps -p a.pub -c ct").ok();
    dir.run("sign -k s.key -o sig").ok();
    let (a, s) = (dir.fingerprint("a.pub"), dir.fingerprint("s.pub"));
    let expected = json!([
        {"file": "a.pub", "kind": "public key", "scheme": "smaug-128", "standing": "KpqC selection",
         "fingerprint": a, "fingerprint_checked": true, "bytes": 672},
        {"file": "s.key", "kind": "private key", "scheme": "ml-dsa-44", "standing": "NIST standard",
         "fingerprint": s, "fingerprint_checked": true, "bytes": 32, "protected": false},
        {"file": "ct", "kind": "ciphertext", "scheme": "smaug-128", "standing": "KpqC selection",
         "fingerprint": a, "fingerprint_checked": false, "bytes": 672},
        {"file": "sig", "kind": "signature", "scheme": "ml-dsa-44", "standing": "NIST standard",
         "fingerprint": s, "fingerprint_checked": false, "bytes": 2420},
    ]);
    assert_eq!(dir.run("inspect --json a.pub s.key ct sig").ok().json(), expected);
    let words = format!(
        "standard input: private key\n  scheme       ml-dsa-44 (NIST standard)\n  fingerprint  {s}\n  raw size     32 bytes\n"
    );
    assert_eq!(dir.pipe("inspect", dir.read("s.key")).ok().text(), words);
}

#[test]
fn a_sealed_file_shows_its_recipients_and_size_from_a_file_or_a_pipe() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128"), ("x", "x-wing")]);
    let recipients = json!([{"type": "pqtool/smaug-128", "scheme": "smaug-128"}, {"type": "mlkem768x25519", "scheme": "x-wing"}]);
    for armor in ["", "-a"] {
        dir.pipe(&format!("seal -r a.pub -r x.pub {armor} -o sealed"), noise(CHUNK + 7)).ok();
        for found in
            [dir.inspect("sealed"), dir.pipe("inspect --json", dir.read("sealed")).ok().json()[0].take()]
        {
            assert_eq!((&found["kind"], &found["recipients"]), (&json!("sealed file"), &recipients));
            assert_eq!(
                (&found["plaintext_bytes"], &found["armored"]),
                (&json!(CHUNK + 7), &json!(armor == "-a"))
            );
            assert!(found["opens_with"].is_null());
        }
    }
    dir.run("key add mine x.key").ok();
    assert!(dir.run("inspect sealed").ok().text().contains("opens with   @mine"));
    dir.pipe("inspect", &dir.read("sealed")[..200]).fails(1, "cut");
}

#[test]
fn bare_bytes_get_only_candidates() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128")]);
    dir.write("bare", dir.raw("a.pub"));
    let found = dir.inspect("bare");
    assert!(found["scheme"].is_null() && found["fingerprint"].is_null());
    for kind in ["public key", "ciphertext"] {
        assert!(
            found["candidates"].as_array().unwrap().contains(&json!({"scheme": "smaug-128", "kind": kind}))
        );
    }
    assert_eq!(dir.fingerprint("bare --scheme smaug-128"), dir.fingerprint("a.pub"));
    dir.pipe("inspect", noise(33)).fails(3, "not a key");
}

#[test]
fn it_goes_on_after_a_failure_and_defuses_names() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    dir.write("\x1b[2Jodd", dir.read("a.pub"));
    let outcome = dir.run("inspect \x1b[2Jmissing \x1b[2Jodd").exits(3).says("missing");
    assert!(
        outcome.text().contains("odd: public key")
            && !outcome.text().contains('\x1b')
            && !outcome.stderr.contains('\x1b')
    );
}
