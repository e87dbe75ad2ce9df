// Keccak-p[1600] on two states with the SHA-3 instructions, in the registers that vector.s names.
//
// keccak_x2_sha3(constants, rounds, a, b)
//
//   constants   one word for each round
//   rounds      not 0
//   a, b        states of 200 bytes
//
// Stack: 64 bytes.

.arch_extension sha3

.macro ternary op, out, a, b, c
    \op \out\().16b, \a\().16b, \b\().16b, \c\().16b
.endm

// out = a ^ rotate_left(b, 1)
.macro sha3_effect out, a, b
    rax1 \out\().2d, \a\().2d, \b\().2d
.endm

// out = rotate_left(lane (x, y) ^ its effect, rho)
.macro sha3_move out, x, y, rho
    xar \out\().2d, pair\x\y\().2d, work\x\().2d, #((64 - \rho) & 63)
.endm

// Row y = chi(a, b, and its own last three lanes).
.macro sha3_chi y, a, b
    ternary bcax, pair0\y, \a,      pair2\y, \b
    ternary bcax, pair1\y, \b,      pair3\y, pair2\y
    ternary bcax, pair2\y, pair2\y, pair4\y, pair3\y
    ternary bcax, pair3\y, pair3\y, \a,      pair4\y
    ternary bcax, pair4\y, pair4\y, \b,      \a
.endm

// Chi needs a row's first two lanes until its end, so pi leaves them one row further on, and those
// of the last row in the spares. That breaks pi's cycle into two paths, and needs no copying.
.macro sha3_round
    ternary eor3, work1,  pair00, pair01, pair02
    ternary eor3, work2,  pair10, pair11, pair12
    ternary eor3, work3,  pair20, pair21, pair22
    ternary eor3, work4,  pair30, pair31, pair32
    ternary eor3, spare0, pair40, pair41, pair42
    ternary eor3, work1,  work1,  pair03, pair04
    ternary eor3, work2,  work2,  pair13, pair14
    ternary eor3, work3,  work3,  pair23, pair24
    ternary eor3, work4,  work4,  pair33, pair34
    ternary eor3, spare0, spare0, pair43, pair44
    sha3_effect work0, spare0, work2
    sha3_effect work2, work2,  work4
    sha3_effect work4, work4,  work1
    sha3_effect work1, work1,  work3
    sha3_effect work3, work3,  spare0

    sha3_move spare0, 2, 0, 62
    sha3_move pair20, 2, 2, 43
    sha3_move pair22, 3, 2, 25
    sha3_move pair32, 4, 3, 8
    sha3_move pair43, 3, 4, 56
    sha3_move pair34, 0, 3, 41
    sha3_move pair03, 1, 0, 1
    sha3_move pair11, 1, 1, 44
    sha3_move spare1, 3, 1, 55
    sha3_move pair31, 1, 3, 45
    sha3_move pair13, 2, 1, 6
    sha3_move pair21, 0, 2, 3
    sha3_move pair02, 3, 0, 28
    sha3_move pair30, 3, 3, 21
    sha3_move pair33, 2, 3, 15
    sha3_move pair23, 1, 2, 10
    sha3_move pair12, 4, 1, 20
    sha3_move pair41, 2, 4, 61
    sha3_move pair24, 4, 2, 39
    sha3_move pair42, 0, 4, 18
    sha3_move pair04, 4, 0, 27
    sha3_move pair40, 4, 4, 14
    sha3_move pair44, 1, 4, 2
    sha3_move pair14, 0, 1, 36
    sha3_move pair01, 0, 0, 0

    sha3_chi 0, pair01, pair11
    sha3_chi 1, pair02, pair12
    ld1r {work0.2d}, [x0], #8
    sha3_chi 2, pair03, pair13
    sha3_chi 3, pair04, pair14
    sha3_chi 4, spare0, spare1
    eor  pair00.16b, pair00.16b, work0.16b
.endm

routine keccak_x2_sha3
    save_vectors
    load_pairs x2, x3
    add  x1, x0, x1, lsl #3
1:  sha3_round
    cmp  x0, x1
    b.ne 1b
    store_pairs x2, x3
    restore_vectors
    ret
end_routine keccak_x2_sha3
