// Unpacks 256 fields that lie 18, 20 or 24 bits apart, a group of 16 at a time.
//
// ml_dsa_unpack_from_half(poly, layout, width, bytes)
//   poly    [i32; 256], which gets 2^(width - 1) - field
//   layout  from src/kernels/ml_dsa/wide/layout.rs
//   bytes   32 * width bytes
//
// ml_dsa_unpack_in_place(poly, layout) -> the largest field
//   poly    [i32; 256], whose last 768 bytes hold fields 24 bits apart

poly    .req x0
layout  .req x1
width   .req x2
bytes   .req x3
second  .req x4
last    .req x5
count   .req w6

vectors a0, 0, a1, 1, a2, 2, a3, 3, shuffle, 4, last_shuffle, 5, shifts, 6, mask, 7, half, 16
vectors largest, 17, t0, 18, t1, 19

.macro begin
    ldp     shuffle_q, last_shuffle_q, [layout]
    ldr     shifts_q, [layout, #32]
    add     layout, layout, #48
    ld1r    {mask.4s}, [layout]
    lsr     second, width, #1
    lsl     last, width, #1
    sub     last, last, #16
    mov     count, #16
.endm

// Gives each lane of a0 to a3 the bytes of its field.
.macro load_group
    ldr     a0_q, [bytes]
    ldr     a1_q, [bytes, second]
    ldr     a2_q, [bytes, width]
    ldr     a3_q, [bytes, last]
    add     bytes, bytes, width, lsl #1
    tbl     a0.16b, {a0.16b}, shuffle.16b
    tbl     a1.16b, {a1.16b}, shuffle.16b
    tbl     a2.16b, {a2.16b}, shuffle.16b
    tbl     a3.16b, {a3.16b}, last_shuffle.16b
.endm

.macro each op, lanes, operand
    \op     a0.\lanes, a0.\lanes, \operand\().\lanes
    \op     a1.\lanes, a1.\lanes, \operand\().\lanes
    \op     a2.\lanes, a2.\lanes, \operand\().\lanes
    \op     a3.\lanes, a3.\lanes, \operand\().\lanes
.endm

.macro store_group_and_repeat
    stp     a0_q, a1_q, [poly]
    stp     a2_q, a3_q, [poly, #32]
    add     poly, poly, #64
    subs    count, count, #1
    b.ne    1b
.endm

routine ml_dsa_unpack_from_half
    begin
    neg     shifts.4s, shifts.4s
    ushr    half.4s, mask.4s, #1
    sub     half.4s, mask.4s, half.4s
1:  load_group
    each    ushl, 4s, shifts
    each    and, 16b, mask
    .irp a, a0, a1, a2, a3
    sub     \a\().4s, half.4s, \a\().4s
    .endr
    store_group_and_repeat
    ret
end_routine ml_dsa_unpack_from_half

routine ml_dsa_unpack_in_place
    mov     width, #24
    add     bytes, poly, #256
    begin
    movi    largest.4s, #0
1:  load_group
    each    and, 16b, mask
    umax    t0.4s, a0.4s, a1.4s
    umax    t1.4s, a2.4s, a3.4s
    umax    t0.4s, t0.4s, t1.4s
    umax    largest.4s, largest.4s, t0.4s
    store_group_and_repeat
    umaxv   s0, largest.4s
    fmov    w0, s0
    ret
end_routine ml_dsa_unpack_in_place

forget_vectors a0, a1, a2, a3, shuffle, last_shuffle, shifts, mask, half, largest, t0, t1
forget_registers poly, layout, width, bytes, second, last, count
forget_macros begin, load_group, each, store_group_and_repeat
