//! What the papers on Saber and SMAUG share: whole KEMs that run on another multiplier.

#[cfg(test)]
pub(super) mod testing;

use core::array;
use core::hint::black_box;

use crate::kernels::Backend;
use crate::kernels::ring::Poly;
use crate::kernels::workload::Measure;
use crate::random::Constant;
use crate::schemes::contract::Kem;
use crate::schemes::multiplier::{Multiplier, SecretVector};
use crate::schemes::scheme::{Operations, Scheme};

/// A row of the table of schemes, with `kem` doing its work. It is never listed in that table.
pub(super) const fn substitute(scheme: &Scheme, kem: &'static dyn Kem) -> Scheme {
    Scheme { operations: Operations::Kem(kem), ..*scheme }
}

/// One parameter set on each multiplier.
pub(super) struct Rivals {
    pub(super) baseline: Scheme,
    pub(super) paper: Scheme,
    pub(super) pqtool: &'static Scheme,
}

/// The comparison of one [`Operation`] among [`Rivals`].
macro_rules! whole {
    ($subject:literal, $published:literal, $operation:ident, $rivals:ident) => {{
        use $crate::lab::papers::kem::Operation::$operation;
        use $crate::lab::papers::{anywhere, kem::exchange, on_neon};
        $crate::lab::papers::Comparison {
            subject: $subject,
            published: $published,
            contenders: &[
                anywhere("baseline", |backend, measure| {
                    exchange(&$rivals.baseline, $operation, backend, measure)
                }),
                on_neon("paper", |backend, measure| exchange(&$rivals.paper, $operation, backend, measure)),
                anywhere("pqtool", |backend, measure| exchange($rivals.pqtool, $operation, backend, measure)),
            ],
        }
    }};
}
pub(super) use whole;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operation {
    Keygen,
    Encaps,
    Decaps,
}

/// Runs a whole exchange on fixed draws, and measures one `operation` of it.
pub(super) fn exchange(scheme: &Scheme, operation: Operation, backend: Backend, measure: Measure<'_>) {
    const VALID: &str = "a KEM accepts a fresh key and its own output";
    let mut run = |this, step: &mut dyn FnMut()| if this == operation { measure(step) } else { step() };
    let kem = scheme.kem().expect(VALID);
    let (mut public, mut private) = (vec![0; scheme.public_len], vec![0; scheme.private_len]);
    run(Operation::Keygen, &mut || {
        kem.keygen(backend, black_box(&mut Constant(1)), &mut public, &mut private, &mut []).expect(VALID)
    });

    let mut ciphertext = vec![0; kem.ciphertext_len()];
    let (mut sent, mut received) = ([0; 32], [0; 32]);
    run(Operation::Encaps, &mut || {
        kem.encaps(backend, black_box(&public), &mut Constant(2), &mut ciphertext, &mut sent).expect(VALID)
    });
    run(Operation::Decaps, &mut || {
        kem.decaps(backend, black_box(&private), &ciphertext, &mut received).expect(VALID)
    });
    assert_eq!(sent, received, "{VALID}");
}

/// Measures one product from coefficients to coefficients, with all preparation of both factors.
pub(super) fn product(multiplier: &impl Multiplier, small: &Poly, backend: Backend, measure: Measure<'_>) {
    let (row, mut product) = ([array::from_fn(|n| 3 * n as u16)], [0; 256]);
    let mut vector = multiplier.vector::<1>(backend);
    measure(&mut || {
        vector.set(0, black_box(small));
        vector.dot(black_box(&row), black_box(&mut product));
    });
}
