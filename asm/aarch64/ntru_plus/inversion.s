// Inverting blocks: their cofactors and norms, the inverses of all norms at once, and the quotients.
// Registers 0 to 3 of a half hold the block, and the letters are those of the specification.

.macro with_gamma half, out, in
    fetch_root \half, 0
    times   \half\out, \half\in
.endm

// `dot` on the numbered registers of one half. The result is also stored.
.macro block_dot half, out, pointer, row, op0, a0, b0, op1, a1, b1, op2, a2, b2
    .ifnb \op2
        dot     \half\out, \op0, \half\a0, \half\b0, \op1, \half\a1, \half\b1, \op2, \half\a2, \half\b2
    .else
        dot     \half\out, \op0, \half\a0, \half\b0, \op1, \half\a1, \half\b1
    .endif
    put     4, \half, \half\out, \pointer, \row
.endm

.macro start_block half, out, in
    fetch_block -1, \half, source, 0, 1, 2, 3
    with_gamma \half, \out, \in
.endm

.macro norms_of_blocks
    .if .Ld == 4
        both    start_block, 4, 3
        both    with_gamma, 5, 2
        both    block_dot, 6, target, 1, sqdmull, 0, 2, smlsl, 1, 1, smlsl, 4, 3        // t
        both    block_dot, 7, target, 0, smull, 0, 0, smlal, 5, 2, sqdmlsl, 4, 1        // s
        both    with_gamma, 5, 6
        both    block_dot, 6, other, 0, smull, 7, 7, smlsl, 5, 6
    .else
        both    start_block, 4, 1
        both    with_gamma, 5, 2
        both    block_dot, 3, target, 2, smull, 1, 1, smlsl, 0, 2                       // w2
        both    block_dot, 6, target, 0, smull, 0, 0, smlsl, 4, 2                       // w0
        both    block_dot, 7, target, 1, smull, 5, 2, smlsl, 0, 1                       // w1
        next_beat
        both    block_dot, 6, other, 0, smull, 4, 3, smlal, 0, 6, smlal, 5, 7
    .endif
    after   -2, add source, source, #(.Ld * .Lrow)
    after   -2, add table, table, #.Ltwiddle
    after   3, add target, target, #(.Ld * .Lrow)
    after   3, add other, other, #.Lrow
.endm

// ntru_plus_norms(d, groups, cofactors: &mut Rows, a: &Rows, gammas: &Gammas, norms: &mut Norms)
begin_routine ntru_plus_norms
    by_block_len each_block norms_of_blocks,
finish_routine ntru_plus_norms

// The norms of a group are four vectors, and so four chains of products run side by side in left0 to left3.

.macro chain_product out, a, b
    dot     \out, smull, \a, \b
    next_beat
.endm

.macro extend_chain chain
    after   -1, ldr early_q, [source], #16
    after   4, str \chain\()_q, [target], #16
    chain_product \chain, \chain, early
.endm

.macro extend_products
    .irp chain, left0, left1, left2, left3
        extend_chain \chain
    .endr
.endm

// ntru_plus_running_products(d, groups, products: &mut Norms, norms: &Norms)
begin_routine ntru_plus_running_products
    ld1     {left0.8h, left1.8h, left2.8h, left3.8h}, [source], #64
    st1     {left0.8h, left1.8h, left2.8h, left3.8h}, [target], #64
    sub     count, groups, #1
    pipelined 4, extend_products
finish_routine ntru_plus_running_products

// Multiplies each chain by its own vector among `factor`0 to 3.
.macro chain_products out, in, factor
    .irp chain, 0, 1, 2, 3
        chain_product \out\chain, \in\chain, \factor\chain
    .endr
.endm

