// haetae_scale(target: &mut [i32; 256], magnitudes: &[u64; 256], signs: &[u8; 32], factor: &[[u32; 4]; 2])
//   Each coefficient is (magnitude * L + 2^122 + 2^59 + 2^31) >> 123, negated if its sign bit is set.
//   `factor` is L and then 8L, in three limbs at 29 bits from each other, so that the products with
//   both halves of a magnitude fall into four columns.
//   Bounds   L < 2^86  =>  the first three columns are below 2^63, and the last below 2^64

target     .req x0
magnitudes .req x1
signs      .req x2
factor     .req x3
count      .req w4
word       .req x5

vectors for_low, 0, for_high, 1, rounding, 2, bit0, 3, bit1, 4, sign_byte, 5
vectors low0, 16, high0, 17, low1, 18, high1, 19, column0_a, 20, column0_b, 21, column1_a, 22, column1_b, 23

.macro product quad, half, limb
    umlal   column\quad\()_a.2d, \half\quad\().2s, for_\half\().s[\limb]
    umlal2  column\quad\()_b.2d, \half\quad\().4s, for_\half\().s[\limb]
.endm

// Adds the products of one half of eight magnitudes with one limb to their columns.
.macro accumulate half, limb
    product 0, \half, \limb
    product 1, \half, \limb
.endm

.macro carry
    .irp column, column0_a.2d, column0_b.2d, column1_a.2d, column1_b.2d
    ushr    \column, \column, #29
    .endr
.endm

routine haetae_scale
    ldp     for_low_q, for_high_q, [factor]
    mov     word, #1 << 59
    orr     word, word, #1 << 31
    dup     rounding.2d, word
    mov     word, #0x0201
    movk    word, #0x0804, lsl #16
    dup     bit0.2d, word
    uxtl    bit0.8h, bit0.8b
    uxtl    bit0.4s, bit0.4h                        // 1, 2, 4, 8
    shl     bit1.4s, bit0.4s, #4
    mov     count, #32

1:  ld2     {low0.4s, high0.4s}, [magnitudes], #32
    ld2     {low1.4s, high1.4s}, [magnitudes], #32
    .irp column, column0_a, column0_b, column1_a, column1_b
    mov     \column\().16b, rounding.16b
    .endr
    accumulate low, 0
    carry
    accumulate low, 1
    accumulate high, 0
    carry
    accumulate low, 2
    accumulate high, 1
    carry
    accumulate high, 2

    // The last column stands at bit 87, so 36 bits are left to round away.
    ld1r    {sign_byte.16b}, [signs], #1
    .irp quad, 0, 1
    cmtst   high\quad\().4s, sign_byte.4s, bit\quad\().4s
    uzp2    low\quad\().4s, column\quad\()_a.4s, column\quad\()_b.4s
    urshr   low\quad\().4s, low\quad\().4s, #4
    eor     low\quad\().16b, low\quad\().16b, high\quad\().16b
    sub     low\quad\().4s, low\quad\().4s, high\quad\().4s
    .endr
    stp     low0_q, low1_q, [target], #32
    subs    count, count, #1
    b.ne    1b
    ret
end_routine haetae_scale

forget_vectors for_low, for_high, rounding, bit0, bit1, sign_byte
forget_vectors low0, high0, low1, high1, column0_a, column0_b, column1_a, column1_b
.irp name, target, magnitudes, signs, factor, count, word
.unreq \name
.endr
.purgem product
.purgem accumulate
.purgem carry
