//! `encaps`, `decaps`, `nike` and `contest64`.

use base64ct::{Base64, Encoding};
use pqtool::Kind;

use crate::support::{Sandbox, noise, schemes_of, shake256};

#[test]
fn every_kem_conveys_its_secret() {
    for scheme in schemes_of(Kind::Kem) {
        let dir = Sandbox::with_keys(&[("a", scheme.name())]);
        let sent = dir.run("encaps -p a.pub -c ct").ok().silently();
        assert_eq!(sent.text(), format!("{}\n", hex::encode(hex::decode(&sent.text()[..64]).unwrap())));
        assert!(
            dir.text("ct").contains(&format!("-----BEGIN {} CIPHERTEXT-----", scheme.name().to_uppercase()))
        );
        assert_eq!(dir.run("decaps -k a.key -c ct").ok().silently().stdout, sent.stdout);
    }
}

#[test]
fn secrets_and_ciphertexts_come_in_every_form() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128")]);
    let ciphertext = dir.run("encaps -p a.pub -c - --raw --format raw -o secret").ok().stdout;
    let secret = dir.read("secret");
    assert_eq!((ciphertext.len(), secret.len(), dir.mode("secret")), (672, 32, 0o600));
    let base64 = dir.pipe("decaps -k a.key -c - --format base64", ciphertext.clone()).ok();
    assert_eq!(base64.text(), Base64::encode_string(&secret) + "\n");
    dir.write("raw.key", dir.raw("a.key"));
    let from_hex =
        dir.pipe("decaps -k raw.key --scheme smaug-128 -c - --format raw", hex::encode_upper(ciphertext));
    assert_eq!(from_hex.ok().stdout, secret);
}

#[test]
fn decaps_rejects_implicitly_unless_the_file_names_another_key() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128"), ("b", "smaug-128"), ("c", "smaug-192")]);
    let sent = dir.run("encaps -p a.pub -c ct").ok().stdout;
    let mut damaged = dir.raw("ct");
    damaged[5] ^= 0x80;
    assert_ne!(dir.pipe("decaps -k a.key -c -", damaged.clone()).ok().stdout, sent);
    dir.pipe("decaps -k a.key -c -", &damaged[1..]).fails(3, "671 bytes");
    dir.run("decaps -k b.key -c ct").fails(1, &dir.fingerprint("a.pub")).says(&dir.fingerprint("b.pub"));
    dir.run("decaps -k c.key -c ct").fails(3, "smaug-128").says("smaug-192");
    dir.run("decaps -k a.key -c ct --scheme saber").fails(3, "--scheme says saber");
    assert!(dir.run("decaps -h").ok().text().contains("another secret and exit status 0"));
}

#[test]
fn bare_bytes_may_start_like_another_form() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128")]);
    let starts: [&[u8]; 6] =
        [b"-----BEGIN ", b"\x30\x82\x02\x9c\x30", b"\xff\xfe", b"\xef\xbb\xbf# ", b"00ff\n", b"age1"];
    for start in starts {
        let ciphertext = [start, &noise(672 - start.len())].concat();
        let expected = dir.pipe("decaps -k a.key -c -", hex::encode(&ciphertext)).ok().stdout;
        assert_eq!(dir.pipe("decaps -k a.key -c -", ciphertext).ok().stdout, expected);
    }
    // But cut PEM is never taken for bare bytes.
    dir.run("encaps -p a.pub -c ct").ok();
    dir.pipe("decaps -k a.key -c -", &dir.read("ct")[..672]).fails(3, "cut short");
}

#[test]
fn a_broken_scheme_needs_insecure_and_never_seals() {
    let dir = Sandbox::with_keys(&[("old", "smaug-r1-192")]);
    dir.run("encaps -p old.pub -c ct").fails(2, "--insecure");
    let sent = dir.run("encaps --insecure -p old.pub -c ct").ok().says("broken").stdout;
    assert_eq!(dir.run("decaps -k old.key -c ct").ok().stdout, sent);
    dir.run("seal -r old.pub").fails(3, "can never be a recipient");
}

#[test]
fn nike_hashes_as_documented_and_validates_the_peer_first() {
    let dir = Sandbox::with_keys(&[("a", "csidh-512"), ("b", "csidh-512")]);
    let shared = dir.run("nike -k a.key -p b.pub --unhashed --format raw").ok().stdout;
    let (a, b) = (dir.raw("a.pub"), dir.raw("b.pub"));
    let expected = shake256(&[b"pqtool-nike-v1\x03wg0", (&a).min(&b), (&a).max(&b), &shared], 32);
    assert_eq!(shared.len(), 64);
    assert_eq!(dir.pipe("nike -k b.key -p - --context wg0 --format raw", a).ok().stdout, expected);

    let ordinary_curve = format!("01{}", "00".repeat(63));
    dir.pipe("nike -k missing.key -p -", ordinary_curve).fails(3, "invalid public key");
    dir.run("nike -k a.key -p b.pub --unhashed --context x").fails(2, "--unhashed");
}

#[test]
fn contest64_needs_insecure_and_checks_lengths_and_tags() {
    let dir = Sandbox::new();
    dir.write("key", [0, 1, 2, 3, 4, 5, 6, 7]);
    dir.write("key.hex", "0001020304050607\n");
    let message = Vec::from_iter(0..16);
    dir.pipe("contest64 encrypt --key-file key", message.clone()).fails(2, "protects nothing");
    let mut sealed = dir.pipe("contest64 encrypt --insecure --key-file key", message.clone()).ok().stdout;
    assert_eq!(hex::encode(&sealed), "85c4122414bc0ffeb98a66a8de974985f1fd4edc4a4fbf10");
    assert_eq!(
        dir.pipe("contest64 decrypt --insecure --key-file key.hex", sealed.clone()).ok().stdout,
        message
    );
    sealed[0] ^= 1;
    dir.pipe("contest64 decrypt --insecure --key-file key -o out", sealed).fails(1, "tag is wrong");
    assert!(!dir.exists("out"));
    for length in [7, 256] {
        dir.pipe("contest64 encrypt --insecure --key-file key", noise(length)).fails(3, "multiples of 8");
    }
    dir.pipe("contest64 encrypt --insecure --key-file - key", noise(9)).fails(3, "8 bytes");
}
