// The end of decryption: undoing the transform's first layer, and taking the signs modulo 3.

vectors lower_move, 5, upper_move, 6, weights, 7, threshold, 14, minus_threshold, 15
vectors lower0, 22, upper0, 23, lower1, 24, upper1, 25, lower_tops, 26, upper_tops, 27
vectors lower_plus, 28, upper_plus, 29, lower_minus, 30, upper_minus, 31

// Leaves the fraction of a third of each centred coefficient, in units of 2^-16, at age 4.
//   Bounds   coefficients are below 3q/2, so fractions are within 1729 of 0, 21845 or -21845
.macro thirds_of first, second, lower, upper
    .if .Lage == -2
        ldp     \first\()_q, \second\()_q, [source], #.Lrow
    .elseif .Lage == -1
        add     spare.8h, \first\().8h, \second\().8h
        sub     \second\().8h, \second\().8h, \first\().8h
    .elseif .Lage == 0
        sqrdmulh quotient.8h, spare.8h, constants.h[4]
        mls     \first\().8h, spare.8h, constants.h[3]
    .elseif .Lage == 1
        mla     \first\().8h, quotient.8h, constants.h[0]
    .elseif .Lage == 2
        sqdmulh upper_move.8h, \second\().8h, constants.h[5]
        sqdmulh lower_move.8h, \first\().8h, constants.h[5]
    .elseif .Lage == 3
        // Centring subtracts round(x/q) times q, and q is 1 modulo 3.
        srsra   \second\().8h, upper_move.8h, #11
        srsra   \first\().8h, lower_move.8h, #11
    .elseif .Lage == 4
        mul     \upper\().8h, \second\().8h, constants.h[6]
        mul     \lower\().8h, \first\().8h, constants.h[6]
    .endif
.endm

.macro weigh plus, minus, tops
    cmgt    \plus\().16b, \tops\().16b, threshold.16b
    cmgt    \minus\().16b, minus_threshold.16b, \tops\().16b
    and     \plus\().16b, \plus\().16b, weights.16b
    and     \minus\().16b, \minus\().16b, weights.16b
.endm

// Two rows give two bytes for each quarter of the signs.
.macro two_rows even, odd
    thirds_of left\even, right\even, lower0, upper0
    next_beat
    thirds_of left\odd, right\odd, lower1, upper1
    .if .Lage == 5
        uzp2    lower_tops.16b, lower0.16b, lower1.16b
        uzp2    upper_tops.16b, upper0.16b, upper1.16b
    .elseif .Lage == 6
        weigh   lower_plus, lower_minus, lower_tops
        weigh   upper_plus, upper_minus, upper_tops
    .elseif .Lage == 7
        addp    lower_plus.16b, lower_plus.16b, upper_plus.16b
        addp    lower_minus.16b, lower_minus.16b, upper_minus.16b
    .elseif .Lage == 8
        addp    root.16b, lower_plus.16b, lower_minus.16b
    .elseif .Lage == 9
        addp    root.16b, root.16b, root.16b
    .elseif .Lage == 10
        mov     cursor, target
        .irp quarter, 0, 1, 2, 3
            st1 {root.h}[\quarter], [cursor], stride
        .endr
        add     target, target, #2
    .endif
    next_beat
.endm

.macro six_rows
    two_rows 0, 1
    two_rows 2, 3
    two_rows 4, 5
.endm

// ntru_plus_signs_mod_3(d, groups, signs: &mut [u8; n/4], rows: &Rows, sixth_root: &Twiddle, rows / 6)
begin_routine ntru_plus_signs_mod_3
    mov     count, x5
    add     stride, count, count, lsl #1
    lsl     stride, stride, #1
    ld1     {constants.h}[3], [table]
    add     table, table, #.Lrow
    ld1     {constants.h}[4], [table]
    mov     w8, #-19412                 // -2^26/q
    mov     constants.h[5], w8
    mov     w8, #21845                  // 2^16/3
    mov     constants.h[6], w8
    bit_weights weights
    movi    threshold.16b, #32
    movi    minus_threshold.16b, #(256 - 32)
    pipelined 10, six_rows
finish_routine ntru_plus_signs_mod_3

forget_vectors lower_move, upper_move, weights, threshold, minus_threshold, lower0, upper0, lower1, upper1
forget_vectors lower_tops, upper_tops, lower_plus, upper_plus, lower_minus, upper_minus
forget_macros thirds_of, weigh, two_rows, six_rows
