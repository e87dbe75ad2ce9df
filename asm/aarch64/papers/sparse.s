// The three steps of SMAUG's sparse multiplication, after Kwon, Song, Sim, Lee and Seo.
//
//   sparse_add(window, dense)       window[n] += dense[n]
//   sparse_sub(window, dense)       window[n] -= dense[n]
//   sparse_reduce(sum, scratch)     sum[n] += scratch[n] - scratch[n + 256]
//
//   x0  target  in and out: 256 u16, aligned to 2 bytes only
//   x1  source  in: 256 u16, or 512 for the reduction
//
// Lanes wrap, which is exact because the modulus divides 2^16. The routines take constant time,
// but their caller chooses the window by a secret. No stack is used.

target  .req x0
source  .req x1

// combine: v0 to v3 = (v0 to v3) op (the 32 coefficients at source + offset)
.macro combine op, offset
    ldp     q4, q5, [source, #\offset]
    ldp     q6, q7, [source, #\offset + 32]
    \op     v0.8h, v0.8h, v4.8h
    \op     v1.8h, v1.8h, v5.8h
    \op     v2.8h, v2.8h, v6.8h
    \op     v3.8h, v3.8h, v7.8h
.endm

// update: applies `lower` to the target and the first 256 coefficients of the source and then,
// if it is given, `upper` with the next 256.
.macro update lower, upper
.irp at, 0, 64, 128, 192, 256, 320, 384, 448
    ldp     q0, q1, [target, #\at]
    ldp     q2, q3, [target, #\at + 32]
    combine \lower, \at
    .ifnb \upper
        combine \upper, 512+\at
    .endif
    stp     q0, q1, [target, #\at]
    stp     q2, q3, [target, #\at + 32]
.endr
    ret
.endm

routine sparse_add
    update  add
end_routine sparse_add

routine sparse_sub
    update  sub
end_routine sparse_sub

routine sparse_reduce
    update  add, sub
end_routine sparse_reduce

.purgem combine
.purgem update
.unreq target
.unreq source
