//! The files that Bouncy Castle and OpenSSL wrote, and the weak keys of SMAUG-T 1.1.1.

use crate::support::{Sandbox, names_in, path_from};

/// A sandbox with a private copy of one folder of samples.
fn with_samples(folder: &str) -> Sandbox {
    let (dir, folder) = (Sandbox::new(), path_from("PQTOOL_VECTORS").join("interop").join(folder));
    names_in(&folder).iter().for_each(|name| dir.write(name, std::fs::read(folder.join(name)).unwrap()));
    dir
}

/// Checks the private key in `file` against the scheme's other samples.
fn check_key(dir: &Sandbox, scheme: &str, file: &str) {
    let public = dir.run(&format!("pubkey {file}")).ok().silently().stdout;
    assert_eq!(
        dir.pipe("convert --to der", public).ok().stdout,
        dir.read(&format!("{scheme}.pub.der")),
        "{file}"
    );
    if dir.exists(&format!("{scheme}.ct")) {
        let secret = dir.run(&format!("decaps -k {file} -c {scheme}.ct --format raw")).ok().stdout;
        assert_eq!(secret, dir.read(&format!("{scheme}.secret")), "{file}");
    }
    if dir.exists(&format!("{scheme}.sig")) {
        dir.pipe(&format!("verify -p {scheme}.pub.der -s {scheme}.sig"), "hello").ok();
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn bouncy_castles_keys_work_and_encode_to_the_same_der() {
    let dir = with_samples("bouncy-castle");
    let schemes: Vec<String> =
        dir.files().iter().filter_map(|file| file.strip_suffix(".key.der")).map(String::from).collect();
    assert_eq!(schemes.len(), 14);
    for scheme in schemes {
        let file = format!("{scheme}.key.der");
        check_key(&dir, &scheme, &file);
        assert_eq!(
            dir.pipe("convert --to der", dir.run(&format!("convert {file}")).ok().stdout).ok().stdout,
            dir.read(&file)
        );
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn all_of_openssls_forms_load_and_keep_the_seed_if_they_have_it() {
    let dir = with_samples("openssl");
    dir.write("pw", "example");
    for scheme in ["ml-kem-768", "ml-dsa-65"] {
        let with_seed =
            ["bare-seed", "seed-only", "seed-priv", "pbkdf2", "scrypt"].map(|form| (form, "seed-only"));
        for (form, written) in with_seed
            .into_iter()
            .chain(["bare-priv", "priv-only", "oqskeypair"].map(|form| (form, "priv-only")))
        {
            let file = format!("{scheme}.{form}.key.der --key-passphrase-file pw");
            check_key(&dir, scheme, &file);
            assert_eq!(
                dir.run(&format!("convert --to der {file}")).ok().stdout,
                dir.read(&format!("{scheme}.{written}.key.der"))
            );
        }
        for form in ["seed-priv", "oqskeypair"] {
            let mut damaged = dir.read(&format!("{scheme}.{form}.key.der"));
            *damaged.last_mut().unwrap() ^= 1;
            dir.pipe("pubkey", damaged).fails(3, "do not belong together");
        }
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn a_weak_key_works_with_a_warning() {
    let records =
        std::fs::read_to_string(path_from("PQTOOL_VECTORS").join("smaug-t/weak-keys-1.1.1.rsp")).unwrap();
    let first = |field: &str| records.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    let dir = Sandbox::new();
    dir.pipe("convert --scheme smaug-128 -o weak.key", first("sk = ")).ok();
    let secret = dir.pipe("decaps -k weak.key -c -", first("ct = ")).ok().says("weak key, so replace it");
    assert_eq!(secret.text().trim(), first("ss = ").to_lowercase());
}
