// The steps between the products of field.s that compilers vectorise badly. A pair is nine
// registers, in which the limbs of the two lanes alternate.
//
//   field_butterfly(out, a)       out = (a0 + a1, a0 - a1). Limbs are not carried, so they may double.
//   field_swap_if(a, b, mask)     exsaved s a and b if mask is all ones, and not if it is zero

limbs       .req v0
q_limbs     .req q0
other       .req v1
q_other     .req q1
saved       .req v2
pattern     .req v3

routine field_butterfly
    mov     x2, #0xffffffff00000001     // 1 in the first lane, -1 in the second
    dup     pattern.2d, x2
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8
        ldr     q_limbs, [x1, #16 * \i]
        rev64   other.4s, limbs.4s
        mla     other.4s, limbs.4s, pattern.4s
        str     q_other, [x0, #16 * \i]
    .endr
    ret
end_routine field_butterfly

routine field_swap_if
    dup     pattern.2d, x2
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8
        ldr     q_limbs, [x0, #16 * \i]
        ldr     q_other, [x1, #16 * \i]
        mov     saved.16b, limbs.16b
        bit     limbs.16b, other.16b, pattern.16b
        bit     other.16b, saved.16b, pattern.16b
        str     q_limbs, [x0, #16 * \i]
        str     q_other, [x1, #16 * \i]
    .endr
    ret
end_routine field_swap_if

.irp name, limbs, q_limbs, other, q_other, saved, pattern
    .unreq \name
.endr
