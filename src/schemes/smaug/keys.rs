//! Making keys, and checking imported ones.

use ctutils::{Choice, CtEq};

use super::hashing::Matrix;
use super::parameters::{Parameters, SECRET_BITS, SEED_LEN, polynomial_mut, polynomials};
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, hash};
use crate::kernels::packing::{pack, unpack};
use crate::kernels::ring::{Narrow, Poly, SpectralVector};
use crate::kernels::secret::{Wiped, declassified};
use crate::kernels::smaug::{FIXED_WEIGHT_BYTES, NOISE_BOUND, NOISE_BYTES, fixed_weight, noise};
use crate::schemes::checks::{is_small, require};
use crate::schemes::contract::{Health, Keys, draw};
use crate::{Error, Random};

/// Release 1.1.1 left the noise at zero from this coefficient on.
const WEAK_NOISE_LEN: usize = 64;

impl<const K: usize> Keys for Parameters<K> {
    fn stack_len(&self) -> usize {
        (8 + 8 * K) << 10
    }

    fn known_answer_key_len(&self) -> Option<usize> {
        Some(self.private_len())
    }

    fn keygen(
        &self,
        backend: Backend,
        random: &mut dyn Random,
        public: &mut [u8],
        private: &mut [u8],
        _working: &mut [u8],
    ) -> Result<(), Error> {
        // 1. Draw z and d.
        let (rejection_seed, key_seed) = (&*draw::<SEED_LEN>(random)?, &*draw::<SEED_LEN>(random)?);
        // 2. σ ‖ ρ = SHA3-512(d)
        let mut seeds = Wiped::<[[u8; SEED_LEN]; 2]>::zeroed();
        hash(backend, Function::Sha3_512, &[key_seed], seeds.as_flattened_mut());
        let [secret_seed, matrix_seed] = &*seeds;

        // 3. Expand ρ to A, and σ to the bits of s and e.
        let mut matrix = Matrix::<K>::zeroed();
        let mut secret_streams = Wiped::<[[u8; FIXED_WEIGHT_BYTES]; K]>::zeroed();
        let mut noise_streams = Wiped::<[[u8; NOISE_BYTES]; K]>::zeroed();
        self.expand_seeds(backend, &seeds, &mut matrix, &mut secret_streams, &mut noise_streams);

        // 4. Sample s. The private key starts with 1 - s.
        let mut vector = SpectralVector::<Narrow, K>::new(backend);
        let (mut poly, mut product) = (Wiped::<Poly>::zeroed(), Wiped::<Poly>::zeroed());
        for (i, stream) in secret_streams.iter_mut().enumerate() {
            self.sample_secret(backend, secret_seed, i as u8, stream, &mut poly)?;
            vector.set(i, &poly);
            subtract_from_one(&mut poly);
            pack(backend, SECRET_BITS, &poly, polynomial_mut(SECRET_BITS, private, i));
        }

        // 5. pk = ρ ‖ b, for b = e - A·s
        let (public_seed, b) = public.split_at_mut(SEED_LEN);
        public_seed.copy_from_slice(matrix_seed);
        for (i, stream) in noise_streams.iter().enumerate() {
            vector.dot_packed(self.key_bits, matrix.row(i), &mut product);
            noise(backend, stream, &mut poly);
            for (value, product) in poly.iter_mut().zip(product.iter()) {
                *value = value.wrapping_sub(*product);
            }
            pack(backend, self.key_bits, &poly, polynomial_mut(self.key_bits, b, i));
        }

        // 6. The private key ends with z ‖ pk.
        let (stored_seed, stored_public) = private[Self::SECRET_LEN..].split_at_mut(SEED_LEN);
        stored_seed.copy_from_slice(rejection_seed);
        stored_public.copy_from_slice(public);
        Ok(())
    }

    fn import_private(
        &self,
        backend: Backend,
        private: &[u8],
        public: &mut [u8],
        _working: &mut [u8],
    ) -> Result<Health, Error> {
        let key = Self::split_private(private);
        let mut vector = SpectralVector::<Narrow, K>::new(backend);
        let mut poly = Wiped::<Poly>::zeroed();
        for (i, packed) in polynomials::<K>(SECRET_BITS, key.secret).into_iter().enumerate() {
            unpack_secret(backend, packed, &mut poly);
            self.check_secret(&poly)?;
            vector.set(i, &poly);
        }
        public.copy_from_slice(key.public);
        self.check_noise(backend, &mut vector, public)
    }
}

