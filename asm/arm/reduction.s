// The two Montgomery reductions that "Optimized Implementation of CSIDH-512 through Three-Level
// Hybrid Montgomery Reduction on ARM Cortex-M7" (2023) compares.
//
//   reduction_scanning(wide, modulus)      the baseline: column by column over all 16 words
//   reduction_hybrid(wide, modulus)        the paper's: square blocks whose operands stay in registers
//
// Both find the 16 words Q that make wide + Q p divisible by 2^512, with the same 256 products and
// the same accumulator. Q replaces the lower half of `wide`, and the quotient the upper half. It is
// below 2p if wide < 2^512 p. `modulus` is p, then -1/p mod 2^32.
//
// Stack      At most 120 bytes.

wide        .req r0
modulus     .req r1
// r2, r3 and r4 take turns as the low, middle and high word of a column's sum.
scratch     .req r5
f0          .req r6         // words of Q, the factors of p
f1          .req r7
f2          .req r8
f3          .req r9
m0          .req r10        // words of p
m1          .req r11
m2          .req r12
m3          .req lr

// Runs `operation` with the sum's three registers as its first arguments.
.macro on_sum operation, arguments:vararg
    .if reduction_turn % 3 == 0
        \operation r2, r3, r4, \arguments
    .elseif reduction_turn % 3 == 1
        \operation r3, r4, r2, \arguments
    .else
        \operation r4, r2, r3, \arguments
    .endif
.endm

// Starts a sum, whose low word the caller then puts in r2.
.macro begin_sum
    .set reduction_turn, 0
    mov     r3, #0
    mov     r4, #0
.endm

// sum += x * y + addend. UMLAL would lose an overflow, so its high word starts at zero. Where
// there is a word to add, UMAAL takes it in that place, and overwrites its register.
.macro multiply_add low, middle, high, x, y, addend
    .ifb \addend
        mov     scratch, #0
        umlal   \low, scratch, \x, \y
        adds    \middle, \middle, scratch
    .else
        umaal   \low, \addend, \x, \y
        adds    \middle, \middle, \addend
    .endif
    adc     \high, \high, #0
.endm

.macro add_word low, middle, high, word
    adds    \low, \low, \word
    adcs    \middle, \middle, #0
    adc     \high, \high, #0
.endm

// factor = the word of Q that will clear the column.
.macro find_factor low, middle, high, factor, inverse
    mul     \factor, \low, \inverse
.endm

// Moves on to the next column. The low word goes to `destination` by `operation`, if one is given.
.macro next_column low, middle, high, operation, destination:vararg
    .ifc \operation, str
        str     \low, \destination
    .endif
    .ifc \operation, mov
        mov     \destination, \low
    .endif
    mov     \low, #0
    .set reduction_turn, reduction_turn + 1
.endm

