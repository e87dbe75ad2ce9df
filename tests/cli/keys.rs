//! `keygen`, `pubkey`, `convert` and `schemes`.

use base64ct::{Base64Unpadded, Encoding};
use pqtool::{Backend, PrivateKey, Random, schemes};
use sha2::{Digest, Sha256};

use crate::support::{Sandbox, noise, shake256};

struct Stream(std::vec::IntoIter<u8>);

impl Random for Stream {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), pqtool::Error> {
        bytes.fill_with(|| self.0.next().unwrap());
        Ok(())
    }
}

#[test]
fn every_scheme_derives_its_key_from_a_seed_and_converts_without_loss() {
    let dir = Sandbox::new();
    dir.write("seed", noise(40));
    for scheme in schemes::all() {
        let made =
            dir.run(&format!("keygen --insecure --force --scheme {scheme} --seed-file seed -o a.key")).ok();
        let draws = shake256(&[b"pqtool-seed-v1", scheme.name().as_bytes(), &[0], &noise(40)], 1024);
        let key = PrivateKey::generate(scheme, Backend::detect(), &mut Stream(draws.into_iter())).unwrap();
        let digest = Sha256::digest([scheme.name().as_bytes(), &[0], key.public_key().as_bytes()].concat());
        let fingerprint = format!("SHA256:{}", Base64Unpadded::encode_string(&digest));
        assert!(made.says(scheme.name()).says(&fingerprint).stdout.is_empty());

        for (file, raw, to) in
            [("a.key", key.as_secret_bytes(), "hex"), ("a.pub", key.public_key().as_bytes(), "raw")]
        {
            let pem = dir.text(file);
            assert!(
                pem.starts_with(&format!("# scheme: {scheme}\n# key: {fingerprint}\n-----BEGIN ")),
                "{pem}"
            );
            assert!(pem.lines().all(|line| line.len() <= 64) && !pem.contains('\r'));
            let bare = dir.run(&format!("convert --to {to} {file}")).ok().stdout;
            assert_eq!(
                bare,
                if to == "raw" { raw.to_vec() } else { format!("{}\n", hex::encode(raw)).into_bytes() }
            );
            assert_eq!(dir.pipe(&format!("convert --scheme {scheme}"), bare).ok().text(), pem);
        }
    }
}

#[test]
fn keygen_names_and_guards_both_files() {
    let dir = Sandbox::new();
    for name in ["alice.key", "bob", "carol.pem", ".key"] {
        dir.run(&format!("keygen -o {name}")).ok().says("x-wing SHA256:");
    }
    assert_eq!(
        dir.files(),
        [".key", ".pub", "alice.key", "alice.pub", "bob", "bob.pub", "carol.pem", "carol.pem.pub"]
    );
    assert_eq!((dir.mode("alice.key"), dir.mode("alice.pub")), (0o600, 0o644));
    assert_eq!(dir.run("pubkey alice.key").ok().silently().stdout, dir.read("alice.pub"));

    let old = dir.read("alice.key");
    dir.run("keygen -o alice.key").fails(3, "alice.key already exists").says("--force");
    assert_eq!(dir.read("alice.key"), old);
    std::fs::remove_file(dir.path("bob")).unwrap();
    dir.run("keygen -o bob").fails(3, "bob.pub already exists");
    assert!(!dir.exists("bob"));

    dir.set_mode("alice.key", 0o644);
    dir.run("keygen --force -o alice.key").ok();
    assert!(dir.read("alice.key") != old && dir.mode("alice.key") == 0o600);
    assert_eq!(dir.pipe("pubkey", dir.read("alice.key")).ok().stdout, dir.read("alice.pub"));
}

#[test]
fn keygen_writes_no_public_key_beside_a_stream() {
    let dir = Sandbox::new();
    for line in ["keygen", "keygen -o -", "keygen -o /dev/stdout"] {
        let key = dir.run(line).ok();
        assert!(key.text().contains("BEGIN PRIVATE KEY") && !key.text().contains("PUBLIC"));
    }
    dir.shell("mkfifo pipe && { cat pipe > copy & pqtool keygen -o pipe && wait; }").ok();
    assert_eq!(dir.files(), ["copy", "pipe"]);
    dir.shell("pqtool keygen > open.key").ok().says("others can read");
}

#[test]
fn seeds_are_checked() {
    let dir = Sandbox::new();
    dir.pipe("keygen --seed-file -", noise(31)).fails(3, "32 or more");
    dir.pipe("keygen --raw-seed-file -", hex::encode(noise(33))).fails(3, "exactly 32");
    dir.pipe("keygen --raw-seed-file -", noise(32)).fails(3, "not hex");
    dir.run("keygen --seed-file a --raw-seed-file b").fails(2, "cannot be used with");
    dir.pipe("keygen --raw-seed-file - -o a.key", hex::encode(noise(32)) + "\n").ok();
    assert_eq!(dir.raw("a.key"), noise(32));
    dir.run("keygen --force --seed-file a.key -o a.key").fails(3, "same file as the input");
}

