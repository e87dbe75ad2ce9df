//! Kwon, Song, Sim, Lee and Seo, "High-speed Implementation of KpqC candidate algorithm SMAUG on
//! 64-bit ARMv8 processor".

mod multiplier;
#[cfg(test)]
mod tests;

use core::array;
use core::hint::black_box;

use super::kem::{Rivals, product, substitute, whole};
use super::{Comparison, Paper, anywhere, on_neon};
use crate::kernels::Backend;
use crate::kernels::papers::sparse::Adder::{self, Neon, Plain};
use crate::kernels::ring::{Narrow, Poly};
use crate::kernels::workload::Measure;
use crate::schemes::scheme::Scheme;
use crate::schemes::smaug_round1::Round1;
use crate::schemes::{SMAUG_R1_128, SMAUG_R1_192, SMAUG_R1_256};

pub(super) static PAPER: Paper = Paper {
    name: "smaug",
    summary: "Round-1 SMAUG's sparse multiplication in NEON; Apple M1 Pro, against C at -O1",
    comparisons: &[
        Comparison {
            subject: "add",
            published: "8.9",
            contenders: &[
                anywhere("baseline", |backend, measure| shifted(Adder::add, Plain, backend, measure)),
                on_neon("paper", |backend, measure| shifted(Adder::add, Neon, backend, measure)),
            ],
        },
        Comparison {
            subject: "sub",
            published: "8.9",
            contenders: &[
                anywhere("baseline", |backend, measure| shifted(Adder::sub, Plain, backend, measure)),
                on_neon("paper", |backend, measure| shifted(Adder::sub, Neon, backend, measure)),
            ],
        },
        Comparison {
            subject: "reduce",
            published: "24.62",
            contenders: &[
                anywhere("baseline", |backend, measure| reduce(Plain, backend, measure)),
                on_neon("paper", |backend, measure| reduce(Neon, backend, measure)),
            ],
        },
        Comparison {
            subject: "multiplication",
            published: "",
            contenders: &[
                anywhere("baseline", |backend, measure| product(&Plain, &secret(), backend, measure)),
                on_neon("paper", |backend, measure| product(&Neon, &secret(), backend, measure)),
                anywhere("pqtool", |backend, measure| product(&Narrow, &secret(), backend, measure)),
            ],
        },
        whole!("smaug-r1-128 keygen", "1.93 to 3.51", Keygen, SET_128),
        whole!("smaug-r1-128 encaps", "1.93 to 3.51", Encaps, SET_128),
        whole!("smaug-r1-128 decaps", "1.93 to 3.51", Decaps, SET_128),
        whole!("smaug-r1-192 keygen", "1.93 to 3.51", Keygen, SET_192),
        whole!("smaug-r1-192 encaps", "1.93 to 3.51", Encaps, SET_192),
        whole!("smaug-r1-192 decaps", "1.93 to 3.51", Decaps, SET_192),
        whole!("smaug-r1-256 keygen", "1.93 to 3.51", Keygen, SET_256),
        whole!("smaug-r1-256 encaps", "1.93 to 3.51", Encaps, SET_256),
        whole!("smaug-r1-256 decaps", "1.93 to 3.51", Decaps, SET_256),
    ],
};

static SET_128: Rivals = rivals::<2>(&SMAUG_R1_128);
static SET_192: Rivals = rivals::<3>(&SMAUG_R1_192);
static SET_256: Rivals = rivals::<5>(&SMAUG_R1_256);

const fn rivals<const K: usize>(scheme: &'static Scheme) -> Rivals {
    Rivals {
        baseline: substitute(scheme, &Round1::<K, _> { multiplier: Plain }),
        paper: substitute(scheme, &Round1::<K, _> { multiplier: Neon }),
        pqtool: scheme,
    }
}

/// A polynomial with as many terms as a secret of SMAUG-128, at scattered positions.
fn secret() -> Poly {
    let mut poly = [0; 256];
    for term in 0..Round1::<2>::SECRET_WEIGHT {
        poly[(91 * term) & 255] = if term & 2 == 0 { 1 } else { 1u16.wrapping_neg() };
    }
    poly
}

/// Measures `step` on a window at an odd position, as a shift can leave it.
fn shifted(
    step: impl Fn(Adder, Backend, &mut Poly, &Poly),
    method: Adder,
    backend: Backend,
    measure: Measure<'_>,
) {
    let (dense, [_, window @ ..]) = (array::from_fn(|n| n as u16), &mut [0; 257]);
    measure(&mut || step(method, backend, black_box(&mut *window), black_box(&dense)));
}

fn reduce(method: Adder, backend: Backend, measure: Measure<'_>) {
    let (scratch, mut sum) = (array::from_fn(|n| n as u16), [0; 256]);
    measure(&mut || method.reduce(backend, black_box(&mut sum), black_box(&scratch)));
}
