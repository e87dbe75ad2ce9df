// Products of ML-KEM's transforms, modulo q = 3329.
//
// ml_kem_prepare(factor, transform, twists, radix)
// ml_kem_inner_product(sum, row, factors, rank)
//
//   factor, factors  one `Factor`, and `rank` of them; see src/kernels/ml_kem/ring/mod.rs
//   transform, sum   256 coefficients; any in `transform`, and at most q in `sum`
//   row              `rank` polynomials, with coefficients below 2^12 in size
//   twists, radix    Barrett constants from twiddles.rs: the table, and 2^16 with its quotient
//   rank             2 to 4
//   Bounds           a factor is at most q, so a wide sum is below 8 * 2^12 * q < 2^27
//   Stack            none

    factor    .req x0
    transform .req x1
    twists    .req x2
    radix     .req x3
    sum       .req x0
    row       .req x1
    factors   .req x2
    rank      .req x3
    entry     .req x4
    partner   .req x5
    terms     .req x6
    count     .req w7

vectors modulus, 0, constant, 1, x_0, 2, x_1, 3, first_0, 4, first_1, 5, second_0, 6, second_1, 7
vectors a0, 16, a1, 17, a2, 18, a3, 19, a4, 20, a5, 21, a6, 22, a7, 23
vectors low_0, 24, low_1, 25, high_0, 26, high_1, 27

routine ml_kem_prepare
    mov      count, #3329
    dup      modulus.8h, count
    ldr      s1, [radix]                        // `constant`
    mov      count, #16
1:  ldp      x_0_q, x_1_q, [transform], #32
    ld1      {a0.8h, a1.8h, a2.8h, a3.8h}, [twists], #64
    .irp i, 0, 1
    sqrdmulh high_\i\().8h, x_\i\().8h, constant.h[1]
    mul      second_\i\().8h, x_\i\().8h, constant.h[0]
    .endr
    sqrdmulh low_0.8h, x_0.8h, a2.8h
    sqrdmulh low_1.8h, x_1.8h, a3.8h
    .irp i, 0, 1
    mls      second_\i\().8h, high_\i\().8h, modulus.8h
    mul      first_\i\().8h, x_\i\().8h, a\i\().8h
    .endr
    .irp i, 0, 1
    mls      first_\i\().8h, low_\i\().8h, modulus.8h
    rev32    second_\i\().8h, second_\i\().8h
    .endr
    st1      {first_0.8h, first_1.8h, second_0.8h, second_1.8h}, [factor], #64
    subs     count, count, #1
    b.ne     1b
    ret
end_routine ml_kem_prepare

// Multiplies 16 coefficients at `left` by their factor at `right`, into a0 to a7. `op` is smull or smlal.
.macro term op, left, right
    ldp      x_0_q, x_1_q, [\left]
    ldp      first_0_q, first_1_q, [\right]
    ldp      second_0_q, second_1_q, [\right, #32]
    \op      a0.4s, x_0.4h, first_0.4h
    \op\()2  a1.4s, x_0.8h, first_0.8h
    \op      a4.4s, x_1.4h, first_1.4h
    \op\()2  a5.4s, x_1.8h, first_1.8h
    \op      a2.4s, x_0.4h, second_0.4h
    \op\()2  a3.4s, x_0.8h, second_0.8h
    \op      a6.4s, x_1.4h, second_1.4h
    \op\()2  a7.4s, x_1.8h, second_1.8h
    add      entry, \left, #512
    add      partner, \right, #1024
.endm

routine ml_kem_inner_product
    mov      count, #3329
    dup      modulus.8h, count
    mov      count, #62209                      // 1/q modulo 2^16
    dup      constant.8h, count
    mov      count, #16
    term     smull, row, factors
1:  sub      terms, rank, #1
2:  term     smlal, entry, partner
    subs     terms, terms, #1
    b.ne     2b

    // Neighbouring lanes add up to the even coefficients in a0 and a4, and the odd in a2 and a6.
    addp     a0.4s, a0.4s, a1.4s
    addp     a4.4s, a4.4s, a5.4s
    addp     a2.4s, a2.4s, a3.4s
    addp     a6.4s, a6.4s, a7.4s
    trn1     low_0.8h, a0.8h, a2.8h
    trn1     low_1.8h, a4.8h, a6.8h
    trn2     high_0.8h, a0.8h, a2.8h
    trn2     high_1.8h, a4.8h, a6.8h
    add      row, row, #32
    add      factors, factors, #64
    subs     count, count, #1
    b.eq     3f
    term     smull, row, factors                // the next run's first, to keep the multiplier busy

    // Montgomery's reduction: the multiple of q has the same low half, so the high halves subtract exactly.
3:  mul      low_0.8h, low_0.8h, constant.8h
    mul      low_1.8h, low_1.8h, constant.8h
    sqdmulh  low_0.8h, low_0.8h, modulus.8h
    sqdmulh  low_1.8h, low_1.8h, modulus.8h
    .irp i, 0, 1
    sshr     low_\i\().8h, low_\i\().8h, #1
    sub      high_\i\().8h, high_\i\().8h, low_\i\().8h
    .endr
    stp      high_0_q, high_1_q, [sum], #32
    b.ne     1b
    ret
end_routine ml_kem_inner_product

forget_macros term
forget_registers factor, transform, twists, radix, sum, row, factors, rank, entry, partner, terms, count
forget_vectors modulus, constant, x_0, x_1, first_0, first_1, second_0, second_1
forget_vectors a0, a1, a2, a3, a4, a5, a6, a7, low_0, low_1, high_0, high_1
