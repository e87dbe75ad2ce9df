//! Secrets do not outlive their owners, on the heap or on the stack, and `Debug` never shows them.

#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use pqtool::{Backend, Error, Kind, PrivateKey, Random, Scheme, schemes};

/// A run of this many equal bytes is a copy of a secret, not chance.
const NEEDLE: usize = 16;
type Needle = [u8; NEEDLE];

fn holds_any(memory: &[u8], needles: &[Needle]) -> bool {
    memory
        .windows(NEEDLE)
        .any(|window| needles.iter().any(|needle| window[0] == needle[0] && window == needle))
}

thread_local! {
    static WATCHED: Cell<&'static [Needle]> = const { Cell::new(&[]) };
    static FREED_UNWIPED: Cell<bool> = const { Cell::new(false) };
}

/// Reads every block as it is freed.
struct Watchful;

// SAFETY: it hands out the system allocator's blocks, zeroed so that all of each may be read.
unsafe impl GlobalAlloc for Watchful {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block is still allocated, with this layout.
        unsafe {
            if holds_any(std::slice::from_raw_parts(block, layout.size()), WATCHED.get()) {
                FREED_UNWIPED.set(true);
            }
            System.dealloc(block, layout);
        }
    }
}

#[global_allocator]
static ALLOCATOR: Watchful = Watchful;

fn heap_keeps(needles: &[Needle], work: impl FnOnce()) -> bool {
    WATCHED.set(Vec::leak(needles.to_vec()));
    work();
    WATCHED.set(&[]);
    FREED_UNWIPED.take()
}

const UNTOUCHED: u8 = 0xa5;
/// The top of the stack that is read belongs to this test and to the frames above the guard.
const CALLERS_FRAMES: usize = 8192;

/// Runs `work` on a new thread, and returns the stack that it used, deepest byte first.
fn stack_after(work: impl FnOnce() + Send) -> Vec<u8> {
    const SEARCHED: usize = 1 << 20;

    /// Puts `work` well below the frames that do the reading.
    #[inline(never)]
    fn deeper(work: impl FnOnce()) {
        #[inline(never)]
        fn call(work: impl FnOnce()) {
            work();
        }
        let mut gap = [0u8; 8192];
        black_box(&mut gap);
        call(work);
        black_box(&mut gap);
    }
    let search = || {
        let top = 0u8;
        let bottom = (&raw const top).expose_provenance() - SEARCHED;
        let at = |offset| std::ptr::with_exposed_provenance_mut::<u8>(bottom + offset);
        // SAFETY: this range is mapped, as part of the thread's stack, and lies below every live frame.
        (0..SEARCHED - 4096).for_each(|offset| unsafe { at(offset).write_volatile(UNTOUCHED) });
        deeper(work);
        // SAFETY: as above.
        let stack = (0..SEARCHED - 4096).map(|offset| unsafe { at(offset).read_volatile() });
        stack.skip_while(|&byte| byte == UNTOUCHED).collect()
    };
    std::thread::scope(|scope| {
        std::thread::Builder::new()
            .stack_size(4 * SEARCHED)
            .spawn_scoped(scope, search)
            .unwrap()
            .join()
            .unwrap()
    })
}

/// Repeatable draws, made a byte at a time so that the generator itself leaves no copy.
struct Draws(u64);

impl Random for Draws {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        for byte in bytes {
            self.0 = black_box(self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
            *byte = (self.0 >> 56) as u8;
        }
        Ok(())
    }
}

/// Does everything that a key can do, and shows each secret to `see`.
fn exercise(scheme: &'static Scheme, backend: Backend, see: &mut dyn FnMut(&[u8])) -> PrivateKey {
    let mut draws = Draws(1);
    let generated = PrivateKey::generate(scheme, backend, &mut draws).unwrap();
    let key = PrivateKey::from_bytes(scheme, backend, generated.as_secret_bytes()).unwrap();
    see(key.as_secret_bytes());
    match scheme.kind() {
        Kind::Kem => {
            let (mut ciphertext, sent) = key.public_key().encapsulate(&mut draws).unwrap();
            see(sent.as_bytes());
            see(key.decapsulate(&ciphertext).unwrap().as_bytes());
            ciphertext[0] ^= 1;
            match key.decapsulate(&ciphertext) {
                Ok(unrelated) => see(unrelated.as_bytes()),
                Err(error) => assert_eq!(error, Error::CiphertextRejected),
            }
        }
        Kind::Signature => drop(key.sign(b"message", b"", &mut draws).unwrap()),
        _ => see(key.agree(key.public_key(), b"").unwrap().as_bytes()),
    }
    key
}

/// Pieces of the draws, the private key and the shared secrets, leaving out whatever is public or regular.
fn secrets_of(scheme: &'static Scheme) -> Vec<Needle> {
    let mut draws = [0; 128];
    Draws(1).fill(&mut draws).unwrap();
    let mut needles = draws.as_chunks().0.to_vec();
    let key = exercise(scheme, Backend::detect(), &mut |secret| {
        let pieces = secret.as_chunks::<NEEDLE>().0;
        needles.extend(pieces.iter().take(2).chain(pieces.iter().rev().take(2)));
    });
    let varied = |needle: &Needle| std::collections::HashSet::<&u8>::from_iter(needle).len() > NEEDLE / 2;
    needles.retain(|needle| varied(needle) && !holds_any(key.public_key().as_bytes(), &[*needle]));
    needles
}

