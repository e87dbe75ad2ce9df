// The four layers of the transform within each group. A group's rows stay in registers, whose
// order changes with each shuffle, and the halves take turns so that neither waits for its last layer.

// Applies `butterfly half, layer, k, a, b` to the listed pairs of one half's registers.
.macro each_pair butterfly, half, layer, k, a, b, rest:vararg
    \butterfly \half, \layer, \k, \half\a, \half\b
    next_beat
    .ifnb \rest
        each_pair \butterfly, \half, \layer, (\k+1), \rest
    .endif
.endm

.macro inner_layer butterfly, layer, pairs:vararg
    .irp half, left, right
        fetch_root \half, \layer
        each_pair \butterfly, \half, \layer, 0, \pairs
    .endr
.endm

// (a, b) = (a + b * root, a - b * root) at age 2, but the difference is in `late`.
.macro forward_butterfly a, b
    times   \b, \b
    .if .Lage == 2
        sub     late.8h, \a\().8h, \b\().8h
        add     \a\().8h, \a\().8h, \b\().8h
    .endif
.endm

// (a, b) = (first + b, (first - b) * root), at age 1.
.macro inverse_butterfly a, b, first
    .if .Lage == -1
        sub     spare.8h, \first\().8h, \b\().8h
        add     \a\().8h, \first\().8h, \b\().8h
    .endif
    times   \b, spare
.endm

.macro forward_pair half, layer, k, a, b
    .if -1 <= .Lage && .Lage <= 3
        .if \layer == 0
            fetch   -1, \half, \b, source, (\k+.Ld)
            fetch   -1, \half, \a, source, \k
        .endif
        forward_butterfly \a, \b
        .if \layer == 3
            put     3, \half, \a, target, \k
            put     3, \half, late, target, (\k+.Ld)
        .elseif .Lage == 3
            zip2    \b\().8h, \a\().8h, late.8h
            zip1    \a\().8h, \a\().8h, late.8h
        .endif
    .endif
.endm

.macro inverse_pair half, layer, k, a, b
    .if -2 <= .Lage && .Lage <= 2
        .if \layer == 3
            fetch   -2, \half, early, source, \k
            fetch   -2, \half, \b, source, (\k+.Ld)
        .elseif .Lage == -2
            uzp1    early.8h, \a\().8h, \b\().8h
            uzp2    \b\().8h, \a\().8h, \b\().8h
        .endif
        inverse_butterfly \a, \b, early
        .if \layer == 1
            reduce  \a, late
        .elseif \layer == 0
            put     2, \half, \a, target, \k
            put     2, \half, \b, target, (\k+.Ld)
        .endif
    .endif
.endm

.macro next_group
    after   -2, add source, source, #(2 * .Ld * .Lrow)
    after   -1, add table, table, #(4 * .Ltwiddle)
    after   2, add target, target, #(2 * .Ld * .Lrow)
.endm

// Each list of pairs is the one before, cut in the middle and riffled.
.macro forward_group
    .if .Ld == 4
        inner_layer forward_pair, 0, 0,4, 1,5, 2,6, 3,7
        inner_layer forward_pair, 1, 0,2, 4,6, 1,3, 5,7
        inner_layer forward_pair, 2, 0,1, 2,3, 4,5, 6,7
        inner_layer forward_pair, 3, 0,4, 1,5, 2,6, 3,7
    .else
        inner_layer forward_pair, 0, 0,3, 1,4, 2,5
        inner_layer forward_pair, 1, 0,4, 3,2, 1,5
        inner_layer forward_pair, 2, 0,2, 4,1, 3,5
        inner_layer forward_pair, 3, 0,1, 2,3, 4,5
    .endif
    next_group
.endm

.macro inverse_group
    .if .Ld == 4
        inner_layer inverse_pair, 3, 0,4, 1,5, 2,6, 3,7
        inner_layer inverse_pair, 2, 0,1, 2,3, 4,5, 6,7
        inner_layer inverse_pair, 1, 0,2, 4,6, 1,3, 5,7
        inner_layer inverse_pair, 0, 0,4, 1,5, 2,6, 3,7
    .else
        inner_layer inverse_pair, 3, 0,1, 2,3, 4,5
        inner_layer inverse_pair, 2, 0,2, 4,1, 3,5
        inner_layer inverse_pair, 1, 0,4, 3,2, 1,5
        inner_layer inverse_pair, 0, 0,3, 1,4, 2,5
    .endif
    next_group
.endm

.macro each_group body, d
    .set    .Ld, \d
    pipelined 3, \body
.endm

// ntru_plus_forward_inner, ntru_plus_inverse_inner(d, groups, rows: &mut Rows, twiddles: &Inner)
.macro inner_routine name, body
begin_routine \name
    mov     table, x3
    mov     source, target
    mov     count, groups
    by_block_len each_group \body,
finish_routine \name
.endm

inner_routine ntru_plus_forward_inner, forward_group
inner_routine ntru_plus_inverse_inner, inverse_group

forget_macros each_pair, inner_layer, forward_pair, inverse_pair, next_group, forward_group, inverse_group
forget_macros each_group, inner_routine
