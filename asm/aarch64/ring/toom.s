// Four-way Toom-Cook in X^4 over two levels of Karatsuba's method in X. Each routine uses 64 bytes of stack.
//
// ring_toom_forward(scratch, spectrum)
//   scratch    36 elements are used; it starts with the 16 coefficients in R
//   spectrum   8 groups, written
//
// ring_toom_inverse(scratch, spectrum, constants)
//   scratch    56 elements are used; the first 16 become the product modulo 2^13
//   spectrum   8 groups of products, read
//   constants  1/3, 1/9 and 1/15 modulo 2^16, then 65, 20, 128, 12 and an unused lane
//
// Toom's points are in the order 0, 1, -1, infinity, 1/2, -1/2, 2. Each gives four coefficients
// and so nine of Karatsuba's values. Eight make a group, and the ninths share the last group.

    scratch   .req x0
    spectrum  .req x1
    constants .req x2
    cursor    .req x3
    ninths    .req x4
    left      .req x5
    upper     .req x6                       // 32 elements past `cursor`, which is as far as stp reaches

routine ring_toom_forward
    save_vectors

    // In place: the first and last quarters already are the values at 0 and infinity.
    mov     cursor, scratch
    mov     left, #4
1:  load_element a0, cursor, 0
    load_element a1, cursor, 4
    load_element a2, cursor, 8
    load_element a3, cursor, 12
    both    add, b0, a0, a2
    both    add, b1, a1, a3
    both_by shl, b2, a0, #2
    both_by shl, b3, a1, #2
    both    add, b4, a3, a3
    both    add, a4, b0, b1
    both    sub, a5, b0, b1
    both    add, b2, b2, a2
    both    add, b4, b4, a2
    both    add, b3, b3, a3                 // 4 a1 + a3
    store_element a4, cursor, 4
    store_element a5, cursor, 8
    both    add, b2, b2, b2                 // 8 a0 + 2 a2
    both    add, b4, b4, b4
    both    add, a6, b2, b3
    both    add, b4, b4, a1
    both    sub, a7, b2, b3
    both    add, b4, b4, b4
    store_element a6, cursor, 16
    store_element a7, cursor, 20
    both    add, b4, b4, a0                 // a0 + 2 a1 + 4 a2 + 8 a3
    store_element b4, cursor, 24
    add     cursor, cursor, #32
    subs    left, left, #1
    b.ne    1b

    add     ninths, scratch, #32*28
    mov     left, #7
2:  .irp n, 0, 1, 2, 3
    load_element b\n, scratch, \n
    .endr
    both    add, b4, b0, b1
    both    add, b5, b2, b3
    both    add, b6, b0, b2
    both    add, b7, b1, b3
    both    add, a0, b4, b5
    store_element a0, ninths, 0
    store_group spectrum
    add     scratch, scratch, #32*4
    add     ninths, ninths, #32
    subs    left, left, #1
    b.ne    2b

    .irp n, 0, 1, 2, 3, 4, 5, 6
    load_element b\n, scratch, \n
    .endr
    movi    b7l.8h, #0
    movi    b7h.8h, #0
    store_group spectrum
    restore_vectors
    ret
end_routine ring_toom_forward

