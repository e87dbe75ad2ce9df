// Registers and arithmetic modulo q = 3457 for all of NTRU+'s routines.
//
// Each routine computes exactly the values of its twin in src/kernels/ntru_plus, where the layouts
// are described and bounds.rs proves that no lane overflows. A row there is two registers here: `left`
// for the first half of the polynomial and `right` for the second.
//
// Every routine starts with the arguments (d, groups), which are (4, 6), (3, 9) or (4, 9).
// Stack: 64 bytes.

block_len .req x0
groups    .req x1
target    .req x2
source    .req x3
table     .req x4
other     .req x5
addends   .req x6
count     .req x7
cursor    .req x8
stride    .req x9

// Lanes 0 to 2 of `constants` are q, 1/q modulo 2^16, and round(2^15/q).
vectors constants, 0, quotient, 1, spare, 2, root, 3, root_quotient, 4, early, 5, late, 6, result, 7
vectors left0, 8, left1, 9, left2, 10, left3, 11, left4, 12, left5, 13, left6, 14, left7, 15
vectors right0, 16, right1, 17, right2, 18, right3, 19, right4, 20, right5, 21, right6, 22, right7, 23
vectors low0, 24, low1, 25, low2, 26, low3, 27, high0, 28, high1, 29, high2, 30, high3, 31

.set .Lq, 3457
.set .Lrow, 32
.set .Ltwiddle, 64
.set .Lleft, 0
.set .Lright, 16

.macro begin_routine name
routine \name
    save_vectors
    mov     x8, #.Lq
    movk    x8, #12929, lsl #16
    movk    x8, #9, lsl #32
    dup     constants.2d, x8
.endm

.macro finish_routine name
    restore_vectors
    ret
end_routine \name
.endm

// Byte j becomes 2^(j mod 8).
.macro bit_weights vector
    mov     x8, #0x0201
    movk    x8, #0x0804, lsl #16
    movk    x8, #0x2010, lsl #32
    movk    x8, #0x8040, lsl #48
    dup     \vector\().2d, x8
.endm

// Runs `work d`, from a copy for each block length.
.macro by_block_len work:vararg
    cmp     block_len, #3
    b.eq    8f
    \work   4
    b       9f
8:  \work   3
9:
.endm

// Runs `work d, groups`, from a copy for each shape.
.macro by_shape work
    cmp     groups, #6
    b.ne    7f
    \work   4, 6
    b       9f
7:  by_block_len with_nine_groups \work,
.endm

.macro with_nine_groups work, d
    \work   \d, 9
.endm

// The steps of jobs; see pipeline.s. `row` counts rows from `pointer`, and `twiddle` twiddles from `table`.

.macro fetch age, half, value, pointer, row
    .if .Lage == \age
        ldr \value\()_q, [\pointer, #(.Lrow * (\row) + .L\half)]
    .endif
.endm

.macro put age, half, value, pointer, row
    .if .Lage == \age
        str \value\()_q, [\pointer, #(.Lrow * (\row) + .L\half)]
    .endif
.endm

.macro fetch_root half, twiddle
    .if .Lage == -1
        ldr root_q, [table, #(.Ltwiddle * (\twiddle) + .L\half)]
        ldr root_quotient_q, [table, #(.Ltwiddle * (\twiddle) + .Lrow + .L\half)]
    .endif
.endm

// out = in * root by Barrett's method, at age 1.
.macro times out, in
    .if .Lage == 0
        sqrdmulh quotient.8h, \in\().8h, root_quotient.8h
        mul     \out\().8h, \in\().8h, root.8h
    .elseif .Lage == 1
        mls     \out\().8h, quotient.8h, constants.h[0]
    .endif
.endm

// The same for a root of 1.
.macro reduce value, multiple
    .if .Lage == 0
        sqrdmulh \multiple\().8h, \value\().8h, constants.h[2]
    .elseif .Lage == 1
        mls     \value\().8h, \multiple\().8h, constants.h[0]
    .endif
.endm

.macro accumulate low, high, op, a, b, rest:vararg
    .ifc \op, saddw
        saddw   \low\().4s, \low\().4s, \a\().4h
        saddw2  \high\().4s, \high\().4s, \a\().8h
    .else
        \op     \low\().4s, \a\().4h, \b\().4h
        \op\()2 \high\().4s, \a\().8h, \b\().8h
    .endif
    .ifnb \rest
        accumulate \low, \high, \rest
    .endif
.endm

.macro sum_in low, high, out, terms:vararg
    .if .Lage == 0
        accumulate \low, \high, \terms
    .elseif .Lage == 1
        uzp1    spare.8h, \low\().8h, \high\().8h
        mul     spare.8h, spare.8h, constants.h[1]
    .elseif .Lage == 2
        smlsl   \low\().4s, spare.4h, constants.h[0]        // clears the low halves
        smlsl2  \high\().4s, spare.8h, constants.h[0]
    .else
        uzp2    \out\().8h, \low\().8h, \high\().8h
    .endif
.endm

// out = a sum of products / 2^16 by Montgomery's method, at age 3. Each term is `instruction, a, b`.
// A loop body must have a multiple of 3 or of 4 of these.
.macro dot out, terms:vararg
    .if 0 <= .Lage && .Lage <= 3
        .irp set, 0, 1, 2, 3
            .if .Lsums_taken % .Lsum_sets == \set
                sum_in low\set, high\set, \out, \terms
            .endif
        .endr
    .endif
    .set .Lsums_taken, .Lsums_taken + 1
.endm

// Runs `job half, ...` for each half, a beat apart.
.macro both job, arguments:vararg
    \job    left, \arguments
    next_beat
    \job    right, \arguments
    next_beat
.endm
