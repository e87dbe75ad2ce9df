//! `selftest --kat`, on records made here and on the official files.

use std::fmt::Write;

use pqtool::{Backend, PrivateKey, Scheme, schemes};

use crate::support::{Sandbox, names_in, path_from};
use crate::vectors::{Drbg, vector_file};

/// The first three records of a KEM's official file.
fn three_records(scheme: &'static Scheme) -> String {
    let (mut text, mut master) = (format!("# {scheme}\n\n"), Drbg::master());
    for count in 0..3 {
        let seed = master.draw(48);
        let mut random = Drbg::new(&seed);
        let key = PrivateKey::generate(scheme, Backend::detect(), &mut random).unwrap();
        let (ciphertext, secret) = key.public_key().encapsulate(&mut random).unwrap();
        let values =
            [&seed, key.public_key().as_bytes(), key.as_secret_bytes(), &ciphertext, secret.as_bytes()];
        writeln!(text, "count = {count}").unwrap();
        for (field, value) in ["seed", "pk", "sk", "ct", "ss"].into_iter().zip(values) {
            writeln!(text, "{field} = {}", hex::encode_upper(value)).unwrap();
        }
        text.push('\n');
    }
    text
}

/// Changes the first digit of a field in record 1.
fn changed(text: &str, field: &str) -> String {
    let (start, label) = (text.find("count = 1\n").unwrap(), format!("\n{field} = "));
    let at = start + text[start..].find(&label).unwrap() + label.len();
    [&text[..at], if text[at..].starts_with('1') { "2" } else { "1" }, &text[at + 1..]].concat()
}

const REPLAY: &str = "selftest --kat - --scheme ntru+1152";

#[test]
fn the_first_record_and_field_that_differ_are_named_and_the_count_comes_last() {
    let (dir, text) = (Sandbox::new(), three_records(&schemes::NTRU_PLUS_1152));
    assert!(dir.pipe(REPLAY, &*text).ok().silently().text().ends_with(": 3 of 3 records match\n"));
    for (field, named) in [("seed", "pk"), ("pk", "pk"), ("sk", "sk"), ("ct", "ct"), ("ss", "ss")] {
        let outcome = dir.pipe(REPLAY, changed(&text, field)).exits(1).says("record 1 of standard input");
        assert!(outcome.says(&format!("'{named}'")).text().ends_with(": 2 of 3 records match\n"));
    }
    dir.pipe(REPLAY, text.replace("\nss", "00\nss")).exits(1).says("record 0").says("1729 bytes");
}

#[test]
fn another_schemes_file_is_recognised() {
    let (dir, text) = (Sandbox::new(), three_records(&schemes::SMAUG_TIMER));
    for (scheme, field) in [("smaug-128", "'ct'"), ("saber", "'pk'"), ("haetae-2", "'pk'")] {
        let outcome = dir.pipe(&format!("selftest --kat - --scheme {scheme}"), &*text).exits(1);
        assert!(outcome.says(field).says("of smaug-timer").text().contains("0 of 3"));
    }
}

#[test]
fn a_cut_or_foreign_file_is_no_pass_and_names_the_cause() {
    let (dir, text) = (Sandbox::with_keys(&[("a", "x-wing")]), three_records(&schemes::NTRU_PLUS_1152));
    let request = String::from_iter(text.lines().map(|line| match line.split_once(" = ") {
        Some((field @ ("pk" | "sk" | "ct" | "ss"), _)) => format!("{field} =\n"),
        _ => format!("{line}\n"),
    }));
    let cases: [(Vec<u8>, &str); 14] = [
        (vec![], "no records"),
        ("# NTRU+1152\n\n".into(), "no records"),
        (text[..text.len() / 2].into(), "cut short at line 13"),
        (text[..text.len() - 4].into(), "cut short at line 22"),
        (text[text.find("pk = ").unwrap()..].into(), "before any 'count'"),
        (request.into(), "(.req)"),
        (text.replacen("ct = ", "# ", 1).into(), "line 3 has no 'ct'"),
        (text.replacen("ct = ", "ct = x", 1).into(), "'ct' at line 7"),
        (text.replacen("ct = ", "sig = ", 1).into(), "beside"),
        (text.replacen("ct = ", "result = ", 1).into(), "line 7 has a field"),
        (text.replacen("count = 1", "count = one", 1).into(), "'count' at line 10"),
        (text.replacen("seed = ", "seed = 00", 1).into(), "49 bytes"),
        (vec![0x1f, 0x8b, 8, 0], "gzip"),
        (dir.read("a.key"), "line 3 is not"),
    ];
    for (file, cause) in cases {
        dir.pipe(REPLAY, file).fails(3, cause);
    }
    dir.run("selftest --kat absent.rsp --scheme saber").fails(3, "absent.rsp");
    dir.run("selftest --kat a.key").fails(2, "--scheme");
    dir.run("selftest --scheme saber").fails(2, "--kat");
    dir.run("selftest --kat a.key --scheme x-wing").fails(2, "no official known-answer file");
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn every_official_file_passes() {
    let dir = Sandbox::new();
    let families: [(&str, &[&str]); 5] = [
        ("haetae", &["haetae-2", "haetae-3", "haetae-5"]),
        ("ntru-plus", &["ntru-plus-768", "ntru-plus-864", "ntru-plus-1152"]),
        ("saber", &["lightsaber", "saber", "firesaber"]),
        ("smaug-round1", &["smaug-r1-128", "smaug-r1-256", "smaug-r1-192"]),
        ("smaug-t", &["smaug-128", "smaug-192", "smaug-256", "smaug-timer"]),
    ];
    for (folder, schemes) in families {
        let mut files = names_in(path_from("PQTOOL_VECTORS").join(folder));
        files.retain(|name| name.starts_with("PQC"));
        assert_eq!(files.len(), schemes.len());
        for (file, scheme) in files.iter().zip(schemes) {
            let text = String::from_utf8(vector_file(&format!("{folder}/{file}"))).unwrap();
            let line = format!("selftest --kat - --scheme {scheme}");
            assert!(dir.pipe(&line, &*text).ok().text().ends_with(": 100 of 100 records match\n"), "{file}");
            if *scheme == "haetae-2" {
                let start = &text[..text.find("count = 2").unwrap()];
                for (field, named) in [("mlen", "mlen"), ("msg", "sig"), ("siglen", "siglen"), ("sig", "sig")]
                {
                    dir.pipe(&line, changed(start, field))
                        .exits(1)
                        .says("record 1")
                        .says(&format!("'{named}'"));
                }
            }
        }
    }
}
