//! The x86-64 permutations: one state with BMI or AVX-512VL, or up to four in the lanes of AVX2 registers.

use core::arch::asm;
use core::arch::x86_64::*;
use core::array::from_fn;

use bytemuck::{Zeroable, cast};

use super::State;
#[cfg(feature = "formats")]
use super::{BLOCK_WORDS, Block};
use crate::kernels::backend::Avx2;
use crate::kernels::secret::Wiped;

#[inline(always)]
pub(super) fn permute<const N: usize>(avx2: Avx2, constants: &[u64], states: &mut [&mut State; N]) {
    // SAFETY: the token shows that the CPU has AVX2, BMI1 and BMI2, and whether it has AVX-512VL.
    unsafe {
        match states.as_mut_slice() {
            [state] if avx2.has_avx512vl() => one_state_in_registers(constants, state),
            [state] => one_state(constants, state),
            _ => permute_side_by_side(avx2, constants, states),
        }
    }
}

#[cfg(feature = "formats")]
#[inline(always)]
pub(super) fn absorb_blocks<const N: usize>(
    avx2: Avx2,
    constants: &[u64],
    states: &mut [&mut State; N],
    blocks: [&[Block]; N],
) {
    // SAFETY: the token shows that the CPU has AVX2.
    unsafe { absorb_side_by_side(avx2, constants, states, blocks) }
}

/// Rho's rotation of each lane: the triangular numbers, along pi's cycle.
const RHO: [u32; 25] = {
    let (mut rho, mut x, mut y, mut step) = ([0; 25], 1, 0, 1);
    while step <= 24 {
        rho[x + 5 * y] = step * (step + 1) / 2 % 64;
        (x, y, step) = (y, (2 * x + 3 * y) % 5, step + 1);
    }
    rho
};

/// The same lane of one state or of several.
trait Lane: Copy + Zeroable {
    /// Whether there are registers enough to prepare the next row while chi waits for this one.
    const GATHERS_AHEAD: bool;

    fn splat(word: u64) -> Self;
    fn xor(self, other: Self) -> Self;
    /// `!self & other`
    fn not_and(self, other: Self) -> Self;
    fn rotate(self, bits: u32) -> Self;
}

impl Lane for u64 {
    const GATHERS_AHEAD: bool = false;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        word
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self ^ other
    }

    #[inline(always)]
    fn not_and(self, other: Self) -> Self {
        !self & other
    }

    #[inline(always)]
    fn rotate(self, bits: u32) -> Self {
        self.rotate_left(bits)
    }
}

/// Makes a vector a lane, given its intrinsics.
macro_rules! vector_lane {
    ($vector:ty, $words:literal, $xor:ident, $not_and:ident, $or:ident, $left:ident, $right:ident) => {
        impl Lane for $vector {
            const GATHERS_AHEAD: bool = true;

            #[inline(always)]
            fn splat(word: u64) -> Self {
                cast([word; $words])
            }

            #[inline(always)]
            fn xor(self, other: Self) -> Self {
                // SAFETY: the trait is private, and only functions that have AVX2 use it for this type.
                unsafe { $xor(self, other) }
            }

            #[inline(always)]
            fn not_and(self, other: Self) -> Self {
                // SAFETY: as for `xor`.
                unsafe { $not_and(self, other) }
            }

            /// `bits` is a constant once inlined, and a whole number of bytes becomes one shuffle.
            #[inline(always)]
            fn rotate(self, bits: u32) -> Self {
                // SAFETY: as for `xor`.
                unsafe {
                    let (left, right) = (_mm_cvtsi32_si128(bits as i32), _mm_cvtsi32_si128(64 - bits as i32));
                    $or($left(self, left), $right(self, right))
                }
            }
        }
    };
}

vector_lane!(__m128i, 2, _mm_xor_si128, _mm_andnot_si128, _mm_or_si128, _mm_sll_epi64, _mm_srl_epi64);
vector_lane!(
    __m256i,
    4,
    _mm256_xor_si256,
    _mm256_andnot_si256,
    _mm256_or_si256,
    _mm256_sll_epi64,
    _mm256_srl_epi64
);

/// `from_fn` for five elements, unrolled for certain so that each index and rotation is a constant.
macro_rules! five {
    (|$index:ident| $element:expr) => {
        five!(|$index| $element, 0 1 2 3 4)
    };
    (|$index:ident| $element:expr, $($value:literal)+) => {
        [$({
            let $index: usize = $value;
            $element
        }),+]
    };
}

