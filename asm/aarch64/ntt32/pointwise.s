// Sums of entry-by-entry products of NTTs, divided by 2^32 modulo q with one Montgomery reduction.
//
// ntt32_pointwise_16(target, row, vector, terms, q, inverse)
// ntt32_pointwise_32(target, row, vector, terms, q, inverse)
//   target   [i32; 256], of magnitudes at most |sum| / 2^32 + q/2
//   row      `terms` >= 1 times [u16; 256], or [i32; 256]
//   vector   `terms` times [i32; 256]
//   inverse  1/q mod 2^32

target  .req x0
row     .req x1
vector  .req x2
terms   .req x3
prime   .req w4
prime_inverse .req w5
count   .req w9
left    .req x6
entry   .req x7
factor  .req x8

vectors modulus, 0, inverse, 1, packed0, 2, packed1, 3, a0, 4, a1, 5, a2, 6, a3, 7
vectors f0, 16, f1, 17, f2, 18, f3, 19
vectors low0, 20, low1, 21, low2, 22, low3, 23, high0, 24, high1, 25, high2, 26, high3, 27

.macro product op, i
    \op     low\i\().2d, a\i\().2s, f\i\().2s
    \op\()2 high\i\().2d, a\i\().4s, f\i\().4s
.endm

// term: multiplies 16 entries of `size` bytes by 16 factors into the 64-bit sums. `op` is smull or smlal.
.macro term op, size
    .if \size == 2
    ldp     packed0_q, packed1_q, [entry]
    .else
    ldp     a0_q, a1_q, [entry]
    ldp     a2_q, a3_q, [entry, #32]
    .endif
    ldp     f0_q, f1_q, [factor]
    ldp     f2_q, f3_q, [factor, #32]
    add     entry, entry, #256 * \size
    add     factor, factor, #1024
    .if \size == 2
    uxtl    a0.4s, packed0.4h
    uxtl2   a1.4s, packed0.8h
    uxtl    a2.4s, packed1.4h
    uxtl2   a3.4s, packed1.8h
    .endif
    .irp i, 0, 1, 2, 3
    product \op, \i
    .endr
.endm

// The stages of the reduction, for vector i of four.
.macro find_multiple i
    uzp1    a\i\().4s, low\i\().4s, high\i\().4s
    mul     a\i\().4s, a\i\().4s, inverse.4s
.endm

.macro cancel_low_half i
    smlsl   low\i\().2d, a\i\().2s, modulus.2s
    smlsl2  high\i\().2d, a\i\().4s, modulus.4s
.endm

.macro store_high_half i
    uzp2    a\i\().4s, low\i\().4s, high\i\().4s
    str     a\i\()_q, [target, #16 * \i]
.endm

.macro pointwise size
    dup     modulus.4s, prime
    dup     inverse.4s, prime_inverse
    mov     count, #16
1:  mov     entry, row
    mov     factor, vector
    term    smull, \size
    subs    left, terms, #1
    b.eq    3f
2:  term    smlal, \size
    subs    left, left, #1
    b.ne    2b

3:  .irp stage, find_multiple, cancel_low_half, store_high_half
    .irp i, 0, 1, 2, 3
    \stage  \i
    .endr
    .endr
    add     target, target, #64
    add     row, row, #16 * \size
    add     vector, vector, #64
    subs    count, count, #1
    b.ne    1b
    ret
.endm

routine ntt32_pointwise_16
    pointwise 2
end_routine ntt32_pointwise_16

routine ntt32_pointwise_32
    pointwise 4
end_routine ntt32_pointwise_32

forget_vectors modulus, inverse, packed0, packed1, a0, a1, a2, a3, f0, f1, f2, f3
forget_vectors low0, low1, low2, low3, high0, high1, high2, high3
forget_registers target, row, vector, terms, prime, prime_inverse, count, left, entry, factor
forget_macros product, term, find_multiple, cancel_low_half, store_high_half, pointwise
