// Takes two addends from a row of the base point's table, reading all of it whatever the digits.
//
// x25519_look_up(addends, row, first, second, neutral, constants)
//
//   addends         three loose `Pair`s: (y + x)/2, (y - x)/2 and d x y
//   row             1 to 8 times a point, each as those three numbers below 2^255
//   first, second   the multiple for each lane, -8 to 8
//   neutral         0 times the point
//   Stack           none

    addends   .req x0
    row       .req x1
    first     .req w2
    second    .req w3
    neutral   .req x4
    constants .req x5

// The six vectors of each lane's addend, and of an entry of the row.
vectors first0, 0, first1, 1, first2, 2, first3, 3, first4, 4, first5, 5
vectors second0, 16, second1, 17, second2, 18, second3, 19, second4, 20, second5, 21
vectors entry0, 22, entry1, 23, entry2, 24, entry3, 25, entry4, 26, entry5, 27
vectors first_size, 6, second_size, 7, index, 28, first_match, 29, second_match, 30, digits, 31
// Afterwards: the words of both lanes, limbs on their way out of them, and the lanes to negate.
vectors word0, 22, word1, 23, word2, 24, word3, 25, part0, 26, part1, 27, part2, 28, part3, 6, part4, 7
vectors odd, 30, negative, 31

.macro load_addend group, base, at
    ldp     \group\()0_q, \group\()1_q, [\base, #\at]
    ldp     \group\()2_q, \group\()3_q, [\base, #\at + 32]
    ldp     \group\()4_q, \group\()5_q, [\base, #\at + 64]
.endm

.macro take_if_matching n
    bit     first\n\().16b, entry\n\().16b, first_match.16b
    bit     second\n\().16b, entry\n\().16b, second_match.16b
.endm

.macro exchange_if mask, a, b, scratch
    mov     \scratch\().16b, \a\().16b
    bit     \a\().16b, \b\().16b, \mask\().16b
    bit     \b\().16b, \scratch\().16b, \mask\().16b
.endm

// Limb i begins at bit 25.5 i, rounded up. `low` and `high` number the vectors, which end up as scratch.
.macro split_limbs low, high
    transpose_lanes word0, word1, first\low, second\low, 2d
    transpose_lanes word2, word3, first\high, second\high, 2d
    ushr    first\low\().2d, word0.2d, #26
    ushr    part1.2d, word0.2d, #51
    ushr    part3.2d, word2.2d, #25
    ushr    odd.2d, word2.2d, #51
    ushr    second\low\().2d, word1.2d, #13
    ushr    part2.2d, word1.2d, #38
    sli     part1.2d, word1.2d, #13
    sli     odd.2d, word3.2d, #13
    ushr    part4.2d, word3.2d, #12
    ushr    word3.2d, word3.2d, #38
    uzp1    part0.4s, word0.4s, first\low\().4s
    uzp1    part2.4s, part2.4s, word2.4s
    uzp1    part1.4s, part1.4s, second\low\().4s
    uzp1    part3.4s, part3.4s, odd.4s
    uzp1    part4.4s, part4.4s, word3.4s
    .irp part, part0, part2, part1, part3, part4
    keep_low_bits \part, masks
    .endr
.endm

routine x25519_look_up
    dup     first_size.4s, first
    dup     second_size.4s, second
    load_addend first, neutral, 0
    load_addend second, neutral, 0
    trn1    digits.4s, first_size.4s, second_size.4s
    abs     first_size.4s, first_size.4s
    abs     second_size.4s, second_size.4s
    .irp multiple, 1, 2, 3, 4, 5, 6, 7, 8
    movi    index.4s, #\multiple
    load_addend entry, row, (96*\multiple-96)
    cmeq    first_match.4s, first_size.4s, index.4s
    cmeq    second_match.4s, second_size.4s, index.4s
    .irp n, 0, 1, 2, 3, 4, 5
    take_if_matching \n
    .endr
    .endr

    // Negating a point negates x.
    cmlt    negative.4s, digits.4s, #0
    dup     first_match.4s, negative.s[0]
    dup     second_match.4s, negative.s[1]
    exchange_if first_match, first0, first2, entry0
    exchange_if second_match, second0, second2, entry1
    exchange_if first_match, first1, first3, entry2
    exchange_if second_match, second1, second3, entry3
    ldr     masks_q, [constants, #.Lmasks]
    split_limbs 4, 5
    .irp part, part0, part2, part1, part3, part4
    eor     \part\().16b, \part\().16b, negative.16b
    sub     \part\().4s, \part\().4s, negative.4s
    .endr
    whole_pair str, stp, part, addends, 160
    split_limbs 0, 1
    whole_pair str, stp, part, addends, 0
    split_limbs 2, 3
    whole_pair str, stp, part, addends, 80
    ret
end_routine x25519_look_up
