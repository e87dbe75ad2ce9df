//! What the public API cannot reach: chosen exponents, and points of small order.

use std::vec::Vec;

use serde_json::Value;

use super::curve::Curve;
use super::primes::{Hidden, PRIMES};
use super::*;
use crate::kernels::field::Integer;
use crate::kernels::field::portable::Portable;

/// Acts with no dummy steps, which is quicker and allows vectors outside the key space.
fn act(backend: Backend, start: &Integer, mut exponents: Exponents) -> Integer {
    let steps =
        BATCHES.each_ref().map(|batch| exponents[batch.range()].iter().map(|e| e.unsigned_abs() as u8).sum());
    let mut blinding = Blinding::new(backend, b"test", start);
    with_field!(backend, |field| action::act(field, start, &mut exponents, steps, &mut blinding))
}

fn curve(hex: &str) -> Integer {
    from_le_bytes(&hex::decode(hex).unwrap())
}

fn single_step(index: usize, exponent: i32) -> Exponents {
    core::array::from_fn(|i| if i == index { exponent } else { 0 })
}

#[test]
fn one_step_of_degree_three_gives_the_known_curve() {
    let expected = curve(
        "1f687390370ef914e26c691ab0bedc7b598e18e86804527085af059df8b476f8\
         e1ace268ca309fca797f8bcc006a45855890a717d6c0118687814bd78b843f4f",
    );
    for backend in Backend::variants() {
        assert_eq!(act(backend, &[0; 8], single_step(0, 1)), expected, "{backend:?}");
        assert_eq!(act(backend, &expected, single_step(0, -1)), [0; 8], "{backend:?}");
    }
}

/// Here 40 of 42 steps are dummies.
#[test]
fn dummy_steps_change_nothing() {
    let (backend, mut exponents) = (Backend::detect(), single_step(40, -2));
    let expected = act(backend, &[0; 8], exponents);
    let mut blinding = Blinding::new(backend, b"dummies", &[0; 8]);
    let padded =
        with_field!(backend, |field| action::act(field, &[0; 8], &mut exponents, [3; 14], &mut blinding));
    assert_eq!(padded, expected);
    assert_eq!(exponents, [0; 74]);
}

#[test]
fn the_zero_seed_gives_the_known_exponents() {
    let mut exponents = [0; 74];
    exponents::expand(Backend::detect(), &[0; 32], &mut exponents);
    assert_eq!(exponents[..13], [4, -6, 0, 5, -3, -3, 7, -3, -3, 3, 6, -3, 1]);
    assert_eq!(exponents[65..], [1, -2, 0, -3, 0, 2, -4, 0, 0]);
}

#[test]
fn ranks_list_a_batch_in_lexicographic_order() {
    let values = || -14..=14i32;
    let all = values().flat_map(|a| values().flat_map(move |b| values().map(move |c| [a, b, c])));
    for (rank, expected) in (0..).zip(all.filter(|vector| vector.iter().map(|e| e.abs()).sum::<i32>() <= 14))
    {
        let mut vector = [0; 3];
        exponents::unrank(rank, 14, &mut vector);
        assert_eq!(vector, expected);
    }
}

/// These points make differences in the chains neutral, which whole actions seldom do.
#[test]
fn points_of_small_order_keep_it_under_other_primes() {
    let curve = Curve::from_coefficient(Portable, &[0; 8]);
    let mut blinding = Blinding::new(Backend::detect(), b"test", &[0; 8]);
    for &order in &PRIMES[..3] {
        let mut candidates = core::iter::repeat_with(|| {
            let [mut point, _] = blinding.points(&curve);
            curve.quadruple(&mut point);
            for &prime in PRIMES.iter().filter(|prime| prime.value != order.value) {
                curve.multiply(&mut point, &prime.into());
            }
            point
        });
        let point = candidates.find(|point| !curve.is_neutral(point).to_bool()).unwrap();
        for batch in &BATCHES {
            for (index, prime) in (0..).zip(batch.primes()) {
                let mut multiple = point;
                curve.multiply(&mut multiple, &Hidden::among(batch.primes(), index));
                assert_eq!(curve.is_neutral(&multiple).to_bool(), prime.value == order.value);
                curve.multiply(&mut multiple, &order.into());
                assert!(curve.is_neutral(&multiple).to_bool());
                assert!(!curve.field.is_zero::<0>(&multiple).to_bool());
            }
        }
    }
}

fn published(file: &str, list: &str) -> Vec<Value> {
    let folder = std::env::var("PQTOOL_VECTORS").expect("PQTOOL_VECTORS must name the folder of vectors");
    let json: Value =
        serde_json::from_slice(&std::fs::read(format!("{folder}/csidh/{file}")).unwrap()).unwrap();
    let entries = json[list].as_array().unwrap().clone();
    assert!(!entries.is_empty());
    entries
}

fn integers(entry: &Value) -> Vec<i32> {
    serde_json::from_value(entry["exponents"].clone()).unwrap()
}

fn public_key(entry: &Value) -> Integer {
    curve(entry["public_key"].as_str().unwrap())
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn published_ranks_and_seeds_give_their_exponents() {
    for entry in published("seeds.json", "ranks") {
        let number = |field: &str| entry[field].as_u64().unwrap();
        let mut vector = vec![0; number("n") as usize];
        exponents::unrank(number("r") as u32, number("m") as u8, &mut vector);
        assert_eq!(vector, integers(&entry));
    }
    for entry in published("seeds.json", "seeds") {
        let (seed, mut exponents) = (hex::decode(entry["seed"].as_str().unwrap()).unwrap(), [0; 74]);
        exponents::expand(Backend::detect(), &seed, &mut exponents);
        assert_eq!(exponents[..], integers(&entry));
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn published_single_steps_hold() {
    for backend in Backend::available() {
        for (index, entry) in published("action.json", "single_steps").iter().enumerate() {
            let exponents = single_step(index, entry["exponent"].as_i64().unwrap() as i32);
            assert_eq!(act(backend, &[0; 8], exponents), public_key(entry), "{entry} on {backend}");
        }
    }
}

#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn published_actions_hold() {
    for backend in Backend::available() {
        for entry in published("action.json", "actions") {
            let exponents = integers(&entry).try_into().unwrap();
            assert_eq!(
                act(backend, &[0; 8], exponents),
                public_key(&entry),
                "{} on {backend}",
                entry["comment"]
            );
        }
    }
}

/// Keys that have seeds are tested through the public API.
#[test]
#[ignore = "needs the published vectors in $PQTOOL_VECTORS"]
fn published_shared_curves_of_keys_without_seeds_hold() {
    for pair in published("shared.json", "pairs") {
        for (ours, theirs) in [(&pair["a"], &pair["b"]), (&pair["b"], &pair["a"])] {
            for backend in Backend::available().filter(|_| ours.get("seed").is_none()) {
                let shared = act(backend, &public_key(theirs), integers(ours).try_into().unwrap());
                assert_eq!(shared, curve(pair["shared"].as_str().unwrap()), "{backend}");
            }
        }
    }
}
