//! `key`, `keygen --name` and `@NAME`.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::support::{Outcome, Sandbox, Terminal, names_in};

fn names(dir: &Sandbox) -> String {
    dir.run("key list --names").ok().text().replace('\n', " ")
}

#[test]
fn keys_are_added_listed_exported_renamed_and_removed() {
    let dir = Sandbox::with_keys(&[("bob", "saber")]);
    assert_eq!(dir.run("key list --json").ok().json(), json!([]));
    assert!(!dir.keyring().exists());
    assert!(dir.run("keygen --name me --comment laptop --expires 2999-01-31").ok().stdout.is_empty());
    dir.run("key add bob bob.pub").ok().says(&dir.fingerprint("bob.pub"));
    assert_eq!((dir.mode("../keyring"), dir.mode("../keyring/me.pqkey")), (0o700, 0o600));

    let mut list = dir.run("key list --json").ok().json();
    assert!(
        list[1]["created"].take().as_str().unwrap().parse::<jiff::Timestamp>().unwrap()
            <= jiff::Timestamp::now()
    );
    let me = json!({"name": "me", "scheme": "x-wing", "fingerprint": dir.fingerprint("@me"), "private": true, "protected": false,
        "status": "active", "created": null, "expires": "2999-01-31", "retired": null, "comment": "laptop"});
    assert_eq!((&list[1], &list[0]["private"]), (&me, &json!(false)));
    assert!(dir.run("key list").ok().text().contains("expires 2999-01-31"));

    assert_eq!(dir.run("key export bob").ok().stdout, dir.read("bob.pub"));
    dir.run("key export --private bob").fails(3, "no private key");
    dir.run("key export --private @me -o me.key").ok();
    assert_eq!(dir.run("pubkey me.key").ok().silently().stdout, dir.run("pubkey @me").ok().stdout);

    for taken in ["keygen --name me", "key add me bob.key", "key rename bob me"] {
        dir.run(taken).fails(3, "already exists");
    }
    for missing in [
        "key rename nobody x",
        "key retire nobody",
        "key remove nobody",
        "key export nobody",
        "seal -r @nobody",
    ] {
        dir.run(missing).fails(3, "no key named nobody");
    }
    dir.run("key rename bob robert").ok();
    assert_eq!(names(&dir), "me robert ");
    dir.run("key remove robert").ok();
    dir.run("key remove me").fails(2, "--force");
    dir.run("keygen --name me --force").ok();
    assert_ne!(dir.fingerprint("@me"), dir.fingerprint("me.key"));
    dir.run("key remove --force me").ok();
    assert_eq!(names_in(dir.keyring()), [".lock"]);
}

#[test]
fn removing_a_private_key_asks_first() {
    let dir = Sandbox::new();
    dir.run("keygen --name me").ok();
    for (answer, code, left) in [("\n", 3, "me "), ("y\n", 0, "")] {
        let mut terminal = Terminal::start(dir.command("key remove me"));
        terminal.expect("[y/N] ").press(answer);
        terminal.finish().exits(code);
        assert_eq!(names(&dir), left);
    }
}

#[test]
fn open_tries_the_keyring_with_unprotected_keys_first() {
    let dir = Sandbox::with_keys(&[("a", "x-wing"), ("bob", "x-wing")]);
    dir.protect_cheaply("a.key", "locked.key", "pw");
    dir.write("pw", "pw");
    dir.run("key add a-locked locked.key --key-passphrase-file pw").ok();
    for line in ["keygen --name plain", "keygen --name signer --scheme ml-dsa-44", "key add bob bob.pub"] {
        dir.run(line).ok();
    }
    dir.pipe("seal -r @a-locked -r @plain -o both", "hello").ok();
    dir.pipe("seal -r @a-locked -o one", "hello").ok();
    assert_eq!(dir.run("open both").ok().silently().text(), "hello");
    dir.run("open one").fails(2, "passphrase of @a-locked");
    dir.run("open one --key-passphrase-file a.pub").fails(1, "wrong passphrase");
    assert_eq!(dir.run("open one --key-passphrase-file pw").ok().text(), "hello");
    dir.run("open -k @bob both").fails(3, "@bob is a public key");

    assert_eq!(dir.inspect("both")["opens_with"], "@plain");
    assert_eq!(dir.inspect("one")["may_open_with"], json!(["@a-locked"]));
    assert_eq!(dir.inspect("one --key-passphrase-file pw")["opens_with"], "@a-locked");

    dir.run("passwd --remove @a-locked --key-passphrase-file pw").ok();
    assert_eq!(dir.run("key export --private a-locked").ok().stdout, dir.read("a.key"));
    dir.run("reseal -r @bob one both").ok();
    dir.run("open -k bob.key one").ok();
}

