// The NTT and its inverse, on 256 signed 32-bit coefficients modulo a prime q below 2^23.
//
// ntt32_forward(target, source, table, q, short)
// ntt32_inverse(target, table, q)
//   target, source  [i32; 256]; src/kernels/ntt32/bounds.rs computes how large they may be
//   short           1 if the first layer's products fit 31 bits without reduction, else 0
//   Stack: 16 bytes
//
// Each is two passes of four layers. A pass holds 16 vectors, in four quads ra to rd, and pairs
// whole registers only. Seen as a 16 x 16 matrix, the polynomial gives the outer layers four of its
// columns at a time, and the inner layers four of its rows, turned so that each lane has one row.
// Between the passes every 4 x 4 tile lies transposed in its own place.
//
// A table has five groups of 16 twiddles: one for the outer layers, then one for each four rows.
// A twiddle is a vector of values w in (-q/2, q/2) and a vector of quotients round(w * 2^31 / q).
// Within a group, twiddle 2^l + b belongs to block b of the layer that has 2^l blocks.

target  .req x0
source  .req x1
table   .req x2
prime   .req w3
short   .req x4
count   .req w5

vectors modulus, 0, first, 1, first_quotient, 2, second, 3, second_quotient, 4
vectors t0, 5, t1, 6, t2, 7, t3, 8
vectors ra0, 16, ra1, 17, ra2, 18, ra3, 19, rb0, 20, rb1, 21, rb2, 22, rb3, 23
vectors rc0, 24, rc1, 25, rc2, 26, rc3, 27, rd0, 28, rd1, 29, rd2, 30, rd3, 31

