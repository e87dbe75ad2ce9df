// Arithmetic modulo CSIDH-512's prime in Thumb-2, on elements of 16 words.
//
//   field_product(wide, a, b)          wide = a * b, 32 words
//   field_square(wide, a)              wide = a * a, for a < 2^511
//   field_reduce(wide, modulus)        upper half of wide = wide / 2^512 (mod p), below 2p if wide < 2^512 p
//   field_add(out, a, b, modulus)      out = a + b mod p, for a + b < 2p
//   field_sub(out, a, b, modulus)      out = a - b mod p, for -p <= a - b < p
//
// `modulus` is p, then -1/p mod 2^32.
//
// Products go in rows. A row holds four words of one factor in registers, and streams the other
// past them. UMAAL adds two words to a product and cannot overflow, so the row's carries are four
// more registers, no flag is involved, and four products need only two loads and one store.
//
// Stack      At most 88 bytes.

wide        .req r0
stream      .req r1
x0          .req r2         // two words of the streamed factor
x1          .req r3
held0       .req r4
held1       .req r5
held2       .req r6
held3       .req r7
carry0      .req r8         // the part of the sum that lies above the current word
carry1      .req r9
carry2      .req r10
carry3      .req r11
t0          .req r12        // two words of the sum
t1          .req lr

.macro clear registers:vararg
    .irp register, \registers
        mov     \register, #0
    .endr
.endm

// Adds x times the held words to t and the carries. That completes t, and the carries move up a word.
.macro step t, x
    umaal   \t, carry0, \x, held0
    umaal   carry0, carry1, \x, held1
    umaal   carry1, carry2, \x, held2
    umaal   carry2, carry3, \x, held3
.endm

// Streams words `from` to `to` - 1, found at `base` + `shift`, into row i. In the first row of a
// product there is nothing to add to.
.macro columns i, from, to, base, shift=0, fresh=0
    .set field_j, \from
    .rept (\to - \from) / 2
        ldrd    x0, x1, [\base, #4 * field_j + \shift]
        .if \fresh
            clear   t0, t1
        .else
            ldrd    t0, t1, [wide, #4 * (\i + field_j)]
        .endif
        step    t0, x0
        step    t1, x1
        strd    t0, t1, [wide, #4 * (\i + field_j)]
        .set field_j, field_j + 2
    .endr
.endm

.macro begin_row base, offset
    ldrd    held0, held1, [\base, #\offset]
    ldrd    held2, held3, [\base, #\offset + 8]
    clear   carry0, carry1, carry2, carry3
.endm

.macro store_carries i
    strd    carry0, carry1, [wide, #4 * (\i + 16)]
    strd    carry2, carry3, [wide, #4 * (\i + 18)]
.endm

routine field_product
    push    {r2, r4-r11, lr}
    .irp i, 0, 4, 8, 12
        ldr     x0, [sp]
        begin_row x0, 4*\i
        columns \i, 0, 16, stream, 0, (\i==0)
        store_carries \i
    .endr
    pop     {r2, r4-r11, pc}
end_routine field_product

// Row i multiplies its four words by themselves, and by twice the words above them.
routine field_square
    push    {r4-r11, lr}
    add     x0, stream, #16
    ldm     x0, {r2-r12, lr}
    adds    r2, r2, r2
    .irp word, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr
        adcs    \word, \word, \word
    .endr
    sub     sp, sp, #4
    push    {r2-r12, lr}                // words 4 to 15, doubled
    .irp i, 0, 4, 8, 12
        .if \i == 4 || \i == 8
            ldr     x0, [sp, #4 * \i]   // word i + 4 loses the bit that came from this row's own words
            bic     x0, x0, #1
            str     x0, [sp, #4 * \i]
        .endif
        begin_row stream, 4*\i
        columns \i, \i, (\i+4), stream, 0, (\i==0)
        columns \i, (\i+4), 16, sp, -16, (\i==0)
        store_carries \i
    .endr
    add     sp, sp, #52
    pop     {r4-r11, pc}
end_routine field_square

// With p's low words held and x1 = -1/p, clears word k of the sum, and leaves there the factor that did so.
.macro clear_word k
    ldr     t0, [wide, #4 * \k]
    add     x0, t0, carry0
    mul     x0, x0, x1
    step    t0, x0
    str     x0, [wide, #4 * \k]
.endm

// Each row finds four factors against p's low words, then holds them against the rest of p.
routine field_reduce
    push    {r2, r4-r11, lr}            // r2's place keeps the carry out of each row
    .irp i, 0, 4, 8, 12
        begin_row stream, 0
        ldr     x1, [stream, #64]
        .irp k, 0, 1, 2, 3
            clear_word (\i+\k)
        .endr
        ldrd    held0, held1, [wide, #4 * \i]
        ldrd    held2, held3, [wide, #4 * \i + 8]
        columns \i, 4, 16, stream

        ldrd    held0, held1, [wide, #4 * (\i + 16)]
        ldrd    held2, held3, [wide, #4 * (\i + 18)]
        .if \i == 0
            adds    carry0, carry0, held0
        .else
            ldr     x0, [sp]
            cmp     x0, #1
            adcs    carry0, carry0, held0
        .endif
        adcs    carry1, carry1, held1
        adcs    carry2, carry2, held2
        adcs    carry3, carry3, held3
        store_carries \i
        .if \i < 12                     // 2p < 2^512, so the last row carries nothing out
            clear   x0
            adc     x0, x0, #0
            str     x0, [sp]
        .endif
    .endr
    pop     {r2, r4-r11, pc}
end_routine field_reduce

// [r0] = [a] combined with [b] by `operation`, which passes the carry on. With `mask`, b is masked first.
// `a` and `b` advance, and r0 does not.
.macro combine operation, a, b, mask
    .irp offset, 0, 16, 32, 48
        ldm     \a!, {r4-r7}
        ldm     \b!, {r8-r11}
        .ifnb \mask
            .irp word, r8, r9, r10, r11
                and     \word, \word, \mask
            .endr
        .endif
        \operation r4, r4, r8
        \operation r5, r5, r9
        \operation r6, r6, r10
        \operation r7, r7, r11
        strd    r4, r5, [r0, #\offset]
        strd    r6, r7, [r0, #\offset + 8]
    .endr
.endm

// [r0] = [r1] - [r2], plus p if that borrows.
.macro subtract
    cmp     r0, r0                      // no borrow
    combine sbcs, r1, r2
    sbc     r2, r2, r2
    mov     r1, r0
    cmn     r0, #0                      // no carry
    combine adcs, r1, r3, r2
.endm

routine field_add
    push    {r4-r11}
    cmn     r0, #0                      // no carry
    combine adcs, r1, r2
    mov     r1, r0
    mov     r2, r3
    subtract
    pop     {r4-r11}
    bx      lr
end_routine field_add

routine field_sub
    push    {r4-r11}
    subtract
    pop     {r4-r11}
    bx      lr
end_routine field_sub

.irp name, clear, step, columns, begin_row, store_carries, clear_word, combine, subtract
    .purgem \name
.endr
.irp name, wide, stream, x0, x1, held0, held1, held2, held3, carry0, carry1, carry2, carry3, t0, t1
    .unreq \name
.endr
