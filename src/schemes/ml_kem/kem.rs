//! ML-KEM's internal algorithms and input checks (FIPS 203, sections 6 and 7). Numbers are the standard's steps.

use ctutils::{CtAssign, CtEq};

use super::encryption::decode_vector;
use super::expansion::{Order, expand_matrix};
use super::parameters::{MAX_CIPHERTEXT_LEN, Parameters};
use crate::Error;
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge, hash};
use crate::kernels::ml_kem::{N, Q};
use crate::kernels::secret::{Wiped, declassify};
use crate::schemes::checks::require;

const G: Function = Function::Sha3_512;
const H: Function = Function::Sha3_256;
const J: Function = Function::Shake256;

/// The shared secret K, then the coins r of encryption.
type Derived = Wiped<[[u8; 32]; 2]>;

impl<const K: usize> Parameters<K> {
    /// Algorithm 16, ML-KEM.KeyGen_internal, from the `seed` d ‖ z.
    pub(in crate::schemes) fn generate(&self, backend: Backend, seed: &[u8], ek: &mut [u8], dk: &mut [u8]) {
        let (d, z) = seed.split_at(32);
        let [dk_pke, ek_copy, h, z_copy] = Self::split_expanded_mut(dk);
        // 1 and 2: K-PKE's keys.
        self.generate_encryption_keys(backend, d, ek, dk_pke);
        // 3: dk = dk_PKE ‖ ek ‖ H(ek) ‖ z.
        ek_copy.copy_from_slice(ek);
        hash(backend, H, &[ek], h);
        z_copy.copy_from_slice(z);
    }

    /// Algorithm 17, ML-KEM.Encaps_internal.
    #[inline(never)]
    pub(in crate::schemes) fn encapsulate(
        &self,
        backend: Backend,
        ek: &[u8],
        m: &[u8],
        c: &mut [u8],
        secret: &mut [u8; 32],
    ) {
        // 1: (K, r) = G(m ‖ H(ek)).
        let (a_transposed, h) = (&mut [[[0; N]; K]; K], &mut [0; 32]);
        let hash_key = Job { sponge: &mut Sponge::new(backend, H), input: ek, output: h };
        expand_matrix(backend, Self::rho(ek), Order::Transposed, [hash_key], a_transposed);
        let mut derived = Derived::zeroed();
        hash(backend, G, &[m, h], derived.as_flattened_mut());
        let [k, r] = &*derived;

        // 2: c = K-PKE.Encrypt(ek, m, r).
        self.encrypt(backend, ek, a_transposed, m, r, c);
        *secret = *k;
    }

    /// Algorithm 18, ML-KEM.Decaps_internal.
    #[inline(never)]
    pub(in crate::schemes) fn decapsulate(
        &self,
        backend: Backend,
        dk: &[u8],
        c: &[u8],
        secret: &mut [u8; 32],
    ) {
        // 1 to 5: m' = K-PKE.Decrypt(dk_PKE, c).
        let [dk_pke, ek, h, z] = Self::split_expanded(dk);
        let m = &mut *Wiped::<[u8; 32]>::zeroed();
        self.decrypt(backend, dk_pke, c, m);

        // 6: (K', r') = G(m' ‖ h).
        let mut derived = Derived::zeroed();
        hash(backend, G, &[m, h], derived.as_flattened_mut());
        let [k, r] = &*derived;

        // 7: the secret of a rejection is J(z ‖ c).
        let (a_transposed, sponge) = (&mut [[[0; N]; K]; K], &mut Sponge::new(backend, J));
        let rejection = Job { sponge: sponge.absorb(z), input: c, output: secret };
        expand_matrix(backend, Self::rho(ek), Order::Transposed, [rejection], a_transposed);

        // 8 to 11: K' takes its place if encrypting m' gives c again.
        let again = &mut Wiped::<[u8; MAX_CIPHERTEXT_LEN]>::zeroed()[..c.len()];
        self.encrypt(backend, ek, a_transposed, m, r, again);
        let difference = again.iter().zip(c).fold(0, |difference, (a, b)| difference | (a ^ b));
        secret.ct_assign(k, difference.ct_eq(&0));
    }

    /// The modulus check of section 7.2.
    pub(in crate::schemes) fn check_modulus(&self, backend: Backend, ek: &[u8]) -> Result<(), Error> {
        let t = &mut [[0; N]; K];
        decode_vector(backend, ek, t);
        let largest = t.as_flattened().iter().fold(0, |largest, &value| value.max(largest));
        if largest < Q {
            Ok(())
        } else {
            Err(Error::InvalidPublicKey("a coefficient is not reduced modulo 3329"))
        }
    }

    /// The hash check of section 7.3, and a trial that ties the secret vector to the public key, as
    /// nothing else does. It writes that key to `ek`.
    pub(super) fn check_expanded(&self, backend: Backend, dk: &[u8], ek: &mut [u8]) -> Result<(), Error> {
        const DAMAGED: &str = "the public key inside it is damaged";
        let ([_, inside, h, _], expected) = (Self::split_expanded(dk), &mut [0; 32]);
        ek.copy_from_slice(inside);
        // Public: it is the public key.
        declassify(ek);
        self.check_modulus(backend, ek).map_err(|_| Error::InvalidPrivateKey(DAMAGED))?;
        hash(backend, H, &[ek], expected);
        require(h.ct_eq(expected), DAMAGED)?;

        let c = &mut [0; MAX_CIPHERTEXT_LEN][..self.ciphertext_bytes()];
        let [sent, received] = &mut *Wiped::<[[u8; 32]; 2]>::zeroed();
        self.encapsulate(backend, ek, &[0; 32], c, sent);
        self.decapsulate(backend, dk, c, received);
        require(sent.ct_eq(received), "it does not belong to the public key inside it")
    }
}
