// The tests of ML-DSA's norms, and the sums that they test.
//
// ml_dsa_reaches(poly, bound)
// ml_dsa_add_first(poly, bound, products)
// ml_dsa_subtract_second(poly, bound, products)
//   poly      [i32; 256], of magnitudes below 2^30
//   products  [i32; 256], each a + 2^9 * b with |a| < 2^8; `poly` gains a or loses b
//   Each returns 1 if a magnitude in `poly` then is at least `bound`, and else 0.

poly     .req x0
bound    .req w1
products .req x2
count    .req w3

vectors a0, 0, a1, 1, a2, 2, a3, 3, t0, 4, t1, 5, t2, 6, t3, 7
vectors largest0, 16, largest1, 17, largest2, 18, largest3, 19

.macro add_first a, p
    shl     \p\().4s, \p\().4s, #23
    ssra    \a\().4s, \p\().4s, #23
.endm

.macro subtract_second a, p
    srshr   \p\().4s, \p\().4s, #9
    sub     \a\().4s, \a\().4s, \p\().4s
.endm

// `change` is one of the two macros above, or nothing.
.macro test_norm change
    movi    largest0.4s, #0
    movi    largest1.4s, #0
    movi    largest2.4s, #0
    movi    largest3.4s, #0
    mov     count, #16
1:  ldp     a0_q, a1_q, [poly]
    ldp     a2_q, a3_q, [poly, #32]
    .ifnb \change
    ldp     t0_q, t1_q, [products]
    ldp     t2_q, t3_q, [products, #32]
    add     products, products, #64
    .irp i, 0, 1, 2, 3
    \change a\i, t\i
    .endr
    stp     a0_q, a1_q, [poly]
    stp     a2_q, a3_q, [poly, #32]
    .endif
    add     poly, poly, #64
    abs     t0.4s, a0.4s
    abs     t1.4s, a1.4s
    abs     t2.4s, a2.4s
    abs     t3.4s, a3.4s
    umax    largest0.4s, largest0.4s, t0.4s
    umax    largest1.4s, largest1.4s, t1.4s
    umax    largest2.4s, largest2.4s, t2.4s
    umax    largest3.4s, largest3.4s, t3.4s
    subs    count, count, #1
    b.ne    1b

    umax    largest0.4s, largest0.4s, largest1.4s
    umax    largest2.4s, largest2.4s, largest3.4s
    umax    largest0.4s, largest0.4s, largest2.4s
    umaxv   s0, largest0.4s
    fmov    w0, s0
    cmp     w0, bound
    cset    w0, hs
    ret
.endm

routine ml_dsa_reaches
    test_norm
end_routine ml_dsa_reaches

routine ml_dsa_add_first
    test_norm add_first
end_routine ml_dsa_add_first

routine ml_dsa_subtract_second
    test_norm subtract_second
end_routine ml_dsa_subtract_second

forget_vectors a0, a1, a2, a3, t0, t1, t2, t3, largest0, largest1, largest2, largest3
forget_registers poly, bound, products, count
forget_macros add_first, subtract_second, test_norm
