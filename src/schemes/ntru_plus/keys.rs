//! Making and checking keys.
//!
//! f = 3·t + 1 and g = 3·t′ are worked with as f/3 and g/3, which have the same ratio and small coefficients.

use ctutils::{Choice, CtEq};

use super::hashing::{expand_candidate, expand_candidates, hash_public};
use super::parameters::{NtruPlus, Packed, Signs};
use crate::kernels::ntru_plus::{
    Product, Spectrum, inverse_ntt_mod_3, invert, multiply, multiply_add, ntt, subtract, unpack,
};
use crate::kernels::secret::{Wiped, declassify};
use crate::schemes::checks::require;
use crate::schemes::contract::{Health, Keys, draw};
use crate::{Backend, Error, Random};

/// A candidate fails at most 28 times in 100, so only a broken random source fails this often.
const MOST_CANDIDATES: usize = 128;

const OUT_OF_RANGE: &str =
    "a value is out of range; it is damaged, or from a version of NTRU+ before the final one";

impl<const D: usize, const G: usize> Keys for NtruPlus<D, G> {
    fn stack_len(&self) -> usize {
        7 * size_of::<Spectrum<D, G>>() + (6 << 10)
    }

    fn known_answer_key_len(&self) -> Option<usize> {
        Some(Self::PRIVATE_LEN)
    }

    fn keygen(
        &self,
        backend: Backend,
        random: &mut dyn Random,
        public: &mut [u8],
        private: &mut [u8],
        _: &mut [u8],
    ) -> Result<(), Error> {
        let mut candidates = Candidates::new(Self::SIGNS_LEN);
        candidates.draw_two(backend, random)?;
        let [f, f_inverse, g, g_inverse] = &mut *Wiped::<[Spectrum<D, G>; 4]>::zeroed();
        // 1. Take candidates until f is invertible.
        candidates.find_invertible(backend, random, Spectrum::add_a_third, f, f_inverse)?;
        // 2. Take further ones until g is.
        candidates.find_invertible(backend, random, |_| (), g, g_inverse)?;

        // 3. pk = Pack(ĝ ∘ f̂⁻¹)
        let ratio = &mut *Wiped::<Product<D, G>>::zeroed();
        multiply(backend, ratio, g, f_inverse);
        ratio.pack(backend, public);
        // 4. sk = Pack(f̂) ‖ Pack(f̂ ∘ ĝ⁻¹) ‖ F(pk)
        let (packed_f, rest) = private.split_at_mut(Self::PACKED_LEN);
        let (packed_u, phi) = rest.split_at_mut(Self::PACKED_LEN);
        f.pack_tripled(backend, packed_f);
        multiply(backend, ratio, f, g_inverse);
        ratio.pack(backend, packed_u);
        phi.copy_from_slice(&hash_public(backend, public));
        Ok(())
    }

    fn check_public(&self, backend: Backend, public: &[u8]) -> Result<(), Error> {
        Self::read_public(backend, &mut Wiped::zeroed(), public)
    }

    fn import_private(
        &self,
        backend: Backend,
        private: &[u8],
        public: &mut [u8],
        _: &mut [u8],
    ) -> Result<Health, Error> {
        let [packed_f, packed_u, phi] = Self::split(private);
        let [f, u, h] = &mut *Wiped::<[Spectrum<D, G>; 3]>::zeroed();
        // 1. Both packed parts are in range.
        require(unpack(backend, f, packed_f) & unpack(backend, u, packed_u), OUT_OF_RANGE)?;
        // 2. û is invertible, and F(Pack(û⁻¹)) = φ.
        let invertible = invert(backend, h, u);
        h.pack(backend, public);
        // Public: this is the public key.
        declassify(public);
        let matches = Choice::from(u8::from(invertible)) & hash_public(backend, public)[..].ct_eq(phi);
        require(matches, "its public key does not match the hash stored with it")?;
        // 3 and 4. f − 1 and g = h·f are three times small polynomials.
        require(Self::are_small(backend, f, h), "its secret does not match its public key")?;
        Ok(Health::Sound)
    }
}

impl<const D: usize, const G: usize> NtruPlus<D, G> {
    pub(super) fn read_public(backend: Backend, h: &mut Spectrum<D, G>, public: &[u8]) -> Result<(), Error> {
        unpack(backend, h, public).to_bool().then_some(()).ok_or(Error::InvalidPublicKey(OUT_OF_RANGE))
    }

    /// Whether f/3 − 1/3 and h·f/3 have only the coefficients −1, 0 and 1. `f` is used up.
    fn are_small(backend: Backend, f: &mut Spectrum<D, G>, h: &Spectrum<D, G>) -> Choice {
        let [third, minus_third] = &mut *Wiped::<[Spectrum<D, G>; 2]>::zeroed();
        third.add_a_third();
        subtract(backend, minus_third, third);
        let (product, packed) = (&mut *Wiped::zeroed(), &mut Packed::zeroed()[..Self::PACKED_LEN]);
        multiply_add(backend, product, f, third, minus_third);
        let f_is_small = Self::is_small(backend, product, minus_third, packed);

        multiply(backend, product, f, third);
        product.pack(backend, packed);
        let _always_in_range = unpack(backend, f, packed);
        multiply(backend, product, h, f);
        f_is_small & Self::is_small(backend, product, minus_third, packed)
    }

    /// A polynomial is small exactly if it equals its residue modulo 3. All three buffers are overwritten.
    fn is_small(
        backend: Backend,
        poly: &mut Product<D, G>,
        residue: &mut Spectrum<D, G>,
        packed: &mut [u8],
    ) -> Choice {
        let signs = &mut Signs::zeroed()[..Self::SIGNS_LEN];
        poly.pack(backend, packed);
        inverse_ntt_mod_3(backend, signs, poly);
        ntt(backend, residue, signs);
        residue.packs_to(backend, packed)
    }
}

/// The candidates for f and g, in the order of their draws.
struct Candidates {
    /// The first two, which every key needs, are hashed together. Later ones take their places.
    signs: [Signs; 2],
    signs_len: usize,
    taken: usize,
}

impl Candidates {
    fn new(signs_len: usize) -> Self {
        Self { signs: [Signs::zeroed(), Signs::zeroed()], signs_len, taken: 0 }
    }

    fn draw_two(&mut self, backend: Backend, random: &mut dyn Random) -> Result<(), Error> {
        let signs = self.signs.each_mut().map(|signs| &mut signs[..self.signs_len]);
        expand_candidates(backend, [&*draw(random)?, &*draw(random)?], signs);
        Ok(())
    }

    /// Takes candidates until one, once transformed and passed through `adjust`, has an inverse.
    fn find_invertible<const D: usize, const G: usize>(
        &mut self,
        backend: Backend,
        random: &mut dyn Random,
        adjust: fn(&mut Spectrum<D, G>),
        found: &mut Spectrum<D, G>,
        inverse: &mut Spectrum<D, G>,
    ) -> Result<(), Error> {
        while self.taken < MOST_CANDIDATES {
            let signs = &mut self.signs[self.taken % 2][..self.signs_len];
            if self.taken >= 2 {
                expand_candidate(backend, &*draw(random)?, signs);
            }
            self.taken += 1;
            ntt(backend, found, signs);
            adjust(found);
            if invert(backend, inverse, found) {
                return Ok(());
            }
        }
        Err(Error::AttemptsExhausted)
    }
}
