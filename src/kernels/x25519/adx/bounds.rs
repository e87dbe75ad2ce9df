//! Worst-case bounds through each step of the assembly, and the assembly itself on words that force carries.

use num_bigint::BigUint;

use super::{Adx, Pair};
use crate::kernels::Backend;
use crate::kernels::backend::Isa;
use crate::kernels::testing::Inputs;
use crate::kernels::x25519::curve::Tight;
use crate::kernels::x25519::curve::testing::{Subject, residue};
use crate::kernels::x25519::curve::words::{LOW_63, Words};

/// How far beyond 2^255 a tight number may be.
const SLACK: u64 = 1 << 11;

fn power(bits: u32) -> BigUint {
    BigUint::from(1u8) << bits
}

/// The greatest value that `fold` can make of five words that are at most `most`.
fn folded(most: BigUint) -> BigUint {
    let wrapped = (most >> 255) * 19u8;
    assert!(wrapped < power(64));
    power(255) - 1u8 + wrapped
}

#[test]
fn no_routine_can_overflow() {
    let (any, tight) = (power(256) - 1u8, power(255) + SLACK - 1u8);
    // A product or a square: its low half, and 38 times its high half.
    assert!(folded(&any + ((&any * &any) >> 256) * 38u8) <= tight);
    // After a carry or a borrow, making up for it with 38 does not cause another.
    assert!(&tight + &tight - power(256) + 38u8 < power(64));
    assert!(power(256) - &tight >= 38u8.into());
    // BB + 121666 E is only multiplied, so it need not be tight.
    assert!(folded(&tight + &any * 121_666u32) <= any);
}

fn extreme(inputs: &mut Inputs) -> Words {
    let words = [0, 1, 37, 38, LOW_63, LOW_63 + 1, u64::MAX - 37, u64::MAX - 18, u64::MAX, inputs.word()];
    let fill = [0, u64::MAX][inputs.word() as usize % 2];
    [(); 4].map(|()| *words.get(inputs.word() as usize % 20).unwrap_or(&fill))
}

fn extreme_tight(inputs: &mut Inputs) -> Words {
    let [a, b, c, d] = extreme(inputs);
    if inputs.word().is_multiple_of(4) { [a % SLACK, 0, 0, 1 << 63] } else { [a, b, c, d & LOW_63] }
}

fn is_tight(pair: &Pair) -> bool {
    pair.iter().all(|&[a, b, c, d]| [d, c, b, a] < [1 << 63, 0, 0, SLACK])
}

#[test]
fn words_at_their_bounds_give_the_right_values() {
    let field = match Backend::detect().isa() {
        Isa::Avx2(cpu) if cpu.has_adx() => Adx::new(cpu),
        _ => return std::eprintln!("skipped: this CPU has no ADX"),
    };
    let subject = Subject { field, values: |pair| pair.each_ref().map(residue), is_tight };
    let inputs = &mut Inputs::new(1);
    for _ in 0..5000 {
        let factors = [[(); 2]; 2].map(|pair| pair.map(|()| extreme(inputs)));
        let terms = [[(); 2]; 2].map(|pair| Tight(pair.map(|()| extreme_tight(inputs))));
        subject.check(factors, terms, inputs);
    }
}
