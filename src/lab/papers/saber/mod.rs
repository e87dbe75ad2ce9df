//! Song, Kim and Seo, "Optimization Study of Toom-Cook Algorithm in NIST PQC SABER Utilizing
//! ARM/NEON Processor" (2021).

mod multiplier;
#[cfg(test)]
mod tests;

use core::array;
use core::hint::black_box;

use self::multiplier::saber_with;
use super::kem::{Rivals, product, substitute, whole};
use super::{Comparison, Paper, anywhere, on_neon};
use crate::kernels::Backend;
use crate::kernels::papers::toom::Evaluator::{self, Interleaved, NeonOnly, Plain};
use crate::kernels::ring::{Poly, Wide};
use crate::kernels::workload::Measure;
use crate::schemes::SABER;

pub(super) static PAPER: Paper = Paper {
    name: "saber",
    summary: "Toom-Cook with general registers beside NEON; Cortex-A72, against C at -O2",
    comparisons: &[
        Comparison {
            subject: "evaluation",
            published: "3.7",
            contenders: &[
                anywhere("baseline", |backend, measure| evaluation(Plain, backend, measure)),
                on_neon("paper", |backend, measure| evaluation(Interleaved, backend, measure)),
                on_neon("neon-only", |backend, measure| evaluation(NeonOnly, backend, measure)),
            ],
        },
        Comparison {
            subject: "interpolation",
            published: "4.8",
            contenders: &[
                anywhere("baseline", |backend, measure| interpolation(Plain, backend, measure)),
                on_neon("paper", |backend, measure| interpolation(Interleaved, backend, measure)),
            ],
        },
        Comparison {
            subject: "multiplication",
            published: "",
            contenders: &[
                anywhere("baseline", |backend, measure| product(&Plain, &secret(), backend, measure)),
                on_neon("paper", |backend, measure| product(&Interleaved, &secret(), backend, measure)),
                on_neon("neon-only", |backend, measure| product(&NeonOnly, &secret(), backend, measure)),
                anywhere("pqtool", |backend, measure| product(&Wide, &secret(), backend, measure)),
            ],
        },
        whole!("saber keygen", "", Keygen, SCHEMES),
        whole!("saber encaps", "", Encaps, SCHEMES),
        whole!("saber decaps", "", Decaps, SCHEMES),
    ],
};

static SCHEMES: Rivals = Rivals {
    baseline: substitute(&SABER, &saber_with::<3>(Plain)),
    paper: substitute(&SABER, &saber_with::<3>(Interleaved)),
    pqtool: &SABER,
};

fn secret() -> Poly {
    array::from_fn(|n| (n as u16 & 7).wrapping_sub(4))
}

/// Both factors, as the paper measures it.
fn evaluation(method: Evaluator, backend: Backend, measure: Measure<'_>) {
    let (factors, mut points) = ([array::from_fn(|n| 31 * n as u16), secret()], [[[0; 64]; 7]; 2]);
    measure(&mut || {
        method.evaluate(backend, black_box(&mut points[0]), black_box(&factors[0]));
        method.evaluate(backend, black_box(&mut points[1]), black_box(&factors[1]));
    });
}

fn interpolation(method: Evaluator, backend: Backend, measure: Measure<'_>) {
    let (values, mut product) = ([array::from_fn(|n| n as u16); 7], [0; 512]);
    measure(&mut || method.interpolate(backend, black_box(&mut product), black_box(&values)));
}
