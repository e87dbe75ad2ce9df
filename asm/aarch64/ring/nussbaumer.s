// Nussbaumer's transform of length 32 over R, and its inverse. Each uses 64 bytes of stack.
//
// ring_nussbaumer_forward(scratch, spectrum)
//   scratch   starts with the 16 coefficients in R
//   spectrum  4 groups, written
//
// ring_nussbaumer_inverse(scratch, spectrum)
//   scratch   32 elements are used; the first 16 become the product modulo 2^11
//   spectrum  4 groups of products, read
//
// Each group belongs to a factor X^8 - y^2t of X^32 - 1, with t = 0, 8, 4 and 12. The three levels
// below it fit in the registers, and their twiddles are t, then t/2 + {0, 8}, then t/4 + {0, 8, 4, 12}.

    scratch  .req x0
    spectrum .req x1
    left     .req x2

// The first part of a butterfly: the rotation by `power` modulo 8, into element j of bank `to`.
// For a power above 8 the halves land crosswise, and `combine` supplies the sign.
.macro twist to, from, j, power
  .if (\power) > 8
    rotate  \to\j\()h, \to\j\()l, \from\j, (\power)-8
  .elseif (\power) % 8
    rotate  \to\j\()l, \to\j\()h, \from\j, \power
  .endif
.endm

.macro add_and_sub sum, difference, first, second
    add     \sum\().8h, \first\().8h, \second\().8h
    sub     \difference\().8h, \first\().8h, \second\().8h
.endm

// The second part: (i, j) = i ± y^power * j. Multiplying by y^8 turns (l, h) into (-h, l).
.macro combine to, from, i, j, power
  .if (\power) == 0
    add_and_sub \to\i\()l, \to\j\()l, \from\i\()l, \from\j\()l
    add_and_sub \to\i\()h, \to\j\()h, \from\i\()h, \from\j\()h
  .elseif (\power) == 8
    sub     \to\i\()l.8h, \from\i\()l.8h, \from\j\()h.8h
    add     \to\j\()l.8h, \from\i\()l.8h, \from\j\()h.8h
    add_and_sub \to\i\()h, \to\j\()h, \from\i\()h, \from\j\()l
  .elseif (\power) < 8
    add_and_sub \to\i\()h, \to\j\()h, \from\i\()h, \to\j\()h
    add_and_sub \to\i\()l, \to\j\()l, \from\i\()l, \to\j\()l
  .else
    sub     \to\i\()l.8h, \from\i\()l.8h, \to\j\()l.8h
    add     \to\j\()l.8h, \from\i\()l.8h, \to\j\()l.8h
    add_and_sub \to\i\()h, \to\j\()h, \from\i\()h, \to\j\()h
  .endif
.endm

// Two butterflies, interleaved.
.macro split to, from, i, j, power, k, m, other_power
    twist   \to, \from, \j, \power
    twist   \to, \from, \m, \other_power
    combine \to, \from, \i, \j, \power
    combine \to, \from, \k, \m, \other_power
.endm

.macro update op, element, half, other, other_half
    \op     \element\half\().8h, \element\half\().8h, \other\other_half\().8h
.endm

// Reduces the polynomial modulo X^8 - y^2t into bank a. As y^2t is 1, -1, y^8 or -y^8, each half
// of a coefficient gains or loses one half of the coefficient eight above it.
.macro reduce low_op, low_half, high_op, high_half
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    load_element a\n, scratch, \n
    load_element b\n, scratch, \n+8
    update  \low_op, a\n, l, b\n, \low_half
    update  \high_op, a\n, h, b\n, \high_half
  .endr
.endm

.macro forward_group t
    split   b, a, 0, 4, \t, 2, 6, \t
    split   b, a, 1, 5, \t, 3, 7, \t
    split   a, b, 0, 2, \t/2, 4, 6, \t/2+8
    split   a, b, 1, 3, \t/2, 5, 7, \t/2+8
    split   b, a, 0, 1, \t/4, 2, 3, \t/4+8
    split   b, a, 4, 5, \t/4+4, 6, 7, \t/4+12
    store_group spectrum
.endm

