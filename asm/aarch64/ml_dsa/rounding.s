// ML-DSA's high and low parts, and its hints.
//
// ml_dsa_decompose(high, low, step)
//   high   [u16; 256], which gets the high parts
//   low    [i32; 256], of magnitudes below q = 8380417, which become the low parts
//   step   three words: its size 2 * gamma2, the number of high parts, and ceil(2^34 / size)
//
// ml_dsa_make_hints(high, low, step, shift) -> the number of ones
//   low    becomes 1 where low + shift leaves the range of a low part under `high`, and else 0
//   shift  [i32; 256]; its magnitudes and those of `low` are below 2^29

high    .req x0
low     .req x1
step    .req x2
shift   .req x3
count   .req w4

vectors size, 0, parts, 1, reciprocal, 2, half, 3, modulus, 4, ones, 5, least, 6
vectors a0, 16, a1, 17, a2, 18, a3, 19, r0, 20, r1, 21, r2, 22, r3, 23, t0, 24, t1, 25, t2, 26, t3, 27

// Applies an instruction to four vectors. The last operand is the same for all, or in `each_pair` numbered too.
.macro each op, out, in, operand, lanes=4s
    \op     \out\()0.\lanes, \in\()0.\lanes, \operand
    \op     \out\()1.\lanes, \in\()1.\lanes, \operand
    \op     \out\()2.\lanes, \in\()2.\lanes, \operand
    \op     \out\()3.\lanes, \in\()3.\lanes, \operand
.endm

.macro each_pair op, out, left, right, lanes=4s
    \op     \out\()0.\lanes, \left\()0.\lanes, \right\()0.\lanes
    \op     \out\()1.\lanes, \left\()1.\lanes, \right\()1.\lanes
    \op     \out\()2.\lanes, \left\()2.\lanes, \right\()2.\lanes
    \op     \out\()3.\lanes, \left\()3.\lanes, \right\()3.\lanes
.endm

.macro begin
    ld3r    {size.4s, parts.4s, reciprocal.4s}, [step]
    ushr    half.4s, size.4s, #1
    movi    ones.4s, #1
    mov     count, #16
.endm

.macro load_low
    ldp     a0_q, a1_q, [low]
    ldp     a2_q, a3_q, [low, #32]
.endm

.macro store_low_and_repeat
    stp     a0_q, a1_q, [low]
    stp     a2_q, a3_q, [low, #32]
    add     low, low, #64
    add     high, high, #32
    subs    count, count, #1
    b.ne    1b
.endm

routine ml_dsa_decompose
    begin
    mul     modulus.4s, size.4s, parts.4s
    add     modulus.4s, modulus.4s, ones.4s
    sub     half.4s, half.4s, ones.4s
    shl     reciprocal.4s, reciprocal.4s, #6        // below 2^23; sqdmulh divides by 2^31, not 2^25
1:  load_low
    each    add, t, a, modulus.4s
    each_pair umin, a, a, t                         // the residue: a negative lane counts as huge
    each    add, r, a, half.4s
    each    ushr, r, r, #9                          // below 2^15, so the quotient is exact
    each    sqdmulh, r, r, reciprocal.4s
    each    mls, a, r, size.4s
    each    cmeq, t, r, parts.4s                    // q - 1 counts as zero, and leaves one less
    each_pair add, a, a, t
    each_pair bic, r, r, t, 16b
    uzp1    r0.8h, r0.8h, r1.8h
    uzp1    r2.8h, r2.8h, r3.8h
    stp     r0_q, r2_q, [high]
    store_low_and_repeat
    ret
end_routine ml_dsa_decompose

routine ml_dsa_make_hints
    begin
    sub     least.4s, ones.4s, half.4s
    movi    ones.4s, #0
1:  load_low
    ldp     t0_q, t1_q, [shift]
    ldp     t2_q, t3_q, [shift, #32]
    add     shift, shift, #64
    ldp     r1_q, r3_q, [high]
    each_pair add, a, a, t
    uxtl    r0.4s, r1.4h
    uxtl2   r1.4s, r1.8h
    uxtl    r2.4s, r3.4h
    uxtl2   r3.4s, r3.8h
    each    cmeq, r, r, #0
    each    add, r, r, least.4s                     // 1 - gamma2, but -gamma2 under the high part 0
    each_pair cmgt, r, r, a
    each    cmgt, a, a, half.4s
    each_pair orr, a, a, r, 16b
    each    ushr, a, a, #31
    add     t0.4s, a0.4s, a1.4s
    add     t1.4s, a2.4s, a3.4s
    add     t0.4s, t0.4s, t1.4s
    add     ones.4s, ones.4s, t0.4s
    store_low_and_repeat
    addv    s0, ones.4s
    fmov    w0, s0
    ret
end_routine ml_dsa_make_hints

forget_vectors size, parts, reciprocal, half, modulus, ones, least
forget_vectors a0, a1, a2, a3, r0, r1, r2, r3, t0, t1, t2, t3
forget_registers high, low, step, shift, count
forget_macros each, each_pair, begin, load_low, store_low_and_repeat
