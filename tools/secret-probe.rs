//! Runs operations on secrets for the constant-time checks, in the release build.
//!
//! - `taint`: all that the schemes, key files and sealed files do with a secret, marked for Valgrind (`check-taint`).
//! - `trace SEED`: whole KEM operations between marks, for qemu (`check-traces`).
//! - `planted-branch`, `planted-address`, `planted-division`: faults that the checks must catch.

use std::hint::black_box;

use pqtool::lab::probes::taint::{
    import_expanded, is_covered, mark, mark_secret, needs_one_key, round_trip_key_files,
    round_trip_sealed_file, try_classic_identity,
};
use pqtool::{Backend, Error, Kind, PrivateKey, Random, Scheme, schemes};

/// Repeatable draws, each marked secret.
struct SecretDraws(u64);

impl Random for SecretDraws {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        for byte in &mut *bytes {
            self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            *byte = (self.0 >> 56) as u8;
        }
        mark_secret(bytes);
        Ok(())
    }
}

fn own_schemes() -> impl Iterator<Item = &'static Scheme> {
    schemes::all().filter(|scheme| is_covered(scheme))
}

fn damaged(ciphertext: &[u8], at: usize) -> Vec<u8> {
    let mut damaged = ciphertext.to_vec();
    damaged[at] ^= 1;
    damaged
}

fn taint(scheme: &'static Scheme, backend: Backend) -> Result<(), Error> {
    let draws = &mut SecretDraws(1);
    let mut bytes = PrivateKey::generate(scheme, backend, draws)?.as_secret_bytes().to_vec();
    mark_secret(&mut bytes);
    let key = PrivateKey::from_bytes(scheme, backend, &bytes)?;
    import_expanded(&key, backend);
    match scheme.kind() {
        Kind::Kem => {
            let (ciphertext, _) = key.public_key().encapsulate(draws)?;
            key.decapsulate(&ciphertext)?;
            assert!(matches!(
                key.decapsulate(&damaged(&ciphertext, 0)),
                Ok(_) | Err(Error::CiphertextRejected)
            ));
        }
        Kind::Signature => drop(key.sign(b"message", b"context", draws)?),
        _ => drop(key.agree(key.public_key(), b"context")?),
    }
    // The file forms are the same code on every back end, and a CSIDH import is slow under Valgrind.
    if backend == Backend::detect() {
        round_trip_key_files(&key, backend);
        if scheme.receives_files() {
            round_trip_sealed_file(&key, draws);
        }
    }
    Ok(())
}

/// Odd seeds decapsulate a good ciphertext and even ones a damaged one, under the same label.
/// An explicit rejection is public, so it gets a label of its own.
fn trace(scheme: &'static Scheme, backend: Backend, variant: usize, seed: u64) -> Result<(), Error> {
    // Every seed must allocate and free in the same order, or later addresses would differ.
    let [import, encaps, decaps, reject] = ["import", "encaps", "decaps", "reject"]
        .map(|operation| format!("{scheme}:{operation}:{backend}{variant}"));
    let draws = &mut SecretDraws(seed);
    let key_seed = if needs_one_key(scheme) { 0 } else { seed };
    let generated = PrivateKey::generate(scheme, backend, &mut SecretDraws(!key_seed))?;
    mark(&import);
    let key = PrivateKey::from_bytes(scheme, backend, generated.as_secret_bytes())?;
    mark(&encaps);
    let (mut ciphertext, sent) = key.public_key().encapsulate(draws)?;
    mark("");
    let accepted = seed % 2 == 1;
    ciphertext[97 * seed as usize] ^= u8::from(!accepted);
    let gives_secret = key.decapsulate(&ciphertext).is_ok();
    mark(if gives_secret { &decaps } else { &reject });
    let received = key.decapsulate(&ciphertext);
    mark("");
    assert_eq!(received.is_ok_and(|received| received == sent), accepted);
    Ok(())
}

#[inline(never)]
fn planted_branch(secret: u8) {
    for _ in 0..secret {
        black_box(());
    }
}

#[inline(never)]
fn planted_division(secret: u8) -> u32 {
    black_box(1000) / (u32::from(secret) + 1)
}

fn main() -> Result<(), Error> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut secret = [0];
    SecretDraws(1).fill(&mut secret)?;
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["taint"] => {
            for backend in Backend::variants() {
                own_schemes().try_for_each(|scheme| taint(scheme, backend))?;
                println!("followed {} schemes on {backend:?}", own_schemes().count());
            }
            try_classic_identity(&mut SecretDraws(1));
        }
        ["trace", seed] => {
            let seed = seed.parse().expect("the seed is a number from 1 to 6");
            for (variant, backend) in Backend::variants().enumerate() {
                let mut kems = own_schemes().filter(|scheme| scheme.kind() == Kind::Kem);
                kems.try_for_each(|scheme| trace(scheme, backend, variant, seed))?;
            }
            mark("planted_whole_operation");
            planted_branch(seed as u8);
            mark("");
        }
        ["planted-branch"] => planted_branch(secret[0]),
        ["planted-address"] => println!("{}", black_box([7u8; 256])[usize::from(secret[0])]),
        ["planted-division"] => println!("{}", planted_division(secret[0])),
        _ => panic!("see the top of tools/secret-probe.rs for the usage"),
    }
    Ok(())
}
