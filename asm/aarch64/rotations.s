// rotations_sum(sums: &mut [i8; 256], rotations: &[i8; 512], exponents: &[u8], count)
//   Adds up the windows of 256 bytes that start at 256 - e, for `count` >= 1 public exponents e.

sums      .req x0
middle    .req x1
exponents .req x2
count     .req x3
exponent  .req x4
window    .req x5
next      .req x6

vectors term, 0
vectors sum0, 16, sum1, 17, sum2, 18, sum3, 19, sum4, 20, sum5, 21, sum6, 22, sum7, 23
vectors sum8, 24, sum9, 25, sum10, 26, sum11, 27, sum12, 28, sum13, 29, sum14, 30, sum15, 31

routine rotations_sum
    add     middle, middle, #256
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    movi    sum\i\().16b, #0
    .endr
    ldrb    w4, [exponents]
    sub     next, middle, exponent

    // The next window's address is found a turn ahead, as every load would wait for it.
    // The last turn reads its own exponent again.
1:  mov     window, next
    subs    count, count, #1
    cinc    exponents, exponents, ne
    ldrb    w4, [exponents]
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ldr     term_q, [window, #16 * \i]
    add     sum\i\().16b, sum\i\().16b, term.16b
    .if \i == 7
    sub     next, middle, exponent
    .endif
    .endr
    b.ne    1b

    .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    str     sum\i\()_q, [sums, #16 * \i]
    .endr
    ret
end_routine rotations_sum

forget_vectors term, sum0, sum1, sum2, sum3, sum4, sum5, sum6, sum7
forget_vectors sum8, sum9, sum10, sum11, sum12, sum13, sum14, sum15
.irp name, sums, middle, exponents, count, exponent, window, next
.unreq \name
.endr
