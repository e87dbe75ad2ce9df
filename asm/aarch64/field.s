// Two Montgomery products modulo CSIDH-512's prime at a time, one in each lane of the NEON multiplier.
//
//   field_mul(out, a, b, table)      out = a * b / 2^522 (mod p)
//   field_square(out, a, table)      out = a * a / 2^522 (mod p)
//
// An element is 18 signed limbs of 29 bits, and the limbs of the two lanes alternate in memory. Two
// limbs make a *digit*, which fills a register: the low limbs in its lower half, the high limbs above.
//
// Product    Karatsuba's identity multiplies two digits with three products, not four. A column of
//            digits sums each kind apart:
//                low = sum of low * low      high = sum of high * high      mid = sum of (low + high)^2
//            and only then becomes its two limbs, low and mid - low - high. `high` spills into the next.
// Reduction  The product's digits 0 to 7 are *folded*: digit i is multiplied by 2^(58 (i - 8)) mod p
//            and added at column 8. Unlike Montgomery's steps these do not wait for each other, and
//            they take three products too. Two ordinary steps then clear column 8.
// Table      [column][9] entries of four words: the low limb, the high limb and their sum, of that
//            digit of the eight folding constants and of p. The fourth word is 8 * (-1/p) mod 2^32.
// Bounds     Input limbs are at most 2^29 + 8 in size, the top one 2^25. So a limb of a column is below
//            17.1 * 2^58 from the product, plus 18 * 2^56 from the reduction: below 2^63. `mid` may wrap,
//            which cancels. Output limbs are in [-2^28, 2^28), and |out| < |a * b| / 2^522 + 1.4 p.
// Cost       490 multiplies, or 382 for a square. The other work is spread between them.
// Stack      720 bytes.

out        .req x0
a_ptr       .req x1
b_ptr       .req x2
table       .req x3

// Digits of the operands, or the sums of their two limbs. Later lhs holds the digits to be folded,
// and rhs their sums. `q_` and `d_` name the same registers for loads and stores.
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8
    lhs\i       .req v\i
    q_lhs\i     .req q\i
    rhs\i       .req v1\i
    q_rhs\i     .req q1\i
.endr

// Two sets of sums, so that one column is summed while the one before it is finished.
.irp set, 0, 1
    low\set     .req v2\set
    q_low\set   .req q2\set
    high\set    .req v3\set
    q_high\set  .req q3\set
.endr
mid0        .req v22
q_mid0      .req q22
mid1        .req v23
q_mid1      .req q23

spill      .req v24        // what a finished column leaves for the next
digit       .req v25
q_digit     .req q25
constant    .req v26
q_constant  .req q26
first       .req v27        // two scratch registers
q_first     .req q27
d_first     .req d27
second      .req v28
q_second    .req q28
d_second    .req d28
factor_low  .req v9         // the multiple of p that clears column 8
factor_high .req v19
factor_sum  .req v29

.set field_mids, 0                      // `mid` of columns 0 to 16
.set field_uppers, field_mids + 16 * 17 // `low` and `high` of columns 9 to 16
.set field_digits, field_uppers + 32 * 8
.set field_frame, field_digits + 16 * 8

// sum = x * y if `fresh`, or else sum += x * y, on the lower or the upper halves.
.macro lower_product fresh, sum, x, y
    .if \fresh
        smull   \sum\().2d, \x\().2s, \y\().2s
    .else
        smlal   \sum\().2d, \x\().2s, \y\().2s
    .endif
.endm

.macro upper_product fresh, sum, x, y
    .if \fresh
        smull2  \sum\().2d, \x\().4s, \y\().4s
    .else
        smlal2  \sum\().2d, \x\().4s, \y\().4s
    .endif
.endm

