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

vectors root_re, 0, root_im, 1, p_re, 2, p_im, 3, r_re, 4, r_im, 5, t0, 6, t1, 7
vectors re0, 16, re1, 17, re2, 18, re3, 19, im0, 20, im1, 21, im2, 22, im3, 23
vectors re4, 24, re5, 25, re6, 26, re7, 27, im4, 28, im5, 29, im6, 30, im7, 31

.macro move_complex op, re, im, base, offset
    \op     \re\()_q, [\base, #\offset]
    \op     \im\()_q, [\base, #\offset + 1024]
.endm

// mix: (sum, difference) = (x + y, x - y). `sum` may be x.
.macro mix sum, difference, x, y
    sub     \difference\().4s, \x\().4s, \y\().4s
    add     \sum\().4s, \x\().4s, \y\().4s
.endm

// The four real products of entry j and the twiddle at `offset`, each rounded by itself. Two go to
// `set` and two replace the entry. Twiddles are stored times 2^15, so SQRDMULH rounds as the scheme
// does. For the twiddle 2^16, it gives the same with 2^31 - 1 as with 2^31.
.macro products set, j, offset
    move_complex ldr, root_re, root_im, root, \offset
    sqrdmulh \set\()_re.4s, re\j\().4s, root_re.4s
    sqrdmulh \set\()_im.4s, im\j\().4s, root_im.4s
    sqrdmulh re\j\().4s, re\j\().4s, root_im.4s
    sqrdmulh im\j\().4s, im\j\().4s, root_re.4s
.endm

// Entries i and j become entry i plus and minus the complex product that `products` began.
.macro butterfly set, i, j
    sub     \set\()_re.4s, \set\()_re.4s, \set\()_im.4s
    add     \set\()_im.4s, re\j\().4s, im\j\().4s
    mix     re\i, re\j, re\i, \set\()_re
    mix     im\i, im\j, im\i, \set\()_im
.endm

.macro fetch j, offset
    move_complex ldr, re\j, im\j, source, \offset
.endm

// Stores entry j at `offset` in the target array.
.macro store j, offset
    move_complex str, re\j, im\j, target, \offset
.endm

// Adds the squared magnitude of entry j to the powers at `offset`, with saturation.
.macro add_power j, offset
    smull   t0.2d, re\j\().2s, re\j\().2s
    smull2  re\j\().2d, re\j\().4s, re\j\().4s
    smull   t1.2d, im\j\().2s, im\j\().2s
    smull2  im\j\().2d, im\j\().4s, im\j\().4s
    uqrshrn t0.2s, t0.2d, #16
    uqrshrn t1.2s, t1.2d, #16
    uqrshrn2 t0.4s, re\j\().2d, #16
    uqrshrn2 t1.4s, im\j\().2d, #16
    ldr     re\j\()_q, [target, #\offset]
    uqadd   t0.4s, t0.4s, t1.4s
    uqadd   t0.4s, t0.4s, re\j\().4s
    str     t0_q, [target, #\offset]
.endm

// Two layers on entries 0 to 3 and on entries 4 to 7, from transforms of `size` bytes. The second
// set is read 16 bytes further on, has its twiddles `turn` bytes further on, and is written `skip`
// bytes further on. Each butterfly follows the products of the next, which hides its latency.
.macro two_layers size, turn, skip, write
    fetch   3, 768
    products p, 3, 0
    fetch   2, 512
    products r, 2, 0
    fetch   1, 256
    butterfly p, 1, 3
    fetch   7, (768 + 16)
    products p, 7, \turn
    fetch   0, 0
    butterfly r, 0, 2
    fetch   6, (512 + 16)
    products r, 6, \turn
    fetch   5, (256 + 16)
    butterfly p, 5, 7
    products p, 1, \size
    fetch   4, 16
    butterfly r, 4, 6
    products r, 3, (2 * \size)
    butterfly p, 0, 1
    products p, 5, (\size + \turn)
    \write  0, 0
    \write  1, (2 * \size)
    butterfly r, 2, 3
    products r, 7, (2 * \size + \turn)
    \write  2, \size
    \write  3, (3 * \size)
    butterfly p, 4, 5
    butterfly r, 6, 7
    \write  4, \skip
    \write  5, (2 * \size + \skip)
    \write  6, (\size + \skip)
    \write  7, (3 * \size + \skip)
.endm

// Joins `blocks` times four transforms of `length`, a multiple of 8, into one.
.macro join length, blocks, write
    mov     outer, #\blocks
1:  add     root, twiddles, #4 * \length
    mov     inner, #\length / 8
2:  two_layers (4 * \length), 16, 16, \write
    add     source, source, #32
    add     target, target, #32
    add     root, root, #32
    subs    inner, inner, #1
    b.ne    2b
    add     target, target, #12 * \length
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
    mix     re4, re5, re0, re2
    mix     im4, im5, im0, im2
    mix     re6, re7, re1, re3
    mix     im6, im7, im1, im3
    mix     re0, re2, re4, re6
    mix     re1, re3, re5, im7
    mix     im0, im2, im4, im6
    mix     im3, im1, im5, re7
    st4     {re0.4s, re1.4s, re2.4s, re3.4s}, [target], #64
    st4     {im0.4s, im1.4s, im2.4s, im3.4s}, [root], #64
    add     poly, poly, #16
    add     roots, roots, #16
    subs    outer, outer, #1
    b.ne    3b

    // A transform of length 4 is one vector, so here the two sets of entries share their twiddles.
    mov     source, scratch
    add     target, scratch, #2048
    add     root, twiddles, #4 * 4
    mov     outer, #8
4:  two_layers 16, 0, 64, store
    add     source, source, #32
    add     target, target, #128
    subs    outer, outer, #1
    b.ne    4b

    add     source, scratch, #2048
    mov     target, scratch
    join    16, 4, store
    mov     source, scratch
    mov     target, powers
    join    64, 1, add_power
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
    ext     re4.16b, re0.16b, re0.16b, #\bytes
    ext     re5.16b, re1.16b, re1.16b, #\bytes
    ext     re6.16b, re2.16b, re2.16b, #\bytes
    ext     re7.16b, re3.16b, re3.16b, #\bytes
    ext     im4.16b, im0.16b, im0.16b, #\bytes
    .irp new, re4, re5, re6, re7, im4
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

forget_vectors root_re, root_im, p_re, p_im, r_re, r_im, t0, t1
forget_vectors re0, re1, re2, re3, im0, im1, im2, im3, re4, re5, re6, re7, im4, im5, im6, im7
.irp name, powers, poly, scratch, roots, twiddles, source, target, root, outer, inner
.unreq \name
.endr
.irp name, move_complex, mix, products, butterfly, fetch, store, add_power, two_layers, join
.purgem \name
.endr
.irp name, sort, insert, merge_lanes
.purgem \name
.endr
