//! Encapsulation, and decapsulation with explicit rejection.

use ctutils::{Choice, CtEq};

use super::hashing::{derive_mask, derive_secret, hash_public};
use super::parameters::{Message, NtruPlus, Packed, Signs};
use crate::kernels::ntru_plus::{Spectrum, inverse_ntt_mod_3, multiply, multiply_add, ntt, subtract, unpack};
use crate::kernels::secret::{Wiped, declassified};
use crate::schemes::contract::Kem;
use crate::{Backend, Error, Random};

impl<const D: usize, const G: usize> Kem for NtruPlus<D, G> {
    fn ciphertext_len(&self) -> usize {
        Self::PACKED_LEN
    }

    fn encaps(
        &self,
        backend: Backend,
        public: &[u8],
        random: &mut dyn Random,
        ciphertext: &mut [u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let [h, r, m] = &mut *Wiped::<[Spectrum<D, G>; 3]>::zeroed();
        let signs = &mut Signs::zeroed()[..Self::SIGNS_LEN];
        let message = &mut Message::zeroed()[..Self::MESSAGE_LEN];
        Self::read_public(backend, h, public)?;
        random.fill(message)?;

        // 1. K ‖ ρ = H(μ ‖ F(pk))
        derive_secret(backend, message, &hash_public(backend, public), secret, signs);
        // 2. r̂ = NTT(Small(ρ))
        ntt(backend, r, signs);
        // 3. m = Hide(μ, G(Pack(r̂))). Pack(r̂) borrows the place of the ciphertext.
        r.pack(backend, ciphertext);
        derive_mask(backend, ciphertext, signs);
        hide(message, signs);
        // 4. ct = Pack(ĥ ∘ r̂ + NTT(m))
        ntt(backend, m, signs);
        let c = &mut *Wiped::zeroed();
        multiply_add(backend, c, r, h, m);
        c.pack(backend, ciphertext);
        Ok(())
    }

    fn decaps(
        &self,
        backend: Backend,
        key: &[u8],
        ciphertext: &[u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let [packed_f, packed_u, phi] = Self::split(key);
        let ([c, operand], product) = (&mut *Wiped::<[Spectrum<D, G>; 2]>::zeroed(), &mut *Wiped::zeroed());
        let (m, signs) = (&mut Signs::zeroed()[..Self::SIGNS_LEN], &mut Signs::zeroed()[..Self::SIGNS_LEN]);
        let message = &mut Message::zeroed()[..Self::MESSAGE_LEN];
        let packed_r = &mut Packed::zeroed()[..Self::PACKED_LEN];

        // 1. ĉ = Unpack(ct). Every rejection takes the same steps, so even this test waits for the end.
        let in_range = unpack(backend, c, ciphertext);
        // 2. m = NTT⁻¹(ĉ ∘ f̂), centred, modulo 3
        let _checked_on_import = unpack(backend, operand, packed_f);
        multiply(backend, product, c, operand);
        inverse_ntt_mod_3(backend, m, product);
        // 3. r̂ = (ĉ − NTT(m)) ∘ û
        ntt(backend, operand, m);
        subtract(backend, c, operand);
        let _checked_on_import = unpack(backend, operand, packed_u);
        multiply(backend, product, c, operand);
        // 4. μ = Reveal(m, G(Pack(r̂)))
        product.pack(backend, packed_r);
        derive_mask(backend, packed_r, signs);
        let revealed = reveal(m, signs, message);
        // 5. K ‖ ρ = H(μ ‖ φ)
        let mut candidate = Wiped::zeroed();
        derive_secret(backend, message, phi, &mut candidate, signs);
        // 6. Accept if ct was in range, Reveal did not fail and NTT(Small(ρ)) = r̂.
        ntt(backend, operand, signs);
        let accepted = in_range & revealed & operand.packs_to(backend, packed_r);
        // Public: the joint verdict is the result. Which of the tests failed stays secret.
        if !declassified(accepted).to_bool() {
            return Err(Error::CiphertextRejected);
        }
        *secret = *candidate;
        Ok(())
    }
}

/// Turns `mask` into the signs of Hide(`message`, `mask`).
fn hide(message: &[u8], mask: &mut [u8]) {
    mask.iter_mut().zip(message).for_each(|(x, bits)| *x ^= bits);
}

/// Writes Reveal(m, `mask`), or anything if that fails, and tells whether it held.
fn reveal(m: &[u8], mask: &[u8], message: &mut [u8]) -> Choice {
    let length = message.len();
    let (plus, minus, x, y) =
        (&m[..length], &m[length..][..length], &mask[..length], &mask[length..][..length]);
    let mut failures = 0;
    for at in 0..length {
        // m + y is 2 or −1 here. Elsewhere it is y, flipped where m is not 0.
        failures |= (plus[at] & y[at]) | (minus[at] & !y[at]);
        message[at] = x[at] ^ y[at] ^ plus[at] ^ minus[at];
    }
    failures.ct_eq(&0)
}
