// Arithmetic modulo p = 2^255 - 19 on two elements at once.
//
// x25519_multiply(product, left, right, constants)
// x25519_sum_and_difference(both, left, right, constants)
//
//   product, left, right   a `Pair` each, and `both` is two; see src/kernels/x25519/neon/limbs.rs
//   constants              `Constants`, from the same folder
//   Bounds                 loose operands give a tight product, and tight ones a loose sum and
//                          difference; bounds.rs there follows each step
//   Stack                  64 bytes
//
// An element has ten signed limbs, of 26 and 25 bits by turns. A register holds an even limb of both
// elements, then the next odd limb of both. The product of limbs i and j belongs to column i + j,
// doubled if both are odd; from column 10 on it wraps around, times 19.
//
// Columns 8 and 9 come first, so that one chain of carries, hidden under the products, passes through
// the wrap and ends where it began.

// The operands of a product.
vectors left0, 0, left1, 1, left2, 2, left3, 3, left4, 4
vectors wrapped0, 5, wrapped1, 6, wrapped2, 7, wrapped3, 8, wrapped4, 9          // 19 left
vectors right0, 10, right1, 11, right2, 12, right3, 13, right4, 14               // odd limbs doubled
vectors crossed0, 15, crossed1, 16, crossed2, 17, crossed3, 18, crossed4, 19     // halves exchanged
vectors spare0, 20, spare1, 21, doubling, 22
// Those of a square, in the same registers: one limb in each low half.
vectors limb0, 0, limb2, 1, limb4, 2, limb6, 3, limb8, 4, limb1, 5, limb3, 6, limb5, 7, limb7, 8, limb9, 9
vectors twice0, 10, twice1, 11, twice2, 12, twice3, 13, twice4, 14, twice5, 15, twice6, 16, twice7, 17
vectors scaled5, 18, scaled6, 19, scaled7, 20, scaled8, 21, scaled9, 22          // by 38 if odd, or else 19
// Columns 0 to 7 share four registers.
vectors sum0, 23, sum1, 24, sum2, 25, sum3, 26, sum4, 23, sum5, 24, sum6, 25, sum7, 26, sum8, 27, sum9, 28
vectors excess, 26, masks, 29, wide_mask, 30, scales, 31

// Offsets in `Constants`.
.set .Lmasks, 0
.set .Lscales, 32
.set .Ldoubling, 48
.set .Lsecond_lane, 64
.set .Lsigns, 80
.set .Lmodulus, 96                                  // its first two limbs; the others are `masks`
.set .Lfirst_lane_modulus, 112

