// Entry-by-entry products, sums and differences of polynomials with 256 coefficients.

target  .req x0
row     .req x1
vector  .req x2
terms   .req x3
count   .req w5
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

// term: multiplies 16 residues by 16 factors into the 64-bit sums. `op` is smull or smlal.
.macro term op
    ldp     packed0_q, packed1_q, [entry]
    ldp     f0_q, f1_q, [factor]
    ldp     f2_q, f3_q, [factor, #32]
    add     entry, entry, #512
    add     factor, factor, #1024
    uxtl    a0.4s, packed0.4h
    uxtl2   a1.4s, packed0.8h
    uxtl    a2.4s, packed1.4h
    uxtl2   a3.4s, packed1.8h
    .irp i, 0, 1, 2, 3
    product \op, \i
    .endr
.endm

// haetae_pointwise(target: &mut [i32; 256], row: &[[u16; 256]], vector: &[[i32; 256]], terms, inverse)
//   `inverse`, in w4, is 1/q mod 2^32.
//   The sum over `terms` >= 1 products, divided by 2^32 modulo q with one Montgomery reduction.
//   Bounds   |result| <= (terms + 1) * q/2
routine haetae_pointwise
    dup     inverse.4s, w4
    mov     count, #64513
    dup     modulus.4s, count
    mov     count, #16
1:  mov     entry, row
    mov     factor, vector
    term    smull
    subs    left, terms, #1
    b.eq    3f
2:  term    smlal
    subs    left, left, #1
    b.ne    2b

3:  .irp i, 0, 1, 2, 3
    uzp1    a\i\().4s, low\i\().4s, high\i\().4s
    mul     a\i\().4s, a\i\().4s, inverse.4s
    .endr
    .irp i, 0, 1, 2, 3
    smlsl   low\i\().2d, a\i\().2s, modulus.2s      // clears the low half
    smlsl2  high\i\().2d, a\i\().4s, modulus.4s
    .endr
    .irp i, 0, 1, 2, 3
    uzp2    a\i\().4s, low\i\().4s, high\i\().4s
    str     a\i\()_q, [target, #16 * \i]
    .endr
    add     target, target, #64
    add     row, row, #32
    add     vector, vector, #64
    subs    count, count, #1
    b.ne    1b
    ret
end_routine haetae_pointwise

// combine: target = target `op` row, both [i32; 256], without reduction.
.macro combine op
    mov     count, #8
1:  .irp offset, 0, 32, 64, 96
    ldp     a0_q, a1_q, [target, #\offset]
    ldp     f0_q, f1_q, [row, #\offset]
    \op     a0.4s, a0.4s, f0.4s
    \op     a1.4s, a1.4s, f1.4s
    stp     a0_q, a1_q, [target, #\offset]
    .endr
    add     target, target, #128
    add     row, row, #128
    subs    count, count, #1
    b.ne    1b
    ret
.endm

routine haetae_add
    combine add
end_routine haetae_add

routine haetae_subtract
    combine sub
end_routine haetae_subtract

forget_vectors modulus, inverse, packed0, packed1, a0, a1, a2, a3, f0, f1, f2, f3
forget_vectors low0, low1, low2, low3, high0, high1, high2, high3
.irp name, target, row, vector, terms, count, left, entry, factor
.unreq \name
.endr
.purgem product
.purgem term
.purgem combine
