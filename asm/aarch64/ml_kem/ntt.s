// ML-KEM's transform and its inverse, modulo q = 3329, in signed 16-bit lanes.
//
// ml_kem_ntt(poly, twiddles)
// ml_kem_inverse_ntt(poly, twiddles)
//
//   poly      256 coefficients, in the standard's order before and after
//   twiddles  `Passes`, from src/kernels/ml_kem/ring/twiddles.rs
//   Bounds    |input| <= q. The steps are those of the portable code, whose bounds a test follows.
//   Stack     none
//
// One pass works across the eight blocks of 32 coefficients, and one within them. The multiplier is
// the limit, so two groups of butterflies take turns: one adds and shuffles while the other multiplies.

    poly      .req x0
    twiddles  .req x1
    cursor    .req x2
    count     .req w3

vectors modulus, 0, values, 1, quotients, 2, value_0, 3, value_1, 4, quotient_0, 5, quotient_1, 6
vectors reciprocal, 7, a0, 16, a1, 17, a2, 18, a3, 19, a4, 20, a5, 21, a6, 22, a7, 23
vectors t0, 24, t1, 25, t2, 26, t3, 27, u0, 28, u1, 29, u2, 30, u3, 31

// Two Barrett products, each at most q for any input. The outputs may be the inputs. u0 and u1 are scratch.
.macro multiply out_0, out_1, in_0, in_1, by_0, by_1, fraction_0, fraction_1
    sqrdmulh u0.8h, \in_0\().8h, \fraction_0
    sqrdmulh u1.8h, \in_1\().8h, \fraction_1
    mul      \out_0\().8h, \in_0\().8h, \by_0
    mul      \out_1\().8h, \in_1\().8h, \by_1
    mls      \out_0\().8h, u0.8h, modulus.8h
    mls      \out_1\().8h, u1.8h, modulus.8h
.endm

// By twiddles i and j of the pass across blocks.
.macro by_lanes out_0, out_1, in_0, in_1, i, j
    multiply \out_0, \out_1, \in_0, \in_1, values.h[\i], values.h[\j], quotients.h[\i], quotients.h[\j]
.endm

