// Packs and unpacks octets: runs of eight 16-bit coefficients, which take `width` bytes.
//
// pack_octets(octets, bytes, shuffles, width, count, offset, shift)
// unpack_octets(octets, bytes, shuffles, width, count)
//
//   octets    `count` octets; `count` is a multiple of four and not zero
//   bytes     (count - 1) * width + 16 bytes, as 16 are moved for each octet
//   shuffles  two for packing and one for unpacking, from src/kernels/packing/vector.rs
//   width     1 to 13
//   offset    is added to each coefficient, and
//   shift     at most 16 - width, low bits of the sum are dropped
//
// Fields that meet at the middle of a lane are contiguous in it. So shifting the even lanes up and
// the odd lanes down joins neighbours, at 16 and then at 32 bits, and the opposite shifts part them.
// No stack is used.

    octets    .req x0
    bytes     .req x1
    shuffles  .req x2
    width     .req x3
    count     .req x4
    offset    .req w5
    shift     .req w6
    bits      .req w3
    spare     .req w7                       // 16 - width
    even      .req w8
    odd       .req w9

// v0 to v3 hold four octets, and v4 to v7 their second quartets.
    addend    .req v16
    mask      .req v17
    shifts_16 .req v18
    shifts_32 .req v19
    shifts_64 .req v20
    shuffle   .req v21
    shuffle_2 .req v22

// Shift counts that alternate between `even` and `odd`. Only a lane's low byte is read.
.macro alternate out, lanes
    dup     \out\().16b, even
    dup     v0.16b, odd
    trn1    \out\().\lanes, \out\().\lanes, v0.\lanes
.endm

.macro each op, lanes, operand
    \op     v0.\lanes, v0.\lanes, \operand\().\lanes
    \op     v1.\lanes, v1.\lanes, \operand\().\lanes
    \op     v2.\lanes, v2.\lanes, \operand\().\lanes
    \op     v3.\lanes, v3.\lanes, \operand\().\lanes
.endm

.macro shuffle_each order, first, second, third, fourth
    tbl     \first\().16b, {v0.16b}, \order\().16b
    tbl     \second\().16b, {v1.16b}, \order\().16b
    tbl     \third\().16b, {v2.16b}, \order\().16b
    tbl     \fourth\().16b, {v3.16b}, \order\().16b
.endm

// Sets `spare`, and `mask` to `width` ones.
.macro begin
    mov     spare, #16
    sub     spare, spare, bits
    mov     even, #0xffff
    lsr     even, even, spare
    dup     mask.8h, even
.endm

// The shifts between a centred quartet and its place: bit 0, or bit 4 for the second of an odd width.
.macro quartet_shifts
    lsl     even, spare, #1
    ubfiz   odd, bits, #2, #1
    sub     odd, even, odd
    alternate shifts_64, 2d
.endm

routine pack_octets
    ld1     {shuffle.16b, shuffle_2.16b}, [shuffles]
    begin
    dup     addend.8h, offset
    dup     v0.8h, shift
    ushl    mask.8h, mask.8h, v0.8h
    sub     even, spare, shift
    neg     odd, shift
    alternate shifts_16, 8h
    mov     even, spare
    neg     odd, spare
    alternate shifts_32, 4s
    quartet_shifts
    neg     shifts_64.16b, shifts_64.16b

1:  ld1     {v0.8h, v1.8h, v2.8h, v3.8h}, [octets], #64
    each    add, 8h, addend
    each    and, 16b, mask
    each    ushl, 8h, shifts_16
    each    ushl, 4s, shifts_32
    each    ushl, 2d, shifts_64
    shuffle_each shuffle_2, v4, v5, v6, v7
    shuffle_each shuffle, v0, v1, v2, v3
    orr     v0.16b, v0.16b, v4.16b
    orr     v1.16b, v1.16b, v5.16b
    orr     v2.16b, v2.16b, v6.16b
    orr     v3.16b, v3.16b, v7.16b
    st1     {v0.16b}, [bytes], width
    st1     {v1.16b}, [bytes], width
    st1     {v2.16b}, [bytes], width
    st1     {v3.16b}, [bytes], width
    subs    count, count, #4
    b.ne    1b
    ret
end_routine pack_octets

routine unpack_octets
    ld1     {shuffle.16b}, [shuffles]
    begin
    quartet_shifts
    neg     even, spare
    mov     odd, spare
    alternate shifts_32, 4s
    mov     odd, #0
    alternate shifts_16, 8h

1:  ld1     {v0.16b}, [bytes], width
    ld1     {v1.16b}, [bytes], width
    ld1     {v2.16b}, [bytes], width
    ld1     {v3.16b}, [bytes], width
    shuffle_each shuffle, v0, v1, v2, v3
    each    ushl, 2d, shifts_64
    each    ushl, 4s, shifts_32
    each    ushl, 8h, shifts_16
    each    and, 16b, mask
    st1     {v0.8h, v1.8h, v2.8h, v3.8h}, [octets], #64
    subs    count, count, #4
    b.ne    1b
    ret
end_routine unpack_octets

.purgem alternate
.purgem each
.purgem shuffle_each
.purgem begin
.purgem quartet_shifts
.irp name, octets, bytes, shuffles, width, count, offset, shift, bits, spare, even, odd
    .unreq \name
.endr
.irp name, addend, mask, shifts_16, shifts_32, shifts_64, shuffle, shuffle_2
    .unreq \name
.endr
