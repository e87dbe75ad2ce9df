//! `key revoke`, and the list `revoked`.

use crate::support::Sandbox;

const LIST: &str = "../keyring/revoked";

#[test]
fn a_key_is_revoked_by_name_file_or_fingerprint() {
    let dir = Sandbox::with_keys(&[("a", "x-wing"), ("b", "saber"), ("c", "ml-dsa-44"), ("d", "x-wing")]);
    let [a, b, c, d] = ["a.pub", "b.pub", "c.pub", "d.pub"].map(|key| dir.fingerprint(key));
    dir.run("key revoke a.pub").ok().says(&a);
    assert_eq!(dir.mode("../keyring"), 0o700);
    dir.shell("pqtool key add bob b.pub && pqtool key add carol c.pub").ok();
    for key in ["bob", "@carol", &d] {
        dir.run(&format!("key revoke {key}")).ok().says("Revoked");
    }
    dir.run("key revoke b.pub").ok().says("(@bob) was revoked already");
    dir.run("key revoke nobody").fails(3, "a key named nobody");
    dir.run(&format!("key revoke {}", &a[..30])).fails(2, "no fingerprint");
    dir.write("bob", dir.read("a.pub"));
    dir.run("key revoke bob").fails(2, "./bob");
    dir.write("two", dir.text("a.pub") + &dir.text("b.pub"));
    dir.run("key revoke two").fails(3, "only one");
    assert_eq!(dir.text(LIST), format!("{a}\n{b}\n{c}\n{d}\n"));

    assert_eq!(dir.run("key list --json").ok().json()[0]["status"], "revoked");
    let list = dir.run("key list").ok();
    assert!([&a, &b, &c, &d].iter().all(|key| list.text().matches(key.as_str()).count() == 1));
    dir.run("key add again a.pub").ok().says("revoked");
    dir.run("key export bob").ok().says("revoked");
}

#[test]
fn a_revoked_key_only_opens_however_it_is_given() {
    let dir = Sandbox::with_keys(&[("a", "x-wing"), ("b", "x-wing"), ("s", "ml-dsa-44")]);
    dir.write("data", "hello");
    dir.shell(
        "pqtool key add a a.key && pqtool key add s s.key && pqtool seal -r @a -o sealed data &&
         pqtool sign -k @s -o data.sig data && pqtool sign -k @s --stamp -o stamp data &&
         mkdir team && cp a.pub b.pub team && cat b.pub a.pub > list && pqtool convert --to hex a.pub > hex &&
         pqtool key revoke a && pqtool key revoke s",
    )
    .ok();
    let literal = dir.run("key export --to age a").ok();
    for key in ["@a", "a.pub", "team", "list", "hex --scheme x-wing", literal.text()] {
        dir.run(&format!("seal -r {key} data")).fails(3, "revoked");
    }
    for line in ["encaps -p a.pub -c ct", "reseal -r a.pub sealed", "sign -k @s", "sign -k s.key --stamp"] {
        dir.run(line).fails(3, "revoked");
    }
    for key in ["@s", "s.pub", &format!("{} -s stamp", dir.fingerprint("s.pub"))] {
        dir.run(&format!("verify -p {key} data")).fails(1, "revoked");
    }
    assert_eq!(dir.run("open sealed").ok().text(), "hello");
    dir.run("reseal -r b.pub sealed").ok();
}

#[test]
fn a_damaged_list_is_an_error_and_never_an_empty_list() {
    let dir = Sandbox::with_keys(&[("a", "x-wing"), ("b", "x-wing"), ("s", "ml-dsa-44")]);
    dir.shell("pqtool sign -k s.key -o a.pub.sig a.pub && pqtool seal -r a.pub -o sealed && pqtool key revoke b.pub").ok();
    let listed = dir.text(LIST);
    dir.write(LIST, format!("\u{feff}# stolen\r\n{} # Bob's", listed.trim_end()));
    dir.run("seal -r b.pub").fails(3, "is revoked");
    dir.run("seal -r a.pub").ok();

    dir.write(LIST, format!("# stolen\n{}", &listed[..40]));
    for line in ["seal -r a.pub", "sign -k s.key", "verify -p s.pub a.pub", "key revoke a.pub", "key list"] {
        dir.run(line).fails(3, "line 2");
    }
    dir.run("open -k a.key sealed").ok();
    for make in ["mkdir", "mkfifo", "ln -s nowhere"] {
        dir.shell(&format!("rm -r {LIST} && {make} {LIST} && pqtool seal -r a.pub"))
            .fails(3, "revoked is damaged");
    }
}

#[test]
fn revocations_at_once_are_all_kept() {
    let dir = Sandbox::new();
    dir.shell("for c in a b c d e f g h; do pqtool key revoke SHA256:${c}$(printf %042d 0) & done; wait")
        .ok();
    assert_eq!(dir.text(LIST).lines().count(), 8);
}