routine ring_nussbaumer_forward
    save_vectors
    reduce  add, l, add, h
    forward_group 0
    reduce  sub, l, sub, h
    forward_group 8
    reduce  sub, h, add, l
    forward_group 4
    reduce  add, h, sub, l
    forward_group 12
    restore_vectors
    ret
end_routine ring_nussbaumer_forward

// Dividing d = u - v by a power of y takes a window from the sequence (d.l, d.h, -d.l, -d.h).
// This writes the register at `place` in that sequence.
.macro difference out, u, v, place
  .if (\place) == 0
    sub     \out\().8h, \u\()l.8h, \v\()l.8h
  .elseif (\place) == 1
    sub     \out\().8h, \u\()h.8h, \v\()h.8h
  .elseif (\place) == 2
    sub     \out\().8h, \v\()l.8h, \u\()l.8h
  .else
    sub     \out\().8h, \v\()h.8h, \u\()h.8h
  .endif
.endm

// The first part of an inverse butterfly: the sum, and the registers that the window touches.
// The middle one of three overwrites element j of bank `from`.
.macro separate to, from, i, j, power
    both    add, \to\i, \from\i, \from\j
    difference \to\j\()l, \from\i, \from\j, (\power)/8
  .if (\power) % 8
    difference \to\j\()h, \from\i, \from\j, (\power)/8+2
    difference \from\j\()l, \from\i, \from\j, (\power)/8+1
  .else
    difference \to\j\()h, \from\i, \from\j, (\power)/8+1
  .endif
.endm

.macro untwist to, from, j, power
  .if (\power) % 8
    ext     \to\j\()l.16b, \to\j\()l.16b, \from\j\()l.16b, #2*((\power)%8)
    ext     \to\j\()h.16b, \from\j\()l.16b, \to\j\()h.16b, #2*((\power)%8)
  .endif
.endm

// Two inverse butterflies, interleaved: (i, j) = (i + j, (i - j) / y^power).
.macro merge to, from, i, j, power, k, m, other_power
    separate \to, \from, \i, \j, \power
    separate \to, \from, \k, \m, \other_power
    untwist \to, \from, \j, \power
    untwist \to, \from, \m, \other_power
.endm

.macro inverse_group t, first
    load_group spectrum
    add     spectrum, spectrum, #384
    merge   a, b, 0, 1, \t/4, 2, 3, \t/4+8
    merge   a, b, 4, 5, \t/4+4, 6, 7, \t/4+12
    merge   b, a, 0, 2, \t/2, 4, 6, \t/2+8
    merge   b, a, 1, 3, \t/2, 5, 7, \t/2+8
    merge   a, b, 0, 4, \t, 2, 6, \t
  .irp n, 0, 4, 2, 6
    store_element a\n, scratch, \first+\n
  .endr
    merge   a, b, 1, 5, \t, 3, 7, \t
  .irp n, 1, 5, 3, 7
    store_element a\n, scratch, \first+\n
  .endr
.endm

routine ring_nussbaumer_inverse
    save_vectors
    inverse_group 0, 0
    inverse_group 8, 8
    inverse_group 4, 16
    inverse_group 12, 24

    // The top two levels give coefficients n, n + 8, n + 16 and n + 24, times 32.
    mov     left, #8
1:  load_element a0, scratch, 0
    load_element a1, scratch, 8
    load_element a2, scratch, 16
    load_element a3, scratch, 24
    merge   b, a, 0, 1, 0, 2, 3, 8
    // X^16 = y, so the upper two are divided by y^15 = -1/y and subtracted.
    merge   a, b, 0, 2, 15, 1, 3, 15
    both    sub, a0, a0, a2
    both    sub, a1, a1, a3
    both_by ushr, a0, a0, #5
    both_by ushr, a1, a1, #5
    store_element a0, scratch, 0
    store_element a1, scratch, 8
    add     scratch, scratch, #32
    subs    left, left, #1
    b.ne    1b
    restore_vectors
    ret
end_routine ring_nussbaumer_inverse

.purgem twist
.purgem add_and_sub
.purgem combine
.purgem split
.purgem update
.purgem reduce
.purgem forward_group
.purgem difference
.purgem separate
.purgem untwist
.purgem merge
.purgem inverse_group
.unreq scratch
.unreq spectrum
.unreq left
