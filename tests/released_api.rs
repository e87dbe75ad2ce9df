//! Names the whole public API of version 0.1.0, with its types, so that a break fails to compile.
//!
//! Never change a line here to make it compile.

#![allow(clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

use pqtool::{
    Backend, Error, Kind, PrivateKey, PublicKey, Random, Scheme, SharedSecret, Signer, Standing,
    SystemRandom, Verifier, schemes,
};

type Outcome<T> = Result<T, Error>;
type Row = &'static Scheme;

const _: () = {
    let _: Backend = Backend::PORTABLE;
    let _: fn() -> Backend = Backend::detect;
    let _: fn(&str) -> Option<Backend> = Backend::by_name;
    let _: fn(Backend) -> &'static str = Backend::name;

    let _: fn(&str) -> Option<Row> = schemes::by_name;
    let _: fn(&Scheme) -> &'static str = Scheme::name;
    let _: fn(&Scheme) -> Kind = Scheme::kind;
    let _: fn(&Scheme) -> Standing = Scheme::standing;
    let _: [fn(&Scheme) -> usize; 2] = [Scheme::public_key_len, Scheme::private_key_len];
    let _: [fn(&Scheme) -> Option<usize>; 2] = [Scheme::ciphertext_len, Scheme::signature_len];
    let _: fn(Row, Backend) -> bool = Scheme::self_test;

    let _: fn(Row, Backend, &mut dyn Random) -> Outcome<PrivateKey> = PrivateKey::generate;
    let _: fn(Row, Backend, &[u8]) -> Outcome<PrivateKey> = PrivateKey::from_bytes;
    let _: fn(&PrivateKey) -> Row = PrivateKey::scheme;
    let _: fn(&PrivateKey) -> &PublicKey = PrivateKey::public_key;
    let _: fn(&PrivateKey) -> &[u8] = PrivateKey::as_secret_bytes;
    let _: fn(&PrivateKey) -> Option<&'static str> = PrivateKey::weakness;
    let _: fn(&PrivateKey, &[u8]) -> Outcome<SharedSecret> = PrivateKey::decapsulate;
    let _: for<'a> fn(&'a PrivateKey, &[u8]) -> Outcome<Signer<'a>> = PrivateKey::signer;
    let _: fn(&PrivateKey, &[u8], &[u8], &mut dyn Random) -> Outcome<Vec<u8>> = PrivateKey::sign;
    let _: fn(&PrivateKey, &PublicKey, &[u8]) -> Outcome<SharedSecret> = PrivateKey::agree;
    let _: fn(&PrivateKey, &PublicKey) -> Outcome<SharedSecret> = PrivateKey::agree_unhashed;

    type Encapsulated = (Vec<u8>, SharedSecret);
    let _: fn(Row, Backend, &[u8]) -> Outcome<PublicKey> = PublicKey::from_bytes;
    let _: fn(&PublicKey) -> Row = PublicKey::scheme;
    let _: fn(&PublicKey) -> &[u8] = PublicKey::as_bytes;
    let _: fn(&PublicKey, &mut dyn Random) -> Outcome<Encapsulated> = PublicKey::encapsulate;
    let _: for<'a> fn(&'a PublicKey, &[u8]) -> Outcome<Verifier<'a>> = PublicKey::verifier;
    let _: fn(&PublicKey, &[u8], &[u8], &[u8]) -> Outcome<()> = PublicKey::verify;

    let _: fn(&SharedSecret) -> &[u8] = SharedSecret::as_bytes;
    let _: fn(&mut Signer<'static>, &[u8]) = Signer::update;
    let _: fn(Signer<'static>, &mut dyn Random) -> Outcome<Vec<u8>> = Signer::sign;
    let _: fn(Signer<'static>) -> Outcome<Vec<u8>> = Signer::sign_deterministically;
    let _: fn(&mut Verifier<'static>, &[u8]) = Verifier::update;
    let _: fn(Verifier<'static>, &[u8]) -> Outcome<()> = Verifier::verify;

    const fn shared<T: Debug + Send + Sync + Unpin>() {}
    const fn value<T: Copy + Debug + Eq + Send + Sync + UnwindSafe + RefUnwindSafe>() {}
    const fn shown<T: Display>() {}
    const fn cloned<T: Clone>() {}
    const fn compared<T: Eq>() {}
    const fn error<T: std::error::Error>() {}
    const fn source<T: Random + Copy + Default + Debug>() {}
    shared::<(Scheme, PrivateKey, PublicKey, SharedSecret, Signer<'static>, Verifier<'static>)>();
    value::<(Backend, Error, Kind, Standing)>();
    shown::<Backend>();
    shown::<Scheme>();
    cloned::<(PrivateKey, PublicKey)>();
    compared::<(Scheme, PublicKey, SharedSecret)>();
    error::<Error>();
    source::<SystemRandom>();

    let _ = [Kind::Kem, Kind::Signature, Kind::Nike];
    let _ = [
        Standing::NistStandard,
        Standing::Hybrid,
        Standing::KpqcSelection,
        Standing::NistFinalist,
        Standing::Experimental,
        Standing::Broken,
    ];
    let _ = [
        Error::Length { what: "", expected: 0_usize, found: 0_usize },
        Error::InvalidPublicKey(""),
        Error::InvalidPrivateKey(""),
        Error::InvalidCiphertext(""),
        Error::MalformedSignature(""),
        Error::SignatureMismatch,
        Error::ContextTooLong,
        Error::WrongKind,
        Error::SchemeMismatch,
        Error::Random,
        Error::AttemptsExhausted,
    ];
};

/// A source of the user's own, with only the method that the release asked for.
struct Counter(u8);

impl Random for Counter {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        self.0 += 1;
        bytes.fill(self.0);
        Ok(())
    }
}

#[test]
fn every_released_scheme_keeps_its_static_and_its_name() {
    use schemes::*;
    let released: [(Row, &str); 21] = [
        (&SMAUG_128, "smaug-128"),
        (&SMAUG_192, "smaug-192"),
        (&SMAUG_256, "smaug-256"),
        (&SMAUG_TIMER, "smaug-timer"),
        (&HAETAE_2, "haetae-2"),
        (&HAETAE_3, "haetae-3"),
        (&HAETAE_5, "haetae-5"),
        (&LIGHTSABER, "lightsaber"),
        (&SABER, "saber"),
        (&FIRESABER, "firesaber"),
        (&CSIDH_512, "csidh-512"),
        (&ML_KEM_512, "ml-kem-512"),
        (&ML_KEM_768, "ml-kem-768"),
        (&ML_KEM_1024, "ml-kem-1024"),
        (&ML_DSA_44, "ml-dsa-44"),
        (&ML_DSA_65, "ml-dsa-65"),
        (&ML_DSA_87, "ml-dsa-87"),
        (&X_WING, "x-wing"),
        (&SMAUG_R1_128, "smaug-r1-128"),
        (&SMAUG_R1_192, "smaug-r1-192"),
        (&SMAUG_R1_256, "smaug-r1-256"),
    ];
    for (scheme, name) in released {
        assert_eq!(by_name(name), Some(scheme));
        assert!(all().clone().any(|listed| listed == scheme));
    }
}

#[test]
fn a_program_of_the_release_still_runs() {
    assert!(Backend::available().clone().any(|backend| backend == Backend::PORTABLE));
    for backend in Backend::variants().clone() {
        let key = PrivateKey::generate(&schemes::X_WING, backend, &mut Counter(0)).unwrap();
        assert_eq!(key.as_secret_bytes(), [1; 32]);
        let (ciphertext, secret) = key.public_key().encapsulate(&mut SystemRandom).unwrap();
        assert_eq!(key.decapsulate(&ciphertext), Ok(secret));
    }
}
