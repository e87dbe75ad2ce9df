// smaug_noise(bytes, poly): SMAUG-T's discrete Gaussian.
//
//   bytes  320 bytes: 32 runs of ten bit planes, x0 to x8 and the sign, each for eight coefficients
//   poly   256 coefficients of 16 bits in [-3, 3], written
//
// The magnitude is the number of 191, 438 and 505 that x reaches. Sixteen runs are gathered, so that
// one register holds one plane of 128 coefficients and a comparison is a few logic instructions.
// No stack is used.

    bytes   .req x0
    poly    .req x1
    left    .req x2

// Until they are split into planes, v0 to v4 and v16 to v20 hold pairs of planes, eight runs each.
    plane0  .req v21
    plane1  .req v22
    plane2  .req v23
    plane3  .req v24
    plane4  .req v25
    plane5  .req v26
    plane6  .req v27
    plane7  .req v28
    plane8  .req v29
    sign    .req v30

    over1   .req v0                         // the magnitude is at least 1
    over2   .req v1
    over3   .req v2
    shared  .req v3
    top     .req v4
    bit0    .req v29                        // the planes of the result, in two's complement
    bit1    .req v28
    bit2    .req v30
    pick    .req v31
    first   .req v4
    second  .req v5
    twos    .req v6
    fours    .req v7

.macro logic op, out, a, b
    \op     \out\().16b, \a\().16b, \b\().16b
.endm

.macro split even, odd, early, late
    logic   uzp1, \even, \early, \late
    logic   uzp2, \odd, \early, \late
.endm

// Coefficient n of each of the sixteen runs, as a signed byte.
.macro extract out, n
    movi    pick.16b, #1<<(\n)
    logic   cmtst, \out, bit0, pick
    logic   cmtst, twos, bit1, pick
    logic   cmtst, fours, bit2, pick
    sli     \out\().16b, twos.16b, #1
    sli     \out\().16b, fours.16b, #2
.endm

// Coefficients n and n + 4 in turn, for four runs in each of the four registers.
.macro widen n, runs0, runs4, runs8, runs12
    extract first, \n
    extract second, \n+4
    logic   zip1, \runs0, first, second
    logic   zip2, \runs8, first, second
    sxtl2   \runs4\().8h, \runs0\().16b
    sxtl    \runs0\().8h, \runs0\().8b
    sxtl2   \runs12\().8h, \runs8\().16b
    sxtl    \runs8\().8h, \runs8\().8b
.endm

routine smaug_noise
    mov     left, #2
1:  .irp run, 0, 1, 2, 3, 4, 5, 6, 7
    ld4     {v0.h, v1.h, v2.h, v3.h}[\run], [bytes], #8
    ld1     {v4.h}[\run], [bytes], #2
    .endr
    .irp run, 0, 1, 2, 3, 4, 5, 6, 7
    ld4     {v16.h, v17.h, v18.h, v19.h}[\run], [bytes], #8
    ld1     {v20.h}[\run], [bytes], #2
    .endr
    split   plane0, plane1, v0, v16
    split   plane2, plane3, v1, v17
    split   plane4, plane5, v2, v18
    split   plane6, plane7, v3, v19
    split   plane8, sign, v4, v20

    // From the low bits up, a 1 in the bound is an AND and a 0 is an OR:
    // 191 = 0 1011 1111, 438 = 1 1011 0110 and 505 = 1 1111 1001.
    logic   and, over2, plane1, plane2
    logic   orr, over3, plane0, plane1
    logic   and, shared, plane4, plane5
    logic   and, top, plane7, plane8
    logic   and, over1, over2, plane0
    logic   orr, over2, over2, plane3
    logic   orr, over3, over3, plane2
    logic   and, over2, over2, shared
    logic   and, shared, shared, plane3
    logic   and, over3, over3, plane6
    logic   and, over1, over1, shared
    logic   orr, over2, over2, plane6
    logic   and, over3, over3, shared
    logic   orr, over1, over1, plane6
    logic   and, over2, over2, top
    logic   and, over3, over3, top
    logic   and, over1, over1, plane7
    logic   eor, over3, over3, over2
    logic   orr, over1, over1, plane8

    // Negation flips each bit above the lowest that is set.
    logic   eor, bit0, over1, over3
    logic   and, bit1, bit0, sign
    logic   and, bit2, over1, sign
    logic   eor, bit1, bit1, over2

    widen   0, v0, v16, v20, v24
    widen   1, v1, v17, v21, v25
    widen   2, v2, v18, v22, v26
    widen   3, v3, v19, v23, v27
    st4     {v0.8h, v1.8h, v2.8h, v3.8h}, [poly], #64
    st4     {v16.8h, v17.8h, v18.8h, v19.8h}, [poly], #64
    st4     {v20.8h, v21.8h, v22.8h, v23.8h}, [poly], #64
    st4     {v24.8h, v25.8h, v26.8h, v27.8h}, [poly], #64
    subs    left, left, #1
    b.ne    1b
    ret
end_routine smaug_noise

.purgem logic
.purgem split
.purgem extract
.purgem widen
.irp name, bytes, poly, left, plane0, plane1, plane2, plane3, plane4, plane5, plane6, plane7, plane8, sign
    .unreq \name
.endr
.irp name, over1, over2, over3, shared, top, bit0, bit1, bit2, pick, first, second, twos, fours
    .unreq \name
.endr