/// Makes the compiler keep `lanes` in memory, where instructions read them at no extra cost. Left to
/// itself it tries to hold the state in 16 registers, and spills copies that nobody could wipe.
#[inline(always)]
fn keep_in_memory<L>(lanes: &mut [L; 25]) {
    // SAFETY: the assembly is a comment.
    unsafe { asm!("/* {} */", in(reg) lanes.as_mut_ptr(), options(nostack, preserves_flags)) };
}

#[inline(always)]
fn parities<L: Lane>(lanes: &[L; 25]) -> [L; 5] {
    five!(|x| lanes[x].xor(lanes[x + 5]).xor(lanes[x + 10]).xor(lanes[x + 15]).xor(lanes[x + 20]))
}

/// Row `y` after theta, rho and pi.
#[inline(always)]
fn gather<L: Lane>(from: &[L; 25], effect: &[L; 5], y: usize) -> [L; 5] {
    five!(|x| {
        let column = (x + 3 * y) % 5;
        from[column + 5 * x].xor(effect[column]).rotate(RHO[column + 5 * x])
    })
}

/// What theta adds to each column.
#[inline(always)]
fn theta_effect<L: Lane>(parity: [L; 5]) -> [L; 5] {
    five!(|x| parity[(x + 4) % 5].xor(parity[(x + 1) % 5].rotate(1)))
}

/// Writes chi and iota of `row` to row `y`.
#[inline(always)]
fn finish_row<L: Lane>(to: &mut [L; 25], row: [L; 5], y: usize, constant: u64) {
    five!(|x| to[x + 5 * y] = row[x].xor(row[(x + 1) % 5].not_and(row[(x + 2) % 5])));
    if y == 0 {
        to[0] = to[0].xor(L::splat(constant));
    }
}

/// Finishes `row` as row `y`, and replaces it by the next one.
#[inline(always)]
fn advance_row<L: Lane>(
    from: &mut [L; 25],
    to: &mut [L; 25],
    effect: &[L; 5],
    row: &mut [L; 5],
    y: usize,
    constant: u64,
) {
    let current = *row;
    if L::GATHERS_AHEAD && y < 4 {
        *row = gather(from, effect, y + 1);
        keep_in_memory(from);
    }
    finish_row(to, current, y, constant);
    // The last two rows stay in registers for the parities.
    if y < 3 {
        keep_in_memory(to);
    }
    if !L::GATHERS_AHEAD && y < 4 {
        keep_in_memory(from);
        *row = gather(from, effect, y + 1);
    }
}

/// One round, a row at a time. Takes the column parities of `from`, and returns those of `to`.
#[inline(always)]
fn round<L: Lane>(from: &mut [L; 25], to: &mut [L; 25], parity: [L; 5], constant: u64) -> [L; 5] {
    let effect = theta_effect(parity);
    keep_in_memory(from);
    keep_in_memory(to);
    let mut row = gather(from, &effect, 0);
    five!(|y| advance_row(from, to, &effect, &mut row, y, constant));
    parities(to)
}

#[inline(always)]
fn rounds<L: Lane>(constants: &[u64], state: &mut [L; 25]) {
    let mut other = Wiped::<[L; 25]>::zeroed();
    let mut parity = parities(state);
    for &[first, second] in constants.as_chunks().0 {
        parity = round(state, &mut other, parity, first);
        parity = round(&mut other, state, parity, second);
    }
}

#[target_feature(enable = "bmi1,bmi2")]
fn one_state(constants: &[u64], state: &mut State) {
    rounds(constants, state);
}

/// Out of line, so that one copy serves every number of states.
#[target_feature(enable = "avx2")]
#[inline(never)]
fn four_states(constants: &[u64], state: &mut [__m256i; 25]) {
    rounds(constants, state);
}

#[inline(always)]
fn round_in_registers<L: Lane>(lanes: &mut [L; 25], constant: u64) {
    let (before, effect) = (*lanes, theta_effect(parities(lanes)));
    five!(|y| finish_row(lanes, gather(&before, &effect, y), y, constant));
}

/// With AVX-512VL's 32 registers the state stays in them, and the compiler finds the rotations and
/// three-way logic. Two rounds at a time spare it most moves between registers.
#[inline(always)]
fn rounds_in_registers<L: Lane>(constants: &[u64], mut lanes: [L; 25]) -> [L; 25] {
    for &[first, second] in constants.as_chunks().0 {
        round_in_registers(&mut lanes, first);
        round_in_registers(&mut lanes, second);
    }
    lanes
}

/// Half as many instructions as in the general registers, though half of each vector is idle.
#[target_feature(enable = "avx512f,avx512vl")]
#[inline(never)]
fn one_state_in_registers(constants: &[u64], state: &mut State) {
    let rows = five!(|y| five!(|x| cast::<_, __m128i>([state[x + 5 * y], 0])));
    let lanes = rounds_in_registers(constants, cast::<_, [__m128i; 25]>(rows));
    five!(|y| five!(|x| state[x + 5 * y] = cast::<_, [u64; 2]>(lanes[x + 5 * y])[0]));
    clear_extra_registers();
}

