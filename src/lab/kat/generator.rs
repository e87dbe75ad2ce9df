//! NIST's known-answer generator: CTR_DRBG with AES-256 and no derivation function. It makes no real key.

use aes::Aes256;
use aes::cipher::{BlockCipherEncrypt, KeyInit};

use crate::{Error, Random};

pub(super) const SEED_LEN: usize = 48;

#[derive(Clone)]
pub(super) struct Generator {
    cipher: Aes256,
    counter: u128,
}

impl Generator {
    pub(super) fn new(seed: &[u8; SEED_LEN]) -> Self {
        let mut generator = Self { cipher: Aes256::new(&[0; 32].into()), counter: 0 };
        generator.refresh(seed);
        generator
    }

    fn write_blocks(&mut self, bytes: &mut [u8]) {
        for piece in bytes.chunks_mut(16) {
            self.counter = self.counter.wrapping_add(1);
            let mut block = self.counter.to_be_bytes().into();
            self.cipher.encrypt_block(&mut block);
            piece.copy_from_slice(&block[..piece.len()]);
        }
    }

    fn refresh(&mut self, input: &[u8; SEED_LEN]) {
        let (mut key, mut counter) = ([0; 32], [0; 16]);
        self.write_blocks(&mut key);
        self.write_blocks(&mut counter);
        key.iter_mut().chain(&mut counter).zip(input).for_each(|(byte, input)| *byte ^= input);
        *self = Self { cipher: Aes256::new(&key.into()), counter: u128::from_be_bytes(counter) };
    }
}

impl Random for Generator {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        self.write_blocks(bytes);
        self.refresh(&[0; SEED_LEN]);
        Ok(())
    }
}
