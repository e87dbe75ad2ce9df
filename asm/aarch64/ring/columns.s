// ring_columns_<width>(rows, columns): transposes 16 rows of 16 packed fields.
//
//   rows     32 * width bytes: a polynomial, in which row i holds the coefficients of y^i
//   columns  512 bytes: its 16 coefficients in R. Bits above `width` are left as they fall.
//
// Packed words are transposed first. Every lane of a register then holds a field at the same bit
// offset, so unpacking is one or two shifts. No stack is used.

    rows    .req x0
    columns .req x1
    left    .req x2

// Takes from word n, which is b<n>l, its share of the field at bit `position`.
.macro take_bits out, n, width, position, column
  .if (\position) == 16*\n
    str     q_b\n\()l, [columns, #32*(\column)]
  .elseif (\position) / 16 == \n
    ushr    \out\().8h, b\n\()l.8h, #(\position)-16*\n
  .elseif ((\position) + \width - 1) / 16 == \n
    sli     \out\().8h, b\n\()l.8h, #16*\n-(\position)
  .endif
.endm

.macro store_field spare, width, position, column
  .irp word, 0, 1, 2, 3, 4, 5, 6, 7
    take_bits b\spare\()h, \word, \width, \position, \column
  .endr
  .if (\position) % 16
    str     q_b\spare\()h, [columns, #32*(\column)]
  .endif
.endm

.macro load_row n, width, start
    ldur    q_a\n\()l, [rows, #2*\width*\n+(\start)]
.endm

// Eight columns of eight rows, which lie within the 16 bytes from byte `start` of each row.
.macro eight_columns width, first, start
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    load_row \n, \width, \start
  .endr
    transpose b, a, l
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    store_field \n, \width, \width*(\first+\n)-8*(\start), \first+\n
  .endr
.endm

.macro columns_routine width
routine ring_columns_\width
    mov     left, #2
1:  eight_columns \width, 0, 0
    eight_columns \width, 8, 2*\width-16
    add     rows, rows, #16*\width
    add     columns, columns, #16
    subs    left, left, #1
    b.ne    1b
    ret
end_routine ring_columns_\width
.endm

    columns_routine 8
    columns_routine 9
    columns_routine 10
    columns_routine 11
    columns_routine 13
    columns_routine 16

.purgem take_bits
.purgem store_field
.purgem load_row
.purgem eight_columns
.purgem columns_routine
.unreq rows
.unreq columns
.unreq left
