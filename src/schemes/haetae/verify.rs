//! Verification, in which everything is public.

use alloc::vec;
use core::slice::from_ref;

use super::challenge::challenge;
use super::encoding;
use super::params::{MAX_ROWS, Params};
use super::public_map::read_row;
use crate::Error;
use crate::kernels::Backend;
use crate::kernels::haetae::{N, integer, ring, rounding};

pub(super) fn verify(
    params: &Params,
    backend: Backend,
    public: &[u8],
    digest: &[u8; 64],
    signature: &[u8],
) -> Result<(), Error> {
    let (mut polys, mut hints) = (vec![[0; N]; 1 + params.columns + params.rows], [[0; N]; MAX_ROWS]);
    let (vector, high) = polys.split_at_mut(1 + params.columns);

    // 1. Decode the challenge, the response and the hints.
    let response = &mut vector[1..];
    let claimed = encoding::decode(params, response, &mut hints, signature)?;
    let mut length = integer::inner_product(backend, response, response);
    let mut parity = response[0];
    rounding::parity(backend, &mut parity, &claimed);

    // 2. Rebuild the commitment and the rest of the response. To stay in the cache, each NTT takes the
    //    place of the polynomial before it, and only one row of the map exists at a time.
    for column in 0..params.columns {
        let (done, rest) = vector.split_at_mut(column + 1);
        ring::ntt(backend, &mut done[column], &rest[0]);
    }
    let (image, transformed) = vector.split_last_mut().expect("there is a spare polynomial");
    let mut entries = vec![[0; N]; params.columns];
    for (row, high) in high.iter_mut().enumerate() {
        read_row(params, backend, public, row, &mut entries, [image, high]);
        ring::pointwise(backend, image, &entries, transformed);
        ring::inverse_ntt(backend, image);
        rounding::use_hints(
            backend,
            high,
            image,
            rounding::parity_of_row(&parity, row),
            &hints[row],
            params.step,
        );
        length += integer::inner_product(backend, from_ref(image), from_ref(image));
    }

    // 3. The response must be short.
    if length > params.verifier_bound {
        return Err(Error::MalformedSignature("its response is too long"));
    }
    // 4. The commitment must lead to the same challenge.
    if challenge(params, backend, high, &parity, digest) != claimed {
        return Err(Error::SignatureMismatch);
    }
    Ok(())
}
