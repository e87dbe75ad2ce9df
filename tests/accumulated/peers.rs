//! The same rounds on other crates.
//!
//! `kpqc` and `pqcrypto-saber` take no seed, but draw from the C library's `getrandom`, which this test program replaces.

use std::cell::RefCell;

use pqcrypto_traits::kem::{Ciphertext, PublicKey, SecretKey, SharedSecret};

use super::*;

thread_local! {
    static SEEDED: RefCell<Option<Stream>> = const { RefCell::new(None) };
}

/// # Safety
///
/// `buffer` must be writable for `length` bytes.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
unsafe extern "C" fn getrandom(buffer: *mut u8, length: usize, flags: libc::c_uint) -> isize {
    SEEDED.with_borrow_mut(|stream| match stream {
        Some(stream) => {
            // SAFETY: the caller's promise, and the drawn bytes are a separate allocation.
            unsafe { buffer.copy_from_nonoverlapping(stream.draw(length).as_ptr(), length) };
            length as isize
        }
        // SAFETY: the caller's promise is what the system call needs.
        None => unsafe { libc::syscall(libc::SYS_getrandom, buffer, length, flags) as isize },
    })
}

/// Runs `operation` with `stream` as the system's random source.
fn seeded<T>(stream: Stream, operation: impl FnOnce() -> T) -> (Stream, T) {
    SEEDED.set(Some(stream));
    let result = operation();
    (SEEDED.take().unwrap(), result)
}

fn check_kpqc_kems(depth: Depth) {
    for (scheme, peer) in [
        (&SMAUG_128, &kpqc::smaugt128),
        (&SMAUG_192, &kpqc::smaugt192),
        (&SMAUG_256, &kpqc::smaugt256),
        (&SMAUG_TIMER, &kpqc::timer),
        (&NTRU_PLUS_768, &kpqc::ntruplus768),
        (&NTRU_PLUS_864, &kpqc::ntruplus864),
        (&NTRU_PLUS_1152, &kpqc::ntruplus1152),
    ] {
        check(scheme, depth, "kpqc", |stream| {
            let (stream, keys) = seeded(stream, || peer.generate_key_pair().unwrap());
            let (mut stream, sent) = seeded(stream, || peer.encapsulate(&keys.public_key).unwrap());
            let rejected = peer.decapsulate(&stream.damage(&sent.ciphertext), &keys.secret_key);
            let rejected = rejected.unwrap_or_else(|_| NO_SECRET.to_vec());
            [&keys.public_key, &keys.secret_key, &sent.ciphertext, &sent.shared_secret, &rejected]
                .map(Vec::clone)
                .into()
        });
    }
}

fn check_haetae(depth: Depth) {
    for (scheme, peer) in
        [(&HAETAE_2, &kpqc::haetae2), (&HAETAE_3, &kpqc::haetae3), (&HAETAE_5, &kpqc::haetae5)]
    {
        check(scheme, depth, "kpqc", |stream| {
            let (mut stream, keys) = seeded(stream, || peer.generate_key_pair().unwrap());
            let [message, context] = stream.message_and_context();
            let (_, signature) =
                seeded(stream, || peer.sign_with_context(&message, &keys.secret_key, &context).unwrap());
            vec![keys.public_key.clone(), keys.secret_key.clone(), signature]
        });
    }
}

fn check_saber(depth: Depth) {
    macro_rules! check_set {
        ($scheme:ident, $set:ident) => {
            check(&$scheme, depth, "pqcrypto-saber", |stream| {
                use pqcrypto_saber::$set as peer;
                let (stream, (public, private)) = seeded(stream, peer::keypair);
                let (mut stream, (secret, ciphertext)) = seeded(stream, || peer::encapsulate(&public));
                let damaged = Ciphertext::from_bytes(&stream.damage(ciphertext.as_bytes())).unwrap();
                let rejected = peer::decapsulate(&damaged, &private);
                let parts = [
                    public.as_bytes(),
                    private.as_bytes(),
                    ciphertext.as_bytes(),
                    secret.as_bytes(),
                    rejected.as_bytes(),
                ];
                parts.map(<[u8]>::to_vec).into()
            })
        };
    }
    check_set!(LIGHTSABER, lightsaber);
    check_set!(SABER, saber);
    check_set!(FIRESABER, firesaber);
}

