// Reduces, compresses and decompresses ML-KEM's coefficients in place. q = 3329.
//
// ml_kem_reduce(poly)                   any value to [0, q)
// ml_kem_compress(poly, width, scale)   any value to 2^width x / q, rounded
// ml_kem_decompress(poly, width)        a value below 2^width to q x / 2^width, rounded
//
//   poly    256 coefficients
//   width   1 to 11
//   scale   2^(15 + width) / q, rounded
//   Stack   none

    poly    .req x0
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

routine ml_kem_reduce
    movi     multiplier.8h, #10                 // 2^15 / q, rounded
    for_each_block
    with_constant sqrdmulh, t, a, multiplier
    with_constant mls, a, t, modulus            // less than 2q/3 in size
    with_constant add, t, a, modulus
    with_group umin, a, a, t                    // a negative value is the larger, unsigned
    next_block
    ret
end_routine ml_kem_reduce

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
forget_registers poly, width, scale, count
forget_vectors modulus, multiplier, shift, half, minus_half, a0, a1, a2, a3, t0, t1, t2, t3, u0, u1, u2, u3