#[test]
fn a_retired_or_expired_key_opens_and_verifies_but_no_longer_seals_or_signs() {
    let dir = Sandbox::with_keys(&[("kem", "smaug-128"), ("signer", "ml-dsa-44")]);
    dir.pipe("seal -r kem.pub -o sealed", "hello").ok();
    dir.run("sign -k signer.key -o sig").ok();
    let today = jiff::Timestamp::now().strftime("%F").to_string();
    for (options, lapse) in [("", "retired"), (&format!("--expires {today}"), "expired")] {
        for name in ["kem", "signer"] {
            dir.run(&format!("key add {name} {name}.key {options}")).ok();
            if lapse == "retired" {
                dir.run(&format!("key retire {name}")).ok();
            }
        }
        assert_eq!(dir.run("key list --json").ok().json()[0]["status"], lapse);
        for line in ["open sealed", "open -k @kem sealed", "verify -p @signer -s sig"] {
            dir.run(line).ok().says("warning").says(lapse);
        }
        for line in ["seal -r @kem", "reseal -r @kem sealed", "encaps -p @kem -c ct", "sign -k @signer"] {
            dir.run(line).fails(3, lapse);
        }
        fs::remove_dir_all(dir.keyring()).unwrap();
    }
}

#[test]
fn names_comments_and_dates_are_checked() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    let with = |line: &str, value: &str| {
        let mut command = dir.command(line);
        command.arg(value);
        Outcome::of(command, [])
    };
    for name in ["../escape", "/tmp/x", "a/b", ".hidden", "..", "Upper", "", "a\n", &"n".repeat(65)] {
        with("keygen --name", name).fails(2, "a key's name");
        with("pubkey", &format!("@{name}")).fails(2, "a key's name");
    }
    for comment in ["two\nlines", "a\rb", "\x1b[2J", "\u{9b}2J", "\u{202e}gnp"] {
        let refusal = with("key add a a.pub --comment", comment).fails(2, "control characters");
        assert!(!refusal.stderr.contains(comment));
    }
    for date in ["2030-02-30", "20300101", "2030-1-1", "2030-01-01T00:00", "tomorrow"] {
        with("keygen --name a --expires", date).fails(2, "YYYY-MM-DD");
    }
    dir.run("keygen --comment lost").fails(2, "--name");
    dir.run("keygen --comment lost -o b.key").exits(2);
    assert!(!dir.keyring().exists());

    // The entry is also a key file, and what a comment spells is no part of it.
    let name = "n".repeat(64);
    with(
        &format!("keygen --name {name} --comment"),
        &format!("x\\n{}", dir.text("a.pub").replace('\n', "\\n")),
    )
    .ok();
    assert_eq!(
        dir.run(&format!("pubkey ../keyring/{name}.pqkey")).ok().stdout,
        dir.run(&format!("key export {name}")).ok().stdout
    );
}

