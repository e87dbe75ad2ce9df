//! Input past each limit is refused cheaply, and input within them costs in proportion.

use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::time::Duration;

use pkcs8::der::{Encode, asn1::OctetStringRef};
use pkcs8::pkcs5::pbes2::{EncryptionScheme, Kdf, Parameters, Pbkdf2Params, Salt, ScryptParams};
use pqtool::{Backend, PrivateKey, SystemRandom, schemes};

use crate::support::{Outcome, Sandbox, usage_of};

/// The OID of smaug-128 and the headers around its public key.
const SMAUG_128_SPKI: &str = "308202b8300d060b2b0601040181b01a050b01038202a500048202a0";

fn recipient_list(count: usize) -> String {
    use base64ct::{Base64, Encoding};
    let pem = |_| {
        let key = PrivateKey::generate(&schemes::SMAUG_128, Backend::detect(), &mut SystemRandom).unwrap();
        let der = [&hex::decode(SMAUG_128_SPKI).unwrap(), key.public_key().as_bytes()].concat();
        format!("-----BEGIN PUBLIC KEY-----\n{}\n-----END PUBLIC KEY-----\n", Base64::encode_string(&der))
    };
    (0..count).map(pem).collect()
}

fn encrypted_key(kdf: Kdf) -> Vec<u8> {
    let encryption_algorithm =
        Parameters { kdf, encryption: EncryptionScheme::Aes256Cbc { iv: [0; 16] } }.into();
    let encrypted_data = OctetStringRef::new(&[0; 64]).unwrap();
    pkcs8::EncryptedPrivateKeyInfoRef { encryption_algorithm, encrypted_data }.to_der().unwrap()
}

fn scrypt_key(cost_parameter: u64, block_size: u16, parallelization: u16) -> Vec<u8> {
    let salt = Salt::new(b"saltsalt").unwrap();
    encrypted_key(ScryptParams { salt, cost_parameter, block_size, parallelization, key_length: None }.into())
}

fn sealed_with_header(stanzas: &str) -> String {
    format!("age-encryption.org/v1\n{stanzas}--- {}\n{}", "A".repeat(43), "x".repeat(32))
}

/// With 256 MiB of address space, and one second of CPU time, after which the system kills it.
fn capped(dir: &Sandbox, line: &str) -> Outcome {
    dir.shell(&format!("ulimit -v 262144; ulimit -t 1; pqtool {line}"))
}

#[test]
fn native_only_input_past_each_limit_is_refused_within_a_second() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128"), ("s", "ml-dsa-44")]);
    dir.write("pw", "pw");
    let padded =
        |length: usize| format!("{}{}", dir.text("a.pub"), "\n".repeat(length - dir.read("a.pub").len()));
    dir.write("largest", padded(8 << 20));
    dir.write("large", padded((8 << 20) + 1));
    dir.run("seal -r largest").ok();
    for file in ["large", "/dev/zero"] {
        for line in [
            "pubkey",
            "seal -r",
            "decaps -k a.key -c",
            "verify -p s.pub -s",
            "inspect",
            "keygen --seed-file",
            "seal --passphrase-file",
        ] {
            capped(&dir, &format!("{line} {file}")).fails(3, "8 MiB");
        }
    }

    dir.write("most", recipient_list(1023));
    dir.write("one-more", recipient_list(1));
    dir.run("seal -r most -r most -r a.pub -o sealed").ok();
    dir.run("open -k a.key sealed").ok();
    capped(&dir, "seal -r most -r a.pub -r one-more").fails(3, "1024");

    let scrypt = |work_factor: u32| {
        sealed_with_header(&format!("-> scrypt {} {work_factor}\n{}\n", "A".repeat(22), "A".repeat(43)))
    };
    for (header, cause) in [
        (sealed_with_header(&"-> x\n\n".repeat(1025)), "1024"),
        (sealed_with_header(&format!("-> {}\n\n", "x".repeat(2 << 20))), "2 MiB"),
        (scrypt(21), "--max-work-factor 21"),
        (scrypt(20), "memory"),
    ] {
        dir.write("sealed", header);
        capped(&dir, "open --passphrase-file pw sealed").fails(3, cause);
    }
    for (key, cause) in [
        (scrypt_key(1 << 21, 8, 1), "--max-work-factor 21"),
        (scrypt_key(1 << 14, 8, 65), "--max-work-factor 21"),
        (scrypt_key(1 << 63, 65535, 65535), "exceeds the limit"),
        (scrypt_key(1 << 20, 8, 1), "memory"),
        (scrypt_key(0, 8, 1), "invalid"),
        (scrypt_key(16, 0, 1), "invalid"),
        (encrypted_key(Pbkdf2Params::hmac_sha256(10_000_001, b"saltsalt").unwrap().into()), "10 million"),
    ] {
        dir.write("locked", key);
        capped(&dir, "pubkey --key-passphrase-file pw locked").fails(3, cause);
    }
}

