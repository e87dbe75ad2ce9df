// haetae_gaussian_finish(samples: &mut Samples, candidates: &[[u8; 26]; 32], coefficients: &[i64; 11])
//   From the integer parts in `samples`, fills in its other fields. `coefficients` are those of the
//   exponential, constant term first.
//
// The 64-bit multiplier of the Cortex-A72 and A76 takes four cycles for half a product, so all the
// arithmetic is on limbs in vector lanes. Sixteen candidates, in four quads, go together.

samples      .req x0
candidates   .req x1
coefficients .req x2
integers     .req x3
next         .req x4
halves       .req w5

// The fields of `Samples`.
.set MAGNITUDE, 0
.set SQUARE_HIGH, 256
.set SQUARE_LOW, 512
.set ACCEPTED, 768
.set INTEGER, 1024

// For each quad, the argument t as t_low + t_high * 2^31, which lasts through both steps.
vectors t_low0, 0, t_low1, 1, t_low2, 2, t_low3, 3, t_high0, 4, t_high1, 5, t_high2, 6, t_high3, 7

// Names for the first step. A suffix _a or _b marks the 64-bit lanes of a quad's first or second pair.
vectors one, 8, even_mask, 9, whole, 10, g0, 11, g1, 12, g2, 13, g0_twice, 14, g1_twice, 15
vectors head_a, 16, head_b, 17, tail_a, 18, tail_b, 19, part_a, 20, part_b, 21
vectors column0_a, 22, column0_b, 23, column1_a, 24, column1_b, 25, column2_a, 26, column2_b, 27
vectors low_a, 28, low_b, 29, high_a, 30, high_b, 31

// pairs: a long multiplication for both pairs of a quad.
.macro pairs op, result, x, y
    \op     \result\()_a.2d, \x\().2s, \y\().2s
    \op\()2 \result\()_b.2d, \x\().4s, \y\().4s
.endm

// shifted: a shift of both pairs of a quad.
.macro shifted op, result, x, bits
    \op     \result\()_a.2d, \x\()_a.2d, #\bits
    \op     \result\()_b.2d, \x\()_b.2d, #\bits
.endm

