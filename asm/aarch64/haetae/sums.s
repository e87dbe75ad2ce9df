// Sums and differences of polynomials, without reduction.
//
// haetae_add(target, other)
// haetae_subtract(target, other)
//   target, other  [i32; 256]

target  .req x0
other   .req x1
count   .req w2

vectors a0, 0, a1, 1, f0, 2, f1, 3

// combine: target = target `op` other.
.macro combine op
    mov     count, #8
1:  .irp offset, 0, 32, 64, 96
    ldp     a0_q, a1_q, [target, #\offset]
    ldp     f0_q, f1_q, [other, #\offset]
    \op     a0.4s, a0.4s, f0.4s
    \op     a1.4s, a1.4s, f1.4s
    stp     a0_q, a1_q, [target, #\offset]
    .endr
    add     target, target, #128
    add     other, other, #128
    subs    count, count, #1
    b.ne    1b
    ret
.endm

routine haetae_add
    combine add
end_routine haetae_add

routine haetae_subtract
    combine sub
end_routine haetae_subtract

forget_vectors a0, a1, f0, f1
forget_registers target, other, count
forget_macros combine