#[test]
fn scheme_names_are_forgiving_and_doubtful_schemes_say_so() {
    let dir = Sandbox::new();
    for (given, name) in
        [("SMAUG_128", "smaug-128"), ("smaugt3", "smaug-192"), ("TiMER", "smaug-timer"), ("XWing", "x-wing")]
    {
        dir.run(&format!("keygen --scheme {given}")).ok().says(&format!("{name} SHA256:"));
    }
    for (given, nearest) in
        [("smog-128", "smaug-128"), ("haetae", "haetae-2"), ("kyber768", "ml-kem-768"), ("sabre", "saber")]
    {
        dir.run(&format!("keygen --scheme {given}")).fails(2, &format!("did you mean '{nearest}'"));
    }
    dir.run("keygen --scheme csidh-512").ok().says("experimental").says("quantum security is disputed");
    dir.run("keygen --scheme smaug-r1-128 -o old.key").fails(2, "broken").says("--insecure");
    assert!(dir.files().is_empty());
}

#[test]
fn convert_knows_which_forms_a_key_has() {
    let dir = Sandbox::with_keys(&[("x", "x-wing"), ("s", "saber"), ("r", "smaug-r1-128")]);
    for file in ["x.key", "x.pub", "s.key", "s.pub"] {
        assert_eq!(
            dir.pipe("convert", dir.run(&format!("convert --to der {file}")).ok().stdout).ok().stdout,
            dir.read(file)
        );
    }
    for (file, start) in [("x.key", "AGE-SECRET-KEY-PQ-1"), ("x.pub", "age1pq1")] {
        let line = dir.run(&format!("convert --to age {file}")).ok();
        assert!(line.text().starts_with(start));
        assert_eq!(dir.pipe("convert", line.stdout).ok().stdout, dir.read(file));
    }
    let identity = dir.run("convert --to age x.key").ok();
    assert_eq!(bech32::decode(identity.text().trim()).unwrap().1, dir.raw("x.key"));
    assert!(dir.text("r.key").contains("-----BEGIN SMAUG-R1-128 PRIVATE KEY-----"));

    dir.run("convert --to der r.pub").fails(3, "no DER form");
    dir.run("convert --to age r.pub").fails(3, "no age form");
    dir.run("convert --scheme firesaber s.pub").fails(3, "--scheme says firesaber");
    dir.pipe("convert", dir.raw("s.pub")).fails(3, "--scheme");
    dir.pipe("convert --scheme saber", &dir.raw("s.pub")[1..]).fails(3, "991 bytes is the wrong length");
    dir.run("convert --to der -o s.der s.key").ok();
    assert_eq!(dir.mode("s.der"), 0o600);
}

#[test]
fn schemes_lists_all_of_them_within_80_columns() {
    let dir = Sandbox::new();
    let (table, json) = (dir.run("schemes").ok(), dir.run("schemes --json").ok().json());
    assert!(table.text().lines().all(|line| line.len() <= 80), "{}", table.text());
    assert!(table.text().contains("quantum security is disputed"));
    assert_eq!(json.as_array().unwrap().len(), schemes::all().count());
    let words = Vec::from_iter(table.text().split_whitespace()).join(" ");
    for line in [
        "ntru-plus-864 KEM 3 1296 2624 1296 KpqC selection",
        "x-wing KEM 3 1216 32* 1120 hybrid, the default",
        "csidh-512 NIKE - 64 32* - experimental",
        "ntru-plus-1152: the authors claim no NIST category",
        "NIST finalist: not standardised.",
        "ml-dsa-65 2.16.840.1.101.3.4.3.18 FIPS 204",
    ] {
        assert!(words.contains(line), "{line}: {}", table.text());
    }
    let row = json.as_array().unwrap().iter().find(|row| row["name"] == "ntru-plus-1152").unwrap();
    assert_eq!(
        serde_json::json!([row["category"], row["version"], row["oid"], row["private_key_is_seed"]]),
        serde_json::json!([5, "final, July 2026", "1.3.6.1.4.1.22554.5.10.3", false])
    );
    for (scheme, row) in schemes::all().zip(json.as_array().unwrap()) {
        assert!(table.text().contains(&format!("\n{scheme} ")));
        assert_eq!(
            (&row["name"], &row["public_key_bytes"]),
            (&scheme.name().into(), &scheme.public_key_len().into())
        );
        assert_eq!(row["default"], scheme.name() == "x-wing");
    }
}
