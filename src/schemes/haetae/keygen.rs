//! Making key pairs, and checking private keys from elsewhere.

use super::expand::{self, Nonces};
use super::params::{Params, PublicForm, SEED_LEN};
use super::public_map::{self, PublicMap};
use super::room::Room;
use super::secret::{self, Secret};
use crate::Error;
use crate::kernels::Backend;
use crate::kernels::haetae::{Poly, ring, rounding};
use crate::kernels::keccak::{Function, hash};
use crate::kernels::secret::{Wiped, declassified, declassify};

/// The length of σ, which the candidates for the secret come from.
const SECRET_SEED_LEN: usize = 64;

struct Workspace<'a> {
    secret: &'a mut Secret,
    /// The image of the secret under the public map, which becomes p.
    image: &'a mut [Poly],
    /// ℓ polynomials, which is enough for the score too.
    scratch: &'a mut [Poly],
}

impl<'a> Workspace<'a> {
    fn room(params: &Params) -> Room {
        Room::new(2 * params.polys() * size_of::<Poly>())
    }

    fn new(params: &Params, room: &'a mut Room) -> Self {
        let mut phase = room.phase();
        Self {
            secret: phase.take(params.polys()),
            image: phase.take(params.rows),
            scratch: phase.take(params.columns),
        }
    }

    /// Maps the secret from polynomial `first` on, and adds the error.
    fn map_secret(&mut self, params: &Params, backend: Backend, map: &PublicMap, first: usize) {
        let (vector, errors) = self.secret.split_at(params.columns);
        map.apply(self.image, &vector[first..], self.scratch);
        for (image, error) in self.image.iter_mut().zip(errors) {
            ring::add(backend, image, error);
        }
    }

    /// Computes p, and moves its lost bit into the error if keys are rounded.
    fn derive_public(&mut self, params: &Params, backend: Backend, map: &PublicMap) {
        self.map_secret(params, backend, map, 1);
        let errors = &mut self.secret[params.columns..];
        for (row, (image, error)) in self.image.iter_mut().zip(errors).enumerate() {
            match params.public_form {
                PublicForm::Rounded => {
                    image.iter_mut().zip(map.first_column(row)).for_each(|(b, &a)| *b += i32::from(a));
                    rounding::split_low_bit(backend, image, error);
                }
                PublicForm::Transformed => {
                    rounding::centre(backend, image);
                    image.iter_mut().for_each(|x| *x *= -2);
                    rounding::centre(backend, image);
                    let (transformed, rest) = self.scratch.split_at_mut(1);
                    let residues = &mut bytemuck::cast_slice_mut(rest)[0];
                    ring::ntt(backend, &mut transformed[0], image);
                    rounding::reduce(backend, residues, &transformed[0]);
                    *image = residues.map(i32::from);
                }
            }
        }
    }

    fn is_short(&mut self, params: &Params, backend: Backend) -> bool {
        let scratch = &mut self.scratch.as_chunks_mut().0.as_chunks_mut().0[0];
        // Public: every key in use passes, and a secret that fails is never used.
        declassified(secret::score(params, backend, self.secret, scratch) <= params.score_bound)
    }
}

pub(super) fn generate(
    params: &Params,
    backend: Backend,
    seed: &[u8],
    public: &mut [u8],
    private: &mut [u8],
) -> Result<(), Error> {
    // 1. ρ ‖ σ ‖ K = SHAKE256(ξ)
    let mut seeds = Wiped::<[u8; 2 * SEED_LEN + SECRET_SEED_LEN]>::zeroed();
    hash(backend, Function::Shake256, &[seed], &mut *seeds);
    let (rho, secret_seeds) = seeds.split_at(SEED_LEN);
    let (sigma, signing_key) = secret_seeds.split_at(SECRET_SEED_LEN);

    // 2. Expand ρ to a and A.
    let map = PublicMap::from_seed(params, backend, rho);
    let (mut room, mut nonces) = (Workspace::room(params), Nonces::default());
    let mut work = Workspace::new(params, &mut room);
    // 3. Take the first candidate (s, e) from σ that is short enough, and compute its p.
    // Rounding changes the error and so the score. Otherwise only the winner needs its p.
    let rounded = params.public_form == PublicForm::Rounded;
    loop {
        let candidate = &mut work.secret[1..];
        expand::ternary(backend, candidate, sigma, nonces.take(candidate.len())?);
        if rounded {
            work.derive_public(params, backend, &map);
        }
        if work.is_short(params, backend) {
            break;
        }
    }
    if !rounded {
        work.derive_public(params, backend, &map);
    }

    // 4. pk = ρ ‖ p, and sk = pk ‖ s ‖ e ‖ K.
    public[..SEED_LEN].copy_from_slice(rho);
    for (row, p) in work.image.iter().enumerate() {
        public_map::pack(params, public, row, p);
    }
    private[..public.len()].copy_from_slice(public);
    secret::pack(params, &mut private[public.len()..], work.secret);
    private[params.private_len() - SEED_LEN..].copy_from_slice(signing_key);
    Ok(())
}

/// Checks all of a private key but K, which can be anything, and writes its public half.
pub(super) fn import(
    params: &Params,
    backend: Backend,
    private: &[u8],
    public: &mut [u8],
) -> Result<(), Error> {
    let require = |holds: bool, reason| holds.then_some(()).ok_or(Error::InvalidPrivateKey(reason));
    public.copy_from_slice(&private[..params.public_len()]);
    // Public: this is the public key.
    declassify(public);
    require(public_map::is_in_range(params, public), "a coefficient of its public half is out of range")?;

    let mut room = Workspace::room(params);
    let mut work = Workspace::new(params, &mut room);
    secret::unpack(params, work.secret, private);
    // Public: the same for every key that is accepted.
    require(declassified(secret::is_in_range(params, work.secret)), "a secret coefficient is out of range")?;

    work.map_secret(params, backend, &PublicMap::new(params, backend, public), 0);
    work.image.iter_mut().for_each(|image| rounding::centre(backend, image));
    let remainder = work.image.as_flattened().iter().fold(0, |bits, x| bits | x);
    // Public: as above.
    require(declassified(remainder == 0), "its secret does not belong to its public half")?;

    require(work.is_short(params, backend), "its secret is too long for signatures to hide it")
}
