//! How a transformed polynomial lies in memory.

use bytemuck::{Pod, Zeroable};

pub(super) const Q: i16 = 3457;

/// 1/q modulo 2^16.
pub(super) const Q_INVERSE: i16 = 12929;

/// n, for blocks of `d` values in so many groups.
pub(super) const fn degree(d: usize, groups: usize) -> usize {
    32 * groups * d
}

/// Eight values from the first half of a polynomial, and the eight at the same places in its second half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(32))]
pub(super) struct Row(pub(super) [i16; 16]);

/// `rows[g][s][k]` has in lane l of each half the coefficient k of that half's block 16·g + 2·l + s.
///
/// So arithmetic on blocks needs no shuffles, and a lane of a group's rows holds 2·`D` successive values.
pub(super) type Rows<const D: usize, const G: usize> = [[[Row; D]; 2]; G];

/// One value for each block.
pub(super) type Norms<const G: usize> = [[Row; 2]; G];

/// A transformed polynomial. Its values are not reduced.
#[derive(Clone, Copy, Zeroable)]
pub(crate) struct Spectrum<const D: usize, const G: usize>(pub(super) Rows<D, G>);

/// A transformed polynomial divided by 2^16, as multiplication leaves it. Whatever reads it makes up for that.
#[derive(Clone, Copy, Zeroable)]
pub(crate) struct Product<const D: usize, const G: usize>(pub(super) Rows<D, G>);
