// A round of Keccak-f[1600] on two states in the vector registers. Each register holds one lane of
// both states.
//
// permute.s supplies `vector`, which emits one instruction, and `pace`, which says how many
// scalar instructions are to run beside each of the vector instructions that follow.

pair00 .req v0          // pairXY is column X, row Y
pair10 .req v1
pair20 .req v2
pair30 .req v3
pair40 .req v4
pair01 .req v5
pair11 .req v6
pair21 .req v7
pair31 .req v8
pair41 .req v9
pair02 .req v10
pair12 .req v11
pair22 .req v12
pair32 .req v13
pair42 .req v14
pair03 .req v15
pair13 .req v16
pair23 .req v17
pair33 .req v18
pair43 .req v19
pair04 .req v20
pair14 .req v21
pair24 .req v22
pair34 .req v23
pair44 .req v24
work0  .req v25
work1  .req v26
work2  .req v27
work3  .req v28
work4  .req v29
spare0 .req v30
spare1 .req v31

.macro bitwise op, out, a, b
    vector \op \out\().16b, \a\().16b, \b\().16b
.endm

// A rotation to the left is these two steps. The halves share no bit, so adding joins them, and
// the Cortex-A72 issues `usra` twice as often as `sri`. Shifts have one pipe and additions two.
.macro rotate_start out, in, amount
    .if \amount == 1
        vector add \out\().2d, \in\().2d, \in\().2d
    .else
        vector shl \out\().2d, \in\().2d, #\amount
    .endif
.endm

.macro rotate_finish out, in, amount
    vector usra \out\().2d, \in\().2d, #(64 - \amount)
.endm

// Leaves in workX what theta adds to column X.
.macro neon_theta
    pace    .Lpace_parity
    bitwise eor, work2,  pair10, pair11
    bitwise eor, work4,  pair30, pair31
    bitwise eor, spare0, pair40, pair41
    bitwise eor, work1,  pair00, pair01
    bitwise eor, spare1, pair20, pair21
    .irp y, 2, 3, 4
        bitwise eor, work2,  work2,  pair1\y
        bitwise eor, work4,  work4,  pair3\y
        bitwise eor, spare0, spare0, pair4\y
        bitwise eor, work1,  work1,  pair0\y
        bitwise eor, spare1, spare1, pair2\y
    .endr
    pace          .Lpace_effect
    rotate_start  work0,  work2,  1
    rotate_start  work3,  work4,  1
    rotate_finish work0,  work2,  1
    rotate_finish work3,  work4,  1
    bitwise eor,  work0,  work0,  spare0
    bitwise eor,  work2,  work2,  work3
    rotate_start  work3,  spare0, 1
    rotate_finish work3,  spare0, 1
    rotate_start  spare0, work1,  1
    rotate_finish spare0, work1,  1
    bitwise eor,  work3,  work3,  spare1
    bitwise eor,  work4,  work4,  spare0
    rotate_start  spare0, spare1, 1
    rotate_finish spare0, spare1, 1
    bitwise eor,  work1,  work1,  spare0
.endm

// Adds theta's effect to lane (x, y).
.macro neon_effect x, y
    bitwise eor, pair\x\y, pair\x\y, work\x
.endm

// One beat of a pipeline with three lanes in hand, so that no instruction waits for the one before.
.macro neon_move out, in, rho, last_out, last_in, last_rho, x, y
    rotate_start  \out, \in, \rho
    neon_effect   \x, \y
    rotate_finish \last_out, \last_in, \last_rho
.endm

