// ring_pointwise(row, vector, sum, bytes, count): the inner product of two vectors of spectra.
//
//   row, vector  `count` spectra each, at least one
//   sum          one spectrum, written
//   bytes        the size of a spectrum, a multiple of 128
//
// A block is a polynomial modulo z^8 + 1 in each lane. Its pair r is the coefficients of z^r and
// z^(r+4), a polynomial modulo w^2 + 1. Two levels of Karatsuba's method turn the four pairs into
// nine, so a product is 36 multiplications. The nine sums stay in registers for a whole row and
// are interpolated once. It uses 64 bytes of stack.

    row        .req x0
    vector     .req x1
    sum        .req x2
    bytes      .req x3
    count      .req x4
    row_at     .req x5
    vector_at  .req x6
    polys_left .req x7
    sum_end    .req x8

// Each element of the banks holds a pair here, with the coefficient of w in its high half. Three
// hold pairs of the row and three the same pairs of the vector: (a0, a1), (a2, a3) and (a4, a5).
// The others hold the sums, named after the pairs that go into each factor:
//
//   b0: 0      b1: 2      b2: 0+2
//   b3: 1      b4: 3      b5: 1+3
//   b6: 0+1    b7: 2+3    a7: all

.macro load_pairs left, right, r
    ldr     q_\left\()l, [row_at, #16*\r]
    ldr     q_\right\()l, [vector_at, #16*\r]
    ldr     q_\right\()h, [vector_at, #16*\r+64]
    ldr     q_\left\()h, [row_at, #16*\r+64]
.endm

.macro add_pairs left, right, other_left, other_right
    both    add, \right, \right, \other_right
    both    add, \left, \left, \other_left
.endm

// `op` is mul to start a sum and mla to add to it.
.macro multiply_pairs op, out, left, right
    \op     \out\()l.8h, \left\()l.8h, \right\()l.8h
    \op     \out\()h.8h, \left\()l.8h, \right\()h.8h
    mls     \out\()l.8h, \left\()h.8h, \right\()h.8h
    mla     \out\()h.8h, \left\()h.8h, \right\()l.8h
.endm

// The order needs only three pairs of each factor at a time, at the price of loading pair 0 twice.
.macro multiply_blocks op
    load_pairs a0, a1, 0
    load_pairs a2, a3, 2
    multiply_pairs \op, b0, a0, a1
    load_pairs a4, a5, 3
    add_pairs a0, a1, a2, a3
    multiply_pairs \op, b1, a2, a3
    add_pairs a2, a3, a4, a5
    multiply_pairs \op, b2, a0, a1
    multiply_pairs \op, b7, a2, a3
    load_pairs a2, a3, 1
    multiply_pairs \op, b4, a4, a5
    add_pairs a4, a5, a2, a3
    multiply_pairs \op, b3, a2, a3
    add_pairs a0, a1, a4, a5
    multiply_pairs \op, b5, a4, a5
    load_pairs a4, a5, 0
    add_pairs a4, a5, a2, a3
    multiply_pairs \op, a7, a0, a1
    multiply_pairs \op, b6, a4, a5
    add     row_at, row_at, bytes
    add     vector_at, vector_at, bytes
.endm

// out += w * pair
.macro add_times_w out, pair
    sub     \out\()l.8h, \out\()l.8h, \pair\()h.8h
    add     \out\()h.8h, \out\()h.8h, \pair\()l.8h
.endm

.macro store_pair pair, r
    str     q_\pair\()l, [sum, #16*\r]
    str     q_\pair\()h, [sum, #16*\r+64]
.endm

// From the products (E, O, S) of even parts, odd parts and sums, a level makes E + t*O as the even
// part and S - E - O as the odd part, where t is the square of its variable.
.macro interpolate_block
    both    sub, b2, b2, b0
    both    sub, b5, b5, b3
    both    sub, a7, a7, b6
    add_times_w b0, b1
    add_times_w b3, b4
    add_times_w b6, b7
    both    sub, b2, b2, b1                 // E = (b0, b2)
    both    sub, b5, b5, b4                 // O = (b3, b5)
    both    sub, a7, a7, b7                 // S = (b6, a7)
    both    sub, b6, b6, b0
    both    sub, a7, a7, b2
    add_times_w b0, b5
    both    add, b2, b2, b3
    both    sub, b6, b6, b3
    both    sub, a7, a7, b5
    store_pair b0, 0
    store_pair b2, 2
    store_pair b6, 1
    store_pair a7, 3
.endm

routine ring_pointwise
    save_vectors
    add     sum_end, sum, bytes
1:  mov     row_at, row
    mov     vector_at, vector
    multiply_blocks mul
    subs    polys_left, count, #1
    b.eq    3f
2:  multiply_blocks mla
    subs    polys_left, polys_left, #1
    b.ne    2b
3:  interpolate_block
    add     row, row, #128
    add     vector, vector, #128
    add     sum, sum, #128
    cmp     sum, sum_end
    b.ne    1b
    restore_vectors
    ret
end_routine ring_pointwise

.purgem load_pairs
.purgem add_pairs
.purgem multiply_pairs
.purgem multiply_blocks
.purgem add_times_w
.purgem store_pair
.purgem interpolate_block
.unreq row
.unreq vector
.unreq sum
.unreq bytes
.unreq count
.unreq row_at
.unreq vector_at
.unreq polys_left
.unreq sum_end