// Writes a quad's magnitudes and squares, and leaves t in its limbs. In place of each verdict it
// writes the number that the exponential must exceed.
.macro prepare quad
    ldur    column0_a_q, [candidates, #10]          // bytes 10 to 25: v from byte 11, f from byte 17
    ldur    column0_b_q, [candidates, #10 + 26]
    ldur    column1_a_q, [candidates, #10 + 52]
    ldur    column1_b_q, [candidates, #10 + 78]
    ld1r    {whole.4s}, [integers], #4
    add     candidates, candidates, #4 * 26
    zip1    head_a.2d, column0_a.2d, column0_b.2d
    zip1    head_b.2d, column1_a.2d, column1_b.2d
    zip2    tail_a.2d, column0_a.2d, column0_b.2d
    zip2    tail_b.2d, column1_a.2d, column1_b.2d
    shll    whole.8h, whole.8b, #8
    uzp2    g0.4s, head_a.4s, head_b.4s
    uzp1    part_a.4s, tail_a.4s, tail_b.4s
    uzp2    part_b.4s, tail_a.4s, tail_b.4s

    // G = g0 + g1 * 2^24 + g2 * 2^48, with g2 < 167 * 2^24.
    ushr    g0.4s, g0.4s, #24
    ushr    g1.4s, part_a.4s, #16
    shll    whole.4s, whole.4h, #16
    sli     g0.4s, part_a.4s, #8
    sli     g1.4s, part_b.4s, #16
    mov     g2.16b, whole.16b
    usra    g2.4s, part_b.4s, #8
    bic     g0.4s, #0xff, lsl #24
    bic     g1.4s, #0xff, lsl #24
    add     g0_twice.4s, g0.4s, g0.4s
    add     g1_twice.4s, g1.4s, g1.4s

    // floor(G^2 / 2^72) = high * 2^24 + low, with high < 2^63 and low < 2^58. The magnitude, G / 2^16
    // rounded, is computed in the gaps.
    pairs   umull, column0, g0, g0
    pairs   umull, column1, g0_twice, g1
    shl     part_b.4s, g1.4s, #8
    urshr   part_a.4s, g0.4s, #16
    pairs   umull, column2, g1, g1
    pairs   umlal, column2, g0_twice, g2
    shifted usra, column1, column0, 24
    zip1    tail_a.4s, part_b.4s, g2.4s
    zip2    tail_b.4s, part_b.4s, g2.4s
    pairs   umull, low, g1_twice, g2
    shifted usra, column2, column1, 24
    pairs   umull, high, g2, g2
    uaddw   tail_a.2d, tail_a.2d, part_a.2s
    uaddw2  tail_b.2d, tail_b.2d, part_a.4s
    shifted usra, low, column2, 24
    stp     tail_a_q, tail_b_q, [samples, #MAGNITUDE + 32 * \quad]
    stp     high_a_q, high_b_q, [samples, #SQUARE_HIGH + 32 * \quad]

    // t = (G^2 / 2^76 - x^2 * 2^68) / 2^29, rounded, which is below 2^48.
    pairs   umlsl, high, whole, whole
    shifted ushr, head, head, 8
    shifted usra, high, low, 24
    shifted ushr, low, low, 4
    stp     low_a_q, low_b_q, [samples, #SQUARE_LOW + 32 * \quad]

    // The bound is v without its lowest bit, or out of reach if that bit and the magnitude are zero.
    and     part_a.16b, head_a.16b, one.16b
    and     part_b.16b, head_b.16b, one.16b
    and     head_a.16b, head_a.16b, even_mask.16b
    and     head_b.16b, head_b.16b, even_mask.16b
    orr     part_a.16b, part_a.16b, tail_a.16b
    orr     part_b.16b, part_b.16b, tail_b.16b
    shifted urshr, high, high, 9
    cmeq    part_a.2d, part_a.2d, #0
    cmeq    part_b.2d, part_b.2d, #0
    shrn    t_high\quad\().2s, high_a.2d, #31
    uzp1    t_low\quad\().4s, high_a.4s, high_b.4s
    shrn2   t_high\quad\().4s, high_b.2d, #31
    bic     t_low\quad\().4s, #0x80, lsl #24
    shifted usra, head, part, 8
    stp     head_a_q, head_b_q, [samples, #ACCEPTED + 32 * \quad]
.endm

// Names for the second step, in the registers of the first. The sums hold the negated polynomial.
vectors sum0_a, 8, sum0_b, 9, sum1_a, 10, sum1_b, 11, sum2_a, 12, sum2_b, 13, sum3_a, 14, sum3_b, 15
vectors low0, 16, low1, 17, low2, 18, low3, 19, high0, 20, high1, 21, high2, 22, high3, 23
vectors t_top0, 24, t_top1, 25, t_top2, 26, t_top3, 27, coefficient, 28, bound_a, 29, bound_b, 30

// Horner's step, sum = floor(sum * t / 2^48) - coefficient, in stages. As the sums are negated, this
// rounds the polynomial's own products up. With sum = low + high * 2^32, the product has columns at
// bits 0, 31 and 48, where doubling multiplications and t_top = t_high * 2^14 make up the differences.
//   Bounds   |high| <= 2^17 and t_high < 2^17, so only the first column exceeds 2^51
.macro stage0 quad
    uzp1    low\quad\().4s, sum\quad\()_a.4s, sum\quad\()_b.4s
    uzp2    high\quad\().4s, sum\quad\()_a.4s, sum\quad\()_b.4s
    pairs   umull, sum\quad, low\quad, t_low\quad
.endm

.macro stage1 quad
    shifted ushr, sum\quad, sum\quad, 31
    pairs   umlal, sum\quad, low\quad, t_high\quad
.endm

.macro stage2 quad
    pairs   sqdmlal, sum\quad, high\quad, t_low\quad
.endm

.macro stage3 quad
    shifted sshr, sum\quad, sum\quad, 17
    pairs   sqdmlal, sum\quad, high\quad, t_top\quad
.endm

.macro stage4 quad
    sub     sum\quad\()_a.2d, sum\quad\()_a.2d, coefficient.2d
    sub     sum\quad\()_b.2d, sum\quad\()_b.2d, coefficient.2d
.endm

routine haetae_gaussian_finish
    save_vectors
    add     integers, samples, #INTEGER
    mov     halves, #2
1:  mov     next, #1
    dup     one.2d, next
    mov     next, #0xfffffffffffe
    dup     even_mask.2d, next
    .irp quad, 0, 1, 2, 3
    prepare \quad
    .endr

    add     next, coefficients, #8 * 10
    ld1r    {coefficient.2d}, [next]
    .irp quad, 0, 1, 2, 3
    shl     t_top\quad\().4s, t_high\quad\().4s, #14
    neg     sum\quad\()_a.2d, coefficient.2d
    neg     sum\quad\()_b.2d, coefficient.2d
    .endr
2:  sub     next, next, #8
    ld1r    {coefficient.2d}, [next]
    .irp stage, stage0, stage1, stage2, stage3, stage4
    \stage  0
    \stage  1
    \stage  2
    \stage  3
    .endr
    cmp     next, coefficients
    b.ne    2b

    .irp quad, 0, 1, 2, 3
    ldp     bound_a_q, bound_b_q, [samples, #ACCEPTED + 32 * \quad]
    add     bound_a.2d, bound_a.2d, sum\quad\()_a.2d
    add     bound_b.2d, bound_b.2d, sum\quad\()_b.2d
    cmlt    bound_a.2d, bound_a.2d, #0
    cmlt    bound_b.2d, bound_b.2d, #0
    stp     bound_a_q, bound_b_q, [samples, #ACCEPTED + 32 * \quad]
    .endr
    add     samples, samples, #16 * 8
    subs    halves, halves, #1
    b.ne    1b
    restore_vectors
    ret
end_routine haetae_gaussian_finish

forget_vectors t_low0, t_low1, t_low2, t_low3, t_high0, t_high1, t_high2, t_high3
forget_vectors one, even_mask, whole, g0, g1, g2, g0_twice, g1_twice
forget_vectors head_a, head_b, tail_a, tail_b, part_a, part_b
forget_vectors column0_a, column0_b, column1_a, column1_b, column2_a, column2_b, low_a, low_b, high_a, high_b
forget_vectors sum0_a, sum0_b, sum1_a, sum1_b, sum2_a, sum2_b, sum3_a, sum3_b
forget_vectors low0, low1, low2, low3, high0, high1, high2, high3
forget_vectors t_top0, t_top1, t_top2, t_top3, coefficient, bound_a, bound_b
.irp name, samples, candidates, coefficients, integers, next, halves
.unreq \name
.endr
.irp name, pairs, shifted, prepare, stage0, stage1, stage2, stage3, stage4
.purgem \name
.endr
