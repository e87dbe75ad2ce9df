// Twelve bits to a value. A lane of a group's rows holds 2*d successive values, which are 3*d bytes.

bytes_left  .req x10
bytes_right .req x11
ninths_low  .req x12
ninths_high .req x13

vectors modulus, 5, mask, 5, greatest0, 6, greatest1, 7
vectors word0, 24, word1, 25, word2, 26, word3, 27, word4, 28, word5, 29, word6, 30, word7, 31

.macro find_halves bytes
    mov     bytes_left, \bytes
    mul     stride, block_len, groups
    add     stride, stride, stride, lsl #1
    add     bytes_right, bytes_left, stride, lsl #3
    mov     count, groups
.endm

// A row times the root, in [0, q) at age 3.
.macro canonical half, value, row
    fetch   -1, \half, \value, source, \row
    times   \value, \value
    after   2, add spare.8h, \value\().8h, modulus.8h
    after   3, umin \value\().8h, \value\().8h, spare.8h
.endm

// Four values become three words, in a, b and c.
.macro squeeze a, b, c, d
    sli     \a\().8h, \b\().8h, #12
    ushr    \b\().8h, \b\().8h, #4
    .ifnb \c
        sli     \b\().8h, \c\().8h, #8
        ushr    \c\().8h, \c\().8h, #8
        sli     \c\().8h, \d\().8h, #4
    .endif
.endm

.macro interleave op, first, second, a, b
    \op\()1 \first\().8h, \a\().8h, \b\().8h
    \op\()2 \second\().8h, \a\().8h, \b\().8h
.endm

// Six words to a lane are three 32-bit units, which `st3` brings together.
.macro store_twelves half
    .if .Lage == 3
        squeeze \half\()4, \half\()5, \half\()6, \half\()7
    .elseif .Lage == 4
        interleave zip, word0, word3, \half\()0, \half\()1
        interleave zip, word1, word4, \half\()2, \half\()4
    .elseif .Lage == 5
        interleave zip, word2, word5, \half\()5, \half\()6
    .elseif .Lage == 6
        st3     {word0.4s, word1.4s, word2.4s}, [bytes_\half], #48
    .elseif .Lage == 8
        st3     {word3.4s, word4.4s, word5.4s}, [bytes_\half], #48
    .endif
.endm

