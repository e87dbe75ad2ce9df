// What the ring routines share; end.s undoes it. src/kernels/ring explains the method.
//
// An element of R = Z[y]/(y^16 + 1) is 32 bytes, or two registers: the low half `l` holds the
// coefficients of y^0 to y^7 and the high half `h` the others. The registers form two banks of
// eight elements, a0 to a7 and b0 to b7. A step reads one bank and writes the other, so no value
// is ever copied. All arithmetic wraps at 16 bits: there are no bounds to keep.
//
// A spectrum is a run of groups, each for eight points with one to a lane. A group is three blocks
// of eight registers: the even coefficients of the values, the odd ones, and their sums.

.macro name_element name, low, high
    \name\()l   .req v\low
    \name\()h   .req v\high
    q_\name\()l .req q\low
    q_\name\()h .req q\high
.endm

// The callee-saved registers are the high halves of bank a.
    name_element a0, 0, 8
    name_element a1, 1, 9
    name_element a2, 2, 10
    name_element a3, 3, 11
    name_element a4, 4, 12
    name_element a5, 5, 13
    name_element a6, 6, 14
    name_element a7, 7, 15
    name_element b0, 16, 24
    name_element b1, 17, 25
    name_element b2, 18, 26
    name_element b3, 19, 27
    name_element b4, 20, 28
    name_element b5, 21, 29
    name_element b6, 22, 30
    name_element b7, 23, 31

// Element number `index` of the array at `base`.
.macro load_element element, base, index
    ldr     q_\element\()l, [\base, #32*(\index)]
    ldr     q_\element\()h, [\base, #32*(\index)+16]
.endm

.macro store_element element, base, index
    stp     q_\element\()l, q_\element\()h, [\base, #32*(\index)]
.endm

// An instruction on both halves of three elements.
.macro both op, out, first, second
    \op     \out\()l.8h, \first\()l.8h, \second\()l.8h
    \op     \out\()h.8h, \first\()h.8h, \second\()h.8h
.endm

// The same where the last operand is a shift or a lane.
.macro both_by op, out, element, operand
    \op     \out\()l.8h, \element\()l.8h, \operand
    \op     \out\()h.8h, \element\()h.8h, \operand
.endm

// out = element * y^power, for a power of 1 to 7. The result's halves are named one by one.
.macro rotate out_low, out_high, element, power
    neg     \out_low\().8h, \element\()h.8h
    ext     \out_high\().16b, \element\()l.16b, \element\()h.16b, #16-2*(\power)
    ext     \out_low\().16b, \out_low\().16b, \element\()l.16b, #16-2*(\power)
.endm

.macro exchange_lanes to, from, half, lanes, i, j
    transpose_lanes \to\i\half, \to\j\half, \from\i\half, \from\j\half, \lanes
.endm

// Transposes the 8 x 8 matrix in one half of bank `from` into that half of bank `to`, spoiling `from`.
.macro transpose to, from, half
    exchange_lanes \to, \from, \half, 8h, 0, 1
    exchange_lanes \to, \from, \half, 8h, 2, 3
    exchange_lanes \to, \from, \half, 8h, 4, 5
    exchange_lanes \to, \from, \half, 8h, 6, 7
    exchange_lanes \from, \to, \half, 4s, 0, 2
    exchange_lanes \from, \to, \half, 4s, 1, 3
    exchange_lanes \from, \to, \half, 4s, 4, 6
    exchange_lanes \from, \to, \half, 4s, 5, 7
    exchange_lanes \to, \from, \half, 2d, 0, 4
    exchange_lanes \to, \from, \half, 2d, 1, 5
    exchange_lanes \to, \from, \half, 2d, 2, 6
    exchange_lanes \to, \from, \half, 2d, 3, 7
.endm

// Entry n of each block of a group.
.macro store_powers group, n, even, odd, sum
    add     \sum\().8h, \even\().8h, \odd\().8h
    str     q_\even, [\group, #16*(\n)]
    str     q_\odd, [\group, #16*(\n)+128]
    str     q_\sum, [\group, #16*(\n)+256]
.endm

.macro store_half_group group, half, first
    transpose a, b, \half
    store_powers \group, \first+0, a0\half, a1\half, b0\half
    store_powers \group, \first+1, a2\half, a3\half, b1\half
    store_powers \group, \first+2, a4\half, a5\half, b2\half
    store_powers \group, \first+3, a6\half, a7\half, b3\half
.endm

// Writes the eight values in bank b as a group and moves `group` on. Spoils both banks.
.macro store_group group
    store_half_group \group, l, 0
    store_half_group \group, h, 4
    add     \group, \group, #384
.endm

// Coefficients 2n and 2n + 1 of a product, from Karatsuba's three products E, O and S:
// E[n] + O[n - 1], where O[-1] = -O[7], and S[n] - E[n] - O[n]. O[n] stays in b<n>h.
.macro load_powers group, n, even, odd, op, previous
    ldr     q_b\n\()l, [\group, #16*\n]
    ldr     q_\odd, [\group, #16*\n+256]
  .if \n != 7
    ldr     q_b\n\()h, [\group, #16*\n+128]
  .endif
    sub     \odd\().8h, \odd\().8h, b\n\()l.8h
    \op     \even\().8h, b\n\()l.8h, b\previous\()h.8h
    sub     \odd\().8h, \odd\().8h, b\n\()h.8h
.endm

// Reads a group of products as eight values in bank b. Spoils bank a.
.macro load_group group
    ldr     q_b7h, [\group, #16*7+128]
    load_powers \group, 0, a0l, a1l, sub, 7
    load_powers \group, 1, a2l, a3l, add, 0
    load_powers \group, 2, a4l, a5l, add, 1
    load_powers \group, 3, a6l, a7l, add, 2
    load_powers \group, 4, a0h, a1h, add, 3
    load_powers \group, 5, a2h, a3h, add, 4
    load_powers \group, 6, a4h, a5h, add, 5
    load_powers \group, 7, a6h, a7h, add, 6
    transpose b, a, l
    transpose b, a, h
.endm
