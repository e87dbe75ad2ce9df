// Base64, a line of 64 characters at a time, with the alphabet in registers.
//
// base64_encode(bytes, lines, count, characters)
//
//   bytes          48 for each of `count` lines
//   lines          65 bytes each: the characters and LF
//   characters     the alphabet
//
// base64_decode(text, bytes, count, values, line_len, first_of_end) -> lines before the first bad one
//
//   text           `count` lines of `line_len` bytes: 65 with LF, or 66 with CRLF
//   bytes          48 for each line
//   values         for each byte, 0x80 and its six bits if it is in the alphabet, or else 0
//   first_of_end   LF or CR
//
// Structure loads and stores put each of a group's bytes or characters in a register of its own.

    input        .req x0
    output       .req x1
    count        .req x2
    table        .req x3
    line_len     .req x4
    first_of_end .req w5
    done         .req x6
    marks        .req x7
    found        .req w8
    found_last   .req w9

    vectors byte0, 0, byte1, 1, byte2, 2
    vectors six0, 4, six1, 5, six2, 6, six3, 7
    vectors low_six, 21, first_character, 22, table_len, 23, index, 24, all, 25
// The table is in v16 to v19, and for decoding also v20.

routine base64_encode
    cbz     count, 2f
    ld1     {v16.16b - v19.16b}, [table]
    movi    low_six.16b, #63
    mov     found, #10                          // LF
1:  ld3     {v0.16b - v2.16b}, [input], #48
    ushr    six1.16b, byte1.16b, #4
    ushr    six2.16b, byte2.16b, #6
    ushr    six0.16b, byte0.16b, #2
    sli     six1.16b, byte0.16b, #4
    sli     six2.16b, byte1.16b, #2
    and     six3.16b, byte2.16b, low_six.16b
    and     six1.16b, six1.16b, low_six.16b
    and     six2.16b, six2.16b, low_six.16b
    .irp six, six0, six3, six1, six2
    tbl     \six\().16b, {v16.16b - v19.16b}, \six\().16b
    .endr
    st4     {v4.16b - v7.16b}, [output], #64
    strb    found, [output], #1
    subs    count, count, #1
    b.ne    1b
2:  ret
end_routine base64_encode

// The alphabet spans the 80 bytes from `+` to `z`. Any other byte misses both look-ups, and gives 0.
.macro base64_value six
    sub     index.16b, \six\().16b, first_character.16b
    tbl     \six\().16b, {v16.16b - v19.16b}, index.16b
    sub     index.16b, index.16b, table_len.16b
    tbx     \six\().16b, {v20.16b}, index.16b
.endm

routine base64_decode
    mov     done, #0
    cbz     count, 2f
    add     table, table, #43                   // `+`
    ld1     {v16.16b - v19.16b}, [table], #64
    ld1     {v20.16b}, [table]
    movi    first_character.16b, #43
    movi    table_len.16b, #64
1:  ld4     {v4.16b - v7.16b}, [input]
    ldrb    found, [input, #64]
    add     input, input, line_len
    ldurb   found_last, [input, #-1]
    .irp six, six0, six1, six2, six3
    base64_value \six
    .endr
    and     all.16b, six0.16b, six1.16b
    and     index.16b, six2.16b, six3.16b
    ushr    byte0.16b, six1.16b, #4
    and     all.16b, all.16b, index.16b
    ushr    byte1.16b, six2.16b, #2
    uminp   all.16b, all.16b, all.16b
    mov     byte2.16b, six3.16b
    sli     byte0.16b, six0.16b, #2             // each insertion overwrites or drops the marks
    sli     byte1.16b, six1.16b, #4
    sli     byte2.16b, six2.16b, #6
    mov     marks, all.d[0]
    mvn     marks, marks
    tst     marks, #0x8080808080808080
    ccmp    found, first_of_end, #0, eq
    ccmp    found_last, #10, #0, eq             // LF
    b.ne    2f
    st3     {v0.16b - v2.16b}, [output], #48
    add     done, done, #1
    cmp     done, count
    b.ne    1b
2:  mov     x0, done
    ret
end_routine base64_decode

    forget_macros base64_value
    forget_registers input, output, count, table, line_len, first_of_end, done, marks, found, found_last
    forget_vectors byte0, byte1, byte2, six0, six1, six2, six3
    forget_vectors low_six, first_character, table_len, index, all