#[cfg(feature = "standards")]
fn check_ml_dsa<P: ml_dsa::MlDsaParams>(scheme: &Scheme, depth: Depth) {
    check(scheme, depth, "ml-dsa", |mut stream| {
        let seed = stream.draw(32);
        let key = ml_dsa::ExpandedSigningKey::<P>::from_seed(seed[..].try_into().unwrap());
        let ([message, context], public) = (stream.message_and_context(), key.verifying_key());
        let formatted = [&[0, context.len() as u8][..], &context, &message];
        let signature = key.sign_internal(&formatted, stream.draw(32)[..].try_into().unwrap()).encode();
        let damaged = ml_dsa::Signature::decode(stream.damage(&signature)[..].try_into().unwrap());
        assert!(!damaged.is_some_and(|damaged| public.verify_with_context(&message, &context, &damaged)));
        vec![public.encode().to_vec(), seed, signature.to_vec()]
    });
}

/// `$key` makes the crate's private key from a seed of `$seed_len` bytes, and encapsulation draws `$draw_len`.
#[cfg(feature = "standards")]
macro_rules! check_seeded_kem {
    ($scheme:ident, $depth:ident, $key:expr, $seed_len:literal, $draw_len:literal) => {
        check(&$scheme, $depth, "RustCrypto", |mut stream| {
            use x_wing::{Decapsulate, Decapsulator, KeyExport};
            let seed: [u8; $seed_len] = stream.draw($seed_len).try_into().unwrap();
            let (key, draw) = ($key(seed), stream.draw($draw_len));
            let public = Decapsulator::encapsulation_key(&key);
            let (ciphertext, secret) = public.encapsulate_deterministic(draw[..].try_into().unwrap());
            let rejected = key.decapsulate(stream.damage(&ciphertext)[..].try_into().unwrap());
            [&public.to_bytes()[..], &seed, &ciphertext, &secret, &rejected].map(<[u8]>::to_vec).into()
        })
    };
}

#[cfg(feature = "standards")]
fn check_ml_kem_and_x_wing(depth: Depth) {
    use ml_kem::{DecapsulationKey512, DecapsulationKey768, DecapsulationKey1024, Seed};
    check_seeded_kem!(ML_KEM_512, depth, |seed| DecapsulationKey512::from_seed(Seed::from(seed)), 64, 32);
    check_seeded_kem!(ML_KEM_768, depth, |seed| DecapsulationKey768::from_seed(Seed::from(seed)), 64, 32);
    check_seeded_kem!(ML_KEM_1024, depth, |seed| DecapsulationKey1024::from_seed(Seed::from(seed)), 64, 32);
    check_seeded_kem!(X_WING, depth, x_wing::DecapsulationKey::from, 32, 64);
}

fn check_peers(depth: Depth) {
    #[cfg(feature = "standards")]
    {
        check_ml_kem_and_x_wing(depth);
        check_ml_dsa::<ml_dsa::MlDsa44>(&ML_DSA_44, depth);
        check_ml_dsa::<ml_dsa::MlDsa65>(&ML_DSA_65, depth);
        check_ml_dsa::<ml_dsa::MlDsa87>(&ML_DSA_87, depth);
    }
    check_kpqc_kems(depth);
    check_haetae(depth);
    check_saber(depth);
}

#[test]
fn a_hundredth_of_the_rounds_holds_on_the_peers() {
    check_peers(Depth::Quick);
}

#[test]
#[ignore = "takes a minute"]
fn all_rounds_hold_on_the_peers() {
    check_peers(Depth::Full);
}
