// Montgomery's ladder (RFC 7748, section 5), whose names the comments use.
//
// x25519_ladder(state, steps)
//
//   state    `Ladder`, from src/kernels/x25519/neon/mod.rs
//   steps    1 to 255; they take the bits of `swaps` from number steps - 1 down
//   Bounds   both points are tight before and after each step
//   Stack    160 bytes
//
// NEON does six of a step's nine multiplications, in pairs, and the general registers do the other three.
// The sum of the two points does not depend on their order, so a swap only chooses which one to double.
// The paces were found by trial on the modelled cores.

// Offsets in `Ladder`. The first six are scratch.
.set .Lsquares, 0           // AA, BB; or if the points are swapped BB, AA
.set .Lfactors, 80          // two factors of z_2
.set .Lchosen, 160          // A, B; or if the points are swapped D, C
.set .Lcross, 240           // DA, CB
.set .Lstep, 320
.set .Lswap, 328
.set .Ldoubled, 336         // x_2, z_2
.set .Ladded, 416           // x_3, z_3
.set .Lpoint, 496           // the limbs of x_1, then 19 times each
.set .Lswaps, 576
.set .Lconstants, 608

vectors choice, 28, signs, 23, bias0, 24, bias, 25
generals step, 1, word, 2, swap, 3, weight0, 1, weight1, 2, carry, 3, lowest, 4, first, 5, second, 6
generals next_first, 7, next_second, 8, factor, 9, wide, 10

