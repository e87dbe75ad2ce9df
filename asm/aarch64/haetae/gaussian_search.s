// haetae_gaussian_search(integers: &mut [u8; 32], candidates: &[[u8; 26]; 32], tree)
//   Counts, for each candidate, the thresholds below the 83-bit number in its first 11 bytes.
//
// It is a binary search in two halves, a and b, of 16 lanes. The numbers are cut into 11 planes of one
// byte, and each lane finds the bytes of its next threshold with TBL, so no address depends on a secret.
// `tree` has, for each level and then each plane from the lowest, the bytes of that level's
// thresholds in 1, 1, 1, 1, 1, 2, 3 and 6 vectors. Bytes have their top bit flipped, to compare as signed.

integers   .req x0
candidates .req x1
tree       .req x2
levels     .req w3

vectors row0, 0, row1, 1, row2, 2, found_a, 3, found_b, 4, spare, 5
vectors node_a, 6, node_b, 7, above_a, 8, above_b, 9
vectors a_0, 10, a_1, 11, a_2, 12, a_3, 13, a_4, 14, a_5, 15, a_6, 16, a_7, 17, a_8, 18, a_9, 19, a_10, 20
vectors b_0, 21, b_1, 22, b_2, 23, b_3, 24, b_4, 25, b_5, 26, b_6, 27, b_7, 28, b_8, 29, b_9, 30, b_10, 31

// Gathers words 0, 1 and 2 of four candidates into x, y and z.
.macro gather x, y, z
    ldr     row0_q, [candidates]
    ldur    row1_q, [candidates, #26]
    ldur    row2_q, [candidates, #52]
    ldur    found_a_q, [candidates, #78]
    add     candidates, candidates, #4 * 26
    zip1    node_a.4s, row0.4s, row1.4s
    zip1    node_b.4s, row2.4s, found_a.4s
    zip2    row0.4s, row0.4s, row1.4s
    zip2    row2.4s, row2.4s, found_a.4s
    zip1    \x\().2d, node_a.2d, node_b.2d
    zip2    \y\().2d, node_a.2d, node_b.2d
    zip1    \z\().2d, row0.2d, row2.2d
.endm

// Turns one word of each of 16 candidates into its four planes, with their top bits flipped.
.macro split w, x, y, z
    uzp1    row0.8h, \w\().8h, \x\().8h
    uzp1    row1.8h, \y\().8h, \z\().8h
    uzp2    row2.8h, \w\().8h, \x\().8h
    uzp2    found_a.8h, \y\().8h, \z\().8h
    uzp1    \w\().16b, row0.16b, row1.16b
    uzp2    \x\().16b, row0.16b, row1.16b
    uzp1    \y\().16b, row2.16b, found_a.16b
    uzp2    \z\().16b, row2.16b, found_a.16b
    .irp plane, \w\().16b, \x\().16b, \y\().16b, \z\().16b
    eor     \plane, \plane, above_a.16b
    .endr
.endm

.macro load_planes half
    gather  \half\()0, \half\()4, \half\()8
    gather  \half\()1, \half\()5, \half\()9
    gather  \half\()2, \half\()6, \half\()10
    gather  \half\()3, \half\()7, spare
    split   \half\()0, \half\()1, \half\()2, \half\()3
    split   \half\()4, \half\()5, \half\()6, \half\()7
    split   \half\()8, \half\()9, \half\()10, spare
    bic     \half\()10.8h, #0x78                    // only three bits of the last byte count
    bic     \half\()10.8h, #0x78, lsl #8
    orr     \half\()10.16b, \half\()10.16b, above_a.16b
.endm

// Looks up one plane of each lane's threshold in the next `width` vectors of the tree.
.macro look_up width
    .if \width == 1
    ldr     row0_q, [tree], #16
    tbl     found_a.16b, {row0.16b}, node_a.16b
    tbl     found_b.16b, {row0.16b}, node_b.16b
    .elseif \width == 2
    ldp     row0_q, row1_q, [tree], #32
    tbl     found_a.16b, {row0.16b, row1.16b}, node_a.16b
    tbl     found_b.16b, {row0.16b, row1.16b}, node_b.16b
    .else
    ld1     {row0.16b, row1.16b, row2.16b}, [tree], #48
    tbl     found_a.16b, {row0.16b, row1.16b, row2.16b}, node_a.16b
    tbl     found_b.16b, {row0.16b, row1.16b, row2.16b}, node_b.16b
    .endif
    .if \width == 6
    ld1     {row0.16b, row1.16b, row2.16b}, [tree], #48
    look_further a
    look_further b
    .endif
.endm

// The same for nodes from 48 on. No register is left to keep their indices in.
.macro look_further half
    movi    spare.16b, #48
    sub     spare.16b, node_\half\().16b, spare.16b
    tbl     spare.16b, {row0.16b, row1.16b, row2.16b}, spare.16b
    orr     found_\half\().16b, found_\half\().16b, spare.16b
.endm

// `above` is -1 where the number exceeds the threshold in the planes so far, and else 0. So
// "difference > above" holds if this plane's byte is larger, or is equal and the lower ones decide.
.macro compare plane
    sqsub   found_a.16b, a_\plane\().16b, found_a.16b
    sqsub   found_b.16b, b_\plane\().16b, found_b.16b
    cmgt    above_a.16b, found_a.16b, above_a.16b
    cmgt    above_b.16b, found_b.16b, above_b.16b
.endm

// One level of the tree.
.macro descend width
    movi    above_a.16b, #0
    movi    above_b.16b, #0
    .irp plane, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
    look_up \width
    compare \plane
    .endr
    add     node_a.16b, node_a.16b, node_a.16b
    add     node_b.16b, node_b.16b, node_b.16b
    sub     node_a.16b, node_a.16b, above_a.16b
    sub     node_b.16b, node_b.16b, above_b.16b
.endm

routine haetae_gaussian_search
    save_vectors
    movi    above_a.16b, #0x80
    load_planes a_
    load_planes b_
    movi    node_a.16b, #0
    movi    node_b.16b, #0
    mov     levels, #5
1:  descend 1
    subs    levels, levels, #1
    b.ne    1b
    descend 2
    descend 3
    descend 6
    stp     node_a_q, node_b_q, [integers]
    restore_vectors
    ret
end_routine haetae_gaussian_search

forget_vectors row0, row1, row2, found_a, found_b, spare, node_a, node_b, above_a, above_b
forget_vectors a_0, a_1, a_2, a_3, a_4, a_5, a_6, a_7, a_8, a_9, a_10
forget_vectors b_0, b_1, b_2, b_3, b_4, b_5, b_6, b_7, b_8, b_9, b_10
.irp name, integers, candidates, tree, levels
.unreq \name
.endr
.irp name, gather, split, load_planes, look_up, look_further, compare, descend
.purgem \name
.endr
