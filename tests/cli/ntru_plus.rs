//! What sets NTRU+ apart at the command line: explicit rejection, and a varying number of draws.

use crate::support::Sandbox;

#[test]
fn the_aliases_name_the_sets() {
    let dir = Sandbox::new();
    for (alias, degree) in [("ntru+768", 768), ("NTRU+864", 864), ("ntruplus1152", 1152)] {
        dir.run(&format!("keygen --scheme {alias}")).ok().says(&format!("ntru-plus-{degree} SHA256:"));
    }
}

#[test]
fn a_rejected_ciphertext_gives_status_1_no_secret_and_always_the_same_words() {
    for scheme in ["ntru-plus-768", "ntru-plus-864-x25519"] {
        let dir = Sandbox::with_keys(&[("a", scheme), ("b", scheme)]);
        dir.shell("pqtool encaps -p a.pub -c ours --raw && pqtool encaps -p b.pub -c theirs --raw").ok();
        let (mut flipped, mut out_of_range) = (dir.read("ours"), dir.read("ours"));
        flipped[0] ^= 1;
        out_of_range[..3].fill(0xff);
        let messages = [flipped, out_of_range, dir.read("theirs")].map(|ciphertext| {
            dir.pipe("decaps -k a.key -c -", ciphertext.clone()).fails(1, "another key");
            dir.pipe("decaps -k a.key -c - -o secret", ciphertext).fails(1, "damaged").stderr
        });
        assert!(!dir.exists("secret") && messages.iter().all(|message| *message == messages[0]));
    }
}

#[test]
fn open_goes_on_past_a_stanza_that_the_key_rejects() {
    for scheme in ["ntru-plus-1152", "ntru-plus-864-x25519"] {
        let dir = Sandbox::with_keys(&[("a", scheme), ("b", scheme), ("c", scheme)]);
        dir.pipe("seal -r a.pub -r b.pub -o sealed", "hello").ok();
        for key in ["a", "b"] {
            assert_eq!(dir.run(&format!("open -k {key}.key sealed")).ok().text(), "hello");
        }
        dir.run("open -k c.key sealed").fails(1, "cannot open sealed");
    }
}

#[test]
fn a_raw_seed_holds_as_many_draws_as_the_key_takes() {
    // Thirty-two fours give a candidate for g that has no inverse.
    let dir = Sandbox::new();
    let keygen = |draws: &[u8]| {
        let digits = String::from_iter(draws.iter().map(|&byte| hex::encode([byte; 32]) + "\n"));
        dir.pipe("keygen --scheme ntru+1152 --raw-seed-file -", digits)
    };
    assert_eq!(keygen(&[1, 4, 4, 2]).ok().stdout, keygen(&[1, 2]).ok().stdout);
    keygen(&[1]).fails(3, "at least 64");
    keygen(&[1, 4, 4]).fails(3, "at least 128");
    keygen(&[1, 4, 2, 3]).fails(3, "exactly 96");
}