// sum = the two limbs of digit i at `pointer`, added.
.macro load_limb_sum sum, pointer, i
    ldp     d_first, d_second, [\pointer, #16 * \i]
    add     \sum\().2s, first.2s, second.2s
.endm

.macro double_limbs twice, limbs
    add     \twice\().4s, \limbs\().4s, \limbs\().4s
.endm

// Stores `mid` of column k, summed in `sum`. A square takes each mixed term once, and doubles them.
.macro mid_column square, k, sum
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8
    .irp j, 0, 1, 2, 3, 4, 5, 6, 7, 8
        .if \i + \j == \k
            .if !\square
                lower_product (\i*(8-\j)==0), \sum, lhs\i, rhs\j
            .elseif \i < \j
                lower_product (\i*(8-\j)==0), \sum, lhs\i, lhs\j
                .if \j - \i <= 2
                    add     \sum\().2d, \sum\().2d, \sum\().2d
                .endif
            .elseif \i == \j
                lower_product (\i*(8-\j)==0), \sum, lhs\i, lhs\i
            .endif
        .endif
    .endr
    .endr
    str     q_\sum, [sp, #field_mids + 16 * \k]
.endm

// Stores `mid` of every column. As each sum of limbs is done with, its digit takes its place.
// For a square, rhs becomes 2a.
.macro sum_mids square
    .irp k, 0, 1, 2, 3, 4, 5, 6, 7, 8
        load_limb_sum lhs\k, a_ptr, \k
        .if !\square
            load_limb_sum rhs\k, b_ptr, \k
        .endif
        mid_column \square, \k, mid0
    .endr
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8
        ldr     q_lhs\i, [a_ptr, #16 * \i]
        .if \square
            double_limbs rhs\i, lhs\i
        .else
            ldr     q_rhs\i, [b_ptr, #16 * \i]
        .endif
        .if \i < 8
            mid_column \square, (9+\i), mid0
        .endif
    .endr
.endm

// Adds the term of column k that has digit i of a, to `low` and `high`.
.macro column_term square, k, i, low, high
    .irp j, 0, 1, 2, 3, 4, 5, 6, 7, 8
        .if \i + \j == \k
            .if !\square || \i < \j
                lower_product (\i*(8-\j)==0), \low, lhs\i, rhs\j
                upper_product (\i*(8-\j)==0), \high, lhs\i, rhs\j
            .elseif \i == \j
                lower_product (\i*(8-\j)==0), \low, lhs\i, lhs\i
                upper_product (\i*(8-\j)==0), \high, lhs\i, lhs\i
            .endif
        .endif
    .endr
.endm

// Stage 0 to 8 of turning a set of sums into a digit at [base, offset], and a spill. Each stage
// waits for the one before, so callers put multiplies between them.
.macro finish stage, set, base, offset
    .if \stage == 0
        sub     mid\set\().2d, mid\set\().2d, low\set\().2d
    .elseif \stage == 1
        add     low\set\().2d, low\set\().2d, spill.2d
    .elseif \stage == 2
        sub     mid\set\().2d, mid\set\().2d, high\set\().2d
    .elseif \stage == 3
        srsra   mid\set\().2d, low\set\().2d, #29
    .elseif \stage == 4
        mov     spill.16b, high\set\().16b
    .elseif \stage == 5
        uzp1    digit.4s, low\set\().4s, mid\set\().4s
    .elseif \stage == 6
        srsra   spill.2d, mid\set\().2d, #29
    .elseif \stage == 7
        shl     digit.4s, digit.4s, #3          // the carries were rounded, so 29 signed bits remain
    .else
        sshr    digit.4s, digit.4s, #3
        str     q_digit, [\base, #\offset]
    .endif
.endm

// Sums columns k and k + 9, which have nine terms between them, and finishes column k - 1.
.macro product_columns square, k, set, other
    ldr     q_mid\set, [sp, #field_mids + 16 * \k]
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8
        column_term \square, \k, \i, low\set, high\set
        column_term \square, (\k+9), \i, first, second
        .if \k > 0
            finish  \i, \other, sp, (field_digits+16*(\k-1))
        .endif
    .endr
    .if \k < 8
        stp     q_first, q_second, [sp, #field_uppers + 32 * \k]
    .endif
.endm

// Adds digit i times digit j of its folding constant.
.macro fold_term i, j, set
    ldr     q_constant, [table, #16 * (9 * \j + \i)]
    smlal   low\set\().2d, lhs\i\().2s, constant.s[0]
    smlal2  high\set\().2d, lhs\i\().4s, constant.s[1]
    smlal   mid\set\().2d, rhs\i\().2s, constant.s[2]
.endm

// Adds the factor times digit j of p.
.macro prime_term j, set
    ldr     q_constant, [table, #16 * (9 * \j + 8)]
    smlal   low\set\().2d, factor_low.2s, constant.s[0]
    smlal   high\set\().2d, factor_high.2s, constant.s[1]
    smlal   mid\set\().2d, factor_sum.2s, constant.s[2]
.endm

// Stage 0 to 8 of clearing column 8, in set 0, with two Montgomery steps. `first` holds digit 0 of p.
.macro clear stage
    .if \stage == 0
        ldr     q_first, [table, #16 * 8]
        finish  0, 0
        finish  1, 0
    .elseif \stage == 1
        xtn     factor_low.2s, low0.2d
        finish  2, 0
    .elseif \stage == 2
        mul     factor_low.2s, factor_low.2s, first.s[3]
    .elseif \stage == 3
        sshr    factor_low.2s, factor_low.2s, #3
    .elseif \stage == 4
        smlal   low0.2d, factor_low.2s, first.s[0]
        smlal   mid0.2d, factor_low.2s, first.s[1]
    .elseif \stage == 5
        ssra    mid0.2d, low0.2d, #29
    .elseif \stage == 6
        xtn     factor_high.2s, mid0.2d
    .elseif \stage == 7
        mul     factor_high.2s, factor_high.2s, first.s[3]
    .else
        sshr    factor_high.2s, factor_high.2s, #3
        add     factor_sum.2s, factor_low.2s, factor_high.2s
        smlal   mid0.2d, factor_high.2s, first.s[0]
        smlal   high0.2d, factor_high.2s, first.s[1]
        sshr    spill.2d, mid0.2d, #29
        add     spill.2d, spill.2d, high0.2d
    .endif
.endm

// Reduces into column 8 + j, and finishes the column before it, which is digit j - 2 of the result.
.macro reduction_column j, set, other
    ldp     q_low\set, q_high\set, [sp, #field_uppers + 32 * (\j - 1)]
    ldr     q_mid\set, [sp, #field_mids + 16 * (8 + \j)]
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8
        .if \i < 8
            fold_term \i, \j, \set
        .endif
        .if \j == 1
            clear   \i
        .else
            finish  \i, \other, out, (16*(\j-2))
        .endif
    .endr
    prime_term \j, \set
.endm

.macro fold_first_column i
    ldr     q_lhs\i, [sp, #field_digits + 16 * \i]
    ldr     d_first, [sp, #field_digits + 16 * \i + 8]
    add     rhs\i\().2s, lhs\i\().2s, first.2s
    fold_term \i, 0, 0
.endm

.macro montgomery_product square
    save_vectors
    reserve_stack field_frame

    sum_mids \square
    movi    spill.2d, #0
    .irp k, 0, 2, 4, 6
        product_columns \square, \k, 0, 1
        product_columns \square, (\k+1), 1, 0
    .endr
    product_columns \square, 8, 0, 1

    // Column 8 stays in set 0, where the reduction begins.
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7
        fold_first_column \i
    .endr
    .irp j, 1, 3, 5, 7
        reduction_column \j, 1, 0
        reduction_column (\j+1), 0, 1
    .endr

    release_stack field_frame
    restore_vectors
    .irp stage, 0, 1, 2, 3, 4, 5, 6, 7, 8
        finish  \stage, 0, out, (16*7)
    .endr

    // The last spill is the top digit.
    srshr   first.2d, spill.2d, #29
    uzp1    digit.4s, spill.4s, first.4s
    finish  7, 0
    finish  8, 0, out, (16*8)
    ret
.endm

routine field_mul
    montgomery_product 0
end_routine field_mul

routine field_square
    mov     table, x2
    montgomery_product 1
end_routine field_square

.irp name, lower_product, upper_product, load_limb_sum, double_limbs, mid_column, sum_mids, column_term
    .purgem \name
.endr
.irp name, finish, product_columns, fold_term, prime_term, clear, reduction_column, fold_first_column
    .purgem \name
.endr
.purgem montgomery_product
.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8
    .unreq lhs\i
    .unreq q_lhs\i
    .unreq rhs\i
    .unreq q_rhs\i
.endr
.irp name, low0, low1, high0, high1, mid0, mid1, digit, constant, first, second
    .unreq \name
    .unreq q_\name
.endr
.irp name, out, a_ptr, b_ptr, table, spill, d_first, d_second, factor_low, factor_high, factor_sum
    .unreq \name
.endr
