//! `seal`, `open` and `reseal`.

use pqtool::Kind;

use crate::support::{CHUNK, Outcome, Sandbox, noise, schemes_of};

const TAG: usize = 16;

#[test]
fn data_of_every_length_near_a_chunk_boundary_comes_back() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128")]);
    for length in [0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK - 1, 2 * CHUNK, 2 * CHUNK + 1, 20 * CHUNK] {
        let data = noise(length);
        let sealed = dir.pipe("seal -r a.pub", data.clone()).ok();
        assert_eq!(sealed.stderr.is_empty(), length > 0, "only an empty input gets a warning");
        assert!(dir.pipe("open -k a.key", sealed.stdout).ok().silently().stdout == data, "{length} bytes");
        dir.write("data", &data);
        dir.run("seal -a -r a.pub -o sealed data").ok();
        assert!(dir.text("sealed").starts_with("-----BEGIN AGE ENCRYPTED FILE-----\n"));
        dir.run("open -k a.key -o opened sealed").ok();
        assert!(dir.read("opened") == data && dir.mode("opened") == 0o600, "{length} bytes");
    }
}

#[test]
fn every_kem_is_a_recipient_and_repeats_are_dropped() {
    let names: Vec<_> = schemes_of(Kind::Kem).map(|scheme| (scheme.name(), scheme.name())).collect();
    let dir = Sandbox::with_keys(&names);
    dir.write(
        "list",
        String::from_iter(
            names.iter().map(|(name, _)| format!("# {name}\n\n{}", dir.text(&format!("{name}.pub")))),
        ),
    );
    let literal = dir.run("convert --to age x-wing.pub").ok();
    dir.pipe(&format!("seal -r list -r saber.pub -r {} -o sealed", literal.text()), "hello").ok();
    assert_eq!(dir.inspect("sealed")["recipients"].as_array().unwrap().len(), names.len());
    for (name, _) in names {
        assert_eq!(dir.run(&format!("open -k {name}.key sealed")).ok().text(), "hello");
    }
}

#[test]
fn open_tries_each_key_that_it_is_given() {
    let dir = Sandbox::with_keys(&[("a", "x-wing"), ("b", "x-wing"), ("c", "saber")]);
    dir.pipe("seal -r a.pub -o sealed", "hello").ok();
    dir.run("open -k b.key -k c.key sealed").fails(1, "no matching key").says("x-wing");
    dir.run("open sealed").fails(1, "no matching key in the keyring");
    dir.write("all.key", [dir.read("c.key"), dir.read("b.key"), dir.read("a.key")].concat());
    assert_eq!(dir.run("open -k all.key sealed").ok().text(), "hello");
    assert!(
        dir.run("open --check -k b.key -k a.key -o out sealed").ok().stdout.is_empty() && !dir.exists("out")
    );
    dir.run("pubkey all.key").fails(3, "holds 3 keys");
}

#[test]
fn a_cut_flipped_or_extended_file_says_which_and_leaves_the_old_output() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128")]);
    let data = noise(3 * CHUNK);
    let sealed = dir.pipe("seal -r a.pub", data.clone()).ok().stdout;
    let flipped = |place: usize| {
        Vec::from_iter(sealed.iter().enumerate().map(|(index, byte)| byte ^ u8::from(index == place)))
    };
    let as_crlf =
        sealed.iter().flat_map(|&byte| if byte == b'\n' { vec![b'\r', byte] } else { vec![byte] }).collect();
    dir.write("out", "old");
    for (bad, cause) in [
        (sealed[..sealed.len() - CHUNK - TAG].to_vec(), "cut short: the final chunk is missing"),
        (sealed[..sealed.len() - 1].to_vec(), "cut short or damaged"),
        (sealed[..100].to_vec(), "cut short"),
        (flipped(2 * CHUNK), "damaged or altered"),
        ([&sealed[..], b"\n"].concat(), "extended"),
        (as_crlf, "mangled by a text conversion"),
        (Vec::new(), "empty"),
    ] {
        dir.write("bad", &bad);
        dir.run("open -k a.key -o out bad").fails(1, cause);
        dir.run("open -k a.key --check bad").fails(1, cause);
        assert!(
            data.starts_with(&dir.run("open -k a.key bad").exits(1).stdout),
            "a stream got unauthentic data"
        );
        dir.run("reseal -k a.key -r a.pub bad").fails(1, cause);
        assert!(dir.read("bad") == bad && dir.text("out") == "old");
    }
    assert_eq!(dir.files(), ["a.key", "a.pub", "bad", "out"]);
}

