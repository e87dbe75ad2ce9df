// haetae_gaussian_search(integers: &mut [u8; 32], candidates: &[[u8; 26]; 32], tree)
//   Counts, for each candidate, the thresholds below the 83-bit number in its first 11 bytes.
//
// It is a binary search in 16 lanes at once. The numbers are cut into 11 planes of one byte, and
// each lane finds the bytes of its next threshold with TBL, so no address depends on a secret.
// `tree` has, for each level and then each plane from the lowest, the bytes of that level's
// thresholds in 1, 1, 1, 1, 1, 2, 3 and 6 vectors. Bytes have their top bit flipped, to compare as signed.

integers   .req x0
candidates .req x1
tree       .req x2
next       .req x3
stride     .req x4
halves     .req w5
levels     .req w6

vectors row0, 0, row1, 1, row2, 2, row3, 3, row4, 4, row5, 5, found, 6, above, 7
vectors plane0, 16, plane1, 17, plane2, 18, plane3, 19, plane4, 20, plane5, 21
vectors plane6, 22, plane7, 23, plane8, 24, plane9, 25, plane10, 26, plane11, 27
vectors node, 28, far_node, 29, far, 30, constant, 31

// Gathers words 0, 1 and 2 of four candidates into x, y and z.
.macro gather x, y, z
    .irp row, row0.16b, row1.16b, row2.16b, row3.16b
    ld1     {\row}, [candidates], stride
    .endr
    zip1    row4.4s, row0.4s, row1.4s
    zip1    row5.4s, row2.4s, row3.4s
    zip2    row0.4s, row0.4s, row1.4s
    zip2    row2.4s, row2.4s, row3.4s
    zip1    \x\().2d, row4.2d, row5.2d
    zip2    \y\().2d, row4.2d, row5.2d
    zip1    \z\().2d, row0.2d, row2.2d
.endm

// Turns one word of each of 16 candidates into its four planes.
.macro split a, b, c, d
    uzp1    row0.8h, \a\().8h, \b\().8h
    uzp1    row1.8h, \c\().8h, \d\().8h
    uzp2    row2.8h, \a\().8h, \b\().8h
    uzp2    row3.8h, \c\().8h, \d\().8h
    uzp1    \a\().16b, row0.16b, row1.16b
    uzp2    \b\().16b, row0.16b, row1.16b
    uzp1    \c\().16b, row2.16b, row3.16b
    uzp2    \d\().16b, row2.16b, row3.16b
.endm

// Looks up the next plane of each lane's threshold, in a level of `width` vectors.
.macro look_up width
    .if \width == 1
    ld1     {row0.16b}, [next], #16
    tbl     found.16b, {row0.16b}, node.16b
    .elseif \width == 2
    ld1     {row0.16b, row1.16b}, [next], #32
    tbl     found.16b, {row0.16b, row1.16b}, node.16b
    .else
    ld1     {row0.16b, row1.16b, row2.16b}, [next], #48
    tbl     found.16b, {row0.16b, row1.16b, row2.16b}, node.16b
    .endif
    .if \width == 6
    ld1     {row3.16b, row4.16b, row5.16b}, [next], #48
    tbl     far.16b, {row3.16b, row4.16b, row5.16b}, far_node.16b
    orr     found.16b, found.16b, far.16b
    .endif
.endm

// `above` is -1 where the number exceeds the threshold in the planes so far, and else 0. So
// "difference > above" holds if this plane's byte is larger, or is equal and the lower ones decide.
.macro compare plane
    sqsub   found.16b, \plane\().16b, found.16b
    cmgt    above.16b, found.16b, above.16b
.endm

// One level of the tree.
.macro descend width
    movi    above.16b, #0
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
    look_up \width
    compare plane\i
    .endr
    add     node.16b, node.16b, node.16b
    sub     node.16b, node.16b, above.16b
.endm

routine haetae_gaussian_search
    mov     stride, #26
    mov     halves, #2
1:  gather  plane0, plane4, plane8
    gather  plane1, plane5, plane9
    gather  plane2, plane6, plane10
    gather  plane3, plane7, plane11
    split   plane0, plane1, plane2, plane3
    split   plane4, plane5, plane6, plane7
    split   plane8, plane9, plane10, plane11
    movi    constant.16b, #7
    and     plane10.16b, plane10.16b, constant.16b
    movi    constant.16b, #0x80
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
    eor     plane\i\().16b, plane\i\().16b, constant.16b
    .endr

    movi    node.16b, #0
    mov     next, tree
    mov     levels, #5
2:  descend 1
    subs    levels, levels, #1
    b.ne    2b
    descend 2
    descend 3
    movi    constant.16b, #48
    sub     far_node.16b, node.16b, constant.16b
    descend 6
    str     node_q, [integers], #16
    subs    halves, halves, #1
    b.ne    1b
    ret
end_routine haetae_gaussian_search

forget_vectors row0, row1, row2, row3, row4, row5, found, above, node, far_node, far, constant
forget_vectors plane0, plane1, plane2, plane3, plane4, plane5, plane6, plane7, plane8, plane9, plane10, plane11
.irp name, integers, candidates, tree, next, stride, halves, levels
.unreq \name
.endr
.irp name, gather, split, look_up, compare, descend
.purgem \name
.endr
