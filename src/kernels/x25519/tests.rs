use super::{base, has_low_order, shared};
use crate::kernels::Backend;
use crate::kernels::testing::{Inputs, agreed};

const NINE: [u8; 32] = {
    let mut point = [0; 32];
    point[0] = 9;
    point
};

fn bytes(text: &str) -> [u8; 32] {
    hex::decode(text).unwrap().try_into().unwrap()
}

fn agreed_base(scalar: &[u8; 32]) -> [u8; 32] {
    agreed([0; 32], |backend, public| base(backend, scalar, public))
}

fn agreed_shared(scalar: &[u8; 32], point: &[u8; 32]) -> [u8; 32] {
    agreed([0; 32], |backend, secret| shared(backend, scalar, point, secret))
}

/// RFC 7748, sections 5.2 and 6.1.
#[test]
fn the_rfcs_vectors_hold() {
    let vectors = [
        [
            "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
            "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
            "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
        ],
        [
            "4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d",
            "e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493",
            "95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957",
        ],
    ];
    for [scalar, point, secret] in vectors.map(|vector| vector.map(bytes)) {
        assert_eq!(agreed_shared(&scalar, &point), secret);
    }

    let [alice, alices_point, bob, bobs_point, secret] = [
        "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a",
        "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a",
        "5dab087e624a8a4b79e17f8b83800ee66f3bb1292618b6fd1c2f8b27ff88e0eb",
        "de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f",
        "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742",
    ]
    .map(bytes);
    assert_eq!([agreed_base(&alice), agreed_base(&bob)], [alices_point, bobs_point]);
    assert_eq!([agreed_shared(&alice, &bobs_point), agreed_shared(&bob, &alices_point)], [secret; 2]);
}

fn iterated(backend: Backend, rounds: u32) -> [u8; 32] {
    let (mut scalar, mut point) = (NINE, NINE);
    for _ in 0..rounds {
        let before = scalar;
        shared(backend, &before, &point, &mut scalar);
        point = before;
    }
    scalar
}

#[test]
fn the_rfcs_thousand_iterations_hold() {
    let expected = bytes("684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51");
    Backend::available().for_each(|backend| assert_eq!(iterated(backend, 1000), expected, "{backend:?}"));
}

#[test]
#[ignore = "takes half a minute natively, and far longer under emulation"]
fn the_rfcs_million_iterations_hold() {
    let expected = bytes("7c3911e0ab2586fd864497297e575e6f3bc601c0883c30df5f4dd2d24f665424");
    assert_eq!(iterated(Backend::detect(), 1_000_000), expected);
}

/// A scalar of one repeated digit takes the same column from every row of the table.
#[test]
fn every_entry_of_the_table_gives_what_the_ladder_does() {
    let inputs = &mut Inputs::new(1);
    let repeated = (0..16).map(|digit| [0x11 * digit; 32]);
    for scalar in repeated.chain((0..16).map(|_| inputs.any())) {
        assert_eq!(agreed_base(&scalar), agreed_shared(&scalar, &NINE));
    }
}

/// The points near 0, p and 2^255, with and without the bit that is ignored.
#[test]
fn only_points_of_low_order_give_zero() {
    let inputs = &mut Inputs::new(2);
    for (fill, low_bytes) in [(0, 0..4), (0xff, 0xeb..0xf0), (0xff, 0xfd..0xff)] {
        for (low, top_bit) in low_bytes.flat_map(|low| [(low, 0), (low, 0x80)]) {
            let mut point = [fill; 32];
            (point[0], point[31]) = (low, fill & 0x7f | top_bit);
            assert_eq!(agreed_shared(&inputs.any(), &point) == [0; 32], has_low_order(&point));
        }
    }
}