#[test]
fn exec_takes_the_rest_of_the_line_and_fails_with_its_program() {
    let dir = Sandbox::with_keys(&[("a", "x-wing")]);
    let sealed = dir.pipe("seal -r - --exec echo -o $HOME -- --help", dir.read("a.pub")).ok().stdout;
    assert_eq!(dir.pipe("open -k a.key", sealed).ok().text(), "-o $HOME -- --help\n");
    dir.run("seal -r a.pub a.pub --exec true").fails(2, "cannot be used with");
    dir.run("seal -r a.pub --exec ./missing").exits(3).says("'./missing'");

    for ending in ["exit 7", "kill -9 $$"] {
        let seal = |line| {
            let mut command = dir.command(line);
            command.args(["--exec", "sh", "-c", &format!("head -c {} /dev/zero; {ending}", 2 * CHUNK)]);
            Outcome::of(command, []).exits(3).says("'sh' failed")
        };
        seal("seal -r a.pub -o sealed");
        assert!(!dir.exists("sealed"));
        dir.pipe("open -k a.key", seal("seal -r a.pub").stdout).exits(1).says("cut short");
    }
}

#[test]
fn reseal_keeps_mode_and_armor_and_goes_on_after_a_failure() {
    let dir = Sandbox::with_keys(&[("old", "smaug-128"), ("new", "x-wing"), ("other", "saber")]);
    let data = noise(CHUNK + 1);
    for line in ["-r old.pub -o binary", "-r old.pub -a -o armored", "-r other.pub -o foreign"] {
        dir.pipe(&format!("seal {line}"), data.clone()).ok();
    }
    dir.set_mode("binary", 0o440);
    std::os::unix::fs::symlink("armored", dir.path("link")).unwrap();
    let foreign = dir.read("foreign");
    dir.run("reseal -k old.key -r new.pub foreign").fails(1, "no matching key");
    dir.run("reseal -k old.key -r new.pub foreign missing binary . link").fails(3, "Resealed 2 of 5 files");
    assert!(dir.read("foreign") == foreign && dir.mode("binary") == 0o440 && dir.path("link").is_symlink());
    assert!(
        dir.text("armored").starts_with("-----BEGIN AGE")
            && dir.read("binary").starts_with(b"age-encryption")
    );
    for file in ["binary", "armored"] {
        assert!(dir.run(&format!("open -k new.key {file}")).ok().stdout == data);
        dir.run(&format!("open -k old.key {file}")).fails(1, "no matching key");
    }

    let payload = || dir.read("binary").split_off(dir.read("binary").len() - CHUNK);
    let before = payload();
    std::fs::hard_link(dir.path("binary"), dir.path("twin")).unwrap();
    dir.run("reseal -k new.key -r new.pub binary").ok().says("other hard links");
    assert!(payload() != before, "the file key is not fresh");
    dir.run("reseal -k new.key -r new.pub -").fails(2, "in place");
    dir.shell("mkfifo pipe && pqtool reseal -k new.key -r new.pub pipe").fails(3, "not a regular file");
}

#[test]
fn reseal_needs_a_recipient_that_something_vouches_for() {
    let dir = Sandbox::with_keys(&[("old", "x-wing"), ("new", "x-wing")]);
    dir.run("convert --to der -o new.der new.pub").ok();
    dir.run("convert --to age -o new.age new.pub").ok();
    dir.protect_cheaply("new.key", "locked.key", "pw");
    dir.write("pw", "pw");
    let reseal = |arguments: &str| {
        dir.pipe("seal -r old.pub -o sealed", "hello").ok();
        dir.run(&format!("reseal -k old.key {arguments} sealed"))
    };
    reseal("-r new.der").fails(2, "--force");
    dir.run("open -k old.key sealed").ok();
    for vouching in [
        "--force",
        "-r new.pub",
        "-r old.pub",
        "-r new.age",
        "-k new.key",
        "-k locked.key --key-passphrase-file pw",
    ] {
        reseal(&format!("-r new.der {vouching}")).ok();
        dir.run("open -k new.key sealed").ok();
    }
    dir.run("key add new new.der").ok();
    reseal("-r new.der").ok();
}
