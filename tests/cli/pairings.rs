//! What people really bring: pasted forms, and the wrong file.

use crate::support::{Outcome, Sandbox};

const CERTIFICATE: &str = "-----BEGIN CERTIFICATE-----\nMAcwADAAAwEA\n-----END CERTIFICATE-----\n";
const CERTIFICATE_DER: &[u8] = b"\x30\x0c\x30\x05\x06\x03\x2b\x65\x70\x30\x00\x03\x01\x00";
/// The SubjectPublicKeyInfo of RSA, around an empty key.
const RSA: &str = "-----BEGIN PUBLIC KEY-----\nMBIwDQYJKoZIhvcNAQEBBQADAQA=\n-----END PUBLIC KEY-----\n";
const SSH: &str =
    "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA me@host\n";
const UNKNOWN_DER: &[u8] = b"\x30\x0a\x30\x05\x06\x03\x2a\x03\x04\x03\x01\x00";
/// From the age specification.
const CLASSIC_RECIPIENT: &str = "age1zvkyg2lqzraa2lnjvqej32nkuu0ues2s82hzrye869xeexvn73equnujwj";

/// The reader's own tests go through every form; this shows that each command gets its files from it.
#[test]
fn every_command_reads_pasted_forms() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128"), ("s", "haetae-2")]);
    let secret = dir.run("encaps -p a.pub -c ct").ok().stdout;
    dir.run("sign -k s.key -o sig").ok();
    let fingerprint = dir.fingerprint("a.pub");
    let originals = ["a.key", "a.pub", "s.pub", "ct", "sig"].map(|name| (name, dir.text(name)));
    let forms: [fn(&str) -> Vec<u8>; 3] = [
        |text| {
            format!("\u{feff}{}", text.replace('\n', "\r\n"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
        |text| format!("Hello,\n\n> {}\nBye", text.replace('\n', "\n> ")).into(),
        |text| text.replace('\n', "\\n").into(),
    ];
    for form in forms {
        originals.iter().for_each(|(name, text)| dir.write(name, form(text)));
        assert_eq!(dir.run("decaps -k a.key -c ct").ok().stdout, secret);
        dir.run("verify -p s.pub -s sig").ok();
        assert_eq!(dir.fingerprint("a.pub"), fingerprint);
        assert_eq!(dir.pipe("open -k a.key", dir.pipe("seal -r a.pub", "hi").ok().stdout).ok().text(), "hi");
    }
}

#[test]
fn every_wrong_pairing_names_the_file_and_the_cause() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128"), ("s", "ml-dsa-44")]);
    dir.shell("pqtool encaps -p a.pub -c ct && pqtool sign -k s.key -o sig && pqtool seal -r a.pub -o sealed && mkdir folder").ok();
    dir.write("empty", "");
    dir.write("cut", &dir.read("a.key")[..400]);
    dir.write("cut.der", &dir.run("convert --to der a.key").ok().stdout[..400]);
    for (name, bytes) in [("rsa", RSA.as_bytes()), ("ssh", SSH.as_bytes()), ("crt", CERTIFICATE.as_bytes())] {
        dir.write(name, bytes);
    }
    dir.write("crt.der", CERTIFICATE_DER);
    dir.write("odd.der", UNKNOWN_DER);
    let never_a_key = [
        ("sig", "is a signature"),
        ("ct", "is a ciphertext"),
        ("sealed", "is a sealed file"),
        ("rsa", "an RSA key"),
        ("ssh", "an SSH key"),
        ("crt", "certificate"),
        ("crt.der", "certificate"),
        ("odd.der", "OID 1.2.3.4"),
        ("empty", "it is empty"),
        ("cut", "cut short"),
        ("cut.der", "cut short"),
        ("folder", "is a folder"),
        ("missing", "No such file"),
    ];
    let uses: [(&str, &[(&str, &str)]); 6] = [
        (
            "decaps -c ct -k",
            &[("a.pub", "a.pub is a public key; decaps needs the private key"), ("s.key", "needs a KEM key")],
        ),
        ("open sealed -k", &[("a.pub", "is a public key"), ("s.key", "needs a KEM key")]),
        ("sign -k", &[("s.pub", "is a public key"), ("a.key", "needs a signature key")]),
        ("seal -r", &[("a.key", "is a private key"), ("s.pub", "needs a KEM key")]),
        ("verify -s sig -p", &[("s.key", "is a private key"), ("a.pub", "needs a signature key")]),
        ("nike -k a.key -p", &[("a.key", "is a private key"), ("a.pub", "needs a key-exchange")]),
    ];
    let secret_line = dir.text("a.key").lines().nth(5).unwrap().to_owned();
    for (line, wrong_keys) in uses {
        for (file, cause) in never_a_key.iter().chain(wrong_keys) {
            let refusal = dir.run(&format!("{line} {file}")).fails(3, cause).says(file);
            assert!(!refusal.stderr.contains(&secret_line[..12]));
        }
    }
    dir.run("pubkey a.pub").fails(3, "is a public key");
    dir.run("encaps -p a.key -c out").fails(3, "is a private key");
    dir.run("key add x sig").fails(3, "is a signature");
    dir.run("decaps -k a.key -c a.pub").fails(3, "a.pub is a public key; decaps needs a ciphertext");
    dir.run("verify -p s.pub -s ct").fails(3, "ct is a ciphertext; verify needs a signature");
    dir.run("verify -p s.pub -s crt").fails(3, "certificate");
    for (file, cause) in
        [("a.pub", "is a public key, not a sealed file"), ("crt", "certificate"), ("empty", "empty")]
    {
        dir.run(&format!("open -k a.key {file}")).fails(1, cause);
    }
    dir.run(&format!("seal -r {CLASSIC_RECIPIENT}")).fails(3, "not post-quantum");
}

#[test]
fn a_private_key_among_the_arguments_is_refused_and_not_repeated() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    let identity = dir.run("convert --to age a.key").ok().text().trim().to_owned();
    let pem = dir.text("a.key");
    for (line, key) in
        [("seal -r", identity.as_str()), ("open -k", &pem), ("pubkey", &pem[pem.find("-----").unwrap()..])]
    {
        let mut command = dir.command(line);
        command.arg(key);
        let refusal = Outcome::of(command, []).fails(3, "is a private key");
        assert!(!refusal.stderr.contains("AGE-SECRET") && !refusal.stderr.contains("BEGIN"));
    }
}

