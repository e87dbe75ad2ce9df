// Four-way Toom-Cook evaluation for Saber, after Song, Kim and Seo (2021).
//
//   toom_evaluate_interleaved(points, factor)    the paper's mix of NEON and general registers
//   toom_evaluate_neon(points, factor)           NEON alone
//
//   x0  points  out: 7 rows of 64 u16, the values at 0, 1, -1, 1/2, -1/2, 2 and infinity
//   x1  factor  in:  4 rows of 64 u16, the parts a0 to a3; only the low 13 bits matter
//
// The values at +-1/2 are scaled by 8. All values keep 16 bits: the paper cuts them to 13, but
// interpolation divides by 8, which would leave only 10. No stack is used.

points          .req x0
factor          .req x1

// Four 16-bit lanes to a general register.
part0           .req x5
part1           .req x6
part2           .req x7
part3           .req x8
even            .req x9
odd             .req x10
plus            .req x11
minus           .req x12
two             .req x13
last_bit        .req x14
rest            .req x15

// Eight lanes to a vector. v0 to v3 hold the parts, and v4 to v7, v16 the values to store.
vec_part0       .req v0
vec_part1       .req v1
vec_part2       .req v2
vec_part3       .req v3
vec_even        .req v17
vec_odd         .req v18
vec_half_even   .req v19
vec_half_odd    .req v20

// Each pass comes in three stages, so that the two kinds can take turns.
// `at` is the byte offset of its first position within a row.

.macro vector_ends_and_ones at
    ldr     q0, [factor, #\at]
    ldr     q1, [factor, #\at + 1 * 128]
    ldr     q2, [factor, #\at + 2 * 128]
    ldr     q3, [factor, #\at + 3 * 128]
    add     vec_even.8h, vec_part0.8h, vec_part2.8h
    add     vec_odd.8h, vec_part1.8h, vec_part3.8h
    str     q0, [points, #\at]
    str     q3, [points, #\at + 6 * 128]
    add     v4.8h, vec_even.8h, vec_odd.8h
    sub     v5.8h, vec_even.8h, vec_odd.8h
    str     q4, [points, #\at + 1 * 128]
    str     q5, [points, #\at + 2 * 128]
.endm

.macro vector_halves at
    shl     vec_half_even.8h, vec_part0.8h, #2
    shl     vec_half_odd.8h, vec_part1.8h, #2
    add     vec_half_even.8h, vec_half_even.8h, vec_part2.8h
    add     vec_half_odd.8h, vec_half_odd.8h, vec_part3.8h          // 4 a1 + a3
    add     vec_half_even.8h, vec_half_even.8h, vec_half_even.8h    // 8 a0 + 2 a2
    add     v6.8h, vec_half_even.8h, vec_half_odd.8h
    sub     v7.8h, vec_half_even.8h, vec_half_odd.8h
    str     q6, [points, #\at + 3 * 128]
    str     q7, [points, #\at + 4 * 128]
.endm

.macro vector_two at
    shl     vec_part3.8h, vec_part3.8h, #3
    shl     vec_part2.8h, vec_part2.8h, #2
    add     v16.8h, vec_part1.8h, vec_part1.8h
    add     vec_part2.8h, vec_part2.8h, vec_part3.8h
    add     v16.8h, v16.8h, vec_part0.8h
    add     v16.8h, v16.8h, vec_part2.8h
    str     q16, [points, #\at + 5 * 128]
.endm

// In a general register no lane may carry into its neighbour or borrow from it. The parts are cut
// to 13 bits, so that a sum of weight 8 or less fits a lane, and a set top bit guards a subtraction.
.macro word_ends_and_ones at
    ldr     part0, [factor, #\at]
    ldr     part1, [factor, #\at + 1 * 128]
    ldr     part2, [factor, #\at + 2 * 128]
    ldr     part3, [factor, #\at + 3 * 128]
    and     part0, part0, #0x1fff1fff1fff1fff
    and     part1, part1, #0x1fff1fff1fff1fff
    and     part2, part2, #0x1fff1fff1fff1fff
    and     part3, part3, #0x1fff1fff1fff1fff
    add     even, part0, part2
    add     odd, part1, part3
    str     part0, [points, #\at]
    str     part3, [points, #\at + 6 * 128]
    orr     minus, even, #0x8000800080008000
    add     plus, even, odd
    sub     minus, minus, odd
    eor     minus, minus, #0x8000800080008000
    str     plus, [points, #\at + 1 * 128]
    str     minus, [points, #\at + 2 * 128]
.endm

// The other three values have weight 15 and would overflow. Half of one has weight 7.5, so that is
// computed instead, and then: value = 2 * (half mod 2^15) + last_bit.
.macro word_store_doubled half, at, row
    and     \half, \half, #0x7fff7fff7fff7fff
    orr     \half, last_bit, \half, lsl #1
    str     \half, [points, #\at + \row * 128]
.endm

.macro word_halves at
    and     rest, part3, #0xfffefffefffefffe
    and     last_bit, part3, #0x0001000100010001
    add     even, part2, part0, lsl #2              // 4 a0 + a2
    add     odd, part1, part1
    add     odd, odd, rest, lsr #1                  // 2 a1 + floor(a3 / 2), below 2^15 - 1
    orr     minus, even, #0x8000800080008000
    add     plus, even, odd
    sub     minus, minus, odd
    sub     minus, minus, last_bit                  // floor(-a3 / 2) = -floor(a3 / 2) - last_bit
    word_store_doubled plus, \at, 3
    word_store_doubled minus, \at, 4
.endm

.macro word_two at
    and     rest, part0, #0xfffefffefffefffe
    and     last_bit, part0, #0x0001000100010001
    add     two, part1, part2, lsl #1
    add     two, two, part3, lsl #2
    add     two, two, rest, lsr #1                  // floor(a0 / 2) + a1 + 2 a2 + 4 a3
    word_store_doubled two, \at, 5
.endm

// Five mixed passes of 8 + 4 positions, and one of 4. The vectors take the first 40 positions and
// the general registers the last 24, which keeps every vector access on a 16-byte step.
routine toom_evaluate_interleaved
.irp pass, 0, 1, 2, 3, 4
    vector_ends_and_ones 16*\pass
    word_ends_and_ones   80+8*\pass
    vector_halves        16*\pass
    word_halves          80+8*\pass
    vector_two           16*\pass
    word_two             80+8*\pass
.endr
    word_ends_and_ones   120
    word_halves          120
    word_two             120
    ret
end_routine toom_evaluate_interleaved

routine toom_evaluate_neon
.irp pass, 0, 1, 2, 3, 4, 5, 6, 7
    vector_ends_and_ones 16*\pass
    vector_halves        16*\pass
    vector_two           16*\pass
.endr
    ret
end_routine toom_evaluate_neon

.purgem vector_ends_and_ones
.purgem vector_halves
.purgem vector_two
.purgem word_ends_and_ones
.purgem word_store_doubled
.purgem word_halves
.purgem word_two
.unreq points
.unreq factor
.unreq part0
.unreq part1
.unreq part2
.unreq part3
.unreq even
.unreq odd
.unreq plus
.unreq minus
.unreq two
.unreq last_bit
.unreq rest
.unreq vec_part0
.unreq vec_part1
.unreq vec_part2
.unreq vec_part3
.unreq vec_even
.unreq vec_odd
.unreq vec_half_even
.unreq vec_half_odd
