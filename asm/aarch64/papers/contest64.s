// The contest cipher: the key stream of 32 blocks at once, and the tag with 64-bit PMULL.

// Byte j of blocks 0-15 is in lowJ, and of blocks 16-31 in highJ.
low0      .req v0
low1      .req v1
low2      .req v2
low3      .req v3
low4      .req v4
low5      .req v5
low6      .req v6
low7      .req v7
high0     .req v16
high1     .req v17
high2     .req v18
high3     .req v19
high4     .req v20
high5     .req v21
high6     .req v22
high7     .req v23
key_a     .req v24      // one byte of the round key, in every lane
key_b     .req v25
low_a     .req v26
high_a    .req v27
low_b     .req v28
high_b    .req v29
low_last  .req v30
high_last .req v31
round_key .req v8
turn_left .req v9
turn_back .req v10
addend    .req v11

// The low and high registers of set a or b = key[j] ^ (s[i] + (key[j] ^ s[j])), where i = j - 1.
.macro contest_mix set, i, j
    dup  key_\set\().16b, round_key.b[\j]
    eor  low_\set\().16b,  low\j\().16b,      key_\set\().16b
    eor  high_\set\().16b, high\j\().16b,     key_\set\().16b
    add  low_\set\().16b,  low_\set\().16b,   low\i\().16b
    add  high_\set\().16b, high_\set\().16b,  high\i\().16b
    eor  low_\set\().16b,  low_\set\().16b,   key_\set\().16b
    eor  high_\set\().16b, high_\set\().16b,  key_\set\().16b
.endm

// s[i] = what contest_mix left, rotated left by j. The halves share no bit, so adding joins them.
.macro contest_turn set, i, j
    shl  low\i\().16b,  low_\set\().16b,  #\j
    shl  high\i\().16b, high_\set\().16b, #\j
    usra low\i\().16b,  low_\set\().16b,  #(8 - \j)
    usra high\i\().16b, high_\set\().16b, #(8 - \j)
.endm

// Stores eight blocks of `half`: the first eight with zip1, the others with zip2.
.macro contest_store half, zip
    \zip v24.16b, \half\()0.16b, \half\()1.16b
    \zip v25.16b, \half\()2.16b, \half\()3.16b
    \zip v26.16b, \half\()4.16b, \half\()5.16b
    \zip v27.16b, \half\()6.16b, \half\()7.16b
    st4  {v24.8h, v25.8h, v26.8h, v27.8h}, [x0], #64
.endm

// x0: 32 blocks of key stream, written.
// x1: the key.
// x2: the 32 counter blocks, sliced: eight rows of 32 bytes.
// x3: 80 steps of the key schedule: 8 shifts left, 8 negative shifts and 8 addends each.
routine contest64_key_stream
    save_vectors 2
    ld1  {round_key.8b}, [x1]
    .irp j, 0, 1, 2, 3, 4, 5, 6, 7
        ld1 {low\j\().16b}, [x2], #16
        ld1 {high\j\().16b}, [x2], #16
    .endr
    mov  x4, #80

    // Each byte is mixed a step before the last one is rotated, so neither waits for a result.
1:  contest_mix  a, 0, 1
    mov  low_last.16b, low0.16b
    mov  high_last.16b, high0.16b
    ld1  {turn_left.8b, turn_back.8b, addend.8b}, [x3], #24
    contest_mix  b, 1, 2
    contest_turn a, 0, 1
    contest_mix  a, 2, 3
    contest_turn b, 1, 2
    contest_mix  b, 3, 4
    contest_turn a, 2, 3
    ushl turn_left.8b, round_key.8b, turn_left.8b
    contest_mix  a, 4, 5
    contest_turn b, 3, 4
    ushl turn_back.8b, round_key.8b, turn_back.8b
    contest_mix  b, 5, 6
    contest_turn a, 4, 5
    add  addend.8b, addend.8b, turn_left.8b
    contest_mix  a, 6, 7
    add  round_key.8b, addend.8b, turn_back.8b
    contest_turn b, 5, 6
    mov  low7.16b, low_last.16b
    mov  high7.16b, high_last.16b
    contest_turn a, 6, 7
    subs x4, x4, #1
    b.ne 1b

    contest_store low, zip1
    contest_store low, zip2
    contest_store high, zip1
    contest_store high, zip2
    restore_vectors 2
    ret
end_routine contest64_key_stream

.purgem contest_mix
.purgem contest_turn
.purgem contest_store
.irp j, 0, 1, 2, 3, 4, 5, 6, 7, _a, _b, _last
    .unreq low\j
    .unreq high\j
.endr
.irp name, key_a, key_b, round_key, turn_left, turn_back, addend
    .unreq \name
.endr

.arch_extension aes

tag      .req v0
hash_key .req v1
tail     .req v2        // x^9 + 1, which equals x^64, in both halves
folded   .req v3
block    .req v4

// The low half of tag = tag * factor mod x^64 + x^9 + 1. Folding the high half leaves up to eight
// bits above x^63, and folding those leaves none.
.macro contest_multiply factor
    pmull  tag.1q, tag.1d, \factor\().1d
    pmull2 folded.1q, tag.2d, tail.2d
    eor    tag.16b, tag.16b, folded.16b
    pmull2 folded.1q, folded.2d, tail.2d
    eor    tag.16b, tag.16b, folded.16b
.endm

// x0: the ciphertext. x1: its length in blocks. x2: H. Returns the tag.
routine contest64_tag_pmull
    mov  x3, #0x201
    dup  tail.2d, x3
    dup  hash_key.2d, x2
    mov  tag.16b, hash_key.16b
    contest_multiply tag
    cbz  x1, 2f
1:  ld1  {block.8b}, [x0], #8
    eor  tag.16b, tag.16b, block.16b
    contest_multiply hash_key
    contest_multiply tag
    subs x1, x1, #1
    b.ne 1b
2:  umov x0, tag.d[0]
    ret
end_routine contest64_tag_pmull

.purgem contest_multiply
.irp name, tag, hash_key, tail, folded, block
    .unreq \name
.endr