#[target_feature(enable = "avx512f,avx512vl")]
#[inline(never)]
fn four_states_in_registers(constants: &[u64], state: &mut [__m256i; 25]) {
    *state = rounds_in_registers(constants, *state);
    clear_extra_registers();
}

#[target_feature(enable = "avx512f,avx512vl")]
#[inline]
fn clear_extra_registers() {
    // SAFETY: it zeroes the sixteen extra registers, which nothing else wipes and a call may overwrite.
    unsafe {
        asm!(
            ".irp n, 16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
            "vpxord xmm\\n, xmm\\n, xmm\\n",
            ".endr",
            clobber_abi("sysv64"),
            options(nostack, preserves_flags),
        );
    }
}

#[target_feature(enable = "avx2")]
#[inline]
fn transpose([a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
    let [ac_low, bd_low] = [_mm256_permute2x128_si256::<0x20>(a, c), _mm256_permute2x128_si256::<0x20>(b, d)];
    let [ac_high, bd_high] =
        [_mm256_permute2x128_si256::<0x31>(a, c), _mm256_permute2x128_si256::<0x31>(b, d)];
    [
        _mm256_unpacklo_epi64(ac_low, bd_low),
        _mm256_unpackhi_epi64(ac_low, bd_low),
        _mm256_unpacklo_epi64(ac_high, bd_high),
        _mm256_unpackhi_epi64(ac_high, bd_high),
    ]
}

/// Brings two to four states side by side. Spare lanes repeat the last one.
#[target_feature(enable = "avx2")]
#[inline]
fn interleave<const N: usize>(states: &[&mut State; N], lanes: &mut [__m256i; 25]) {
    for (index, four) in lanes.as_chunks_mut().0.iter_mut().enumerate() {
        *four = transpose(from_fn(|i| cast(states[i.min(N - 1)].as_chunks::<4>().0[index])));
    }
    lanes[24] = cast::<[u64; 4], _>(from_fn(|i| states[i.min(N - 1)][24]));
}

#[target_feature(enable = "avx2")]
#[inline]
fn separate<const N: usize>(lanes: &[__m256i; 25], states: &mut [&mut State; N]) {
    for (index, four) in lanes.as_chunks().0.iter().enumerate() {
        for (state, words) in states.iter_mut().zip(transpose(*four)) {
            state.as_chunks_mut::<4>().0[index] = cast(words);
        }
    }
    for (state, word) in states.iter_mut().zip(cast::<_, [u64; 4]>(lanes[24])) {
        state[24] = word;
    }
}

#[target_feature(enable = "avx2")]
#[inline]
fn permute_lanes(avx2: Avx2, constants: &[u64], lanes: &mut [__m256i; 25]) {
    if avx2.has_avx512vl() {
        // SAFETY: the token shows that the CPU has AVX-512VL, which implies AVX-512F.
        unsafe { four_states_in_registers(constants, lanes) };
    } else {
        four_states(constants, lanes);
    }
}

#[target_feature(enable = "avx2")]
fn permute_side_by_side<const N: usize>(avx2: Avx2, constants: &[u64], states: &mut [&mut State; N]) {
    let mut lanes = Wiped::<[__m256i; 25]>::zeroed();
    interleave(states, &mut lanes);
    permute_lanes(avx2, constants, &mut lanes);
    separate(&lanes, states);
}

#[cfg(feature = "formats")]
#[target_feature(enable = "avx2")]
fn absorb_side_by_side<const N: usize>(
    avx2: Avx2,
    constants: &[u64],
    states: &mut [&mut State; N],
    blocks: [&[Block]; N],
) {
    const LAST: usize = BLOCK_WORDS - 1;
    let mut lanes = Wiped::<[__m256i; 25]>::zeroed();
    interleave(states, &mut lanes);
    let blocks_at = |index: usize| -> [&Block; 4] { from_fn(|i| &blocks[i.min(N - 1)][index]) };
    for block in (0..blocks[0].len()).map(blocks_at) {
        for (group, four) in lanes[..LAST].as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let words = transpose(from_fn(|i| cast(block[i].as_chunks::<32>().0[group])));
            *four = from_fn(|i| four[i].xor(words[i]));
        }
        lanes[LAST] = lanes[LAST].xor(cast::<[[u8; 8]; 4], _>(from_fn(|i| block[i].as_chunks().0[LAST])));
        permute_lanes(avx2, constants, &mut lanes);
    }
    separate(&lanes, states);
}
