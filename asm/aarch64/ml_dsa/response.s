// The test of ML-DSA's norms, and the sums that it tests.
//
// ml_dsa_reaches(poly, bound)
// ml_dsa_add_difference(poly, bound, sums)
//   poly  [i32; 256], of magnitudes below 2^30
//   sums  [[i8; 256]; 2]; `poly` gains the first and loses the second
//   Each returns 1 if a magnitude in `poly` then is at least `bound`, and else 0.

poly  .req x0
bound .req w1
sums  .req x2
count .req w3

vectors a0, 0, a1, 1, a2, 2, a3, 3, t0, 4, t1, 5, t2, 6, t3, 7
vectors largest0, 16, largest1, 17, largest2, 18, largest3, 19, plus, 20, minus, 21, early, 22, late, 23

.macro test_norm adding
    movi    largest0.4s, #0
    movi    largest1.4s, #0
    movi    largest2.4s, #0
    movi    largest3.4s, #0
    mov     count, #16
1:  .if \adding
    ldr     minus_q, [sums, #256]
    ldr     plus_q, [sums], #16
    .endif
    ldp     a0_q, a1_q, [poly]
    ldp     a2_q, a3_q, [poly, #32]
    .if \adding
    ssubl   early.8h, plus.8b, minus.8b
    ssubl2  late.8h, plus.16b, minus.16b
    saddw   a0.4s, a0.4s, early.4h
    saddw2  a1.4s, a1.4s, early.8h
    saddw   a2.4s, a2.4s, late.4h
    saddw2  a3.4s, a3.4s, late.8h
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
    test_norm 0
end_routine ml_dsa_reaches

routine ml_dsa_add_difference
    test_norm 1
end_routine ml_dsa_add_difference

forget_vectors a0, a1, a2, a3, t0, t1, t2, t3, largest0, largest1, largest2, largest3, plus, minus, early, late
forget_registers poly, bound, sums, count
forget_macros test_norm