impl<const K: usize> Parameters<K> {
    /// `stream` holds the output for the first attempt, which all but certainly succeeds.
    fn sample_secret(
        &self,
        backend: Backend,
        seed: &[u8],
        index: u8,
        stream: &mut [u8; FIXED_WEIGHT_BYTES],
        poly: &mut Poly,
    ) -> Result<(), Error> {
        let mut retries = 1..=u8::MAX;
        while !fixed_weight(backend, stream, self.weight, poly) {
            let attempt = retries.next().ok_or(Error::AttemptsExhausted)?;
            hash(backend, Function::Shake256, &[seed, &[Self::nonce(index), attempt]], stream);
        }
        Ok(())
    }

    fn check_secret(&self, secret: &Poly) -> Result<(), Error> {
        // The unused code stands for -2, the only value that is negative and even.
        let unused_code = secret.iter().fold(0, |found, value| found | ((value >> 15) & !value));
        let weight = secret.iter().fold(0u16, |weight, value| weight.wrapping_add(value & 1));
        require(unused_code.ct_eq(&0), "a secret coefficient is not -1, 0 or 1")?;
        require(
            usize::from(weight).ct_eq(&self.weight),
            "a secret polynomial has the wrong number of nonzero terms",
        )
    }

    /// Recovers the noise e = b + A·s, which must be small and should not be mostly zero.
    fn check_noise(
        &self,
        backend: Backend,
        secret: &mut SpectralVector<Narrow, K>,
        public: &[u8],
    ) -> Result<Health, Error> {
        let (matrix_seed, packed_b) = public.split_at(SEED_LEN);
        let mut matrix = Matrix::<K>::zeroed();
        matrix.expand(backend, self.key_bits, matrix_seed, []);

        let (mut b, mut noise) = ([0; 256], Wiped::<Poly>::zeroed());
        let mask = (1 << self.key_bits) - 1;
        let (mut small, mut late_noise) = (Choice::TRUE, 0);
        for (i, packed) in polynomials::<K>(self.key_bits, packed_b).into_iter().enumerate() {
            secret.dot_packed(self.key_bits, matrix.row(i), &mut noise);
            unpack(backend, self.key_bits, packed, &mut b);
            for (value, b) in noise.iter_mut().zip(&b) {
                *value = value.wrapping_add(*b) & mask;
            }
            small &= is_small(&noise, self.key_bits, NOISE_BOUND);
            late_noise = noise[WEAK_NOISE_LEN..].iter().fold(late_noise, |found, value| found | value);
        }

        require(small, "its secret does not match its public key")?;
        // Public: the verdict is reported, and is the same for every sound key.
        if declassified(late_noise == 0) {
            return Ok(Health::Weak(
                "it was made by SMAUG-T 1.1.1, which left out three quarters of the noise",
            ));
        }
        Ok(Health::Sound)
    }
}

pub(super) fn unpack_secret(backend: Backend, packed: &[u8], poly: &mut Poly) {
    unpack(backend, SECRET_BITS, packed, poly);
    subtract_from_one(poly);
}

/// Turns secret coefficients into their stored codes, and back.
fn subtract_from_one(poly: &mut Poly) {
    for value in poly {
        *value = 1u16.wrapping_sub(*value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schemes::smaug::MODE_3;

    /// No known seed fails, so the first attempt is given a stream of rejected words instead.
    #[test]
    fn a_failed_attempt_is_followed_by_the_next() {
        let (backend, seed) = (Backend::detect(), [7; SEED_LEN]);
        let (mut stream, mut expected) = ([0; FIXED_WEIGHT_BYTES], [0; 256]);
        hash(backend, Function::Shake256, &[&seed, &[3 * 2, 1]], &mut stream);
        assert!(fixed_weight(backend, &stream, MODE_3.weight, &mut expected));

        let mut secret = [0; 256];
        MODE_3.sample_secret(backend, &seed, 2, &mut [0; FIXED_WEIGHT_BYTES], &mut secret).unwrap();
        assert_eq!(secret, expected);
    }
}