// Raises the totals in right0 to 3 to q - 2, which in binary is 11 01 011 11 11 1.
.macro invert_totals
    chain_products left, right, right
    chain_products cube, left, right
    chain_products left, cube, cube
    .irp factor, left, right, left, left, left, cube, left, left, cube, left, left, cube, left, right
        chain_products left, left, \factor
    .endr
    .irp chain, 0, 1, 2, 3
        chain_product left\chain, left\chain, late
    .endr
.endm

// The chains hold the inverse of the product up to this group, and move to the one before.
.macro unwind_products
    .irp chain, 0, 1, 2, 3
        after   -1, ldr early_q, [source, #(16 * \chain)]
        after   4, str result_q, [target, #(16 * \chain)]
        chain_product result, left\chain, early
    .endr
    .irp chain, 0, 1, 2, 3
        after   -1, ldr early_q, [other, #(16 * \chain)]
        chain_product left\chain, left\chain, early
    .endr
    after   -2, sub source, source, #64
    after   -1, sub other, other, #64
    after   0, sub target, target, #64
.endm

vectors cube0, 20, cube1, 21, cube2, 22, cube3, 23

// ntru_plus_invert_norms(d, groups, norms: &mut Norms, products: &Norms, correction: i16)
begin_routine ntru_plus_invert_norms
    dup     late.8h, w4
    sub     count, groups, #1
    add     target, target, count, lsl #6
    add     source, source, count, lsl #6
    ld1     {right0.8h, right1.8h, right2.8h, right3.8h}, [source]
    sub     source, source, #64
    mov     other, target
    staggered 3, invert_totals
    pipelined 4, unwind_products
    st1     {left0.8h, left1.8h, left2.8h, left3.8h}, [target]
finish_routine ntru_plus_invert_norms

// Multiplies the kept row by the norm's inverse, in register 7.
.macro scaled half, out, pointer, row, first=0
    .if \first
        fetch   -1, \half, \half\()7, other, 0
    .endif
    fetch   -1, \half, early, cursor, \row
    dot     \half\out, smull, early, \half\()7
    .ifnc \pointer, none
        put     4, \half, \half\out, \pointer, \row
    .endif
.endm

.macro resume_block half, out, in
    fetch_block 0, \half, source, 0, 1, 2, 3
    with_gamma \half, \out, \in
.endm

.macro last_dot half, row, op0, a0, b0, op1, a1, b1
    dot     result, \op0, \half\a0, \half\b0, \op1, \half\a1, \half\b1
    put     4, \half, result, target, \row
.endm

.macro scale_blocks
    .if .Ld == 4
        both    scaled, 5, none, 1, 1                           // t
        both    scaled, 4, none, 0                              // s
        both    resume_block, 6, 5
        both    last_dot, 2, smull, 2, 4, smlsl, 0, 5
        both    last_dot, 3, smull, 1, 5, smlsl, 3, 4
        both    last_dot, 0, smull, 0, 4, smlsl, 2, 6
        both    last_dot, 1, smull, 3, 6, smlsl, 1, 4
        after   -2, add source, source, #(.Ld * .Lrow)
        after   -2, add table, table, #.Ltwiddle
    .else
        both    scaled, 0, target, 0, 1
        both    scaled, 1, target, 1
        both    scaled, 2, target, 2
    .endif
    after   -1, add cursor, cursor, #(.Ld * .Lrow)
    after   -2, add other, other, #.Lrow
    after   3, add target, target, #(.Ld * .Lrow)
.endm

// ntru_plus_scale_cofactors(d, groups, cofactors: &mut Rows, a: &Rows, gammas: &Gammas, inverses: &Norms)
begin_routine ntru_plus_scale_cofactors
    mov     cursor, target
    by_block_len each_block scale_blocks,
finish_routine ntru_plus_scale_cofactors

forget_vectors cube0, cube1, cube2, cube3
forget_macros with_gamma, block_dot, start_block, norms_of_blocks, chain_product, extend_chain
forget_macros extend_products, chain_products, invert_totals, unwind_products
forget_macros scaled, resume_block, last_dot, scale_blocks
