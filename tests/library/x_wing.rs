//! X-Wing against its draft's vectors and the `x-wing` crate.

use pqtool::schemes::X_WING;
use pqtool::{Backend, Error, PrivateKey, PublicKey};
use sha2::{Digest, Sha256};
use shake::{ExtendableOutput, Shake128, Update, XofReader};
use x_wing::{Decapsulate, DecapsulationKey, Decapsulator, KeyExport};

use crate::support::Fixed;

fn stream<const N: usize>(seed: &[u8]) -> [u8; N] {
    let mut bytes = [0; N];
    Shake128::default().chain(seed).finalize_xof().read(&mut bytes);
    bytes
}

/// The draft's three vectors draw from SHAKE128 of nothing. The digest is of their sk ‖ pk ‖ ct ‖ ss.
#[test]
fn the_drafts_vectors_hold() {
    let draws = stream::<288>(b"");
    for backend in Backend::variants() {
        let (random, mut record) = (&mut Fixed(&draws), Vec::new());
        for _ in 0..3 {
            let key = PrivateKey::generate(&X_WING, backend, random).unwrap();
            let (ciphertext, secret) = key.public_key().encapsulate(random).unwrap();
            assert_eq!(key.decapsulate(&ciphertext).unwrap(), secret);
            record.extend(
                [key.as_secret_bytes(), key.public_key().as_bytes(), &ciphertext, secret.as_bytes()].concat(),
            );
        }
        assert_eq!(
            hex::encode(Sha256::digest(record)),
            "8027910c2b34ffd750e47ed2e53c6b83074105d8170aaa0652f88824c10a396f",
            "{backend:?}"
        );
    }
}

/// Each round also decapsulates with a bit flipped in either half, and a random ciphertext.
#[test]
fn twenty_rounds_agree_with_the_crate() {
    for round in 0..20_u32 {
        let stream = stream::<{ 96 + 1120 }>(&round.to_le_bytes());
        let (seed, rest) = stream.split_first_chunk::<32>().unwrap();
        let (eseed, random) = rest.split_first_chunk::<64>().unwrap();
        let theirs = DecapsulationKey::from(*seed);
        let (sent, secret) = theirs.encapsulation_key().encapsulate_deterministic(eseed.into());
        let flipped = |place: u32| {
            let mut ciphertext = sent.to_vec();
            ciphertext[place as usize] ^= 1 << (round % 8);
            ciphertext
        };
        let cases =
            [sent.to_vec(), flipped(97 * round % 1088), flipped(1119 - round / 8 % 32), random.to_vec()]
                .map(|ciphertext| (theirs.decapsulate(ciphertext[..].try_into().unwrap()), ciphertext));

        for backend in Backend::variants() {
            let (at, draws) = (format!("round {round} on {backend:?}"), &mut Fixed(&stream));
            let key = PrivateKey::generate(&X_WING, backend, draws).unwrap();
            assert_eq!(key.public_key().as_bytes(), &theirs.encapsulation_key().to_bytes()[..], "{at}");
            let ours = key.public_key().encapsulate(draws).unwrap();
            assert_eq!([&ours.0, ours.1.as_bytes()], [&sent[..], &secret[..]], "{at}");
            for (secret, ciphertext) in &cases {
                assert_eq!(key.decapsulate(ciphertext).unwrap().as_bytes(), &secret[..], "{at}");
            }
        }
    }
}

#[test]
fn every_point_of_low_order_is_refused() {
    const REASON: &str = "its X25519 half is a point of low order";
    let small = |value| std::array::from_fn(|index| if index == 0 { value } else { 0 });
    let near_p = |low| std::array::from_fn(|index| if index == 0 { low } else { 0xff >> (index / 31) });
    let order_8 = [
        "e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800",
        "5f9c95bca3508c24b1d0b1559c83ef5b04445cc4581c8e86d8224eddd09f1157",
    ]
    .map(|point| hex::decode(point).unwrap().try_into().unwrap());
    let points: [[u8; 32]; 7] =
        [small(0), small(1), near_p(0xec), near_p(0xed), near_p(0xee), order_8[0], order_8[1]];

    for backend in Backend::variants() {
        let key = PrivateKey::from_bytes(&X_WING, backend, &[1; 32]).unwrap();
        let public = |point: &[u8]| PublicKey::from_bytes(&X_WING, backend, &[&[0; 1184], point].concat());
        for mut point in points {
            for top_bit in [0, 0x80] {
                point[31] |= top_bit;
                assert_eq!(public(&point).unwrap_err(), Error::InvalidPublicKey(REASON));
                let ciphertext = [&[0; 1088][..], &point].concat();
                assert_eq!(key.decapsulate(&ciphertext).unwrap_err(), Error::InvalidCiphertext(REASON));
            }
        }
        assert!([small(2), small(9), near_p(0xef)].iter().all(|point| public(point).is_ok()));
    }
}

#[test]
fn an_unreduced_ml_kem_half_is_refused() {
    let refusal = PublicKey::from_bytes(&X_WING, Backend::detect(), &[0xfe; 1216]).unwrap_err();
    assert_eq!(refusal, Error::InvalidPublicKey("a coefficient is not reduced modulo 3329"));
}