// Each point gets eight slots of scratch: seven for the coefficients of its product, and one that
// holds its ninth value and then zero.
.macro undo_karatsuba
    load_element a7, cursor, 7
    both    sub, b4, b4, b0
    both    sub, b5, b5, b2
    both    sub, a7, a7, b6
    both    sub, a0, b1, b2                 // shared by coefficients 2 and 4
    both    sub, b4, b4, b1
    both    sub, b5, b5, b3
    both    sub, a7, a7, b7
    both    sub, b6, b6, b0
    both    sub, b7, b7, b3
    store_element b0, cursor, 0
    store_element b3, cursor, 6
    both    sub, a7, a7, b4
    both    add, b6, b6, a0
    both    sub, b7, b7, a0
    store_element b4, cursor, 1
    store_element b5, cursor, 5
    both    sub, a7, a7, b5
    store_element b6, cursor, 2
    store_element b7, cursor, 4
    store_element a7, cursor, 3
    stp     xzr, xzr, [cursor, #32*7]
    stp     xzr, xzr, [cursor, #32*7+16]
.endm

// Replaces one slot of each point by the coefficients c0 to c6 in X^4. Three bits are lost.
.macro undo_toom
    load_element a1, cursor, 8              // at 1
    load_element a2, cursor, 16             // at -1
    load_element a0, cursor, 0              // c0
    load_element a6, cursor, 24             // c6
    load_element a3, cursor, 32             // at 1/2
    load_element a4, cursor, 40             // at -1/2
    load_element a5, cursor, 48             // at 2
    both    sub, b0, a1, a2
    both    add, b1, a0, a6
    both    add, b2, a3, a4
    both    add, b3, a5, a3
    both_by ushr, b0, b0, #1                // O = c1 + c3 + c5
    both    sub, b4, a1, b1
    both_by mls, b3, b1, a7l.h[3]
    both    sub, b2, b2, a6
    both    sub, b4, b4, b0                 // E = c2 + c4
    both_by shl, b5, b0, #4
    both_by mls, b2, a0, a7l.h[5]
    both_by mls, b3, b4, a7l.h[4]
    both_by shl, b6, b4, #3
    both    add, b6, b6, a6
    both    sub, b3, b3, b5
    both    sub, b2, b2, b6
    both_by mul, b3, b3, a7l.h[1]
    both    sub, b1, a3, a4
    both_by mul, b2, b2, a7l.h[0]
    both    sub, b1, b1, b5
    both_by ushr, b3, b3, #1                // S = c1 + c5
    both_by ushr, b2, b2, #3                // c2
    both_by mla, b1, b3, a7l.h[6]           // the difference at the halves - 16 c3 - 4 S
    both    sub, b0, b0, b3                 // c3
    both    sub, b4, b4, b2                 // c4
    both_by mul, b1, b1, a7l.h[2]
    store_element a6, upper, 16
    store_element b2, cursor, 16
    store_element b0, cursor, 24
    store_element b4, upper, 0
    both_by ushr, b1, b1, #2                // c1
    both    sub, b3, b3, b1                 // c5
    store_element b1, cursor, 8
    store_element b3, upper, 8
.endm

// Coefficient 4k + n of the whole product: slot n of c_k, and slot n + 4 of c_(k-1).
.macro load_coefficient out, spare, k
  .if \k == 7
    load_element \out, scratch, 8*\k-4
  .else
    load_element \out, scratch, 8*\k
    .if \k > 0
      load_element \spare, scratch, 8*\k-4
      both  add, \out, \out, \spare
    .endif
  .endif
.endm

// Reduces by X^16 = y. The result lands on a slot that has been read already.
.macro fold k, upper_k, low, high, spare
    load_coefficient \high, \spare, \upper_k
    load_coefficient \low, \spare, \k
    rotate  \spare\()l, \spare\()h, \high, 1
    both    add, \low, \low, \spare
    bic     \low\()l.8h, #0xe0, lsl #8
    bic     \low\()h.8h, #0xe0, lsl #8
    store_element \low, scratch, 4*\k
.endm

routine ring_toom_inverse
    save_vectors
    add     ninths, spectrum, #384*7
    load_group ninths
    add     upper, scratch, #32*32
    .irp n, 0, 1, 2, 3
    store_element b\n, scratch, 8*\n+7
    .endr
    .irp n, 4, 5, 6
    store_element b\n, upper, 8*\n+7-32
    .endr

    mov     cursor, scratch
    mov     left, #7
1:  load_group spectrum
    undo_karatsuba
    add     spectrum, spectrum, #384
    add     cursor, cursor, #32*8
    subs    left, left, #1
    b.ne    1b

    ldr     q_a7l, [constants]
    mov     cursor, scratch
    mov     left, #7
2:  undo_toom
    add     cursor, cursor, #32
    add     upper, upper, #32
    subs    left, left, #1
    b.ne    2b

    mov     left, #4
3:  fold    0, 4, a0, a1, a2
    fold    1, 5, a3, a4, a5
    fold    2, 6, b0, b1, b2
    fold    3, 7, b3, b4, b5
    add     scratch, scratch, #32
    subs    left, left, #1
    b.ne    3b
    restore_vectors
    ret
end_routine ring_toom_inverse

.purgem undo_karatsuba
.purgem undo_toom
.purgem load_coefficient
.purgem fold
.unreq scratch
.unreq spectrum
.unreq constants
.unreq cursor
.unreq ninths
.unreq upper
.unreq left
