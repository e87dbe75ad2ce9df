// The fixed-point Fourier transform of key generation, and the largest entries of its spectrum.
//
// An array of complex numbers is 256 real parts and then 256 imaginary parts, all of 32 bits.
// Coefficients of at most 2 keep them below 2^26. Each pass does two of the scheme's radix-2 layers:
// it reads one entry from each quarter of an array, and writes four that lie a transform's length apart.

powers   .req x0
poly     .req x1
scratch  .req x2
roots    .req x3
twiddles .req x4
source   .req x5
target   .req x6
root     .req x7
outer    .req w8
inner    .req w9

vectors near_re, 0, near_im, 1, even_re, 2, even_im, 3, odd_re, 4, odd_im, 5, t0, 6, t1, 7
vectors re0, 16, re1, 17, re2, 18, re3, 19, im0, 20, im1, 21, im2, 22, im3, 23
vectors ac0, 24, bd0, 25, ad0, 26, bc0, 27, ac1, 28, bd1, 29, ad1, 30, bc1, 31

.macro move_complex op, re, im, base, offset
    \op     \re\()_q, [\base, #\offset]
    \op     \im\()_q, [\base, #\offset + 1024]
.endm

// mix: (sum, difference) = (x + y, x - y). `sum` may be x.
.macro mix sum, difference, x, y
    sub     \difference\().4s, \x\().4s, \y\().4s
    add     \sum\().4s, \x\().4s, \y\().4s
.endm

// The four real products of entry j and a twiddle, each rounded by itself. Twiddles are stored times
// 2^15, so SQRDMULH rounds as the scheme does. For 2^16, it gives the same with 2^31 - 1 as with 2^31.
.macro products set, j, twiddle
    sqrdmulh ac\set\().4s, re\j\().4s, \twiddle\()_re.4s
    sqrdmulh bd\set\().4s, im\j\().4s, \twiddle\()_im.4s
    sqrdmulh ad\set\().4s, re\j\().4s, \twiddle\()_im.4s
    sqrdmulh bc\set\().4s, im\j\().4s, \twiddle\()_re.4s
.endm

// Entries i and j become entry i plus and minus the complex product in `set`.
.macro butterfly set, i, j
    sub     ac\set\().4s, ac\set\().4s, bd\set\().4s
    add     ad\set\().4s, ad\set\().4s, bc\set\().4s
    mix     re\i, re\j, re\i, ac\set
    mix     im\i, im\j, im\i, ad\set
.endm

// From transforms of `length` in the array at `from`, makes those of four times the length at `to`.
.macro join length, from, to
    add     source, scratch, #\from
    add     target, scratch, #\to
    add     root, twiddles, #4 * \length
    mov     outer, #\length / 4
1:  move_complex ldr, near_re, near_im, root, 0
    move_complex ldr, even_re, even_im, root, (4 * \length)
    move_complex ldr, odd_re, odd_im, root, (8 * \length)
    mov     inner, #64 / \length
2:  move_complex ldr, re3, im3, source, 768
    products 0, 3, near
    move_complex ldr, re2, im2, source, 512
    move_complex ldr, re1, im1, source, 256
    products 1, 2, near
    butterfly 0, 1, 3
    move_complex ldr, re0, im0, source, 0
    products 0, 1, even
    butterfly 1, 0, 2
    products 1, 3, odd
    butterfly 0, 0, 1
    move_complex str, re0, im0, target, 0
    move_complex str, re1, im1, target, (8 * \length)
    butterfly 1, 2, 3
    move_complex str, re2, im2, target, (4 * \length)
    move_complex str, re3, im3, target, (12 * \length)
    add     source, source, #4 * \length
    add     target, target, #16 * \length
    subs    inner, inner, #1
    b.ne    2b
    sub     source, source, #256 - 16
    sub     target, target, #1024 - 16
    add     root, root, #16
    subs    outer, outer, #1
    b.ne    1b
.endm

// haetae_add_powers(powers: &mut [u32; 256], poly: &[i32; 256], scratch: &mut [complex; 2], roots, twiddles)
//   `roots` are the 256 roots that twist the coefficients. Twiddle n + k joins entries k of two
//   transforms of length n.
routine haetae_add_powers
    // Transforms of length 4, whose roots 1 and -i need no rounding.
    mov     target, scratch
    add     root, scratch, #1024
    mov     outer, #16
3:  .irp j, 0, 2, 1, 3
    ldr     t0_q, [poly, #256 * \j]
    move_complex ldr, re\j, im\j, roots, (256 * \j)
    mul     re\j\().4s, re\j\().4s, t0.4s
    mul     im\j\().4s, im\j\().4s, t0.4s
    .endr
    mix     ac0, ac1, re0, re2
    mix     bd0, bd1, im0, im2
    mix     ad0, ad1, re1, re3
    mix     bc0, bc1, im1, im3
    mix     re0, re2, ac0, ad0
    mix     re1, re3, ac1, bc1
    mix     im0, im2, bd0, bc0
    mix     im3, im1, bd1, ad1
    st4     {re0.4s, re1.4s, re2.4s, re3.4s}, [target], #64
    st4     {im0.4s, im1.4s, im2.4s, im3.4s}, [root], #64
    add     poly, poly, #16
    add     roots, roots, #16
    subs    outer, outer, #1
    b.ne    3b

    join    4, 0, 2048
    join    16, 2048, 0
    join    64, 0, 2048

    add     source, scratch, #2048
    mov     outer, #32
4:  ldp     re0_q, re1_q, [source]
    ldr     im0_q, [source, #1024]
    ldr     im1_q, [source, #1024 + 16]
    ldp     t0_q, t1_q, [powers]
    .irp j, 0, 1
    smull   ac\j\().2d, re\j\().2s, re\j\().2s
    smull   ad\j\().2d, im\j\().2s, im\j\().2s
    smull2  bd\j\().2d, re\j\().4s, re\j\().4s
    smull2  bc\j\().2d, im\j\().4s, im\j\().4s
    .endr
    .irp j, 0, 1
    uqrshrn re\j\().2s, ac\j\().2d, #16
    uqrshrn im\j\().2s, ad\j\().2d, #16
    uqrshrn2 re\j\().4s, bd\j\().2d, #16
    uqrshrn2 im\j\().4s, bc\j\().2d, #16
    uqadd   t\j\().4s, t\j\().4s, re\j\().4s
    uqadd   t\j\().4s, t\j\().4s, im\j\().4s
    .endr
    stp     t0_q, t1_q, [powers], #32
    add     source, source, #32
    subs    outer, outer, #1
    b.ne    4b
    ret
end_routine haetae_add_powers

// Leaves the larger in `kept`, and the smaller in `rest`.
.macro sort kept, new, rest
    umin    \rest\().4s, \kept\().4s, \new\().4s
    umax    \kept\().4s, \kept\().4s, \new\().4s
.endm

// Each lane of re0, re1, re2, re3 and im0 holds the five largest that it has seen, in falling order.
.macro insert new
    sort    re0, \new, t1
    sort    re1, t1, t0
    sort    re2, t0, t1
    sort    re3, t1, t0
    umax    im0.4s, im0.4s, t0.4s
.endm

// Merges into each lane the list of the lane `bytes` further on.
.macro merge_lanes bytes
    ext     ac0.16b, re0.16b, re0.16b, #\bytes
    ext     bd0.16b, re1.16b, re1.16b, #\bytes
    ext     ad0.16b, re2.16b, re2.16b, #\bytes
    ext     bc0.16b, re3.16b, re3.16b, #\bytes
    ext     ac1.16b, im0.16b, im0.16b, #\bytes
    .irp new, ac0, bd0, ad0, bc0, ac1
    insert  \new
    .endr
.endm

// haetae_largest_powers(largest: &mut [u32; 5], powers: &[u32; 256])
routine haetae_largest_powers
    .irp kept, re0, re1, re2, re3, im0
    movi    \kept\().4s, #0
    .endr
    mov     outer, #64
1:  ldr     t0_q, [x1], #16
    insert  t0
    subs    outer, outer, #1
    b.ne    1b
    merge_lanes 8
    merge_lanes 4
    st4     {re0.s, re1.s, re2.s, re3.s}[0], [x0], #16
    st1     {im0.s}[0], [x0]
    ret
end_routine haetae_largest_powers

forget_vectors near_re, near_im, even_re, even_im, odd_re, odd_im, t0, t1
forget_vectors re0, re1, re2, re3, im0, im1, im2, im3, ac0, bd0, ad0, bc0, ac1, bd1, ad1, bc1
.irp name, powers, poly, scratch, roots, twiddles, source, target, root, outer, inner
.unreq \name
.endr
.irp name, move_complex, mix, products, butterfly, join, sort, insert, merge_lanes
.purgem \name
.endr
