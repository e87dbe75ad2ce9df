//! The age test kit (C2SP/CCTV), through `pqtool open`.

use std::io::Read;

use sha2::{Digest, Sha256};

use crate::support::{Sandbox, names_in, path_from};

/// What the error message may say for each kind of failure in the kit.
fn causes(expected: &str) -> &'static [&'static str] {
    match expected {
        "no match" => &["no matching key", "passphrase"],
        "HMAC failure" => &["header was damaged or altered"],
        "header failure" => &[
            "header is damaged",
            "cut short before its first chunk",
            "it is empty",
            "text conversion",
            "version of the age format",
            "work factor",
        ],
        "payload failure" => &["bytes of good data"],
        "armor failure" => &["armor is damaged", "not a sealed file"],
        other => panic!("unknown expectation {other}"),
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn every_case_gives_the_expected_result() {
    let folder = path_from("PQTOOL_VECTORS").join("age/testdata");
    let (names, sandbox) = (names_in(&folder), Sandbox::with_keys(&[("stranger", "x-wing")]));
    assert_eq!(names.len(), 143);
    let mut wrong = Vec::new();
    for name in names {
        let case = std::fs::read(folder.join(&name)).unwrap();
        let end = case.windows(2).position(|pair| pair == b"\n\n").unwrap();
        let (head, mut sealed) = (str::from_utf8(&case[..end]).unwrap(), case[end + 2..].to_vec());
        let all = |field: &'static str| {
            head.lines().filter_map(move |line| line.strip_prefix(field)?.strip_prefix(": "))
        };
        if all("compressed").next().is_some() {
            let compressed = std::mem::take(&mut sealed);
            flate2::read::ZlibDecoder::new(compressed.as_slice()).read_to_end(&mut sealed).unwrap();
        }
        sandbox.write("case.age", sealed);

        let identities = Vec::from_iter(all("identity")).join("\n");
        let credential = if let Some(passphrase) = all("passphrase").next() {
            sandbox.write("passphrase", passphrase);
            "--passphrase-file passphrase"
        } else if identities.is_empty() {
            "-k stranger.key"
        } else {
            sandbox.write("identities", identities);
            "-k identities"
        };
        let outcome = sandbox.run(&format!("open {credential} case.age"));

        let released = hex::encode(Sha256::digest(&outcome.stdout));
        let right_output =
            all("payload").next().map_or(outcome.stdout.is_empty(), |digest| digest == released);
        let right_verdict = match all("expect").next().unwrap() {
            "success" => outcome.code == 0,
            failure => {
                // A work factor above the reader's limit is a limit exceeded, not a damaged file.
                let code = if outcome.stderr.contains("above the limit") { 3 } else { 1 };
                outcome.code == code && causes(failure).iter().any(|cause| outcome.stderr.contains(cause))
            }
        };
        if !(right_output && right_verdict) {
            wrong.push(format!(
                "{name}: exit {}, {} bytes out: {}",
                outcome.code,
                outcome.stdout.len(),
                outcome.stderr
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.concat());
}
