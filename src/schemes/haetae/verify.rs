//! Verification, in which everything is public.

use super::challenge::challenge;
use super::encoding;
use super::params::{MAX_COLUMNS, MAX_ROWS, Params};
use super::public_map::PublicMap;
use crate::Error;
use crate::kernels::Backend;
use crate::kernels::haetae::{N, integer, rounding};

pub(super) fn verify(
    params: &Params,
    backend: Backend,
    public: &[u8],
    digest: &[u8; 64],
    signature: &[u8],
) -> Result<(), Error> {
    let (mut response, mut hints) = ([[0; N]; MAX_COLUMNS], [[0; N]; MAX_ROWS]);
    let response = &mut response[..params.columns];
    let claimed = encoding::decode(params, response, &mut hints, signature)?;

    let (mut image, mut scratch) = ([[0; N]; MAX_ROWS], [[0; N]; MAX_COLUMNS]);
    let image = &mut image[..params.rows];
    PublicMap::new(params, backend, public).apply(image, response, &mut scratch);

    let mut parity = response[0];
    rounding::parity(backend, &mut parity, &claimed);
    let high = &mut scratch[..params.rows];
    for (row, image) in image.iter_mut().enumerate() {
        let parity = rounding::parity_of_row(&parity, row);
        rounding::use_hints(backend, &mut high[row], image, parity, &hints[row], params.step);
    }

    let length =
        integer::inner_product(backend, response, response) + integer::inner_product(backend, image, image);
    if length > params.verifier_bound {
        return Err(Error::MalformedSignature("its response is too long"));
    }
    if challenge(params, backend, high, &parity, digest) != claimed {
        return Err(Error::SignatureMismatch);
    }
    Ok(())
}
