// The layers across groups. A column, the row at one place in every group, stays in registers.

vectors left8, 24, right8, 25, turned_left, 26, turned_right, 27, plus, 28, minus, 29, signs, 30, bits, 31
vectors factors, 7

// Where `Outer` has its twiddles. Lanes 3 and 4 of `constants` are omega and its quotient.
.set .Lthirds, 1
.set .Lparts, 4

.macro load_lane vector, lane, pointer, offset
    add     cursor, \pointer, #(\offset)
    ld1     {\vector\().h}[\lane], [cursor]
.endm

.macro load_omega
    load_lane constants, 3, table, 0
    load_lane constants, 4, table, .Lrow
.endm

// Evaluates a + b*x + c*x^2 at 1, omega and omega^2, from age -1 to age 2.
.macro radix_3_of a, b, c, turned
    .if .Lage == -1
        sub     spare.8h, \b\().8h, \c\().8h
        add     early.8h, \b\().8h, \c\().8h
        sub     \b\().8h, \a\().8h, \c\().8h
        add     \a\().8h, \a\().8h, early.8h
    .elseif .Lage == 0
        sqrdmulh quotient.8h, spare.8h, constants.h[4]
        mul     \turned\().8h, spare.8h, constants.h[3]
        sub     \c\().8h, \b\().8h, spare.8h
    .elseif .Lage == 1
        mls     \turned\().8h, quotient.8h, constants.h[0]
    .elseif .Lage == 2
        add     \b\().8h, \b\().8h, \turned\().8h
        sub     \c\().8h, \c\().8h, \turned\().8h
    .endif
.endm

.macro radix_3 half, a, b, c
    radix_3_of \half\a, \half\b, \half\c, turned_\half
.endm

.macro twist half, group, twiddle
    fetch_root \half, \twiddle
    times   \half\group, \half\group
.endm

// The first layer of a row, times the root of its third: two jobs, of which each spreads eight signs
// over the lanes and adds their multiples to both halves. Signs are so small that plain products do.
.macro add_signs left, right, group, upper
    .set .Lthird, \group * 3 / .Lgroups
    .if .Lage == -2
        add     cursor, source, #(2 * .Ld * (\group + .Lgroups * \upper))
        ld1r    {plus.16b}, [cursor], stride
        ld1r    {minus.16b}, [cursor]
    .elseif .Lage == -1
        cmtst   plus.8h, plus.8h, bits.8h
        cmtst   minus.8h, minus.8h, bits.8h
        .if .Lthird == 0 && \upper == 0
            sub     \left\().8h, minus.8h, plus.8h
            sub     \right\().8h, minus.8h, plus.8h
        .else
            sub     signs.8h, minus.8h, plus.8h
        .endif
    .elseif .Lage == 0 && .Lthird == 0 && \upper
        mla     \left\().8h, signs.8h, constants.h[5]
        mla     \right\().8h, signs.8h, constants.h[6]
    .elseif .Lage == 0 && .Lthird && \upper
        mla     \left\().8h, signs.8h, factors.h[4 * .Lthird - 2]
        mla     \right\().8h, signs.8h, factors.h[4 * .Lthird - 1]
    .elseif .Lage == 0 && .Lthird
        mul     \left\().8h, signs.8h, factors.h[4 * .Lthird - 4]
        mul     \right\().8h, signs.8h, factors.h[4 * .Lthird - 3]
    .endif
    next_beat
.endm

.macro first_layer groups:vararg
    .irp group, \groups
        add_signs left\group, right\group, \group, 0
        add_signs left\group, right\group, \group, 1
    .endr
.endm

.macro forward_two half, third, a, b
    fetch_root \half, (.Lparts+2*\third)
    forward_butterfly \half\a, \half\b
    put     3, \half, \half\a, target, (2*.Ld*\a)
    put     3, \half, late, target, (2*.Ld*\b)
.endm

.macro forward_three half, a, b, c
    radix_3 \half, \a, \b, \c
    .irp group, \a, \b, \c
        put 3, \half, \half\group, target, (2*.Ld*\group)
    .endr
.endm

