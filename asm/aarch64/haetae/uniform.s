// haetae_keep_residues(words: &mut [u16; 256], shuffles: &[[u8; 16]; 256], weights: &[u16; 8]) -> count
//   Moves the words below q = 64513 to the front. They are public, and steer addresses.
//   Shuffle m gathers the words of a vector that have a one in m. Weight i is 2^(8+i) + 2, so the
//   weights of the kept words add up to their shuffle's number and their length in bytes.

words    .req x0
shuffles .req x1
weights  .req x2
source   .req x3
target   .req x4
summary  .req x5
count    .req w6
number   .req x7
length   .req x8

vectors modulus, 0, weight, 1, shuffle, 2, a0, 16, a1, 17, a2, 18, a3, 19

routine haetae_keep_residues
    mov     count, #64513
    dup     modulus.8h, count
    ldr     weight_q, [weights]
    reserve_stack 64

    // The sums for all 32 vectors come first, so that no store waits for a trip to the scalar side.
    mov     source, words
    mov     summary, sp
    mov     count, #8
1:  ld1     {a0.8h, a1.8h, a2.8h, a3.8h}, [source], #64
    .irp a, a0, a1, a2, a3
    cmhi    \a\().8h, modulus.8h, \a\().8h
    and     \a\().16b, \a\().16b, weight.16b
    .endr
    addp    a0.8h, a0.8h, a1.8h
    addp    a2.8h, a2.8h, a3.8h
    addp    a0.8h, a0.8h, a2.8h
    addp    a0.8h, a0.8h, a0.8h
    st1     {a0.4h}, [summary], #8
    subs    count, count, #1
    b.ne    1b

    // The target never passes the source, so each store stays within words that have been read.
    mov     source, words
    mov     target, words
    mov     summary, sp
    mov     count, #8
2:  .irp i, 0, 1, 2, 3
    ldrb    w7, [summary, #2 * \i + 1]
    ldrb    w8, [summary, #2 * \i]
    ldr     a0_q, [source, #16 * \i]
    ldr     shuffle_q, [shuffles, number, lsl #4]
    tbl     a0.16b, {a0.16b}, shuffle.16b
    str     a0_q, [target]
    add     target, target, length
    .endr
    add     source, source, #64
    add     summary, summary, #8
    subs    count, count, #1
    b.ne    2b

    release_stack 64
    sub     x0, target, words
    lsr     x0, x0, #1
    ret
end_routine haetae_keep_residues

forget_vectors modulus, weight, shuffle, a0, a1, a2, a3
.irp name, words, shuffles, weights, source, target, summary, count, number, length
.unreq \name
.endr
