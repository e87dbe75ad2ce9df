// Products of blocks modulo X^d - gamma. Registers 0 to 3 of a half hold a, and 4 to 7 hold b.

// Loads `d` rows into the listed registers of a half.
.macro fetch_block age, half, pointer, r0, r1, r2, r3
    .if .Lage == \age
        fetch   \age, \half, \half\r0, \pointer, 0
        fetch   \age, \half, \half\r1, \pointer, 1
        fetch   \age, \half, \half\r2, \pointer, 2
        .if .Ld == 4
            fetch \age, \half, \half\r3, \pointer, 3
        .endif
    .endif
.endm

// Sums a0*b0 + a1*b1 + a2*b2, any further term, and the addend if there is one.
.macro sum_terms a0, a1, a2, b0, b1, b2, further:vararg
    .if .Lwith_addend
        dot     result, smull, \a0, \b0, smlal, \a1, \b1, smlal, \a2, \b2, saddw, early, , \further
    .else
        dot     result, smull, \a0, \b0, smlal, \a1, \b1, smlal, \a2, \b2, \further
    .endif
.endm

// Coefficient k, where a's coefficients meet these of b. Those below k meet b_k only in terms that
// wrap around, so it is then multiplied by gamma.
.macro coefficient half, k, b0, b1, b2, b3
    .if \k == .Ld - 1
        fetch_block -1, \half, other, 4, 5, 6, 7
        fetch_block -1, \half, source, 0, 1, 2, 3
    .endif
    .if .Lwith_addend
        fetch   -1, \half, early, addends, \k
    .endif
    .if .Ld == 4
        sum_terms \half\()0, \half\()1, \half\()2, \half\b0, \half\b1, \half\b2, smlal, \half\()3, \half\b3
    .else
        sum_terms \half\()0, \half\()1, \half\()2, \half\b0, \half\b1, \half\b2
    .endif
    .if \k
        fetch_root \half, 0
        times   \half\b0, \half\b0
    .endif
    put     4, \half, result, target, \k
.endm

.macro multiply_blocks
    .if .Ld == 4
        both    coefficient, 3, 7, 6, 5, 4
        both    coefficient, 2, 6, 5, 4, 7
        both    coefficient, 1, 5, 4, 7, 6
        both    coefficient, 0, 4, 7, 6, 5
    .else
        both    coefficient, 2, 6, 5, 4
        both    coefficient, 1, 5, 4, 6
        both    coefficient, 0, 4, 6, 5
    .endif
    after   -2, add source, source, #(.Ld * .Lrow)
    after   -2, add other, other, #(.Ld * .Lrow)
    after   -2, add table, table, #.Ltwiddle
    .if .Lwith_addend
        after -1, add addends, addends, #(.Ld * .Lrow)
    .endif
    after   3, add target, target, #(.Ld * .Lrow)
.endm

.macro each_block body, d
    .set    .Ld, \d
    lsl     count, groups, #1
    pipelined 4, \body
.endm

// ntru_plus_multiply(d, groups, output: &mut Rows, a: &Rows, gammas: &Gammas, b: &Rows)
begin_routine ntru_plus_multiply
    .set    .Lwith_addend, 0
    by_block_len each_block multiply_blocks,
finish_routine ntru_plus_multiply

// ntru_plus_multiply_add(d, groups, output: &mut Rows, a: &Rows, gammas: &Gammas, b: &Rows, addend: &Rows)
begin_routine ntru_plus_multiply_add
    .set    .Lwith_addend, 1
    by_block_len each_block multiply_blocks,
finish_routine ntru_plus_multiply_add

forget_macros sum_terms, coefficient, multiply_blocks
