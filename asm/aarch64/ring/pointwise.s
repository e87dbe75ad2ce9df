// ring_pointwise(row, vector, sum, bytes, count): the inner product of two vectors of spectra.
//
//   row, vector  `count` spectra each, at least one
//   sum          one spectrum, written
//   bytes        the size of a spectrum, a multiple of 128
//
// A block is a polynomial modulo z^8 + 1 in each lane. Karatsuba's method splits it into three
// parts of four coefficients (the even ones, the odd ones and their sums), and twice more into nine
// products for each part: 27 multiplications for 64. The sums of these stay in registers for a whole
// row and are interpolated once. Additions run beside the multiplier. It uses 64 bytes of stack.

    row        .req x0
    vector     .req x1
    sum        .req x2
    bytes      .req x3
    count      .req x4
    row_at     .req x5
    vector_at  .req x6
    polys_left .req x7
    sum_end    .req x8

// Each of a0 to a5 holds a value from the row in its low half, and the same from the vector in its
// high half. The rest hold sums, in this order of the coefficients that go into each factor:
//
//   0, 2, 0+2,   1, 3, 1+3,   0+1, 2+3, all
//
// Interpolation leaves a part's coefficients 0 to 3 in the first, seventh, third and last of them.
.macro with_even_sums action, arguments:vararg
    \action b0l, b1l, b2l, b3l, b4l, b5l, b6l, b7l, a6l, \arguments
.endm

.macro with_odd_sums action, arguments:vararg
    \action b0h, b1h, b2h, b3h, b4h, b5h, b6h, b7h, a6h, \arguments
.endm

// These are free once the other two parts are interpolated.
.macro with_mixed_sums action, arguments:vararg
    \action b1l, b3l, b4l, b5l, b7l, b1h, b3h, b4h, b5h, \arguments
.endm

.macro fetch factors, power
    ldr     q_\factors\()l, [row_at, #16*(\power)]
    ldr     q_\factors\()h, [vector_at, #16*(\power)]
.endm

// `op` is mul to start a sum and mla to add to it.
.macro times op, out, factors
    \op     \out\().8h, \factors\()l.8h, \factors\()h.8h
.endm

// The even or the odd part of one pair of blocks, from the coefficient of z^`first`.
.macro multiply_part s0, s2, s02, s1, s3, s13, s01, s23, all, op, first
    fetch   a0, \first
    times   \op, \s0, a0
    fetch   a2, \first+4
    times   \op, \s2, a2
    fetch   a1, \first+2
    both    add, a4, a0, a2
    times   \op, \s1, a1
    times   \op, \s02, a4
    fetch   a3, \first+6
    both    add, a0, a0, a1
    times   \op, \s3, a3
    times   \op, \s01, a0
    both    add, a5, a1, a3
    times   \op, \s13, a5
    both    add, a2, a2, a3
    times   \op, \s23, a2
    both    add, a4, a4, a5
    times   \op, \all, a4
.endm

.macro multiply_even_and_odd op
    with_even_sums multiply_part, \op, 0
    with_odd_sums multiply_part, \op, 1
.endm

// The third part takes an addition after each load, so its loads run further ahead.
.macro multiply_mixed_part s0, s2, s02, s1, s3, s13, s01, s23, all, op
    fetch   a0, 0
    fetch   a4, 1
    fetch   a2, 4
    fetch   a5, 5
    both    add, a0, a0, a4
    fetch   a1, 2
    fetch   a4, 3
    both    add, a2, a2, a5
    times   \op, \s0, a0
    fetch   a3, 6
    fetch   a5, 7
    both    add, a1, a1, a4
    both    add, a4, a0, a2
    times   \op, \s2, a2
    both    add, a3, a3, a5
    both    add, a0, a0, a1
    times   \op, \s02, a4
    both    add, a5, a1, a3
    times   \op, \s1, a1
    both    add, a2, a2, a3
    times   \op, \s3, a3
    both    add, a4, a4, a5
    times   \op, \s01, a0
    times   \op, \s13, a5
    times   \op, \s23, a2
    times   \op, \all, a4
.endm

.macro multiply_mixed op
    with_mixed_sums multiply_mixed_part, \op
.endm

// Runs `multiply` on the current block of every polynomial.
.macro along_row multiply
    mov     row_at, row
    mov     vector_at, vector
    \multiply mul
    subs    polys_left, count, #1
    b.eq    3f
2:  add     row_at, row_at, bytes
    add     vector_at, vector_at, bytes
    \multiply mla
    subs    polys_left, polys_left, #1
    b.ne    2b
3:
.endm

.macro gain out, term
    add     \out\().8h, \out\().8h, \term\().8h
.endm

.macro lose out, term
    sub     \out\().8h, \out\().8h, \term\().8h
.endm

// From the products E, O and M of even, odd and mixed parts, each level makes E + t*O as the even
// part and M - E - O as the odd part. t moves O up by one place and negates what wraps round.
.macro interpolate_part s0, s2, s02, s1, s3, s13, s01, s23, all, unused
    lose    \s02, \s0
    lose    \s13, \s1
    lose    \s0, \s2
    lose    \s1, \s3
    lose    \s02, \s2
    lose    \s13, \s3
    lose    \all, \s01
    lose    \s01, \s23
    lose    \all, \s23
    lose    \s01, \s0
    lose    \all, \s02
    lose    \s0, \s13
    gain    \s02, \s1
    lose    \s01, \s1
    lose    \all, \s13
.endm

// The last level, on the coefficients of the three parts.
.macro store_block e0, e1, e2, e3, o0, o1, o2, o3, m0, m1, m2, m3
    lose    \m0, \e0
    lose    \m1, \e1
    lose    \m2, \e2
    lose    \m3, \e3
    lose    \e0, \o3
    gain    \e1, \o0
    gain    \e2, \o1
    gain    \e3, \o2
    lose    \m0, \o0
    lose    \m1, \o1
    lose    \m2, \o2
    lose    \m3, \o3
    stp     q_\e0, q_\m0, [sum]
    stp     q_\e1, q_\m1, [sum, #32]
    stp     q_\e2, q_\m2, [sum, #64]
    stp     q_\e3, q_\m3, [sum, #96]
.endm

routine ring_pointwise
    save_vectors
    add     sum_end, sum, bytes
1:  along_row multiply_even_and_odd
    with_even_sums interpolate_part
    with_odd_sums interpolate_part
    along_row multiply_mixed
    with_mixed_sums interpolate_part
    store_block b0l, b6l, b2l, a6l,   b0h, b6h, b2h, a6h,   b1l, b3h, b4l, b5h
    add     row, row, #128
    add     vector, vector, #128
    add     sum, sum, #128
    cmp     sum, sum_end
    b.ne    1b
    restore_vectors
    ret
end_routine ring_pointwise

.irp name, with_even_sums, with_odd_sums, with_mixed_sums, fetch, times, multiply_part, multiply_even_and_odd
    .purgem \name
.endr
.irp name, multiply_mixed_part, multiply_mixed, along_row, gain, lose, interpolate_part, store_block
    .purgem \name
.endr
.irp name, row, vector, sum, bytes, count, row_at, vector_at, polys_left, sum_end
    .unreq \name
.endr