#[test]
fn a_list_of_recipients_is_strict() {
    let dir = Sandbox::with_keys(&[("a", "x-wing"), ("b", "x-wing")]);
    let commented = String::from_iter(dir.text("a.pub").lines().map(|line| format!("# {line}\n")));
    dir.write("list", format!("{commented}{}", dir.text("b.pub")));
    dir.run("seal -r list -o sealed").ok();
    dir.run("open -k a.key sealed").fails(1, "no matching key");
    dir.write("list", commented);
    dir.run("seal -r list").fails(3, "commented out");
    dir.write("list", format!("and\n{}{}", dir.text("a.pub"), dir.text("b.pub")));
    dir.run("seal -r list").fails(3, "line 1 is stray text");
    dir.write("list", dir.text("a.pub") + &dir.text("b.key"));
    dir.run("seal -r list").fails(3, "private key");
}

#[test]
fn a_damaged_or_exposed_key_is_noticed() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128")]);
    let text = dir.text("a.pub");
    let line = text.lines().nth(6).unwrap();
    dir.write("typo.pub", text.replace(line, &line.chars().rev().collect::<String>()));
    dir.run("seal -r typo.pub").fails(3, "damaged").says(&dir.fingerprint("a.pub"));
    dir.set_mode("a.key", 0o640);
    dir.run("pubkey a.key").ok().says("warning: a.key holds a private key that others can read");
}
