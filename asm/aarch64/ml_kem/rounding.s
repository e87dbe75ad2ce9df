// Encodes ML-KEM's coefficients whole, or compresses them in place, and the reverse. q = 3329.
//
// ml_kem_encode(poly, bytes)            any value to [0, q), in 12 bits
// ml_kem_decode(poly, bytes)            12 bits to a value
// ml_kem_compress(poly, width, scale)   any value to 2^width x / q, rounded
// ml_kem_decompress(poly, width)        a value below 2^width to q x / 2^width, rounded
//
//   poly    256 coefficients
//   bytes   384
//   width   1 to 11
//   scale   2^(15 + width) / q, rounded
//   Stack   none

    poly    .req x0
    bytes   .req x1
    width   .req w1
    scale   .req w2
    count   .req w3

vectors modulus, 0, multiplier, 1, shift, 2, half, 3, minus_half, 4
vectors a0, 16, a1, 17, a2, 18, a3, 19, t0, 20, t1, 21, t2, 22, t3, 23, u0, 24, u1, 25, u2, 26, u3, 27

.macro one op, out, left, right
    \op      \out\().8h, \left\().8h, \right\().8h
.endm

// `op` on four vectors: a, t and u stand for those groups, and `constant` is one register.
.macro with_constant op, out, in, constant
    .irp i, 0, 1, 2, 3
    one      \op, \out\i, \in\i, \constant
    .endr
.endm

.macro with_group op, out, left, right
    .irp i, 0, 1, 2, 3
    one      \op, \out\i, \left\i, \right\i
    .endr
.endm

// A loop over the polynomial, which passes through a0 to a3.
.macro for_each_block
    mov      count, #3329
    dup      modulus.8h, count
    mov      count, #8
1:  ld1      {a0.8h, a1.8h, a2.8h, a3.8h}, [poly]
.endm

.macro next_block
    st1      {a0.8h, a1.8h, a2.8h, a3.8h}, [poly], #64
    subs     count, count, #1
    b.ne     1b
.endm

// Two coefficients fill three bytes, which structure loads and stores keep in t0, t1 and t2.
routine ml_kem_encode
    movi     multiplier.8h, #10                 // 2^15 / q, rounded
    for_each_block
    with_constant sqrdmulh, t, a, multiplier
    with_constant mls, a, t, modulus            // less than 2q/3 in size
    with_constant add, t, a, modulus
    with_group umin, a, a, t                    // a negative value is the larger, unsigned
    one      uzp2, u1, a0, a1
    one      uzp2, u3, a2, a3
    one      uzp1, u0, a0, a1
    one      uzp1, u2, a2, a3
    shrn     t2.8b, u1.8h, #4
    sli      u0.8h, u1.8h, #12
    sli      u2.8h, u3.8h, #12
    shrn2    t2.16b, u3.8h, #4
    uzp1     t0.16b, u0.16b, u2.16b
    uzp2     t1.16b, u0.16b, u2.16b
    st3      {t0.16b, t1.16b, t2.16b}, [bytes], #48
    add      poly, poly, #64
    subs     count, count, #1
    b.ne     1b
    ret
end_routine ml_kem_encode

routine ml_kem_decode
    mov      count, #8
1:  ld3      {t0.16b, t1.16b, t2.16b}, [bytes], #48
    zip1     u1.16b, t1.16b, t2.16b
    zip2     u3.16b, t1.16b, t2.16b
    zip1     u0.16b, t0.16b, t1.16b
    zip2     u2.16b, t0.16b, t1.16b
    ushr     u1.8h, u1.8h, #4
    ushr     u3.8h, u3.8h, #4
    bic      u0.8h, #0xf0, lsl #8
    bic      u2.8h, #0xf0, lsl #8
    one      zip1, a0, u0, u1
    one      zip2, a1, u0, u1
    one      zip1, a2, u2, u3
    one      zip2, a3, u2, u3
    next_block
    ret
end_routine ml_kem_decode

routine ml_kem_compress
    dup      multiplier.8h, scale
    dup      shift.8h, width
    mov      count, #3329 / 2
    dup      half.8h, count
    neg      minus_half.8h, half.8h
    for_each_block
    with_constant sqrdmulh, t, a, multiplier    // an estimate, less than 1 from the fraction
    with_constant ushl, a, a, shift
    with_constant mls, a, t, modulus            // its remainder, at most q in size
    with_constant cmgt, u, a, half
    with_constant cmlt, a, a, minus_half
    with_group sub, t, t, u
    with_group add, a, a, t
    next_block
    ret
end_routine ml_kem_compress

routine ml_kem_decompress
    mov      count, #15
    sub      count, count, width
    dup      shift.8h, count
    for_each_block
    with_constant ushl, a, a, shift
    with_constant sqrdmulh, a, a, modulus
    next_block
    ret
end_routine ml_kem_decompress

forget_macros one, with_constant, with_group, for_each_block, next_block
forget_registers poly, bytes, width, scale, count
forget_vectors modulus, multiplier, shift, half, minus_half, a0, a1, a2, a3, t0, t1, t2, t3, u0, u1, u2, u3
