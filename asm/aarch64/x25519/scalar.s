// The arithmetic of vector.s on one element, in the general registers, as the queued stream of weave.s.
// An element is one lane of a `Pair` in the ladder's state, so its limbs are 8 bytes apart.

    state   .req x0

// generals name, number, ...: calls register x<number> `x_name`, and its low half `w_name`.
.macro generals name, number, rest:vararg
    x_\name .req x\number
    w_\name .req w\number
    .ifnb \rest
    generals \rest
    .endif
.endm

generals limb0, 1, limb1, 2, limb2, 3, limb3, 4, limb4, 5, limb5, 6, limb6, 7, limb7, 8, limb8, 9, limb9, 10
generals twice0, 11, twice1, 12, twice2, 13, twice3, 14, twice4, 15, twice5, 16, twice6, 17, twice7, 19
generals scaled5, 20, scaled6, 21, scaled7, 22, scaled8, 23, scaled9, 24
// A product doubles only the odd limbs, and has these for the fixed operand.
generals twice9, 11, fixed0, 13, fixed1, 15, fixed2, 17, fixed3, 20, fixed4, 21
generals fixed5, 22, fixed6, 23, fixed7, 24, fixed8, 25, fixed9, 26
generals sum0, 27, sum2, 27, sum4, 27, sum6, 27, sum1, 28, sum3, 28, sum5, 28, sum7, 28, sum8, 29, sum9, 30
generals excess, 28

.macro scalar_term column, a, b
    .if .Lterms == 0
    later smull   x_sum\column, w_\a, w_\b
    .else
    later smaddl  x_sum\column, w_\a, w_\b, x_sum\column
    .endif
    .set .Lterms, .Lterms + 1
.endm

.macro scalar_carry from, to
    later add     x_sum\to, x_sum\to, x_sum\from, asr #26 - \from % 2
.endm

.macro scalar_mask limb
    later and     x_sum\limb, x_sum\limb, #0x3ffffff / (1 + \limb % 2)
.endm

// Carries column `from` into the next, and stores what is left of it.
.macro scalar_settle from, to, at
    scalar_carry \from, \to
    scalar_mask \from
    later str     w_sum\from, [state, #\at + 8 * \from]
.endm

.macro scalar_columns_from column, at, previous, current, rest:vararg
    \column \current
    scalar_settle \previous, \current, \at
    .ifnb \rest
    scalar_columns_from \column, \at, \current, \rest
    .endif
.endm

// Sums each column with the macro `column`, and stores the tight result.
.macro scalar_columns column, at
    \column 8
    \column 9
    scalar_carry 8, 9
    scalar_mask 8
    later asr     x_excess, x_sum9, #25
    scalar_mask 9
    \column 0
    later add     x_sum0, x_sum0, x_excess          // 19 = 1 + 2 + 16
    later add     x_sum0, x_sum0, x_excess, lsl #1
    later add     x_sum0, x_sum0, x_excess, lsl #4
    scalar_columns_from \column, \at, 0, 1, 2, 3, 4, 5, 6, 7
    scalar_settle 7, 8, \at
    scalar_settle 8, 9, \at
    later str     w_sum9, [state, #\at + 72]
.endm

.macro scalar_square_column column
    square_column scalar_term, \column
.endm

.macro scalar_square to, from
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    later ldr     w_limb\i, [state, #\from + 8 * \i]
    .endr
    later mov     w_sum0, #19
    later mov     w_sum1, #38
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    later add     w_twice\i, w_limb\i, w_limb\i
    .endr
    .irp i, 9, 8, 7, 6, 5
    .if \i % 2
    later mul     w_scaled\i, w_limb\i, w_sum1
    .else
    later mul     w_scaled\i, w_limb\i, w_sum0
    .endif
    .endr
    scalar_columns scalar_square_column, \to
.endm

// Loads limb j of the fixed operand as `column` needs it: times 19 if its product wraps around.
.macro load_fixed j, column
    .if \j > \column
    later ldr     w_fixed\j, [state, #.Lpoint + 40 + 4 * \j]
    .else
    later ldr     w_fixed\j, [state, #.Lpoint + 4 * \j]
    .endif
.endm

// A register that changes for the next column is used first and reloaded at once.
.macro fixed_term column, i, j
    .if (\i + \j) % 10 == \column
        .if \i * \j % 2
        scalar_term \column, twice\i, fixed\j
        .else
        scalar_term \column, limb\i, fixed\j
        .endif
        .if \column == 9 && \j != 0
        load_fixed \j, 0
        .elseif \column != 7 && \j == \column + 1
        load_fixed \j, \j
        .endif
    .endif
.endm

.macro fixed_column column
    .set .Lterms, 0
    .irp i, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
    .irp j, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    fixed_term \column, \i, \j
    .endr
    .endr
.endm

.macro load_for_fixed at, i, j, rest:vararg
    later ldr     w_limb\i, [state, #\at + 8 * \i]
    load_fixed \j, 8
    .ifnb \rest
    load_for_fixed \at, \rest
    .endif
.endm

// Multiplies an element by the point that the ladder began with.
.macro scalar_times_point at
    load_for_fixed \at, 9, 9, 8, 0, 7, 1, 6, 2, 5, 3, 4, 4, 3, 5, 2, 6, 1, 7, 0, 8
    .irp i, 9, 7, 5, 3, 1
    later add     w_twice\i, w_limb\i, w_limb\i
    .endr
    scalar_columns fixed_column, \at
.endm