// Counts down, and fills `choice` with this step's bit.
.macro next_swap
    sub     x_step, x_step, #1
    lsr     x_word, x_step, #6
    add     x_word, state, x_word, lsl #3
    ldr     x_word, [x_word, #.Lswaps]
    lsr     x_word, x_word, x_step
    sbfx    x_swap, x_word, #0, #1
    stp     x_step, x_swap, [state, #.Lstep]
    dup     choice.4s, w_swap
.endm

// Loads or stores register number n of a pair.
.macro access op, register, pair, n
    now \op     \register\()_q, [state, #\pair + 16 * \n]
.endm

.macro choose out, if_set, if_clear
    mov     \out\().16b, choice.16b
    bsl     \out\().16b, \if_set\().16b, \if_clear\().16b
.endm

// Leaves D, B in `left` and A, C in `right`, and stores the sum and difference of the point to double.
.macro ready_cross_products
    ldr     doubling_q, [state, #.Lconstants + .Ldoubling]
    ldr     low_limbs_q, [state, #.Lconstants + .Lmodulus]
    ldr     spare0_q, [state, #.Lconstants + .Lsecond_lane]
    .irp n, 0, 1, 2, 3, 4
    access  ldr, left\n, .Ldoubled, \n
    access  ldr, wrapped\n, .Ladded, \n
    .endr
    .irp n, 0, 1, 2, 3, 4
    transpose_lanes right\n, crossed\n, left\n, wrapped\n, 4s       // x_2, x_3 and z_2, z_3
    .endr
    eor     choice.16b, choice.16b, spare0.16b          // now the lane to take from the differences
    .irp n, 0, 1, 2, 3, 4
    words   sub, left\n, right\n, crossed\n             // B, D
    words   add, right\n, right\n, crossed\n
    .endr
    .irp n, 0, 1, 2, 3, 4
    words   rev64, left\n, left\n                       // D, B
    centre  right\n, \n                                 // A, C
    .endr
    .irp n, 0, 1, 2, 3, 4
    choose  wrapped\n, left\n, right\n
    .endr
    .irp n, 0, 1, 2, 3, 4
    access  str, wrapped\n, .Lchosen, \n
    .endr
.endm

// z_2 = (AA - BB)(121666 AA - 121665 BB). If the squares are in the other order, both factors are negated.
.macro scalar_factors
    later ldr     w_swap, [state, #.Lswap]
    later ldp     w_first, w_second, [state, #.Lsquares]
    later add     w_weight0, w_swap, #121666 / 4096, lsl #12
    later sub     w_weight1, w_swap, #121665 / 4096, lsl #12
    later add     w_weight0, w_weight0, #121666 % 4096
    later sub     w_weight1, w_weight1, #121665 % 4096
    later mov     x_carry, #0
    .irp i, 0, 2, 4, 6, 8
    factor_limbs \i, first, second, next_first, next_second
    factor_limbs (\i+1), next_first, next_second, first, second
    .endr
    later mov     w_wide, #19
    later madd    w_lowest, w_carry, w_wide, w_lowest
    later str     w_lowest, [state, #.Lfactors + 4]
.endm

.macro factor_limbs i, a, b, next_a, next_b
    .if \i < 9
    later ldp     w_\next_a, w_\next_b, [state, #.Lsquares + 8 * \i + 8]
    .endif
    later smaddl  x_wide, w_\a, w_weight0, x_carry
    later smaddl  x_wide, w_\b, w_weight1, x_wide
    later sub     w_\a, w_\a, w_\b
    later asr     x_carry, x_wide, #26 - \i % 2
    .if \i == 0
    later and     w_lowest, w_wide, #0x3ffffff
    later str     w_\a, [state, #.Lfactors]
    .else
    later and     w_factor, w_wide, #0x3ffffff / (1 + \i % 2)
    later stp     w_\a, w_factor, [state, #.Lfactors + 8 * \i]
    .endif
.endm

// Readies DA + CB - p and DA - CB for squaring. The registers `left` are the even limbs.
.macro ready_square
    now ldr     signs_q, [state, #.Lconstants + .Lsigns]
    now ldp     bias0_q, bias_q, [state, #.Lconstants + .Lfirst_lane_modulus]
    .irp n, 0, 1, 2, 3, 4
    access  ldr, right\n, .Lcross, \n
    .endr
    .irp n, 0, 1, 2, 3, 4
    words   rev64, left\n, right\n
    .endr
    now sub     left0.4s, left0.4s, bias0.4s
    .irp n, 1, 2, 3, 4
    words   sub, left\n, left\n, bias
    .endr
    .irp n, 0, 1, 2, 3, 4
    words   mla, left\n, right\n, signs
    .endr
    .irp n, 0, 1, 2, 3, 4
    exchange_halves wrapped\n, left\n                   // the odd limbs
    .endr
    .irp i, 0, 2, 4, 6, 8, 1, 3, 5, 7, 9
    multiples_of_limb \i
    .endr
.endm

.macro multiples_of_limb i
    .if \i <= 7
    now add     twice\i\().2s, limb\i\().2s, limb\i\().2s
    .endif
    .if \i >= 5
    now mul     scaled\i\().2s, limb\i\().2s, scales.s[\i % 2]
    .endif
.endm

// Pairs the squares for x_2 = AA BB in one lane, and the factors of z_2 in the other.
.macro ready_doubling
    now ldr     doubling_q, [state, #.Lconstants + .Ldoubling]
    .irp n, 0, 4, 1, 3, 2
    access  ldr, wrapped\n, .Lsquares, \n
    access  ldr, crossed\n, .Lfactors, \n
    .endr
    .irp n, 0, 4, 1, 3, 2
    words   trn1, left\n, wrapped\n, crossed\n
    words   trn2, right\n, wrapped\n, crossed\n
    .endr
.endm

.macro ready_products
    .irp n, 0, 4, 1, 3, 2
    ready_product \n
    .endr
.endm

routine x25519_ladder
    save_general
    save_vectors
    load_constants state, .Lconstants
1:  next_swap
    ready_cross_products

    // DA and CB, then x_3 and (DA - CB)^2, beside AA, BB and the factors of z_2.
    scalar_square .Lsquares, .Lchosen
    scalar_square (.Lsquares+4), (.Lchosen+4)
    scalar_factors
    pace    28
    ready_products
    pace    18
    all_columns product_column, state, .Lcross
    pace    16
    ready_square
    pace    18
    all_columns vector_square_column, state, .Ladded
    catch_up

    // x_2 and z_2, beside z_3.
    scalar_times_point (.Ladded+4)
    pace    20
    ready_doubling
    ready_products
    pace    17
    all_columns product_column, state, .Ldoubled
    catch_up

    ldr     x_step, [state, #.Lstep]
    cbnz    x_step, 1b
    restore_vectors
    restore_general
    ret
end_routine x25519_ladder