/// The least CPU time of three runs, each within 64 MiB of data.
fn cost(dir: &Sandbox, line: &str) -> Duration {
    let run = |_| {
        let mut command = dir.program_with_pqtool("sh");
        command
            .args(["-c", &format!("ulimit -d 65536; pqtool -q {line}")])
            .stdin(Stdio::null())
            .stdout(Stdio::null());
        let usage = usage_of(command.spawn().unwrap());
        assert_eq!(usage.code, 0, "{line}");
        usage.cpu
    };
    (0..3).map(run).min().unwrap()
}

#[test]
fn native_only_ten_times_the_recipients_entries_or_files_cost_about_ten_times() {
    let lines = [
        "seal -r list -r a.pub -o to-many",
        "open -k a.key to-many",
        "key list",
        "open to-last",
        "reseal -k a.key -r a.pub file-*",
    ];
    let costs = |count: usize| {
        let dir = Sandbox::with_keys(&[("a", "smaug-128")]);
        dir.write("list", recipient_list(count));
        dir.shell("pqtool keygen --scheme smaug-128 --name other && pqtool key add the-last a.key && pqtool seal -r a.pub -o to-last").ok();
        let (entry, sealed) = (dir.read("../keyring/other.pqkey"), dir.read("to-last"));
        for index in 0..count {
            dir.write(&format!("../keyring/{index}.pqkey"), &entry);
            dir.write(&format!("file-{index}"), &sealed);
        }
        lines.map(|line| cost(&dir, line))
    };
    for ((line, few), many) in lines.iter().zip(costs(100)).zip(costs(1000)) {
        // Quadratic growth would give a hundred times.
        assert!(many < 25 * few, "{line}: {few:?} for 100, {many:?} for 1,000");
    }
}

/// The most memory that a running process has had, in KiB.
fn peak_memory(child: &Child) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

/// Pipes 5 GiB through two commands, of which the second undoes the first, and each stays under `mib`.
fn pass_five_gib(dir: &Sandbox, there: &str, back: &str, mib: u64) {
    const LENGTH: u64 = 5 << 30;
    let piece = vec![0x5a; 1 << 20];
    let mut first = dir.command(there).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut second =
        dir.command(back).stdin(first.stdout.take().unwrap()).stdout(Stdio::piped()).spawn().unwrap();
    let mut result = second.stdout.take().unwrap();
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| {
            let (mut buffer, mut total) = (vec![0; piece.len()], 0);
            while let length @ 1.. = result.read(&mut buffer).unwrap() {
                assert!(buffer[..length] == piece[..length]);
                total += length as u64;
            }
            total
        });
        let mut input = first.stdin.take().unwrap();
        (0..LENGTH >> 20).for_each(|_| input.write_all(&piece).unwrap());
        let peaks = [peak_memory(&first), peak_memory(&second)];
        drop(input);
        assert_eq!(reader.join().unwrap(), LENGTH);
        assert!(peaks.iter().all(|&peak| peak < mib << 10), "{peaks:?} KiB");
    });
    assert!(first.wait().unwrap().success() && second.wait().unwrap().success());
}

#[test]
#[ignore = "needs Linux, and moves 5 GiB"]
fn native_only_five_gib_are_signed_and_verified_in_under_32_mib() {
    let dir = Sandbox::with_keys(&[("s", "haetae-2")]);
    pass_five_gib(&dir, "sign -k s.key --attach", "verify -q -p s.pub --attached", 32);
}

#[test]
#[ignore = "needs Linux, and moves 5 GiB"]
fn native_only_five_gib_pass_through_a_pipe_in_under_16_mib() {
    let dir = Sandbox::with_keys(&[("a", "smaug-128"), ("s", "haetae-2")]);
    pass_five_gib(&dir, "seal -r a.pub", "open -k a.key", 16);

    let (piece, verify) = (vec![0x5a; 1 << 20], "verify -q -p s.pub -s sig");
    for line in ["sign -k s.key -o sig", verify, "sign -k s.key --stamp -o sig", verify] {
        let mut child = dir.command(line).stdin(Stdio::piped()).spawn().unwrap();
        (0..64).for_each(|_| child.stdin.as_mut().unwrap().write_all(&piece).unwrap());
        assert!(peak_memory(&child) < 16 << 10, "{line}");
        Outcome::of_child(child).ok();
    }
}
