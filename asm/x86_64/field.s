// Arithmetic modulo CSIDH-512's prime on pairs of elements, with MULX, ADCX and ADOX.
//
//   mul(out, a, b, modulus)        out = a * b / 2^512, lane by lane
//   add(out, a, b, modulus)        out = a + b
//   sub(out, a, b, modulus)        out = a - b
//   butterfly(out, a, modulus)     out = (a[0] + a[1], a[0] - a[1])
//
// An element is eight words and is below p, and `modulus` is p, then -1/p mod 2^64, then 0. The calling
// convention is System V's on every system. Rust fills in the symbols, spelt as the object format wants.
//
// Registers  rdi = out, rsi = a, rdx = b, rcx = modulus. A result forms in r8 to r15.
// Stack      At most 64 bytes.

.text

// Applies `operation` to each of r8 to r15 and its word of the element at `base`.
.macro each_word operation, base
    .set field_offset, 0
    .irp word, r8, r9, r10, r11, r12, r13, r14, r15
        \operation \word, [\base + field_offset]
        .set field_offset, field_offset + 8
    .endr
.endm

.macro store_word word, address:vararg
    mov     \address, \word
.endm

// Stores the result, less p unless that borrows. It must be below 2p.
.macro store_reduced out
    each_word store_word, \out
    clc
    each_word sbb, rcx
    each_word cmovc, \out
    each_word store_word, \out
.endm

// Since 2p < 2^512, the sum does not carry.
.macro add_elements out, a, b
    each_word mov, \a
    clc
    each_word adc, \b
    store_reduced \out
.endm

// If the difference is negative, adding p carries. If not, the sum is below 2p and does not.
.macro sub_elements out, a, b
    each_word mov, \a
    clc
    each_word sbb, \b
    each_word store_word, \out
    clc
    each_word adc, rcx
    each_word cmovnc, \out
    each_word store_word, \out
.endm

// Adds rdx times word j at `source`. Low and high halves have a carry flag each.
.macro add_product source, j, low, high
    mulx    rbp, rax, [\source + 8 * \j]
    adox    \low, rax
    adcx    \high, rbp
.endm

// Adds rdx times the element at `source` to t0 to t8, which must hold the sum. `zero` is read last.
.macro add_multiple source, zero, t0, t1, t2, t3, t4, t5, t6, t7, t8
    xor     eax, eax
    add_product \source, 0, \t0, \t1
    add_product \source, 1, \t1, \t2
    add_product \source, 2, \t2, \t3
    add_product \source, 3, \t3, \t4
    add_product \source, 4, \t4, \t5
    add_product \source, 5, \t5, \t6
    add_product \source, 6, \t6, \t7
    add_product \source, 7, \t7, \t8
    adox    \t8, \zero
.endm

// As `add_multiple` of a, where there is no sum yet and one carry flag is enough.
.macro first_multiple t0, t1, t2, t3, t4, t5, t6, t7, t8
    xor     eax, eax
    mulx    \t1, \t0, [rsi]
    first_product 1, \t1, \t2
    first_product 2, \t2, \t3
    first_product 3, \t3, \t4
    first_product 4, \t4, \t5
    first_product 5, \t5, \t6
    first_product 6, \t6, \t7
    first_product 7, \t7, \t8
    adc     \t8, 0
.endm

.macro first_product j, low, high
    mulx    \high, rax, [rsi + 8 * \j]
    adc     \low, rax
.endm

// Rows i to 7. Each adds a * b[i], and then the multiple of p that clears t0, which becomes the
// next row's t8. Between rows the sum is below 2p, so within one it is below 2^65 p < 2^576.
.macro rows i, t0, t1, t2, t3, t4, t5, t6, t7, t8
    mov     rdx, [rdi + 8 * \i]
    .if \i == 0
        first_multiple \t0, \t1, \t2, \t3, \t4, \t5, \t6, \t7, \t8
    .else
        add_multiple rsi, [rcx+72], \t0, \t1, \t2, \t3, \t4, \t5, \t6, \t7, \t8
    .endif
    mov     rdx, \t0
    imul    rdx, [rcx + 64]
    add_multiple rcx, \t0, \t0, \t1, \t2, \t3, \t4, \t5, \t6, \t7, \t8
    .if \i < 7
        rows    (\i+1), \t1, \t2, \t3, \t4, \t5, \t6, \t7, \t8, \t0
    .endif
.endm

.macro begin name
    .globl  \name
    .p2align 4
\name:
    .irp register, r12, r13, r14, r15
        push    \register
    .endr
.endm

.macro finish
    .irp register, r15, r14, r13, r12
        pop     \register
    .endr
    ret
.endm

begin {mul}
    push    rbx
    push    rbp
    push    rdi                         // every register is taken, so `out` waits on the stack,
    push    2                           // as does the number of lanes left
    mov     rdi, rdx
2:  rows    0, r9, r10, r11, r12, r13, r14, r15, rbx, r8
    mov     rax, [rsp + 8]
    store_reduced rax
    add     rsi, 64
    add     rdi, 64
    add     qword ptr [rsp + 8], 64
    dec     qword ptr [rsp]
    jnz     2b
    add     rsp, 16
    pop     rbp
    pop     rbx
    finish

begin {add}
    add_elements rdi, rsi, rdx
    add_elements rdi+64, rsi+64, rdx+64
    finish

begin {sub}
    sub_elements rdi, rsi, rdx
    sub_elements rdi+64, rsi+64, rdx+64
    finish

begin {butterfly}
    mov     rcx, rdx
    add_elements rdi, rsi, rsi+64
    sub_elements rdi+64, rsi, rsi+64
    finish

.irp name, each_word, store_word, store_reduced, add_elements, sub_elements, add_product, add_multiple
    .purgem \name
.endr
.irp name, first_multiple, first_product, rows, begin, finish
    .purgem \name
.endr
