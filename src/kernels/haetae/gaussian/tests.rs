use std::vec::Vec;

use num_bigint::BigInt;

use super::tables::{EXPONENTIAL, THRESHOLDS};
use super::*;
use crate::kernels::testing::Inputs;
use crate::kernels::testing::agreed;

#[derive(Debug, PartialEq)]
struct Sample {
    integer: u8,
    magnitude: u64,
    square: u128,
    accepted: bool,
}

fn evaluated(candidates: &[Candidate]) -> Vec<Sample> {
    let batches = candidates.chunks(BATCH).flat_map(|chunk| {
        let batch = core::array::from_fn(|lane| chunk[lane % chunk.len()]);
        let samples = agreed(Samples::zeroed(), |backend, samples| evaluate(backend, samples, &batch));
        (0..chunk.len()).map(move |lane| Sample {
            integer: samples.integer[lane],
            magnitude: samples.magnitude[lane],
            square: (u128::from(samples.square_high[lane]) << SQUARE_SPLIT)
                + u128::from(samples.square_low[lane]),
            accepted: samples.accepted[lane] != 0,
        })
    });
    batches.collect()
}

fn candidate(u: u128, v: u64, fraction: u128) -> Candidate {
    [&u.to_le_bytes()[..11], &v.to_le_bytes()[..6], &fraction.to_le_bytes()[..9]].concat().try_into().unwrap()
}

/// The scheme's definition on big integers. Also returns the value of the exponential.
fn defined(u: u128, v: u64, fraction: u128) -> (Sample, u64) {
    let integer = THRESHOLDS.iter().filter(|&&threshold| threshold < u % (1 << 83)).count() as u128;
    let value = (integer << 72) + fraction;
    let magnitude = ((value + (1 << 15)) >> 16) as u64;
    let square = u128::try_from(BigInt::from(value).pow(2) >> 76).unwrap();
    let t = ((square - ((integer * integer) << 68) + (1 << 28)) >> 29) as i128;
    let exponential =
        EXPONENTIAL.iter().rev().fold(0, |sum, &c| i128::from(c) + ((sum * t + (1 << 48) - 1) >> 48));
    let accepted = i128::from(v & !1) < exponential && (magnitude != 0 || v % 2 == 1);
    (Sample { integer: integer as u8, magnitude, square, accepted }, exponential as u64)
}

/// Sampling at random would never reach the table's tail, nor show an exponential that is off by one.
#[test]
fn candidates_follow_the_definition_at_every_boundary() {
    let mut inputs = Inputs::new(7);
    let (mut candidates, mut expected) = (Vec::new(), Vec::new());
    for threshold in THRESHOLDS.into_iter().chain([0]) {
        let steps = (0..11).flat_map(|byte| [1i128 << (8 * byte), -1 << (8 * byte)]);
        for u in steps.chain([0]).map(|step| threshold.wrapping_add_signed(step)) {
            let random = inputs.any::<u128>() >> 56;
            let fraction = [random, random, random >> 56, (1 << 72) - 1][inputs.word() as usize % 4];
            let exponential = defined(u, 0, fraction).1.min((1 << 48) - 2);
            for v in [exponential - 1, exponential + 1] {
                candidates.push(candidate(u, v, fraction));
                expected.push(defined(u, v, fraction).0);
            }
        }
    }
    for (fraction, v) in [(0, 0), (0, 1), (0x7fff, 2), (0x7fff, 3), (0x8000, 0)] {
        candidates.push(candidate(0, v, fraction));
        expected.push(defined(0, v, fraction).0);
    }
    for ((sample, expected), candidate) in evaluated(&candidates).into_iter().zip(expected).zip(&candidates) {
        assert_eq!(sample, expected, "{}", hex::encode(candidate));
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn published_candidates_give_their_samples() {
    let folder = std::path::PathBuf::from(std::env::var_os("PQTOOL_VECTORS").unwrap());
    let vectors: serde_json::Value =
        serde_json::from_slice(&std::fs::read(folder.join("haetae/edge.json")).unwrap()).unwrap();
    let cases = vectors["gaussian"].as_array().unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let number = |field: &str| u128::from_str_radix(&case[field].as_str().unwrap()[2..], 16).unwrap();
        let expected = Sample {
            integer: case["x"].as_u64().unwrap() as u8,
            magnitude: number("magnitude") as u64,
            square: number("square"),
            accepted: case["accepted"].as_bool().unwrap(),
        };
        let bytes = hex::decode(case["bytes"].as_str().unwrap()).unwrap();
        assert_eq!(evaluated(&[bytes.try_into().unwrap()]), [expected], "{}", case["why"]);
    }
}
