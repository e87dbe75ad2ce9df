//! `sign` and `verify`.

use pqtool::{Backend, Kind, PrivateKey};

use crate::support::{CHUNK, Sandbox, noise, schemes_of};

#[test]
fn every_scheme_signs_the_exact_bytes_with_its_own_context() {
    let data = noise(2 * CHUNK + 5);
    for scheme in schemes_of(Kind::Signature) {
        let dir = Sandbox::with_keys(&[("a", scheme.name())]);
        dir.write("data", &data);
        dir.run("sign -k a.key --context v1 --deterministic -o data.sig data").ok().silently();
        assert!(
            dir.text("data.sig")
                .contains(&format!("-----BEGIN {} SIGNATURE-----", scheme.name().to_uppercase()))
        );
        let key = PrivateKey::from_bytes(scheme, Backend::detect(), &dir.raw("a.key")).unwrap();
        let mut signer = key.signer(b"v1").unwrap();
        signer.update(&data);
        assert_eq!(dir.raw("data.sig"), signer.sign_deterministically().unwrap());
        assert!(
            dir.run("verify -p a.pub --context v1 data")
                .ok()
                .says("Good signature from a.pub")
                .stdout
                .is_empty()
        );
        dir.run("verify -p a.pub data").fails(1, "or the context differ");
    }
}

#[test]
fn streams_bare_signatures_and_contexts() {
    let dir = Sandbox::with_keys(&[("a", "haetae-2")]);
    let longest = "c".repeat(255);
    let sign = || dir.run(&format!("sign -k a.key --raw --context {longest}")).ok().stdout;
    dir.write("sig", sign());
    assert_ne!(dir.read("sig"), sign());
    dir.run(&format!("verify -q -p a.pub -s sig --context {longest}")).ok().silently();
    dir.pipe(&format!("verify -p a.pub -s sig --context {longest}"), "x")
        .fails(1, "another key signed it, or the data");
    dir.run(&format!("sign -k a.key --context {longest}c")).fails(2, "at most 255");
    dir.run("verify -p a.pub").fails(2, "-s");
    dir.run("verify -p a.pub sig").fails(3, "sig.sig");
}

#[test]
fn verify_trusts_exactly_the_keys_it_is_given() {
    let dir = Sandbox::with_keys(&[("a", "haetae-2"), ("b", "haetae-2"), ("c", "ml-dsa-44")]);
    dir.run("key add a a.pub").ok();
    dir.run("sign -k a.key -o sig").ok();
    let (a, b) = (dir.fingerprint("a.pub"), dir.fingerprint("b.pub"));
    dir.run("verify -p b.pub -s sig").fails(1, "another key signed it").says(&a).says(&b);
    dir.run("verify -p c.pub -s sig").fails(3, "signature of haetae-2");
    dir.run("verify -p c.pub -p b.pub -p @a -s sig").ok().says("from @a").says(&a);
    dir.write("all.pub", [dir.read("c.pub"), dir.read("b.pub"), dir.read("a.pub")].concat());
    dir.write("bare", dir.raw("sig"));
    dir.run("verify -p all.pub -s bare").ok().says(&a);

    dir.write("forged-hint", dir.text("sig").replace(&a, &b));
    dir.run("verify -p b.pub -s forged-hint").fails(1, "bad signature");
    dir.run("verify -p all.pub -s forged-hint").ok().says(&a);
}

#[test]
fn a_malformed_signature_is_a_bad_signature() {
    let dir = Sandbox::with_keys(&[("a", "haetae-2")]);
    dir.run("sign -k a.key -o sig").ok();
    let (pem, raw) = (dir.read("sig"), dir.raw("sig"));
    for malformed in [&pem[..pem.len() / 2], &raw[1..], &[], &vec![0xff; raw.len()]] {
        dir.write("bad", malformed);
        dir.run("verify -p a.pub -s bad").fails(1, "malformed signature");
    }
}