// A column has up to 16 products, too many operands for the registers, so each product loads both.
// Only -1/p and the lowest word of p stay in registers.
routine reduction_scanning
    push    {r4-r6, r10-r12}
    ldr     m0, [modulus]
    ldr     m2, [modulus, #64]
    begin_sum
    ldr     r2, [wide]
    .set reduction_column, 0
    .rept 31
        .set reduction_first, 1
        .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
            .if \i < reduction_column && reduction_column - \i < 16
                ldr     f0, [wide, #4 * \i]
                ldr     m1, [modulus, #4 * (reduction_column - \i)]
                .if reduction_first
                    ldr     scratch, [wide, #4 * reduction_column]
                    on_sum  multiply_add, f0, m1, scratch
                .else
                    on_sum  multiply_add, f0, m1
                .endif
                .set reduction_first, 0
            .endif
        .endr
        .if reduction_column < 16
            on_sum  find_factor, f0, m2
            str     f0, [wide, #4 * reduction_column]
            on_sum  multiply_add, f0, m0
            on_sum  next_column
        .else
            on_sum  next_column, str, [wide, #4*reduction_column]
        .endif
        .set reduction_column, reduction_column + 1
    .endr
    ldr     scratch, [wide, #4 * 31]
    add     scratch, scratch, r3        // the low word, after 31 turns
    str     scratch, [wide, #4 * 31]
    pop     {r4-r6, r10-r12}
    bx      lr
end_routine reduction_scanning

// The hybrid. Red(i, k) finds words i to i + k - 1 of Q and adds their product with the low k words
// of p. Mul(i, k) adds their product with the next k words. With h = k / 2,
//
//     Red(i, k) = Red(i, h), Mul(i, h), Red(i + h, h), Mul(i + h, h).
//
// Red(i, k) holds back its upper k words, on the stack at 4 (k - 4), for the Mul that follows.
// A k-word product plus two k-word numbers fits in 2k words, so no block carries anything out.
// The last block also adds the upper half of `wide`, for which p < 2^511 leaves room.

// Red(i, 2) and Mul(i, 2), in registers. t0 to t3 hold columns i to i + 3. The lower half of the
// result replaces t2 and t3, and the upper half t0 and t1.
.macro smallest_blocks i, t0, t1, t2, t3
    begin_sum
    mov     r2, \t0
    ldr     scratch, [modulus, #64]
    on_sum  find_factor, \t0, scratch
    on_sum  multiply_add, \t0, m0
    on_sum  next_column
    on_sum  multiply_add, \t0, m1, \t1
    ldr     scratch, [modulus, #64]
    on_sum  find_factor, \t1, scratch
    on_sum  multiply_add, \t1, m0
    on_sum  next_column
    on_sum  multiply_add, \t1, m1
    strd    \t0, \t1, [wide, #4 * \i]

    on_sum  multiply_add, \t0, m2, \t2
    on_sum  next_column, mov, \t2
    on_sum  multiply_add, \t0, m3, \t3
    on_sum  multiply_add, \t1, m2
    on_sum  next_column, mov, \t3
    on_sum  multiply_add, \t1, m3
    on_sum  next_column, mov, \t0
    on_sum  next_column, mov, \t1
.endm

// The product in a strip's column of word `row` of Q. The first two products of a column take in
// the held-back word and the word at `low`, where the column has them.
.macro strip_product k, row, factor, prime_word, low, offset
    .if \row == 0 && reduction_column < \k
        ldr     scratch, [sp, #4 * (\k - 4 + reduction_column)]
        on_sum  multiply_add, \factor, \prime_word, scratch
    .elseif \row == 1 && reduction_column < 4
        ldr     scratch, [\low, #\offset + 4 * reduction_column]
        on_sum  multiply_add, \factor, \prime_word, scratch
    .else
        on_sum  multiply_add, \factor, \prime_word
    .endif
.endm

// Four words of Q, from i on, times words k to 2k - 1 of p, column by column. It adds the k held-back
// words and the four at `low` + `offset`. The lowest four words of the sum replace the latter, and the
// other k go to the stack at `high`. Each word of p is loaded once, over the one four places before it.
// In the last block, the `final` lowest columns are complete, and are added to `wide` instead.
.macro strip i, k, low, offset, high, final=0
    ldrd    f0, f1, [wide, #4 * \i]
    ldrd    f2, f3, [wide, #4 * \i + 8]
    begin_sum
    ldr     r2, [\low, #\offset]
    .set reduction_column, 0
    .rept \k + 4
        .irp row, 0, 1, 2, 3
        .irp slot, 0, 1, 2, 3
            .set reduction_j, reduction_column - \row
            .if reduction_j >= 0 && reduction_j < \k && reduction_j % 4 == \slot
                .if \row == 0
                    ldr     m\slot, [modulus, #4 * (\k + reduction_j)]
                .endif
                strip_product \k, \row, f\row, m\slot, \low, \offset
            .endif
        .endr
        .endr
        .if reduction_column < \final
            ldr     scratch, [wide, #4 * (\i + \k + reduction_column)]
            on_sum  add_word, scratch
            on_sum  next_column, str, [wide, #4*(\i+\k+reduction_column)]
        .elseif reduction_column < 4
            on_sum  next_column, str, [\low, #\offset+4*reduction_column]
        .else
            on_sum  next_column, str, [sp, #\high+4*(reduction_column-4)]
        .endif
        .set reduction_column, reduction_column + 1
    .endr
.endm

// Mul(i, k), for k = 4 or 8. Eight words of Q are too many to hold, so they go as two strips.
.macro mul_block i, k, low, offset, high
    .if \k == 4
        strip   \i, 4, \low, \offset, \high
    .else
        strip   \i, 8, \low, \offset, (4*(8-4)), (4*(\i/8))
        strip   (\i+4), 8, \low, (\offset+16), \high, (12*(\i/8))
    .endif
.endm

.macro red_block i, k
    .if \k == 4
        ldm     modulus, {m0, m1, m2, m3}
        ldrd    f0, f1, [wide, #4 * \i]
        ldrd    f2, f3, [wide, #4 * \i + 8]
        smallest_blocks \i, f0, f1, f2, f3
        smallest_blocks (\i+2), f2, f3, f0, f1
        stm     sp, {f0, f1, f2, f3}
    .else
        red_block \i, (\k/2)
        mul_block \i, (\k/2), wide, (4*(\i+\k/2)), (4*(\k-4))
        red_block (\i+\k/2), (\k/2)
        mul_block (\i+\k/2), (\k/2), sp, (4*(\k-4)), (4*(\k-4+\k/2))
    .endif
.endm

routine reduction_hybrid
    push    {r4-r11, lr}
    sub     sp, sp, #84
    red_block 0, 16
    add     sp, sp, #84
    pop     {r4-r11, pc}
end_routine reduction_hybrid

.irp name, on_sum, begin_sum, multiply_add, find_factor, next_column, smallest_blocks, strip_product
    .purgem \name
.endr
.irp name, add_word, strip, mul_block, red_block
    .purgem \name
.endr
.irp name, wide, modulus, scratch, f0, f1, f2, f3, m0, m1, m2, m3
    .unreq \name
.endr