.macro forward_column
    .if .Lgroups == 6
        first_layer 1, 3, 5, 0, 2, 4
        both    radix_3, 1, 3, 5
        both    radix_3, 0, 2, 4
        both    forward_two, 0, 0, 1
        both    forward_two, 1, 2, 3
        both    forward_two, 2, 4, 5
    .else
        first_layer 2, 5, 8, 1, 4, 7, 0, 3, 6
        both    radix_3, 2, 5, 8
        both    radix_3, 1, 4, 7
        both    twist, 2, (.Lparts+1)
        both    twist, 5, (.Lparts+3)
        both    radix_3, 0, 3, 6
        both    twist, 1, (.Lparts+0)
        both    twist, 4, (.Lparts+2)
        both    forward_three, 0, 1, 2
        both    twist, 8, (.Lparts+5)
        both    twist, 7, (.Lparts+4)
        both    forward_three, 3, 4, 5
        both    forward_three, 6, 7, 8
    .endif
    after   -2, add source, source, #1
    after   2, add target, target, #.Lrow
.endm

.macro each_column body, d, groups
    .set    .Ld, \d
    .set    .Lgroups, \groups
    mov     count, #(2 * \d)
    pipelined 3, \body
.endm

.macro forward_columns d, groups
    mov     stride, #(4 * \d * \groups)
    each_column forward_column, \d, \groups
.endm

// ntru_plus_forward_outer(d, groups, output: &mut Rows, signs: &[u8; n/4], outer: &Outer, upper: &[Row; 3])
begin_routine ntru_plus_forward_outer
    load_omega
    load_lane constants, 5, other, .Lleft
    load_lane constants, 6, other, .Lright
    .irp third, 1, 2
        load_lane factors, (4*\third-4), table, (.Ltwiddle*(.Lthirds+\third)+.Lleft)
        load_lane factors, (4*\third-3), table, (.Ltwiddle*(.Lthirds+\third)+.Lright)
        load_lane factors, (4*\third-2), other, (.Lrow*\third+.Lleft)
        load_lane factors, (4*\third-1), other, (.Lrow*\third+.Lright)
    .endr
    bit_weights bits
    uxtl    bits.8h, bits.8b
    by_shape forward_columns
finish_routine ntru_plus_forward_outer

.macro fetch_rows half, groups:vararg
    .irp group, \groups
        fetch -2, \half, \half\group, source, (2*.Ld*\group)
    .endr
.endm

.macro inverse_two half, third, a, b
    fetch_rows \half, \a, \b
    fetch_root \half, (.Lparts+2*\third)
    inverse_butterfly \half\a, \half\b, \half\a
    reduce  \half\a, late
.endm

.macro inverse_three half, a, b, c
    fetch_rows \half, \a, \b, \c
    radix_3 \half, \a, \b, \c
.endm

.macro reduce_row half, group
    reduce  \half\group, late
.endm

.macro untwist half, group
    twist   \half, \group, (.Lthirds+\group*3/.Lgroups)
    put     2, \half, \half\group, target, (2*.Ld*\group)
.endm

.macro inverse_column
    .if .Lgroups == 6
        both    inverse_two, 0, 0, 1
        both    inverse_two, 1, 2, 3
        both    inverse_two, 2, 4, 5
        both    radix_3, 0, 2, 4
        both    radix_3, 1, 3, 5
        .irp group, 0, 2, 1, 3, 4, 5
            both untwist, \group
        .endr
    .else
        both    inverse_three, 0, 1, 2
        both    inverse_three, 3, 4, 5
        both    twist, 1, (.Lparts+0)
        both    twist, 2, (.Lparts+1)
        both    inverse_three, 6, 7, 8
        both    reduce_row, 0
        both    reduce_row, 3
        both    reduce_row, 6
        both    twist, 4, (.Lparts+2)
        both    twist, 7, (.Lparts+4)
        both    radix_3, 0, 3, 6
        both    twist, 5, (.Lparts+3)
        both    twist, 8, (.Lparts+5)
        both    radix_3, 1, 4, 7
        both    untwist, 0
        both    radix_3, 2, 5, 8
        .irp group, 1, 2, 3, 4, 5, 6, 7, 8
            both untwist, \group
        .endr
    .endif
    after   -2, add source, source, #.Lrow
    after   2, add target, target, #.Lrow
.endm

.macro inverse_columns d, groups
    each_column inverse_column, \d, \groups
.endm

// ntru_plus_inverse_outer(d, groups, rows: &mut Rows, outer: &Outer)
begin_routine ntru_plus_inverse_outer
    mov     table, x3
    mov     source, target
    load_omega
    by_shape inverse_columns
finish_routine ntru_plus_inverse_outer

forget_vectors left8, right8, turned_left, turned_right, plus, minus, signs, bits, factors
forget_macros load_lane, load_omega, radix_3_of, radix_3, twist, add_signs, first_layer, forward_two
forget_macros forward_three, forward_column, each_column, forward_columns, fetch_rows, inverse_two
forget_macros inverse_three, reduce_row, untwist, inverse_column, inverse_columns