.macro twiddle name, index
    ldp     \name\()_q, \name\()_quotient_q, [table, #32 * \index]
.endm

// Moves two registers, or a quad, between memory and registers. A row of the matrix has 64 bytes.
.macro move_pair op, base, offset, x, y
    \op     \x\()_q, [\base, #\offset]
    \op     \y\()_q, [\base, #\offset + 64]
.endm

.macro move_quad op, base, offset, quad
    move_pair \op, \base, \offset, \quad\()0, \quad\()1
    move_pair \op, \base, \offset + 128, \quad\()2, \quad\()3
.endm

.macro transpose quad
    trn1    t0.4s, \quad\()0.4s, \quad\()1.4s
    trn2    t1.4s, \quad\()0.4s, \quad\()1.4s
    trn1    t2.4s, \quad\()2.4s, \quad\()3.4s
    trn2    t3.4s, \quad\()2.4s, \quad\()3.4s
    trn1    \quad\()0.2d, t0.2d, t2.2d
    trn1    \quad\()1.2d, t1.2d, t3.2d
    trn2    \quad\()2.2d, t0.2d, t2.2d
    trn2    \quad\()3.2d, t1.2d, t3.2d
.endm

// products: p = x * v and r = y * w (mod q) by Barrett's method.
//   Bounds   |p| <= q/2 + |x| * q / 2^32 <= q, for any x
.macro products p, x, v, r, y, w
    sqrdmulh t2.4s, \x\().4s, \v\()_quotient.4s
    sqrdmulh t3.4s, \y\().4s, \w\()_quotient.4s
    mul      \p\().4s, \x\().4s, \v\().4s
    mul      \r\().4s, \y\().4s, \w\().4s
    mls      \p\().4s, t2.4s, modulus.4s
    mls      \r\().4s, t3.4s, modulus.4s
.endm

// spread: (a, b) = (a + p, a - p)
.macro spread a, b, p
    sub     \b\().4s, \a\().4s, \p\().4s
    add     \a\().4s, \a\().4s, \p\().4s
.endm

// forward: two butterflies, (a, b) = (a + v*b, a - v*b) and (c, d) = (c + w*d, c - w*d).
.macro forward a, b, v, c, d, w
    products t0, \b, \v, t1, \d, \w
    spread  \a, \b, t0
    spread  \c, \d, t1
.endm

// The same without reduction: inputs and twiddles of at most 2^15 give at most 2^30.
.macro forward_small a, b, v, c, d, w
    mul     t0.4s, \b\().4s, \v\().4s
    mul     t1.4s, \d\().4s, \w\().4s
    spread  \a, \b, t0
    spread  \c, \d, t1
.endm

// backward: two butterflies, (a, b) = (a + b, v*(a - b)) and (c, d) = (c + d, w*(c - d)).
//   Bounds   eight layers take inputs below 2^23 to sums below 2^31
.macro backward a, b, v, c, d, w
    sub     t0.4s, \a\().4s, \b\().4s
    sub     t1.4s, \c\().4s, \d\().4s
    add     \a\().4s, \a\().4s, \b\().4s
    add     \c\().4s, \c\().4s, \d\().4s
    products \b, t0, \v, \d, t1, \w
.endm

// The last layer, which also multiplies the sums by `second`.
.macro backward_last a, b, v, c, d, w
    backward \a, \b, \v, \c, \d, \w
    products \a, \a, second, \c, \c, second
.endm

// The layers between quads, within a quad, and between neighbours. `kind` is a macro from above.
.macro between kind, x, y, index
    twiddle first, \index
    \kind   \x\()0, \y\()0, first, \x\()1, \y\()1, first
    \kind   \x\()2, \y\()2, first, \x\()3, \y\()3, first
.endm

.macro within kind, quad, index
    twiddle first, \index
    \kind   \quad\()0, \quad\()2, first, \quad\()1, \quad\()3, first
.endm

.macro neighbours kind, quad, index
    twiddle first, \index
    twiddle second, (\index + 1)
    \kind   \quad\()0, \quad\()1, first, \quad\()2, \quad\()3, second
.endm

// The layer between halves, on the register pairs at `offset` and two quads further on.
.macro load_and_join kind, base, offset, stride, a, b, c, d
    move_pair ldr, \base, (\offset + 2 * \stride), \b, \d
    move_pair ldr, \base, (\offset), \a, \c
    \kind   \a, \b, first, \c, \d, first
.endm

.macro join_and_store kind, offset, stride, a, b, c, d
    \kind   \a, \b, first, \c, \d, first
    move_pair str, target, (\offset + 2 * \stride), \b, \d
    move_pair str, target, (\offset), \a, \c
.endm

.macro transpose_and_store quad, offset
    transpose \quad
    move_quad str, target, \offset, \quad
.endm

// Four layers on quads that lie `stride` bytes apart. Loads, shuffles and stores are spread
// among the multiplications, which set the pace.
.macro forward_pass opening, base, stride
    twiddle first, 1
    load_and_join \opening, \base, 0, \stride, ra0, rc0, ra1, rc1
    load_and_join \opening, \base, \stride, \stride, rb0, rd0, rb1, rd1
    load_and_join \opening, \base, 128, \stride, ra2, rc2, ra3, rc3
    load_and_join \opening, \base, (\stride + 128), \stride, rb2, rd2, rb3, rd3
    between forward, ra, rb, 2
    between forward, rc, rd, 3
    within  forward, ra, 4
    within  forward, rb, 5
    neighbours forward, ra, 8
    neighbours forward, rb, 10
    transpose_and_store ra, 0
    within  forward, rc, 6
    within  forward, rd, 7
    transpose_and_store rb, \stride
    neighbours forward, rc, 12
    neighbours forward, rd, 14
    transpose_and_store rc, (2 * \stride)
    transpose_and_store rd, (3 * \stride)
.endm

.macro backward_pass closing, stride
    move_quad ldr, target, 0, ra
    transpose ra
    move_quad ldr, target, \stride, rb
    neighbours backward, ra, 8
    transpose rb
    move_quad ldr, target, (2 * \stride), rc
    within  backward, ra, 4
    neighbours backward, rb, 10
    transpose rc
    move_quad ldr, target, (3 * \stride), rd
    within  backward, rb, 5
    neighbours backward, rc, 12
    transpose rd
    within  backward, rc, 6
    neighbours backward, rd, 14
    between backward, ra, rb, 2
    within  backward, rd, 7
    between backward, rc, rd, 3
    twiddle first, 1
    .ifc \closing, backward_last
    twiddle second, 0
    .endif
    join_and_store \closing, 0, \stride, ra0, rc0, ra1, rc1
    join_and_store \closing, \stride, \stride, rb0, rd0, rb1, rd1
    join_and_store \closing, 128, \stride, ra2, rc2, ra3, rc3
    join_and_store \closing, (\stride + 128), \stride, rb2, rd2, rb3, rd3
.endm

// The outer four layers of the forward transform.
.macro forward_columns opening
1:  forward_pass \opening, source, 256
    add     source, source, #16
    add     target, target, #16
    subs    count, count, #1
    b.ne    1b
.endm

routine ntt32_forward
    save_vectors 1
    dup     modulus.4s, prime
    mov     count, #4
    cbz     short, 3f
    forward_columns forward_small
    b       4f
3:  forward_columns forward

4:  sub     target, target, #64
    mov     count, #4
2:  add     table, table, #512
    forward_pass forward, target, 16
    add     target, target, #256
    subs    count, count, #1
    b.ne    2b
    restore_vectors 1
    ret
end_routine ntt32_forward

routine ntt32_inverse
    save_vectors 1
    dup     modulus.4s, w2                  // before `table` takes its register
    mov     table, x1
    mov     count, #4
1:  add     table, table, #512
    backward_pass backward, 16
    add     target, target, #256
    subs    count, count, #1
    b.ne    1b

    sub     target, target, #1024
    mov     table, x1
    mov     count, #4
2:  backward_pass backward_last, 256
    add     target, target, #16
    subs    count, count, #1
    b.ne    2b
    restore_vectors 1
    ret
end_routine ntt32_inverse

forget_vectors modulus, first, first_quotient, second, second_quotient, t0, t1, t2, t3
forget_vectors ra0, ra1, ra2, ra3, rb0, rb1, rb2, rb3, rc0, rc1, rc2, rc3, rd0, rd1, rd2, rd3
forget_registers target, source, table, prime, short, count
forget_macros twiddle, move_pair, move_quad, transpose, products, spread, forward, forward_small, backward
forget_macros backward_last, between, within, neighbours, load_and_join, join_and_store, transpose_and_store
forget_macros forward_pass, backward_pass, forward_columns