.macro load_constants base, at
    ldp     masks_q, wide_mask_q, [\base, #\at + .Lmasks]
    ldr     scales_q, [\base, #\at + .Lscales]
.endm

.macro exchange_halves out, in
    now ext     \out\().16b, \in\().16b, \in\().16b, #8
.endm

// Derives what a product needs of `left` and `right` register n.
.macro ready_product n
    now mul     wrapped\n\().4s, left\n\().4s, scales.s[0]
    exchange_halves crossed\n, right\n
    now sshl    right\n\().4s, right\n\().4s, doubling.4s
.endm

// Adds the product of the low (or with a `half` of 2, the high) halves of `a` and `b` to a column.
.macro term column, a, b, half
    .if .Lterms == 0
    now smull\half sum\column\().2d, \a, \b
    .else
    now smlal\half sum\column\().2d, \a, \b
    .endif
    .set .Lterms, .Lterms + 1
.endm

// The part of a column that comes from `left` register m and `right` register n.
.macro product_terms column, m, n
    .irp odd_left, 0, 1
    .set .Lodd_right, (\column + \odd_left) % 2
    .set .Lplace, 2 * (\m + \n) + \odd_left + .Lodd_right
    .if .Lplace == \column
    product_term \column, \odd_left, left\m, \n
    .elseif .Lplace == \column + 10
    product_term \column, \odd_left, wrapped\m, \n
    .endif
    .endr
.endm

.macro product_term column, odd_left, a, n
    .if \column % 2 == 0 && \odd_left
    term    \column, \a\().4s, right\n\().4s, 2
    .elseif \column % 2 == 0
    term    \column, \a\().2s, right\n\().2s
    .elseif \odd_left
    term    \column, \a\().4s, crossed\n\().4s, 2
    .else
    term    \column, \a\().2s, crossed\n\().2s
    .endif
    carry_midway \column
.endm

// Names the operands whose product is that of limbs i <= j with all its factors, for `add_term`.
.macro square_term add_term, column, i, j
    .if \i <= \j && (\i + \j) % 10 == \column
        .if \i + \j >= 10 && \i != \j && (\i % 2 == 1 || \j % 2 == 0)
        \add_term \column, twice\i, scaled\j
        .elseif \i + \j >= 10
        \add_term \column, limb\i, scaled\j
        .elseif \i != \j && \i * \j % 2 == 1
        \add_term \column, twice\i, twice\j
        .elseif \i != \j || \i % 2 == 1
        \add_term \column, twice\i, limb\j
        .else
        \add_term \column, limb\i, limb\j
        .endif
    .endif
.endm

.macro square_column add_term, column
    .set .Lterms, 0
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    .irp j, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    square_term \add_term, \column, \i, \j
    .endr
    .endr
.endm

.macro low_term column, a, b
    term    \column, \a\().2s, \b\().2s
    carry_midway \column
.endm

.macro carry from, to
    now ssra    sum\to\().2d, sum\from\().2d, #26 - \from % 2
.endm

.macro keep_low_bits register, mask
    now and     \register\().16b, \register\().16b, \mask\().16b
.endm

.macro narrow even, odd
    now uzp1    sum\even\().4s, sum\even\().4s, sum\odd\().4s
.endm

.macro store_limbs even, base, at
    now str     sum\even\()_q, [\base, #\at + 8 * \even]
.endm

// The carries trail the products by a column, with one step midway through each and one after it.
.macro carry_midway column
    .if .Lterms == 3
        .if \column == 0
        carry   8, 9
        .elseif \column == 1
        now smlal   sum0.2d, excess.2s, scales.s[0]
        keep_low_bits sum9, wide_mask
        .endif
        carry_into_previous \column, 0, 1, 2, 3, 4, 5, 6
    .endif
.endm

.macro carry_into_previous column, from, to, rest:vararg
    .if \column == \to + 1
    carry   \from, \to
    .elseif \column == \from + 3 && \from % 2 == 0
    keep_low_bits sum\from, masks
    .endif
    .ifnb \rest
    carry_into_previous \column, \to, \rest
    .endif
.endm

// Sums each column with the macro `column`, and stores the tight result.
.macro all_columns column, base, at
    \column 8
    \column 9
    \column 0
    now shrn    excess.2s, sum9.2d, #25
    keep_low_bits sum8, wide_mask
    \column 1
    now bic     sum9.4s, #2, lsl #24                // bit 25, which went into the excess
    \column 2
    narrow  0, 1
    \column 3
    store_limbs 0, \base, \at
    \column 4
    narrow  2, 3
    \column 5
    store_limbs 2, \base, \at
    \column 6
    narrow  4, 5
    \column 7
    store_limbs 4, \base, \at
    carry   6, 7
    carry   7, 8
    narrow  6, 7
    carry   8, 9
    keep_low_bits sum6, masks
    keep_low_bits sum8, wide_mask
    store_limbs 6, \base, \at
    narrow  8, 9
    store_limbs 8, \base, \at
.endm

.macro product_column column
    .set .Lterms, 0
    .irp m, 0, 1, 2, 3, 4
    .irp n, 0, 1, 2, 3, 4
    product_terms \column, \m, \n
    .endr
    .endr
.endm

.macro vector_square_column column
    square_column low_term, \column
.endm

routine x25519_multiply
    save_vectors
    ldp     scales_q, doubling_q, [x3, #.Lscales]
    .irp n, 0, 4, 1, 3, 2
    ldr     left\n\()_q, [x1, #16 * \n]
    ldr     right\n\()_q, [x2, #16 * \n]
    .endr
    ldp     masks_q, wide_mask_q, [x3, #.Lmasks]
    .irp n, 0, 4, 1, 3, 2
    ready_product \n
    .endr
    all_columns product_column, x0, 0
    restore_vectors
    ret
end_routine x25519_multiply

// It keeps out of the registers that a routine must save.
vectors term0, 16, term1, 17, term2, 18, term3, 19, term4, 20, low_limbs, 27
vectors difference0, 21, difference1, 22, difference2, 23, difference3, 24, difference4, 25

.macro words op, out, a, b
    .ifb \b
    now \op     \out\().4s, \a\().4s
    .else
    now \op     \out\().4s, \a\().4s, \b\().4s
    .endif
.endm

// Takes p from register n of a sum of tight elements, which makes it loose.
.macro centre register, n
    .if \n == 0
    words   sub, \register, \register, low_limbs
    .else
    words   sub, \register, \register, masks
    .endif
.endm

.macro whole_pair one, two, group, base, at=0
    \two    \group\()0_q, \group\()1_q, [\base, #\at]
    \two    \group\()2_q, \group\()3_q, [\base, #\at + 32]
    \one    \group\()4_q, [\base, #\at + 64]
.endm

routine x25519_sum_and_difference
    whole_pair ldr, ldp, left, x1
    whole_pair ldr, ldp, term, x2
    ldr     low_limbs_q, [x3, #.Lmodulus]
    ldr     masks_q, [x3, #.Lmasks]
    .irp n, 0, 1, 2, 3, 4
    words   sub, difference\n, left\n, term\n
    words   add, left\n, left\n, term\n
    .endr
    .irp n, 0, 1, 2, 3, 4
    centre  left\n, \n
    .endr
    whole_pair str, stp, difference, x0, 80
    whole_pair str, stp, left, x0
    ret
end_routine x25519_sum_and_difference
