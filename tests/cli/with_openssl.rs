//! Keys, ciphertexts and signatures pass both ways with OpenSSL 3.6.

use crate::support::{Outcome, Sandbox, noise, path_from};

fn openssl(dir: &Sandbox, line: &str) -> Outcome {
    dir.tool(&path_from("PQTOOL_OPENSSL"), line).ok()
}

/// Has ours.key and theirs.key, each with its .pub, and checks that both tools agree on them.
fn with_keys_of_both(scheme: &str) -> Sandbox {
    let dir = Sandbox::with_keys(&[("ours", scheme)]);
    openssl(&dir, &format!("genpkey -algorithm {} -out theirs.key", scheme.to_uppercase()));
    openssl(&dir, "pkey -in theirs.key -pubout -out theirs.pub");
    for key in ["ours", "theirs"] {
        let public = openssl(&dir, &format!("pkey -in {key}.key -pubout -outform DER")).stdout;
        assert_eq!(
            dir.pipe("convert --to der", dir.run(&format!("pubkey {key}.key")).ok().stdout).ok().stdout,
            public
        );
    }
    dir
}

#[test]
#[ignore = "needs OpenSSL 3.6 at $PQTOOL_OPENSSL"]
fn ml_kem_passes_both_ways() {
    for scheme in ["ml-kem-512", "ml-kem-768", "ml-kem-1024"] {
        let dir = with_keys_of_both(scheme);
        for key in ["ours", "theirs"] {
            let secret = dir.run(&format!("encaps -p {key}.pub -c ct --raw --format raw")).ok().stdout;
            openssl(&dir, &format!("pkeyutl -decap -inkey {key}.key -in ct -secret secret"));
            assert_eq!(dir.read("secret"), secret);
            openssl(&dir, &format!("pkeyutl -encap -pubin -inkey {key}.pub -out ct -secret secret"));
            assert_eq!(
                dir.run(&format!("decaps -k {key}.key -c ct --format raw")).ok().stdout,
                dir.read("secret")
            );
        }
    }
}

#[test]
#[ignore = "needs OpenSSL 3.6 at $PQTOOL_OPENSSL"]
fn ml_dsa_passes_both_ways() {
    for scheme in ["ml-dsa-44", "ml-dsa-65", "ml-dsa-87"] {
        let dir = with_keys_of_both(scheme);
        dir.write("data", noise(100_000));
        for key in ["ours", "theirs"] {
            let options = "-in data -pkeyopt context-string:v1";
            dir.run(&format!("sign -k {key}.key --context v1 --raw -o sig data")).ok();
            openssl(&dir, &format!("pkeyutl -verify -pubin -inkey {key}.pub -sigfile sig {options}"));
            openssl(
                &dir,
                &format!("pkeyutl -sign -inkey {key}.key -out sig -pkeyopt deterministic:1 {options}"),
            );
            dir.run(&format!("verify -p {key}.pub -s sig --context v1 data")).ok();
            assert_eq!(
                dir.run(&format!("sign -k {key}.key --context v1 --raw --deterministic data")).ok().stdout,
                dir.read("sig")
            );
        }
    }
}

#[test]
#[ignore = "needs OpenSSL 3.6 at $PQTOOL_OPENSSL"]
fn encrypted_keys_open_and_foreign_files_are_named() {
    let dir = with_keys_of_both("ml-kem-512");
    dir.write("pw", "hunter2\n");
    let unlock = |options: &str, passphrase: &str| {
        openssl(&dir, &format!("pkcs8 -topk8 -in ours.key -passout file:pw -out locked {options}"));
        dir.run(&format!("pubkey locked --key-passphrase-file {passphrase}"))
    };
    for options in
        ["", "-scrypt", "-v2 aes128 -v2prf hmacWithSHA512 -outform DER", "-v2 des3", "-v2prf hmacWithSHA1"]
    {
        assert_eq!(unlock(options, "pw").ok().stdout, dir.read("ours.pub"));
        unlock(options, "ours.pub").fails(1, "wrong passphrase");
    }
    unlock("-v1 PBE-SHA1-3DES", "pw").fails(3, "'openssl pkcs8 -topk8 -v2 aes-256-cbc -in OLD -out NEW'");
    openssl(&dir, "pkcs8 -topk8 -v2 aes-256-cbc -in locked -out new -passin pass:hunter2 -passout file:pw");
    dir.run("pubkey new --key-passphrase-file pw").ok();
    for saved in ["hunter2\r\n", "hunter2\nfor the router\n"] {
        dir.write("pw", saved);
        unlock("", "pw").ok();
    }
    dir.write("with-text", openssl(&dir, "pkey -in ours.key -text").stdout);
    assert_eq!(dir.fingerprint("with-text"), dir.fingerprint("ours.pub"));

    openssl(&dir, "genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:1024 -out rsa");
    for (line, cause) in [
        ("pkey -in rsa", "an RSA key"),
        ("rsa -in rsa -traditional", "an RSA key"),
        ("rsa -in rsa -traditional -outform DER", "an RSA key"),
        ("genpkey -algorithm ED25519", "an Ed25519 key"),
        ("genpkey -algorithm SLH-DSA-SHA2-128f", "OID 2.16.840.1.101.3.4.3.21"),
        ("req -config /dev/null -x509 -key rsa -subj /CN=x -outform DER", "an RSA key"),
    ] {
        dir.pipe("pubkey", openssl(&dir, line).stdout).fails(3, cause);
    }
}