// Pi is one cycle of 24 lanes. It is cut in two, and both halves are walked backwards in turns,
// each lane landing in the register just vacated. The first of each half lands in a spare.
.macro neon_rho_pi
    pace .Lpace_rho
    neon_effect 0, 4
    neon_effect 0, 1
    neon_effect 2, 0
    neon_effect 3, 0
    rotate_start spare0, pair04, 18
    //        start this rotation  finish the last     add theta to x, y
    neon_move spare1, pair01, 36, spare0, pair04, 18, 2, 2
    neon_move pair04, pair20, 62, spare1, pair01, 36, 3, 3
    neon_move pair01, pair30, 28, pair04, pair20, 62, 3, 2
    neon_move pair20, pair22, 43, pair01, pair30, 28, 2, 3
    neon_move pair30, pair33, 21, pair20, pair22, 43, 4, 3
    neon_move pair22, pair32, 25, pair30, pair33, 21, 1, 2
    neon_move pair33, pair23, 15, pair22, pair32, 25, 3, 4
    neon_move pair32, pair43, 8,  pair33, pair23, 15, 2, 1
    neon_move pair23, pair12, 10, pair32, pair43, 8,  0, 3
    neon_move pair43, pair34, 56, pair23, pair12, 10, 0, 2
    neon_move pair12, pair21, 6,  pair43, pair34, 56, 4, 0
    neon_move pair34, pair03, 41, pair12, pair21, 6,  1, 0
    neon_move pair21, pair02, 3,  pair34, pair03, 41, 4, 4
    neon_move pair03, pair40, 27, pair21, pair02, 3,  1, 1
    neon_move pair02, pair10, 1,  pair03, pair40, 27, 1, 4
    neon_move pair40, pair44, 14, pair02, pair10, 1,  4, 1
    neon_move pair10, pair11, 44, pair40, pair44, 14, 3, 1
    neon_move pair44, pair14, 2,  pair10, pair11, 44, 2, 4
    neon_move pair11, pair41, 20, pair44, pair14, 2,  1, 3
    neon_move pair14, pair31, 55, pair11, pair41, 20, 4, 2
    neon_move pair41, pair24, 61, pair14, pair31, 55, 0, 0
    rotate_start  pair31, pair13, 45
    rotate_finish pair41, pair24, 61
    rotate_start  pair24, pair42, 39
    rotate_finish pair31, pair13, 45
    rotate_finish pair24, pair42, 39
.endm

// Row y = chi(a, b, c, d, e).
.macro neon_chi y, a, b, c, d, e
    bitwise bic, work0, \c, \b
    bitwise bic, work1, \d, \c
    bitwise bic, work2, \e, \d
    bitwise bic, work3, \a, \e
    bitwise bic, work4, \b, \a
    bitwise eor, pair0\y, \a, work0
    bitwise eor, pair1\y, \b, work1
    bitwise eor, pair2\y, \c, work2
    bitwise eor, pair3\y, \d, work3
    bitwise eor, pair4\y, \e, work4
.endm

.macro neon_round
    neon_theta
    neon_rho_pi
    pace .Lpace_chi
    neon_chi 0, pair00, pair10, pair20, pair30, pair40
    neon_chi 1, pair01, pair11, pair21, pair31, pair41
    neon_chi 2, pair02, pair12, pair22, pair32, spare0
    neon_chi 3, pair03, spare1, pair23, pair33, pair43
    vector ld1r {spare0.2d}, [sp]               // iota's, from .Lframe_constant
    neon_chi 4, pair04, pair14, pair24, pair34, pair44
    bitwise eor, pair00, pair00, spare0
.endm

// Applies `action` to the first 24 lanes, four at a time, with their offset in a state.
.macro each_four_pairs action, first, second
    \action \first, \second, 0,   pair00, pair10, pair20, pair30
    \action \first, \second, 32,  pair40, pair01, pair11, pair21
    \action \first, \second, 64,  pair31, pair41, pair02, pair12
    \action \first, \second, 96,  pair22, pair32, pair42, pair03
    \action \first, \second, 128, pair13, pair23, pair33, pair43
    \action \first, \second, 160, pair04, pair14, pair24, pair34
.endm

.macro load_four_pairs first, second, offset, a, b, c, d
    ldp  q25, q26, [\first, #\offset]           // work0, work1
    ldp  q27, q28, [\second, #\offset]          // work2, work3
    trn1 \a\().2d, work0.2d, work2.2d
    trn2 \b\().2d, work0.2d, work2.2d
    trn1 \c\().2d, work1.2d, work3.2d
    trn2 \d\().2d, work1.2d, work3.2d
.endm

.macro store_four_pairs first, second, offset, a, b, c, d
    trn1 work0.2d, \a\().2d, \b\().2d
    trn1 work1.2d, \c\().2d, \d\().2d
    trn2 work2.2d, \a\().2d, \b\().2d
    trn2 work3.2d, \c\().2d, \d\().2d
    stp  q25, q26, [\first, #\offset]
    stp  q27, q28, [\second, #\offset]
.endm

// Interleaves the states that `first` and `second` point to.
.macro load_pairs first, second
    each_four_pairs load_four_pairs, \first, \second
    ldr  d25, [\first, #192]
    ldr  d27, [\second, #192]
    trn1 pair44.2d, work0.2d, work2.2d
.endm

.macro store_pairs first, second
    each_four_pairs store_four_pairs, \first, \second
    trn2 work2.2d, pair44.2d, pair44.2d
    str  d24, [\first, #192]                    // pair44
    str  d27, [\second, #192]
.endm