#[test]
fn no_secret_is_left_in_freed_memory_or_on_the_stack() {
    let mut leaks = Vec::new();
    for scheme in schemes::all() {
        let needles = secrets_of(scheme);
        for backend in Backend::available() {
            let mut in_heap = false;
            let stack = stack_after(|| {
                in_heap = heap_keeps(&needles, || drop(exercise(scheme, backend, &mut |_| {})))
            });
            // The wipe's own frames hold a few words each. Anything denser lay beyond its reach.
            let written = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte != 0 && byte != UNTOUCHED).count();
            let too_deep = stack[..stack.len() - CALLERS_FRAMES].chunks(4096).any(|page| written(page) > 256);
            for (found, place) in [
                (in_heap, "heap"),
                (holds_any(&stack, &needles), "stack"),
                (too_deep, "beyond its stack_len"),
            ] {
                leaks.extend(found.then(|| format!("{scheme} on {backend}: {place}")));
            }
        }
    }
    assert!(leaks.is_empty(), "{leaks:#?}");
}

#[cfg(feature = "formats")]
mod files {
    use pqtool::formats::age::{Encoding, Passphrase, SealedFile, Sealer};
    use pqtool::formats::read_private_key;
    use ring::hmac::{HMAC_SHA256, Key, sign};

    use super::*;

    /// Where `work` leaves a copy of one of the `needles`, if anywhere.
    fn leak(needles: &[Needle], work: impl FnOnce() + Send) -> Option<&'static str> {
        let mut in_heap = false;
        let stack = stack_after(|| in_heap = heap_keeps(needles, work));
        in_heap.then_some("heap").or(holds_any(&stack, needles).then_some("stack"))
    }

    #[test]
    fn reading_and_writing_key_files_leaves_neither_the_key_nor_its_text() {
        for scheme in [&schemes::X_WING, &schemes::SMAUG_128, &schemes::SMAUG_192_X25519, &schemes::ML_DSA_44]
        {
            let key = PrivateKey::generate(scheme, Backend::detect(), &mut Draws(1)).unwrap();
            let forms = || [Some(key.to_pem()), key.to_der(), key.to_age()].into_iter().flatten();
            let mut needles = secrets_of(scheme);
            for file in forms() {
                let body = file.split(|&byte| byte == b'\n').rfind(|line| line.len() > 28 && line[0] != b'-');
                needles.push(*body.unwrap_or(&file).last_chunk().unwrap());
            }
            needles.retain(|needle| !holds_any(key.public_key().as_bytes(), &[*needle]));
            let work = || forms().for_each(|file| drop(read_private_key(&file).unwrap()));
            assert_eq!(leak(&needles, work), None, "{scheme}");
        }
    }

    /// The file key, which is the first draw, and the keys of the header and the payload of `sealed`.
    fn keys_of(sealed: &[u8]) -> Vec<Needle> {
        let mut file_key = [0; NEEDLE];
        Draws(2).fill(&mut file_key).unwrap();
        let nonce = &sealed[SealedFile::read(sealed).unwrap().header_len()..][..16];
        let derive = |salt: &[u8], info: &[u8]| {
            let secret = sign(&Key::new(HMAC_SHA256, salt), &file_key);
            *sign(&Key::new(HMAC_SHA256, secret.as_ref()), &[info, &[1]].concat())
                .as_ref()
                .first_chunk()
                .unwrap()
        };
        vec![file_key, derive(b"", b"header"), derive(nonce, b"payload")]
    }

    #[test]
    fn sealing_and_opening_leave_no_key_and_no_plaintext() {
        let plaintext = *b"attack at 4 a.m.";
        let keys = [&schemes::X_WING, &schemes::SMAUG_128]
            .map(|scheme| PrivateKey::generate(scheme, Backend::detect(), &mut Draws(1)).unwrap());
        let passphrase = Passphrase::new(b"passphrase").with_work_factor(2);
        for choice in 0..=keys.len() {
            let round_trip = || {
                let sealer = match keys.get(choice) {
                    Some(key) => Sealer::with_random([key.public_key()], &mut Draws(2)),
                    None => Sealer::with_random([passphrase], &mut Draws(2)),
                };
                let mut sealed = Vec::new();
                sealer.unwrap().seal(&plaintext[..], &mut sealed, Encoding::Binary).unwrap();
                let file = SealedFile::read(sealed.as_slice()).unwrap();
                let file_key =
                    keys.get(choice).map_or_else(|| file.unlock(&passphrase), |key| file.unlock(key));
                file.open(&file_key.unwrap().unwrap(), std::io::sink()).unwrap();
                sealed
            };
            let needles = [keys_of(&round_trip()), vec![plaintext]].concat();
            assert_eq!(leak(&needles, || drop(round_trip())), None, "recipient {choice}");
        }
    }
}

#[test]
fn a_planted_copy_is_found() {
    let scheme = &schemes::SMAUG_128;
    let needles = secrets_of(scheme);
    let copy_to_heap = &mut |secret: &[u8]| drop(black_box(secret.to_vec()));
    assert!(heap_keeps(&needles, || drop(exercise(scheme, Backend::detect(), copy_to_heap))));
    let stack = stack_after(|| {
        black_box(&mut [needles[0]; 4]);
    });
    assert!(holds_any(&stack, &needles));
}

#[test]
fn debug_shows_no_secret() {
    let key = PrivateKey::generate(&schemes::SMAUG_128, Backend::detect(), &mut Draws(1)).unwrap();
    let (_, secret) = key.public_key().encapsulate(&mut Draws(2)).unwrap();
    assert_eq!(format!("{key:?} {secret:?}"), "PrivateKey { scheme: smaug-128, .. } SharedSecret { .. }");
    let key = PrivateKey::generate(&schemes::HAETAE_2, Backend::detect(), &mut Draws(1)).unwrap();
    assert_eq!(
        format!("{:?}", key.signer(b"").unwrap()),
        "Signer { key: PrivateKey { scheme: haetae-2, .. }, .. }"
    );
}