// A transposition leaves the first eight bytes of lanes l and l + 4 in word<l>. The later lanes are stored
// from the last down, each with eight stray bytes before it that the next store covers. Ninth bytes follow.
.macro store_nines half
    .if .Lage == 3
        squeeze \half\()4, \half\()5
        transpose_lanes word4, word5, \half\()0, \half\()1, 8h
    .elseif .Lage == 4
        transpose_lanes word6, word7, \half\()2, \half\()4, 8h
        umov    ninths_low, \half\()5.d[0]
        umov    ninths_high, \half\()5.d[1]
    .elseif .Lage == 5
        transpose_lanes word0, word2, word4, word6, 4s
        transpose_lanes word1, word3, word5, word7, 4s
    .elseif .Lage == 6
        stur    word3_q, [bytes_\half, #(9 * 7 - 8)]
        stur    word2_q, [bytes_\half, #(9 * 6 - 8)]
        stur    word1_q, [bytes_\half, #(9 * 5 - 8)]
        stur    word0_q, [bytes_\half, #(9 * 4 - 8)]
    .elseif .Lage == 7
        stur    d24, [bytes_\half, #0]          // the low halves of word0 to word3
        stur    d25, [bytes_\half, #9]
        stur    d26, [bytes_\half, #18]
        stur    d27, [bytes_\half, #27]
    .elseif .Lage == 8
        store_ninths \half, ninths_low, w12, 0
    .elseif .Lage == 9
        store_ninths \half, ninths_high, w13, 4
        add     bytes_\half, bytes_\half, #72
    .endif
.endm

.macro store_ninths half, ninths, narrow, first
    .irp lane, 0, 1, 2, 3
        strb    \narrow, [bytes_\half, #(9 * (\first + \lane) + 8)]
        .if \lane < 3
            lsr \ninths, \ninths, #16
        .endif
    .endr
.endm

.macro pack_half half
    .irp row, 0, 1, 2, 3, 4, 5, 6, 7
        .if \row < 2 * .Ld
            canonical \half, \half\row, \row
            next_beat
        .endif
        .if \row == 3 && .Lage == 3
            squeeze \half\()0, \half\()1, \half\()2, \half\()3
        .endif
    .endr
    .if .Ld == 4
        store_twelves \half
    .else
        store_nines \half
    .endif
.endm

.macro pack_group
    pack_half left
    pack_half right
    after   -1, add source, source, #(2 * .Ld * .Lrow)
.endm

.macro pack_groups d
    .set    .Ld, \d
    pipelined 10, pack_group
.endm

// ntru_plus_pack(d, groups, bytes: &mut [u8; 3n/2], rows: &Rows, scale: &Twiddle)
begin_routine ntru_plus_pack
    find_halves target
    dup     modulus.8h, constants.h[0]
    ldr     root_q, [table]
    ldr     root_quotient_q, [table, #.Lrow]
    by_block_len pack_groups
finish_routine ntru_plus_pack

// Three words become four values, or two words two.
.macro spread a, b, c, d, first, second, third
    ushr    \b\().8h, \first\().8h, #12
    and     \a\().16b, \first\().16b, mask.16b
    sli     \b\().8h, \second\().8h, #4
    and     \b\().16b, \b\().16b, mask.16b
    .ifnb \c
        ushr    \c\().8h, \second\().8h, #8
        ushr    \d\().8h, \third\().8h, #4
        sli     \c\().8h, \third\().8h, #8
        and     \c\().16b, \c\().16b, mask.16b
    .endif
.endm

.macro load_twelves half
    ld3     {word0.4s, word1.4s, word2.4s}, [bytes_\half], #48
    ld3     {word3.4s, word4.4s, word5.4s}, [bytes_\half], #48
    interleave uzp, word6, word7, word0, word3
    interleave uzp, word0, word3, word1, word4
    interleave uzp, word1, word4, word2, word5
    spread  \half\()0, \half\()1, \half\()2, \half\()3, word6, word7, word0
    spread  \half\()4, \half\()5, \half\()6, \half\()7, word3, word1, word4
.endm

// Each lane gets a register. The last is read from further back, so as to stay within the bytes.
.macro load_nines half
    ldur    word0_q, [bytes_\half, #0]
    ldur    word1_q, [bytes_\half, #9]
    ldur    word2_q, [bytes_\half, #18]
    ldur    word3_q, [bytes_\half, #27]
    ldur    word7_q, [bytes_\half, #56]
    ldur    word4_q, [bytes_\half, #36]
    ldur    word5_q, [bytes_\half, #45]
    ldur    word6_q, [bytes_\half, #54]
    add     bytes_\half, bytes_\half, #72
    interleave zip, spare, word1, word0, word1
    interleave zip, word0, word3, word2, word3
    ext     word7.16b, word7.16b, word7.16b, #7
    interleave zip, word2, word5, word4, word5
    interleave zip, word4, word7, word6, word7
    zip1    word1.4s, word1.4s, word3.4s            // the fifth words of lanes 0 to 3
    zip1    word3.4s, spare.4s, word0.4s            // their first and second
    zip2    word0.4s, spare.4s, word0.4s            // their third and fourth
    zip1    word6.4s, word2.4s, word4.4s            // the same for lanes 4 to 7
    zip2    word2.4s, word2.4s, word4.4s
    zip1    word5.4s, word5.4s, word7.4s
    transpose_lanes word4, word7, word3, word6, 2d
    transpose_lanes word3, word6, word0, word2, 2d
    trn1    word1.2d, word1.2d, word5.2d
    spread  \half\()0, \half\()1, \half\()2, \half\()3, word4, word7, word3
    spread  \half\()4, \half\()5, , , word6, word1
.endm

.macro keep_row left, right, row
    umax    greatest0.8h, greatest0.8h, \left\().8h
    umax    greatest1.8h, greatest1.8h, \right\().8h
    stp     \left\()_q, \right\()_q, [target, #(.Lrow * \row)]
.endm

.macro unpack_groups d
1:  .irp half, left, right
        .if \d == 4
            load_twelves \half
        .else
            load_nines \half
        .endif
    .endr
    .irp row, 0, 1, 2, 3, 4, 5, 6, 7
        .if \row < 2 * \d
            keep_row left\row, right\row, \row
        .endif
    .endr
    add     target, target, #(2 * \d * .Lrow)
    subs    count, count, #1
    b.ne    1b
.endm

// ntru_plus_unpack(d, groups, rows: &mut Rows, bytes: &[u8; 3n/2]) -> 1 if a value is q or more, and else 0
begin_routine ntru_plus_unpack
    find_halves source
    mvni    mask.8h, #0xf0, lsl #8
    movi    greatest0.8h, #0
    movi    greatest1.8h, #0
    by_block_len unpack_groups
    umax    greatest0.8h, greatest0.8h, greatest1.8h
    umaxv   h6, greatest0.8h
    umov    w0, greatest0.h[0]
    cmp     w0, #.Lq
    cset    w0, hs
finish_routine ntru_plus_unpack

forget_registers bytes_left, bytes_right, ninths_low, ninths_high
forget_vectors modulus, mask, greatest0, greatest1, word0, word1, word2, word3, word4, word5, word6, word7
forget_macros find_halves, canonical, squeeze, interleave, store_twelves, store_nines, store_ninths, pack_half
forget_macros pack_group, pack_groups, spread, load_twelves, load_nines, keep_row, unpack_groups
