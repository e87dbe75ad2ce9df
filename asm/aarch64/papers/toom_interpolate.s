// Four-way Toom-Cook interpolation with no accumulator pass, after Song, Kim and Seo (2021).
//
//   toom_interpolate(product, values, constants)
//
//   x0  product    out: 512 u16, right in their low 13 bits
//   x1  values     in:  7 rows of 128 u16, the products at 0, 1, -1, 1/2, -1/2, 2 and infinity
//   x2  constants  in:  8 u16, the inverses of 3, 9 and 15 modulo 2^16, then 65 and 20
//
// The product is c0 + c1 y + ... + c6 y^6 with y = x^64, and each part has 127 coefficients, so
// neighbours overlap. A pass solves positions j (lo) and j + 64 (hi) together, for eight values of
// j, and adds the overlaps in registers: each output is stored once and never read. No stack is used.

product     .req x0
values      .req x1
constants   .req x2
passes      .req w3
factors     .req v0

// pair: names the two registers that hold the lo and the hi positions of one quantity.
.macro pair name, lo, hi
    \name\()_lo   .req v\lo
    \name\()_hi   .req v\hi
    \name\()_lo_q .req q\lo
    \name\()_hi_q .req q\hi
.endm

.macro unpair name
    .unreq \name\()_lo
    .unreq \name\()_hi
    .unreq \name\()_lo_q
    .unreq \name\()_hi_q
.endm

// A register that is listed twice changes its meaning as the solution goes on.
pair c0,            1,  2
pair at_one,        3,  4
pair even,          3,  4
pair c4,            3,  4
pair at_minus_one,  5,  6
pair odd,           5,  6
pair c3,            5,  6
pair at_half,       16, 17
pair c1,            16, 17
pair at_minus_half, 18, 19
pair at_two,        20, 21
pair outer,         20, 21
pair c5,            20, 21
pair c6,            22, 23
pair c2,            24, 25
pair ends,          26, 27
pair shifted,       28, 29

.macro both op, out, left, right
    \op     \out\()_lo.8h, \left\()_lo.8h, \right\()_lo.8h
    \op     \out\()_hi.8h, \left\()_hi.8h, \right\()_hi.8h
.endm

// both_by: the same, where the last operand is an immediate or a lane.
.macro both_by op, out, left, constant
    \op     \out\()_lo.8h, \left\()_lo.8h, \constant
    \op     \out\()_hi.8h, \left\()_hi.8h, \constant
.endm

// sub_shifted: out -= in << bits
.macro sub_shifted out, in, bits
    both_by shl, shifted, \in, #\bits
    both    sub, \out, \out, shifted
.endm

.macro load name, row
    ldr     \name\()_lo_q, [values, #\row * 256]
    ldr     \name\()_hi_q, [values, #\row * 256 + 128]
.endm

// store_overlap: stores the lo positions of one part plus the hi positions of the one before.
.macro store_overlap part, previous, row
    add     \part\()_lo.8h, \part\()_lo.8h, \previous\()_hi.8h
    str     \part\()_lo_q, [product, #\row * 128]
.endm

routine toom_interpolate
    ld1     {factors.8h}, [constants]
    mov     passes, #8
1:
    load    at_one, 1
    load    at_minus_one, 2
    load    c0, 0
    load    c6, 6
    load    at_half, 3
    load    at_two, 5
    load    at_minus_half, 4

    // Each division by two loses the top bit; the count of right bits is in brackets.
    both    uhsub, odd, at_one, at_minus_one            // c1 + c3 + c5 [15]
    both    add, ends, c0, c6
    both    add, outer, at_two, at_half
    both    add, c2, at_half, at_minus_half
    both    sub, even, at_one, odd
    both_by mls, outer, ends, factors.h[3]
    sub_shifted c2, c0, 7
    both    sub, even, even, ends                       // c2 + c4 [15]
    sub_shifted outer, odd, 4
    sub_shifted c2, c6, 1
    both_by mls, outer, even, factors.h[4]              // 18 (c1 + c5)
    sub_shifted c2, even, 3                             // 24 c2
    both_by mul, outer, outer, factors.h[1]
    both    sub, c1, at_half, at_minus_half
    both_by mul, c2, c2, factors.h[0]
    both_by ushr, outer, outer, #1                      // c1 + c5 [15]
    both_by ushr, c2, c2, #3                            // [13]
    both    sub, c3, odd, outer                         // [15]
    sub_shifted c1, outer, 2
    sub_shifted c1, c3, 4                               // 60 c1
    both_by mul, c1, c1, factors.h[2]
    both    sub, c4, even, c2                           // [13]
    both_by ushr, c1, c1, #2                            // [14]
    both    sub, c5, outer, c1                          // [14]

    str     c0_lo_q, [product]
    str     c6_hi_q, [product, #7 * 128]
    store_overlap c3, c2, 3
    store_overlap c4, c3, 4
    store_overlap c1, c0, 1
    store_overlap c2, c1, 2
    store_overlap c5, c4, 5
    store_overlap c6, c5, 6

    add     values, values, #16
    add     product, product, #16
    subs    passes, passes, #1
    b.ne    1b
    ret
end_routine toom_interpolate

.irp name, c0, c1, c2, c3, c4, c5, c6, even, odd, outer, ends, shifted
    unpair \name
.endr
.irp name, at_one, at_minus_one, at_half, at_minus_half, at_two
    unpair \name
.endr
.purgem unpair
.purgem pair
.purgem both
.purgem both_by
.purgem sub_shifted
.purgem load
.purgem store_overlap
.unreq product
.unreq values
.unreq constants
.unreq passes
.unreq factors
