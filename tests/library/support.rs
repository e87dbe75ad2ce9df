//! NIST's known-answer generator, and readers for the published vectors.

use std::collections::HashMap;
use std::io::Read;
use std::path::PathBuf;
use std::string::String;
use std::vec::Vec;

use aes::Aes256;
use aes::cipher::{BlockCipherEncrypt, KeyInit};
use pqtool::{Backend, Error, PrivateKey, Random, Scheme};
use sha2::{Digest, Sha256};

/// AES-256 CTR_DRBG without derivation function, as NIST's known-answer tests use it.
pub struct Drbg {
    cipher: Aes256,
    counter: u128,
}

impl Drbg {
    pub fn new(seed: &[u8]) -> Self {
        let mut drbg = Self { cipher: Aes256::new(&[0; 32].into()), counter: 0 };
        drbg.refresh(seed);
        drbg
    }

    /// The generator that the seeds of the records are drawn from.
    pub fn master() -> Self {
        Self::new(&Vec::from_iter(0..48))
    }

    pub fn draw(&mut self, length: usize) -> Vec<u8> {
        let bytes = self.blocks(length);
        self.refresh(&[0; 48]);
        bytes
    }

    fn blocks(&mut self, length: usize) -> Vec<u8> {
        let mut bytes = Vec::new();
        while bytes.len() < length {
            self.counter = self.counter.wrapping_add(1);
            let mut block = self.counter.to_be_bytes().into();
            self.cipher.encrypt_block(&mut block);
            bytes.extend_from_slice(&block);
        }
        bytes.truncate(length);
        bytes
    }

    fn refresh(&mut self, input: &[u8]) {
        let state: Vec<u8> = self.blocks(48).iter().zip(input).map(|(a, b)| a ^ b).collect();
        self.cipher = Aes256::new_from_slice(&state[..32]).unwrap();
        self.counter = u128::from_be_bytes(state[32..].try_into().unwrap());
    }
}

impl Random for Drbg {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        bytes.copy_from_slice(&self.draw(bytes.len()));
        Ok(())
    }
}

/// Hands out the given bytes as draws.
pub struct Fixed<'a>(pub &'a [u8]);

impl Random for Fixed<'_> {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        bytes.copy_from_slice(self.0.split_off(..bytes.len()).ok_or(Error::Random)?);
        Ok(())
    }
}

/// Regenerates a KEM's 100 known-answer records, and returns the SHA-256 of all pk ‖ sk ‖ ct ‖ ss.
/// `stored` picks the part of our private key that the official files hold.
pub fn kem_known_answers(
    scheme: &'static Scheme,
    backend: Backend,
    stored: impl Fn(&[u8]) -> &[u8],
) -> String {
    let (mut master, mut digest) = (Drbg::master(), Sha256::new());
    for record in 0..100 {
        let mut random = Drbg::new(&master.draw(48));
        let key = PrivateKey::generate(scheme, backend, &mut random).unwrap();
        let (ciphertext, secret) = key.public_key().encapsulate(&mut random).unwrap();
        assert_eq!(key.decapsulate(&ciphertext).unwrap(), secret, "{scheme} record {record} on {backend:?}");
        for part in
            [key.public_key().as_bytes(), stored(key.as_secret_bytes()), &ciphertext, secret.as_bytes()]
        {
            digest.update(part);
        }
    }
    hex::encode(digest.finalize())
}

/// A file of the published vectors, uncompressed. Tests that call this are marked `#[ignore]`.
pub fn vector_file(name: &str) -> Vec<u8> {
    let folder =
        std::env::var_os("PQTOOL_VECTORS").expect("PQTOOL_VECTORS must name the folder of published vectors");
    let path = PathBuf::from(folder).join(name);
    let bytes = std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    if !name.ends_with(".gz") {
        return bytes;
    }
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(bytes.as_slice()).read_to_end(&mut plain).unwrap();
    plain
}

pub fn vector_json(name: &str) -> serde_json::Value {
    serde_json::from_slice(&vector_file(name)).unwrap()
}

/// The bytes of a JSON string in hex.
pub fn unhex(value: &serde_json::Value) -> Vec<u8> {
    hex::decode(value.as_str().unwrap()).unwrap()
}

/// The `field = value` lines of one record of a `.rsp` file.
pub struct Record(HashMap<String, String>);

impl Record {
    pub fn text(&self, field: &str) -> &str {
        &self.0[field]
    }

    pub fn bytes(&self, field: &str) -> Vec<u8> {
        hex::decode(self.text(field)).unwrap()
    }
}

pub fn vector_records(name: &str) -> Vec<Record> {
    let text = String::from_utf8(vector_file(name)).unwrap();
    let fields = |record: &str| {
        let lines = record.lines().filter(|line| !line.starts_with('#'));
        lines
            .filter_map(|line| line.split_once('='))
            .map(|(field, value)| (field.trim().into(), value.trim().into()))
            .collect()
    };
    let records: Vec<Record> =
        text.split("\n\n").map(fields).map(Record).filter(|record| !record.0.is_empty()).collect();
    assert!(!records.is_empty(), "{name} has no records");
    records
}