// By the 16 twiddles of a layer (0 to 3, for len = 16 to 2) within the first or the second block.
.macro by_table out_0, out_1, in_0, in_1, block, layer
    ldp      quotient_0_q, quotient_1_q, [twiddles, #256 * \block + 64 * \layer + 32]
    ldp      value_0_q, value_1_q, [twiddles, #256 * \block + 64 * \layer]
    multiply \out_0, \out_1, \in_0, \in_1, value_0.8h, value_1.8h, quotient_0.8h, quotient_1.8h
.endm

// Any two vectors to less than 2q/3.
.macro reduce first, second
    sqrdmulh u0.8h, \first\().8h, reciprocal.8h
    sqrdmulh u1.8h, \second\().8h, reciprocal.8h
    mls      \first\().8h, u0.8h, modulus.8h
    mls      \second\().8h, u1.8h, modulus.8h
.endm

// Ends two forward butterflies: low, high = low + product, low - product.
.macro combine low_0, low_1, high_0, high_1, product_0, product_1
    sub      \high_0\().8h, \low_0\().8h, \product_0\().8h
    sub      \high_1\().8h, \low_1\().8h, \product_1\().8h
    add      \low_0\().8h, \low_0\().8h, \product_0\().8h
    add      \low_1\().8h, \low_1\().8h, \product_1\().8h
.endm

// Likewise, and then `shuffle` (trn or zip) lines up the next layer's partners.
.macro combine_and shuffle, lanes, low_0, low_1, high_0, high_1, product_0, product_1
    sub      u2.8h, \low_0\().8h, \product_0\().8h
    add      \product_0\().8h, \low_0\().8h, \product_0\().8h
    sub      u3.8h, \low_1\().8h, \product_1\().8h
    add      \product_1\().8h, \low_1\().8h, \product_1\().8h
    \shuffle\()2 \high_0\().\lanes, \product_0\().\lanes, u2.\lanes
    \shuffle\()2 \high_1\().\lanes, \product_1\().\lanes, u3.\lanes
    \shuffle\()1 \low_0\().\lanes, \product_0\().\lanes, u2.\lanes
    \shuffle\()1 \low_1\().\lanes, \product_1\().\lanes, u3.\lanes
.endm

// Begins two inverse butterflies: low, difference = low + high, high - low.
.macro separate low_0, low_1, high_0, high_1, difference_0, difference_1
    sub      \difference_0\().8h, \high_0\().8h, \low_0\().8h
    sub      \difference_1\().8h, \high_1\().8h, \low_1\().8h
    add      \low_0\().8h, \low_0\().8h, \high_0\().8h
    add      \low_1\().8h, \low_1\().8h, \high_1\().8h
.endm

// Likewise, after `shuffle` (trn or uzp) has lined up the partners.
.macro separate_after shuffle, lanes, low_0, low_1, high_0, high_1, difference_0, difference_1
    \shuffle\()1 u2.\lanes, \low_0\().\lanes, \high_0\().\lanes
    \shuffle\()1 u3.\lanes, \low_1\().\lanes, \high_1\().\lanes
    \shuffle\()2 \high_0\().\lanes, \low_0\().\lanes, \high_0\().\lanes
    \shuffle\()2 \high_1\().\lanes, \low_1\().\lanes, \high_1\().\lanes
    sub      \difference_0\().8h, \high_0\().8h, u2.8h
    sub      \difference_1\().8h, \high_1\().8h, u3.8h
    add      \low_0\().8h, u2.8h, \high_0\().8h
    add      \low_1\().8h, u3.8h, \high_1\().8h
.endm

// Loads or stores one vector of each of these blocks, in the register of the block's number.
.macro column access, block, rest:vararg
    \access  a\block\()_q, [cursor, #64 * \block]
    .ifnb \rest
    column   \access, \rest
    .endif
.endm

.macro load_constants
    mov      count, #3329
    dup      modulus.8h, count
    ldp      values_q, quotients_q, [twiddles], #32
.endm

routine ml_kem_ntt
    load_constants
    mov      cursor, poly
    mov      count, #4
1:  column   ldr, 6, 7, 4, 5
    by_lanes t2, t3, a6, a7, 1, 1               // len = 128
    column   ldr, 2, 3, 0, 1
    by_lanes t0, t1, a4, a5, 1, 1
    combine  a2, a3, a6, a7, t2, t3
    by_lanes t2, t3, a2, a3, 2, 2               // len = 64
    combine  a0, a1, a4, a5, t0, t1
    by_lanes t0, t1, a6, a7, 3, 3
    combine  a0, a1, a2, a3, t2, t3
    by_lanes t2, t3, a1, a3, 4, 5               // len = 32
    combine  a4, a5, a6, a7, t0, t1
    by_lanes t0, t1, a5, a7, 6, 7
    combine  a0, a2, a1, a3, t2, t3
    column   str, 1, 3, 0, 2
    combine  a4, a6, a5, a7, t0, t1
    column   str, 5, 7, 4, 6
    add      cursor, cursor, #16
    subs     count, count, #1
    b.ne     1b

    mov      count, #4
2:  ldp      a2_q, a3_q, [poly, #32]
    ldp      a6_q, a7_q, [poly, #96]
    by_table t0, t1, a2, a3, 0, 0               // len = 16
    ldp      a0_q, a1_q, [poly]
    ldp      a4_q, a5_q, [poly, #64]
    by_table t2, t3, a6, a7, 1, 0
    combine  a0, a1, a2, a3, t0, t1
    by_table t0, t1, a1, a3, 0, 1               // len = 8
    combine  a4, a5, a6, a7, t2, t3
    by_table t2, t3, a5, a7, 1, 1
    combine_and trn, 2d, a0, a2, a1, a3, t0, t1
    by_table t0, t1, a1, a3, 0, 2               // len = 4
    combine_and trn, 2d, a4, a6, a5, a7, t2, t3
    by_table t2, t3, a5, a7, 1, 2
    combine_and trn, 4s, a0, a2, a1, a3, t0, t1
    by_table t0, t1, a1, a3, 0, 3               // len = 2
    combine_and trn, 4s, a4, a6, a5, a7, t2, t3
    by_table t2, t3, a5, a7, 1, 3
    combine_and zip, 4s, a0, a2, a1, a3, t0, t1
    st1      {a0.8h, a1.8h, a2.8h, a3.8h}, [poly], #64
    combine_and zip, 4s, a4, a6, a5, a7, t2, t3
    st1      {a4.8h, a5.8h, a6.8h, a7.8h}, [poly], #64
    add      twiddles, twiddles, #512
    subs     count, count, #1
    b.ne     2b
    ret
end_routine ml_kem_ntt

routine ml_kem_inverse_ntt
    load_constants
    movi     reciprocal.8h, #10                 // 2^15 / q, rounded
    mov      cursor, poly
    mov      count, #4
1:  ldp      a0_q, a1_q, [cursor]
    ldp      a2_q, a3_q, [cursor, #32]
    ldp      a4_q, a5_q, [cursor, #64]
    ldp      a6_q, a7_q, [cursor, #96]
    separate_after uzp, 4s, a0, a2, a1, a3, t0, t1
    by_table a1, a3, t0, t1, 0, 3               // len = 2: sums <= 2q
    separate_after uzp, 4s, a4, a6, a5, a7, t2, t3
    by_table a5, a7, t2, t3, 1, 3
    separate_after trn, 4s, a0, a2, a1, a3, t0, t1
    by_table a1, a3, t0, t1, 0, 2               // len = 4: 4q
    separate_after trn, 4s, a4, a6, a5, a7, t2, t3
    by_table a5, a7, t2, t3, 1, 2
    separate_after trn, 2d, a0, a2, a1, a3, t0, t1
    by_table a1, a3, t0, t1, 0, 1               // len = 8: 8q, which is reduced
    separate_after trn, 2d, a4, a6, a5, a7, t2, t3
    reduce   a0, a2
    by_table a5, a7, t2, t3, 1, 1
    separate a0, a1, a2, a3, t0, t1
    reduce   a4, a6
    by_table a2, a3, t0, t1, 0, 0               // len = 16: 2q
    separate a4, a5, a6, a7, t2, t3
    by_table a6, a7, t2, t3, 1, 0
    st1      {a0.8h, a1.8h, a2.8h, a3.8h}, [cursor], #64
    st1      {a4.8h, a5.8h, a6.8h, a7.8h}, [cursor], #64
    add      twiddles, twiddles, #512
    subs     count, count, #1
    b.ne     1b

    mov      cursor, poly
    mov      count, #4
2:  column   ldr, 0, 1, 2, 3
    separate a0, a2, a1, a3, t0, t1
    column   ldr, 4, 5, 6, 7
    by_lanes a1, a3, t0, t1, 4, 5               // len = 32: 4q
    separate a4, a6, a5, a7, t2, t3
    by_lanes a5, a7, t2, t3, 6, 7
    separate a0, a1, a2, a3, t0, t1
    by_lanes a2, a3, t0, t1, 2, 2               // len = 64: 8q in a0 and a4, which are reduced
    separate a4, a5, a6, a7, t2, t3
    reduce   a0, a4
    by_lanes a6, a7, t2, t3, 3, 3
    separate a0, a1, a4, a5, t0, t1
    by_lanes a4, a5, t0, t1, 1, 1               // len = 128: 4q, and all is divided by 128
    separate a2, a3, a6, a7, t2, t3
    by_lanes a0, a1, a0, a1, 0, 0
    column   str, 4, 5
    by_lanes a6, a7, t2, t3, 1, 1
    column   str, 0, 1
    by_lanes a2, a3, a2, a3, 0, 0
    column   str, 6, 7, 2, 3
    add      cursor, cursor, #16
    subs     count, count, #1
    b.ne     2b
    ret
end_routine ml_kem_inverse_ntt

forget_macros multiply, by_lanes, by_table, reduce, combine, combine_and, separate, separate_after, column, load_constants
forget_registers poly, twiddles, cursor, count
forget_vectors modulus, values, quotients, value_0, value_1, quotient_0, quotient_1, reciprocal
forget_vectors a0, a1, a2, a3, a4, a5, a6, a7, t0, t1, t2, t3, u0, u1, u2, u3
