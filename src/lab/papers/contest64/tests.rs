use std::path::PathBuf;
use std::vec::Vec;

use sha2::{Digest, Sha256};

use super::{BASELINE, Block, Error, Method, OURS, PUBLISHED, decrypt, encrypt};
use crate::kernels::Backend;
use crate::kernels::papers::contest64::MAX_BLOCKS;
use crate::kernels::testing::Inputs;

/// The papers' two methods, and ours on every back end.
fn methods() -> impl Iterator<Item = (&'static str, Method, Backend)> {
    [("baseline", BASELINE, Backend::PORTABLE), ("paper", PUBLISHED, Backend::PORTABLE)]
        .into_iter()
        .chain(Backend::variants().map(|backend| ("pqtool", OURS, backend)))
}

/// The ciphertext followed by the tag.
fn seal(method: &Method, backend: Backend, key: &Block, message: &[u8]) -> Vec<u8> {
    let mut blocks = message.as_chunks().0.to_vec();
    let tag = method.encrypt(backend, key, &mut blocks);
    [blocks.as_flattened(), &tag].concat()
}

#[test]
fn every_method_gives_the_known_answers() {
    for (name, method, backend) in methods() {
        let sealed = seal(&method, backend, &[0, 1, 2, 3, 4, 5, 6, 7], &Vec::from_iter(0..16));
        assert_eq!(
            hex::encode(sealed),
            "85c4122414bc0ffeb98a66a8de974985f1fd4edc4a4fbf10",
            "{name} on {backend:?}"
        );

        let mut digest = Sha256::new();
        for blocks in 0..=MAX_BLOCKS as u8 {
            digest.update(seal(&method, backend, &[blocks; 8], &Vec::from_iter(0..8 * blocks)));
        }
        assert_eq!(
            hex::encode(digest.finalize()),
            "b79f265f054df0d1029afdb9612b3879700bcc30fdf0622b623d0391f759d790",
            "{name} on {backend:?}"
        );
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn every_method_gives_the_vectors_of_the_contest() {
    let folder = PathBuf::from(std::env::var_os("PQTOOL_VECTORS").expect("PQTOOL_VECTORS must be set"));
    let file = std::fs::read(folder.join("contest64/contest.json")).unwrap();
    let vectors: [serde_json::Value; 3] = serde_json::from_slice(&file).unwrap();
    for vector in vectors {
        let field = |name: &str| hex::decode(vector[name].as_str().unwrap()).unwrap();
        let key = field("key").try_into().unwrap();
        for (name, method, backend) in methods() {
            let sealed = seal(&method, backend, &key, &field("plaintext"));
            assert_eq!(sealed, [field("ciphertext"), field("tag")].concat(), "{name} on {backend:?}");
        }
    }
}

#[test]
fn every_method_equals_the_baseline() {
    let mut inputs = Inputs::new(64);
    let mut cases = vec![([0; 8], [[0; 8]; MAX_BLOCKS]), ([0xff; 8], [[0xff; 8]; MAX_BLOCKS])];
    cases.extend((0..8).map(|_| (inputs.any::<Block>(), inputs.any::<[Block; MAX_BLOCKS]>())));
    for (key, blocks) in cases {
        let sealed = seal(&BASELINE, Backend::PORTABLE, &key, blocks.as_flattened());
        let tag = (BASELINE.tag)(Backend::PORTABLE, &blocks);
        for (name, method, backend) in methods().skip(1) {
            assert_eq!(seal(&method, backend, &key, blocks.as_flattened()), sealed, "{name} on {backend:?}");
            assert_eq!((method.tag)(backend, &blocks), tag, "{name} on {backend:?}");
        }
    }
}

#[test]
fn only_whole_blocks_up_to_the_limit_are_taken() {
    let (backend, key) = (Backend::detect(), b"some key");
    for length in 0..=272 {
        let message = vec![7; length];
        let sealed = encrypt(backend, key, &message);
        if length % 8 == 0 && length <= 248 {
            assert_eq!(decrypt(backend, key, &sealed.unwrap()), Ok(message));
        } else {
            assert_eq!(sealed, Err(Error::Length), "{length} bytes");
            assert_eq!(decrypt(backend, key, &vec![7; length + 8]), Err(Error::Length), "{length} bytes");
        }
    }
    for length in 0..8 {
        assert_eq!(decrypt(backend, key, &vec![7; length]), Err(Error::Length), "{length} bytes");
    }
}

#[test]
fn a_flipped_bit_fails_the_tag() {
    let (backend, key) = (Backend::detect(), b"some key");
    let sealed = encrypt(backend, key, &[7; 24]).unwrap();
    for bit in 0..8 * sealed.len() {
        let mut damaged = sealed.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(decrypt(backend, key, &damaged), Err(Error::Tag), "bit {bit}");
    }
}