#[test]
fn the_keyring_is_found_through_three_variables_and_survives_cp() {
    let dir = Sandbox::new();
    dir.shell("unset PQTOOL_HOME; pqtool keygen --name a && XDG_DATA_HOME=$PWD/xdg pqtool keygen --name b")
        .ok();
    assert!(dir.exists("../.local/share/pqtool/a.pqkey") && dir.exists("xdg/pqtool/b.pqkey"));
    dir.shell("echo hi | PQTOOL_HOME=xdg/pqtool pqtool seal -r @b -o sealed && mkdir $PQTOOL_HOME && cp xdg/pqtool/* $PQTOOL_HOME").ok();
    assert_eq!(dir.run("open sealed").ok().silently().text(), "hi\n");
    dir.run("key rename b c").ok();
    assert_eq!(fs::metadata(dir.keyring()).unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn a_damaged_entry_is_named_and_hides_no_other() {
    let dir = Sandbox::new();
    dir.shell("pqtool keygen --name a && pqtool keygen --name b && echo hi | pqtool seal -r @b -o sealed")
        .ok();
    let entry = dir.text("../keyring/a.pqkey");
    dir.write("../keyring/a.pqkey", &entry[..entry.len() - 40]);
    assert!(dir.run("key list").exits(3).says("a.pqkey is damaged").text().contains("@b"));
    dir.run("open sealed").ok().says("a.pqkey is damaged");
    dir.run("key remove a").fails(3, "--force");

    let (head, _) = entry.rsplit_once("\n\n").unwrap();
    dir.write("../keyring/a.pqkey", format!("{head}\n\n{}", dir.run("key export --private b").ok().text()));
    dir.run("key export --private a").fails(3, "do not belong together");
    dir.run("key remove --force a").ok();
    assert_eq!(names(&dir), "b ");
}

#[test]
fn a_comment_and_an_expiry_are_edited_one_without_the_other() {
    let dir = Sandbox::new();
    dir.run("keygen --name a --comment old --expires 2001-01-01").ok();
    let key = dir.run("key export --private a").ok().stdout;
    for (change, expected) in [
        ("--comment new", json!(["new", "2001-01-01", "expired"])),
        ("--expires never", json!(["new", null, "active"])),
        ("--comment= --expires 2999-12-31", json!([null, "2999-12-31", "active"])),
    ] {
        dir.run(&format!("key edit a {change}")).ok().silently();
        let entry = dir.run("key list --json").ok().json()[0].take();
        assert_eq!(json!([entry["comment"], entry["expires"], entry["status"]]), expected);
    }
    dir.run("key edit a --expires 2001-01-01").ok().says("expired");
    dir.run("key edit a").fails(2, "--comment");
    dir.run("key edit a --expires soon").fails(2, "'never'");
    assert_eq!(dir.run("key export --private a").ok().stdout, key);
}

#[test]
fn a_key_is_exported_in_every_form() {
    let dir = Sandbox::with_keys(&[("a", "ml-kem-768")]);
    dir.protect_cheaply("a.key", "locked.key", "pw");
    dir.write("pw", "pw");
    dir.run("key add a locked.key --key-passphrase-file pw").ok();
    for form in ["der", "raw", "hex", "age"] {
        for (half, file) in [("", "a.pub"), ("--private --key-passphrase-file pw", "a.key")] {
            let exported = dir.run(&format!("key export {half} --to {form} a")).ok();
            assert_eq!(exported.stdout, dir.run(&format!("convert --to {form} {file}")).ok().stdout);
        }
    }
    assert!(dir.run("key export --private --to pem a").ok().text().contains("ENCRYPTED"));
}

#[test]
fn an_export_never_has_what_was_appended_to_the_entry() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    dir.shell("pqtool key add k a.pub && cat a.key >> ../keyring/k.pqkey && pqtool key export k -o k.pub")
        .ok();
    assert_eq!(dir.read("k.pub"), dir.read("a.pub"));
    dir.run("key remove k").fails(2, "is a private key");
}

#[test]
fn an_entry_that_is_added_keeps_its_record_whatever_its_line_ends() {
    let dir = Sandbox::new();
    dir.shell("pqtool keygen --name k --comment old --expires 2999-01-01 && pqtool key retire k").ok();
    let text = dir.text("../keyring/k.pqkey");
    dir.write("../keyring/crlf.pqkey", text.replace('\n', "\r\n"));
    dir.write("../keyring/less.pqkey", text.trim_end());
    dir.write("../keyring/more.pqkey", format!("{text}\n"));
    for (name, source) in [
        ("a", "../keyring/k.pqkey"),
        ("b", "@k"),
        ("c", "../keyring/crlf.pqkey"),
        ("d", "@less"),
        ("e", "@more"),
    ] {
        dir.run(&format!("key add {name} {source}")).ok().says("was retired");
        assert_eq!(dir.text(&format!("../keyring/{name}.pqkey")), text);
    }
    dir.run("key add f @k --comment new").ok();
    assert_eq!(dir.text("../keyring/f.pqkey"), text.replace("comment: old", "comment: new"));
    dir.write("odd", text.replace("2999-01-01", "soon"));
    dir.run("key add g odd").ok().says("without dates or comment");
}

#[test]
fn no_clear_key_stays_behind_a_link_unremarked() {
    let dir = Sandbox::new();
    dir.write("pw", "pw");
    dir.shell("pqtool keygen --name k && mv ../keyring/k.pqkey real && ln -s $PWD/real ../keyring/k.pqkey && ln real hard").ok();
    dir.run("passwd --passphrase-file pw @k").ok().says("other hard links");
    assert!(dir.path("../keyring/k.pqkey").is_symlink() && dir.text("real").contains("ENCRYPTED"));
    dir.run("key remove --force k").ok().says("real is still there");
}
