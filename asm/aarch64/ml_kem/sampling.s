// ML-KEM's two samplers. q = 3329.
//
// ml_kem_keep_residues(residues, stream, shuffles, constants) -> count
// ml_kem_count_bits(poly, eta)
// ml_kem_count_nibbles(poly, stream)
//
//   residues   room for 336 values; it gets the 12-bit values of `stream` that are below q
//   stream     504 public bytes, which steer addresses
//   shuffles   256 of them; number m gathers the words of a vector that have a one in m
//   constants  `Constants`, from src/kernels/ml_kem/sampling/neon.rs
//   poly       256 values of 2 eta bits; each becomes the ones in its low half less those in its high half
//   eta        2 or 3; ml_kem_count_nibbles has 2, and takes its values from 128 secret bytes
//   Stack      96 bytes for ml_kem_keep_residues

    residues  .req x0
    stream    .req x1
    shuffles  .req x2
    constants .req x3
    cursor    .req x4
    summary   .req x5
    count     .req w6
    number    .req x7
    length    .req x8
    target    .req x9
    poly      .req x0
    eta       .req w1

vectors early, 0, late, 1, shifts, 2, weights, 3, modulus, 4, high_half, 5, offset, 6, low_nibble, 7
vectors a0, 16, a1, 17, a2, 18, a3, 19, a4, 20, a5, 21, t0, 22, t1, 23, t2, 24, t3, 25, t4, 26, t5, 27

routine ml_kem_keep_residues
    ld1      {early.16b, late.16b, shifts.16b, weights.16b}, [constants]
    mov      count, #3329
    dup      modulus.8h, count
    reserve_stack 96

    // All values come first, each vector with a summary: the sum of the weights of those to keep.
    // So no store of the second loop waits for a trip to the scalar side.
    mov      cursor, residues
    mov      summary, sp
    mov      count, #7
1:  .irp i, 0, 2, 4
    ldur     a\i\()_q, [stream, #12 * \i]
    tbl      a\i\().16b, {a\i\().16b}, early.16b
    .endr
    .irp i, 1, 3, 5                             // these loads end with their values, and so within the stream
    ldur     a\i\()_q, [stream, #12 * \i - 4]
    tbl      a\i\().16b, {a\i\().16b}, late.16b
    .endr
    .irp i, 0, 1, 2, 3, 4, 5
    ushl     a\i\().8h, a\i\().8h, shifts.8h
    bic      a\i\().8h, #0xf0, lsl #8
    .endr
    .irp i, 0, 1, 2, 3, 4, 5
    cmhi     t\i\().8h, modulus.8h, a\i\().8h
    str      a\i\()_q, [cursor, #16 * \i]
    and      t\i\().16b, t\i\().16b, weights.16b
    .endr
    addp     t0.8h, t0.8h, t1.8h
    addp     t2.8h, t2.8h, t3.8h
    addp     t4.8h, t4.8h, t5.8h
    addp     t0.8h, t0.8h, t2.8h
    addp     t4.8h, t4.8h, t4.8h
    addp     t0.8h, t0.8h, t4.8h
    str      t0_q, [summary], #12
    add      stream, stream, #72
    add      cursor, cursor, #96
    subs     count, count, #1
    b.ne     1b

    // The target never passes the cursor, so each store stays within values that have been read.
    mov      cursor, residues
    mov      target, residues
    mov      summary, sp
    mov      count, #7
2:  .irp i, 0, 1, 2, 3, 4, 5
    ldrb     w7, [summary, #2 * \i + 1]         // `number`
    ldr      a\i\()_q, [cursor, #16 * \i]
    ldr      t\i\()_q, [shuffles, number, lsl #4]
    tbl      a\i\().16b, {a\i\().16b}, t\i\().16b
    .endr
    .irp i, 0, 1, 2, 3, 4, 5
    ldrb     w8, [summary, #2 * \i]             // `length`
    str      a\i\()_q, [target]
    add      target, target, length
    .endr
    add      cursor, cursor, #96
    add      summary, summary, #12
    subs     count, count, #1
    b.ne     2b

    release_stack 96
    sub      x0, target, residues
    lsr      x0, x0, #1
    ret
end_routine ml_kem_keep_residues

// The ones of the low half and the zeros of the high half add up to the result plus eta.
routine ml_kem_count_bits
    dup      offset.8h, eta
    mov      count, #1
    lsl      count, count, eta
    sub      count, count, #1
    lsl      count, count, eta
    dup      high_half.8h, count
    mov      count, #8
1:  ld1      {a0.8h, a1.8h, a2.8h, a3.8h}, [poly]
    .irp a, a0, a1, a2, a3
    eor      \a\().16b, \a\().16b, high_half.16b
    cnt      \a\().16b, \a\().16b
    sub      \a\().8h, \a\().8h, offset.8h
    .endr
    st1      {a0.8h, a1.8h, a2.8h, a3.8h}, [poly], #64
    subs     count, count, #1
    b.ne     1b
    ret
end_routine ml_kem_count_bits

routine ml_kem_count_nibbles
    movi    high_half.16b, #0xcc
    movi    low_nibble.16b, #0x0f
    movi    offset.16b, #2
    mov     count, #4
1:  ldp     a0_q, a1_q, [stream], #32
    .irp i, 0, 1
    eor     a\i\().16b, a\i\().16b, high_half.16b
    ushr    t\i\().16b, a\i\().16b, #4
    and     a\i\().16b, a\i\().16b, low_nibble.16b
    .endr
    .irp nibbles, a0, t0, a1, t1
    cnt     \nibbles\().16b, \nibbles\().16b
    .endr
    zip1    a2.16b, a0.16b, t0.16b
    zip2    a3.16b, a0.16b, t0.16b
    zip1    a4.16b, a1.16b, t1.16b
    zip2    a5.16b, a1.16b, t1.16b
    .irp i, 2, 3, 4, 5
    usubl   t\i\().8h, a\i\().8b, offset.8b
    usubl2  a\i\().8h, a\i\().16b, offset.16b
    .endr
    .irp i, 2, 3, 4, 5
    stp     t\i\()_q, a\i\()_q, [poly, #32 * \i - 64]
    .endr
    add     poly, poly, #128
    subs    count, count, #1
    b.ne    1b
    ret
end_routine ml_kem_count_nibbles

forget_registers residues, stream, shuffles, constants, cursor, summary, count, number, length, target, poly, eta
forget_vectors early, late, shifts, weights, modulus, high_half, offset, low_nibble
forget_vectors a0, a1, a2, a3, a4, a5, t0, t1, t2, t3, t4, t5
