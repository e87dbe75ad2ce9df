// Reducing and splitting coefficients, with q = 64513. Each result is a long chain of short steps,
// so every step is done on four vectors: a name such as `val` stands for the registers val0 to val3.

count .req w6
word  .req w7

vectors modulus, 0, twice_modulus, 1, highs, 2, step_bits, 3, minus_step_bits, 4, one, 5, reciprocal, 6
vectors val0, 16, val1, 17, val2, 18, val3, 19, aux0, 20, aux1, 21, aux2, 22, aux3, 23
vectors out0, 24, out1, 25, out2, 26, out3, 27, tmp0, 28, tmp1, 29, tmp2, 30, tmp3, 31

// each: result = x `op` y. In `with`, y is one operand for all four.
.macro each op, result, x, y, lanes=4s
    \op     \result\()0.\lanes, \x\()0.\lanes, \y\()0.\lanes
    \op     \result\()1.\lanes, \x\()1.\lanes, \y\()1.\lanes
    \op     \result\()2.\lanes, \x\()2.\lanes, \y\()2.\lanes
    \op     \result\()3.\lanes, \x\()3.\lanes, \y\()3.\lanes
.endm

.macro with op, result, x, y, lanes=4s
    \op     \result\()0.\lanes, \x\()0.\lanes, \y
    \op     \result\()1.\lanes, \x\()1.\lanes, \y
    \op     \result\()2.\lanes, \x\()2.\lanes, \y
    \op     \result\()3.\lanes, \x\()3.\lanes, \y
.endm

.macro move op, x, base
    \op     \x\()0_q, \x\()1_q, [\base]
    \op     \x\()2_q, \x\()3_q, [\base, #32]
.endm

// wrap add: adds m to an x in [-m, 0).    wrap sub: takes m from an x of at least m.
.macro wrap op, x, m
    with    \op, tmp, \x, \m\().4s
    each    umin, \x, \x, tmp
.endm

// val = 2 * val + q * aux (mod 2q), for val in [-q, q) and aux 0 or 1.
.macro lift
    wrap    add, val, modulus
    each    add, val, val, val
    with    mla, val, aux, modulus.4s
    wrap    sub, val, twice_modulus
.endm

// out = val / alpha, rounded, modulo H.
.macro high
    with    urshl, out, val, minus_step_bits.4s
    wrap    sub, out, highs
.endm

.macro start
    mov     word, #64513
    dup     modulus.4s, word
    add     twice_modulus.4s, modulus.4s, modulus.4s
    movi    one.4s, #1
    mov     count, #16
.endm

// alpha = 2^bits, and H = (2q - 2) / alpha.
.macro set_step bits
    dup     step_bits.4s, \bits
    neg     minus_step_bits.4s, step_bits.4s
    ushl    highs.4s, twice_modulus.4s, minus_step_bits.4s
.endm

// Moves each pointer on by four vectors, and repeats until 256 coefficients are done.
.macro repeat pointers:vararg
    .irp pointer, \pointers
    add     \pointer, \pointer, #64
    .endr
    subs    count, count, #1
    b.ne    1b
    ret
.endm

// haetae_high_parts(x0 = high: &mut [i32; 256], x1 = half, x2 = parity, w3 = bits)
//   Bounds   half in [-q, q)
routine haetae_high_parts
    start
    set_step w3
1:  move    ldp, val, x1
    move    ldp, aux, x2
    lift
    high
    move    stp, out, x0
    repeat  x0, x1, x2
end_routine haetae_high_parts

// haetae_use_hints(x0 = high: &mut [i32; 256], x1 = half: &mut, x2 = parity, x3 = hints: &[i8; 256], w4 = bits)
//   Bounds   half in [-q, q)
routine haetae_use_hints
    start
    set_step w4
1:  move    ldp, val, x1
    move    ldp, aux, x2
    lift
    high
    ld1     {tmp0.16b}, [x3], #16
    sxtl2   tmp1.8h, tmp0.16b
    sxtl    tmp0.8h, tmp0.8b
    each    sub, val, aux, val
    saddw   out0.4s, out0.4s, tmp0.4h
    saddw2  out1.4s, out1.4s, tmp0.8h
    saddw   out2.4s, out2.4s, tmp1.4h
    saddw2  out3.4s, out3.4s, tmp1.8h
    wrap    add, out, highs
    with    add, val, val, modulus.4s
    wrap    sub, out, highs
    move    stp, out, x0

    // alpha * high - lifted + parity + q lies in (-q, 3q), and is centred by taking q off at the end.
    with    ushl, out, out, step_bits.4s
    each    add, val, val, out
    wrap    add, val, twice_modulus
    wrap    sub, val, twice_modulus
    with    shsub, val, val, modulus.4s
    move    stp, val, x1
    repeat  x0, x1, x2
end_routine haetae_use_hints

// haetae_split_low_bit(x0 = b: &mut [i32; 256], x1 = error: &mut [i32; 256])
//   Bounds   b in [-q, 2q)
routine haetae_split_low_bit
    start
1:  move    ldp, val, x0
    wrap    add, val, modulus
    wrap    sub, val, modulus
    // Half of an odd number is rounded to the even side, and what it lost goes into the error.
    with    ushr, out, val, #1
    with    and, aux, val, one.16b, 16b
    each    and, aux, aux, out, 16b
    move    ldp, tmp, x1
    each    add, out, out, aux
    each    sub, tmp, tmp, val
    move    stp, out, x0
    each    add, tmp, tmp, out
    each    add, tmp, tmp, out
    move    stp, tmp, x1
    repeat  x0, x1
end_routine haetae_split_low_bit

// haetae_reduce(x0 = residues: &mut [u16; 256], x1 = any: &[i32; 256])
//   Bounds   2^31 / q is 33287.6, so the quotient is off by at most 0.9, and the remainder is in (-q, q)
routine haetae_reduce
    start
    mov     word, #33288                            // 2^31 / q, rounded
    dup     reciprocal.4s, word
1:  move    ldp, val, x1
    with    sqrdmulh, aux, val, reciprocal.4s
    with    mls, val, aux, modulus.4s
    wrap    add, val, modulus
    uzp1    val0.8h, val0.8h, val1.8h
    uzp1    val1.8h, val2.8h, val3.8h
    stp     val0_q, val1_q, [x0], #32
    repeat  x1
end_routine haetae_reduce

forget_vectors modulus, twice_modulus, highs, step_bits, minus_step_bits, one, reciprocal
forget_vectors val0, val1, val2, val3, aux0, aux1, aux2, aux3, out0, out1, out2, out3, tmp0, tmp1, tmp2, tmp3
.unreq count
.unreq word
.irp name, each, with, move, wrap, lift, high, start, set_step, repeat
.purgem \name
.endr
