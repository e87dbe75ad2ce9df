//! Key files, passphrases and arguments as people really bring them.

use std::fs;

use base64ct::{Base64, Encoding};

use crate::support::{Sandbox, Terminal};

fn team() -> Sandbox {
    let sandbox = Sandbox::with_keys(&[("alice", "smaug-128"), ("bob", "smaug-128"), ("carol", "x-wing")]);
    sandbox.write("hello.txt", "hello\n");
    sandbox.run("seal -r alice.pub -r carol.pub -o hello.age hello.txt").ok();
    sandbox
}

fn utf16(text: &str) -> Vec<u8> {
    text.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn base64(bytes: impl AsRef<[u8]>) -> String {
    Base64::encode_string(bytes.as_ref())
}

#[test]
fn a_list_that_would_lose_a_recipient_names_the_line() {
    let sandbox = team();
    let (alice, bob) = (sandbox.text("alice.pub"), sandbox.text("bob.pub"));
    let line = format!("line {}", alice.lines().count() + 1);
    for (first, second) in [
        (alice.clone().into_bytes(), utf16(&bob)),
        (alice.clone().into_bytes(), bob.replace('\n', " ").into_bytes()),
        (alice.clone().into_bytes(), b"@bob\n".to_vec()),
        (alice.clone().into_bytes(), sandbox.run("convert --to der bob.pub").ok().stdout),
        (alice.clone().into_bytes(), base64(&bob).into_bytes()),
        (utf16(&format!("\u{feff}{alice}")), bob.clone().into_bytes()),
    ] {
        sandbox.write("list", [first, second].concat());
        sandbox.run("seal -r list hello.txt").fails(3, &line);
    }
    sandbox.write("list", format!("Here is my key.\n{alice}Best wishes, @alice\n"));
    sandbox.run("seal -r list hello.txt").ok().silently();
    sandbox.write("list", format!("{alice}{}", &bob[..bob.find("-----").unwrap()]));
    sandbox.run("seal -r list hello.txt").ok().says("announces a key that is not there");
}

#[test]
fn the_overwrite_guard_knows_keys_in_every_form() {
    let sandbox = team();
    let key = sandbox.text("alice.key");
    let der = sandbox.run("convert --to der alice.key").ok().stdout;
    for form in [
        base64(&key).into_bytes(),
        base64(der).into_bytes(),
        b"AGE-PLUGIN-YUBIKEY-1QQQQQQQQ\n".to_vec(),
        [key.as_bytes(), &[0; 234]].concat(),
        [key.as_bytes(), &utf16(&sandbox.text("bob.key"))].concat(),
        sandbox.run("convert --to age alice.key").ok().stdout,
    ] {
        sandbox.write("precious", &form);
        sandbox.run("seal -r alice.pub -o precious hello.txt").fails(3, "holds a private key");
        assert_eq!(sandbox.read("precious"), form);
    }
}

#[test]
fn an_argument_that_may_be_a_key_is_never_echoed() {
    let sandbox = team();
    let hex = sandbox.run("convert --to hex carol.key").ok().text().trim().to_owned();
    for key in [base64(sandbox.text("carol.key")), base64(sandbox.raw("alice.key")), hex] {
        for line in [
            "open -k KEY hello.age",
            "open -k @KEY hello.age",
            "open --key=KEY hello.age",
            "open --key-env KEY hello.age",
            "open -k alice.key hello.age KEY",
            "open --KEY",
            "keygen --scheme KEY",
            "KEY",
        ] {
            let outcome = sandbox.run(&line.replace("KEY", &key));
            assert!(outcome.code >= 2 && !outcome.stderr.contains(&key[8..30]), "{line}: {}", outcome.stderr);
        }
    }
}

#[test]
fn convert_asks_before_it_shows_the_keyrings_private_key() {
    let sandbox = Sandbox::new();
    sandbox.run("keygen --name alice").ok();
    assert!(sandbox.run("convert --to age @alice").ok().text().starts_with("AGE-SECRET-KEY-PQ-1"));
    for (answer, code) in [("\n", 3), ("y\n", 0)] {
        let mut terminal = Terminal::start(sandbox.command("convert --to age @alice"));
        terminal.expect("Show the private key").press(answer);
        let screen = terminal.finish().exits(code).stderr;
        assert_eq!(screen.contains("AGE-SECRET-KEY"), code == 0);
        assert_eq!(screen.contains("key export --to age @alice"), code != 0);
    }
}

#[test]
fn a_passphrase_file_means_the_same_however_it_was_saved() {
    let sandbox = team();
    sandbox.protect_cheaply("alice.key", "locked", "corréct horse");
    let unlock = || sandbox.run("pubkey locked --key-passphrase-file pass");
    for saved in [utf16("\u{feff}corréct horse\n"), "\u{feff}corréct horse\r\n".into()] {
        sandbox.write("pass", saved);
        unlock().ok();
    }
    // OpenSSL takes the first line, and keeps its CR.
    sandbox.write("pass", "corréct horse\nnote: for the router\n");
    unlock().ok();
    sandbox.protect_cheaply("alice.key", "locked", "correct horse\r");
    sandbox.write("pass", "correct horse\r\n");
    unlock().ok();

    sandbox.write("pass", utf16("\u{feff}correct horse\n"));
    let sealed = sandbox.run("seal --passphrase-file pass hello.txt").ok().silently().stdout;
    sandbox.write("pass", "correct horse\n");
    assert_eq!(sandbox.pipe("open --passphrase-file pass", sealed).ok().text(), "hello\n");
}

#[test]
fn an_odd_passphrase_is_kept_and_its_oddity_is_named() {
    let sandbox = team();
    sandbox.protect_cheaply("alice.key", "locked", "other");
    for (saved, oddity) in [
        (&b"correct horse \n"[..], "space"),
        ("\u{1112}\u{1161}\u{11ab}\n".as_bytes(), "decomposed"),
        (b"\xc7\xd1\xb1\xdb\n", "CP949"),
        (b"correct horse\n\n", "ends with a blank line"),
    ] {
        sandbox.write("odd", saved);
        sandbox.run("pubkey locked --key-passphrase-file odd").fails(1, "that was given").says(oddity);
    }
    let sealed = sandbox.run("seal --passphrase-file odd hello.txt").ok().says("blank line").stdout;
    sandbox.write("clean", "correct horse\n");
    sandbox.pipe("open --passphrase-file clean", sealed.clone()).fails(1, "blank line");
    sandbox.pipe("open --passphrase-file odd", sealed).ok();
}

#[test]
fn keys_and_signatures_are_read_from_base64_and_from_a_variable() {
    let sandbox = team();
    sandbox.write("wrapped", base64(sandbox.text("alice.key")));
    assert_eq!(sandbox.run("open -k wrapped hello.age").ok().text(), "hello\n");
    let secret = sandbox.run("encaps -p alice.pub -c ct").ok().stdout;
    let decaps = "KEY=$(cat wrapped) pqtool decaps --key-env KEY -c ct";
    assert_eq!(sandbox.shell(decaps).ok().stdout, secret);
    sandbox.run("decaps --key-env UNSET_KEY -c ct").fails(3, "not set");

    sandbox.run("keygen --scheme haetae-2 -o signer.key").ok();
    for options in ["", "--raw"] {
        sandbox.write(
            "sig",
            base64(sandbox.run(&format!("sign -k signer.key {options} hello.txt")).ok().stdout),
        );
        sandbox.run("verify -p signer.pub -s sig hello.txt").ok();
    }
}

#[test]
fn another_tools_identity_is_skipped_and_its_recipient_is_named() {
    let sandbox = team();
    let carol = sandbox.run("convert --to age carol.key").ok();
    sandbox.write("identities", format!("AGE-PLUGIN-YUBIKEY-1QQQQQQQQ\n{}", carol.text()));
    assert_eq!(sandbox.run("open -k identities hello.age").ok().says("line 1").text(), "hello\n");
    for (prefix, what) in [("age1tag", "hardware token"), ("age1yubikey", "age-plugin-yubikey")] {
        let recipient =
            bech32::encode::<bech32::Bech32>(bech32::Hrp::parse(prefix).unwrap(), &[2; 33]).unwrap();
        sandbox.run(&format!("seal -r {recipient} hello.txt")).fails(3, what);
        sandbox.write("list", format!("{}{recipient}\n", sandbox.text("alice.pub")));
        sandbox.run("seal -r list hello.txt").fails(3, what);
    }
}

#[test]
fn convert_repairs_armor_that_open_refuses() {
    let sandbox = team();
    let armor = sandbox.run("seal -a -r alice.pub hello.txt").ok().text().to_owned();
    let prefixed = |prefix: &str| String::from_iter(armor.lines().map(|line| format!("{prefix}{line}\n")));
    for mangled in [
        format!("secret: |\n{}", prefixed("  ")).into(),
        prefixed("> ").into(),
        utf16(&format!("\u{feff}{armor}")),
    ] {
        sandbox.write("mangled", mangled);
        sandbox.run("open -k alice.key mangled").fails(1, "convert");
        assert_eq!(sandbox.run("convert mangled").ok().text(), armor);
    }
}

#[test]
fn a_wrong_file_is_refused_before_its_keys_are_imported() {
    let sandbox = team();
    sandbox.run("keygen --scheme haetae-2 -o signer.key").ok();
    // Importing any of these would fail, and so give another message.
    let key = "-----BEGIN CSIDH-512 PRIVATE KEY-----\nAAAA\n-----END CSIDH-512 PRIVATE KEY-----\n";
    sandbox.write("many", key.repeat(1000));
    for (line, cause) in [
        ("verify -p signer.pub -s many hello.txt", "1000 items"),
        ("decaps -k alice.key -c many", "1000 items"),
        ("open -k alice.key many", "private key"),
        ("sign -k many hello.txt", "takes only one"),
        ("open -k many hello.age", "does not take in a list"),
        ("seal -r many hello.txt", "does not take in a list"),
        ("verify -p many -s many hello.txt", "does not take in a list"),
    ] {
        assert_ne!(sandbox.run(line).says(cause).code, 0);
    }
}

#[test]
fn one_passphrase_is_asked_for_once_and_may_be_mistyped_twice() {
    let sandbox = team();
    sandbox.run("keygen --scheme smaug-128 -o dave.key").ok();
    for name in ["alice", "bob", "dave"] {
        sandbox.protect_cheaply(&format!("{name}.key"), name, "right");
    }
    let mut terminal = Terminal::start(sandbox.command("open -k bob -k dave -k alice hello.age"));
    for answer in ["slip\n", "slip again\n", "right\n"] {
        terminal.answer_secretly("Passphrase for bob", answer);
    }
    assert_eq!(terminal.finish().ok().says("hello").stderr.matches("Passphrase for").count(), 3);
    let mut terminal = Terminal::start(sandbox.command("pubkey bob"));
    for _ in 0..3 {
        terminal.answer_secretly("Passphrase for bob", "slip\n");
    }
    terminal.finish().exits(1);
}

#[test]
fn a_private_key_under_a_public_name_is_remarked_on_and_not_lost() {
    let sandbox = team();
    for line in ["keygen -o dave.pub", "convert --to der -o copy.pub alice.key"] {
        sandbox.run(line).ok().says("is named like a public key");
    }
    assert!(!sandbox.run("pubkey -o other.pub alice.key").ok().stderr.contains("named like"));
    let private = sandbox.read("dave.pub");
    sandbox.run("keygen --force -o dave.key").fails(3, "dave.pub: it holds a private key");
    assert_eq!(sandbox.read("dave.pub"), private);
    assert!(!sandbox.exists("dave.key"));
}

#[test]
fn hints_lead_to_what_was_meant() {
    let sandbox = team();
    sandbox.run("keygen --name erin").ok();
    sandbox.run("encrypt").fails(2, "'seal'");
    sandbox.run("decrypt").fails(2, "'open'");
    sandbox.run("seal -r erin hello.txt").fails(3, "@erin");
    sandbox.run("keygen --scheme falcon-512").fails(2, "lacks").says("ml-dsa-65");
    sandbox.run("keygen --scheme aimer-128f").fails(2, "on purpose");
    for hostile in ["--\u{1b}[2J", "--a\u{202e}b"] {
        assert!(!sandbox.run(&format!("seal {hostile}")).exits(2).stderr.contains(['\u{1b}', '\u{202e}']));
    }
    let overview = sandbox.run("").fails(2, "keygen").stderr;
    assert!(overview.lines().count() < 24 && overview.lines().all(|line| line.len() <= 80), "{overview}");
}

#[test]
fn a_folder_stands_for_its_public_keys_and_a_list_for_its_names() {
    let sandbox = team();
    fs::create_dir(sandbox.path("team")).unwrap();
    sandbox.run("seal -r team hello.txt").fails(3, "no *.pub");
    sandbox.shell("cp alice.pub team && cp carol.pub team/carol.pub.txt && echo > team/._alice.pub").ok();
    sandbox.run("encaps -p team -c ct").ok().says("carol.pub.txt is left out");
    sandbox.shell("cp bob.pub team && pqtool key add carol carol.pub").ok();
    sandbox.run("encaps -p team -c ct").fails(3, "takes only one");
    sandbox.write("names", "# on call\n@carol\n");
    sandbox.run("seal -r team -r names -o all.age hello.txt").ok();
    for name in ["alice", "bob", "carol"] {
        sandbox.run(&format!("open -k {name}.key all.age")).ok();
    }
    sandbox.run("seal -r team -o team/bob.pub hello.txt").exits(3);
    sandbox.write("names", "@carol\n@nobody\n");
    sandbox.run("seal -r names hello.txt").fails(3, "line 2 of names");
    sandbox.write("team/cut.pub", &sandbox.read("bob.pub")[..300]);
    sandbox.run("seal -r team hello.txt").fails(3, "cut.pub");
}

/// A DER field.
fn field(tag: u8, parts: &[&[u8]]) -> Vec<u8> {
    let value = parts.concat();
    let length = match value.len() {
        short @ ..128 => vec![short as u8],
        medium @ ..256 => vec![0x81, medium as u8],
        long => vec![0x82, (long >> 8) as u8, long as u8],
    };
    [&[tag], &length[..], &value].concat()
}

/// A certificate for the key in `public`. Nothing checks its signature.
fn certificate(sandbox: &Sandbox, public: &str) -> String {
    let algorithm = field(0x30, &[&field(6, &[b"\x60\x86\x48\x01\x65\x03\x04\x03\x11"])]);
    let (name, time) = (field(0x30, &[]), field(0x17, &[b"260101000000Z"]));
    let key = sandbox.run(&format!("convert --to der {public}")).ok().stdout;
    let signed =
        field(0x30, &[&field(2, &[&[1]]), &algorithm, &name, &field(0x30, &[&time, &time]), &name, &key]);
    let der = field(0x30, &[&signed, &algorithm, &field(3, &[&[0, 1]])]);
    format!("-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----\n", base64(der))
}

#[test]
fn a_certificate_counts_when_the_file_holds_no_key() {
    let sandbox = Sandbox::with_keys(&[("signer", "ml-dsa-44"), ("issuer", "ml-dsa-44")]);
    let chain = format!(
        "subject=CN=signer\n{}{}",
        certificate(&sandbox, "signer.pub"),
        certificate(&sandbox, "issuer.pub")
    );
    sandbox.write("chain.crt", &chain);
    sandbox.write("both.pem", format!("Bag Attributes\n{}{chain}", sandbox.text("signer.key")));
    sandbox.write("hello.txt", "hello\n");
    sandbox.run("sign -k both.pem -o hello.txt.sig hello.txt").ok();
    sandbox.run("verify -p chain.crt hello.txt").ok().says("issuer and dates are not checked");
    sandbox.write("mixed", sandbox.text("issuer.pub") + &certificate(&sandbox, "signer.pub"));
    sandbox.run("verify -p mixed hello.txt").exits(1).says("Skipping line");
    sandbox.write("pass", "secret");
    sandbox.run("passwd --passphrase-file pass both.pem").fails(3, "certificate");
}

#[test]
fn bouncy_castles_encrypted_keys_open() {
    use cbc::cipher::{BlockModeEncrypt, KeyIvInit, block_padding::Pkcs7};
    use ring::pbkdf2::{PBKDF2_HMAC_SHA1, PBKDF2_HMAC_SHA512, derive};

    let sandbox = team();
    let rsadsi = |arcs: &[u8]| field(6, &[b"\x2a\x86\x48\x86\xf7\x0d", arcs]);
    let sha512 = field(0x30, &[&rsadsi(&[2, 11]), &field(5, &[])]);
    for (hash, named_hash, salt) in
        [(PBKDF2_HMAC_SHA1, &[][..], &[1; 20][..]), (PBKDF2_HMAC_SHA512, &sha512, &[1; 64])]
    {
        let (mut key, iv, mut data) =
            ([0; 32], [2; 16], sandbox.run("convert --to der alice.key").ok().stdout);
        derive(hash, 3.try_into().unwrap(), salt, b"secret", &mut key);
        let length = data.len();
        data.extend([0; 16]);
        let cipher = cbc::Encryptor::<aes::Aes256>::new(&key.into(), &iv.into());
        let encrypted = cipher.encrypt_padded::<Pkcs7>(&mut data, length).unwrap();
        let settings = field(0x30, &[&field(4, &[salt]), &field(2, &[&[3]]), named_hash]);
        let aes = field(0x30, &[&field(6, &[b"\x60\x86\x48\x01\x65\x03\x04\x01\x2a"]), &field(4, &[&iv])]);
        let parameters = field(0x30, &[&field(0x30, &[&rsadsi(&[1, 5, 12]), &settings]), &aes]);
        sandbox.write(
            "locked",
            field(0x30, &[&field(0x30, &[&rsadsi(&[1, 5, 13]), &parameters]), &field(4, &[encrypted])]),
        );
        sandbox.write("pass", "secret");
        assert_eq!(
            sandbox.run("pubkey locked --key-passphrase-file pass").ok().text(),
            sandbox.text("alice.pub")
        );
        sandbox.write("pass", "wrong");
        sandbox.run("pubkey locked --key-passphrase-file pass").fails(1, "wrong passphrase");
    }
}
