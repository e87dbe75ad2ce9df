// Arithmetic modulo p = 2^255 - 19 with MULX, ADCX and ADOX, and Montgomery's ladder (RFC 7748, section 5).
//
//   multiply(product, a, b)             lane by lane, on pairs
//   sum_and_difference(both, a, b)      likewise: the pair of sums, then that of differences
//   ladder(points, u, swaps, steps)     `points` is x_2, z_2, x_3, z_3; the last step takes bit 0 of `swaps`
//
// An element is any four words. A product is tight: below 2^255 + 2^11. Only tight elements are added
// or subtracted; src/kernels/x25519/adx/bounds.rs follows each step. The calling convention is System V's
// on every system. Rust fills in the symbols, spelt as the object format wants.
//
// Registers  A result forms in r8 to r11, with its high half in r12 to r15. rax, rbx and rdx are scratch.
// Stack      At most 392 bytes.

.text

// Applies `first` and then `others` to four registers and the words of the element at `base`.
.macro four_words first, others, base, w0=r8, w1=r9, w2=r10, w3=r11
    \first  \w0, [\base]
    \others \w1, [\base + 8]
    \others \w2, [\base + 16]
    \others \w3, [\base + 24]
.endm

.macro store_element out, w0=r8, w1=r9, w2=r10, w3=r11
    mov     [\out], \w0
    mov     [\out + 8], \w1
    mov     [\out + 16], \w2
    mov     [\out + 24], \w3
.endm

// Sets rax to 38, which is 2^256 modulo p, if there was a carry or a borrow.
.macro lost_multiple
    sbb     eax, eax
    and     eax, 38
.endm

// A sum of tight elements that carries is tiny, so its first word takes the 38.
.macro tight_sum a, b, w0=r8, w1=r9, w2=r10, w3=r11
    four_words mov, mov, \a, \w0, \w1, \w2, \w3
    four_words add, adc, \b, \w0, \w1, \w2, \w3
    lost_multiple
    add     \w0, rax
.endm

.macro tight_difference a, b, w0=r8, w1=r9, w2=r10, w3=r11
    four_words mov, mov, \a, \w0, \w1, \w2, \w3
    four_words sub, sbb, \b, \w0, \w1, \w2, \w3
    lost_multiple
    sub     \w0, rax
    sbb     \w1, 0
    sbb     \w2, 0
    sbb     \w3, 0
.endm

.macro butterfly sum, difference, a, b
    tight_sum \a, \b
    tight_difference \a, \b, r12, r13, r14, r15
    store_element \sum
    store_element \difference, r12, r13, r14, r15
.endm

// Adds rdx times `word`. Low and high halves have a carry flag each.
.macro add_word_product low, high, word:vararg
    mulx    rbx, rax, \word
    adox    \low, rax
    adcx    \high, rbx
.endm

// Adds rdx times the element at `b` to t0 to t3, and puts the fifth word in t4.
.macro add_row b, t0, t1, t2, t3, t4
    xor     \t4, \t4
    add_word_product \t0, \t1, [\b]
    add_word_product \t1, \t2, [\b + 8]
    add_word_product \t2, \t3, [\b + 16]
    mulx    rbx, rax, [\b + 24]
    adox    \t3, rax
    adcx    rbx, \t4
    adox    \t4, rbx
.endm

// Replaces all of r8 to r12 from bit 255 up by 19 times as much, and stores the four words.
.macro fold out
    add     r11, r11
    adc     r12, r12
    shr     r11, 1
    imul    r12, r12, 19
    add     r8, r12
    adc     r9, 0
    adc     r10, 0
    adc     r11, 0
    store_element \out
.endm

.macro reduce_product out
    mov     edx, 38
    xor     eax, eax
    add_word_product r8, r9, r12
    mov     r12d, 0
    add_word_product r9, r10, r13
    add_word_product r10, r11, r14
    mulx    rbx, rax, r15
    adox    r11, rax
    adcx    rbx, r12
    adox    r12, rbx
    fold    \out
.endm

.macro product out, a, b
    mov     rdx, [\a]
    mulx    r9, r8, [\b]
    mulx    r10, rax, [\b + 8]
    add     r9, rax
    mulx    r11, rax, [\b + 16]
    adc     r10, rax
    mulx    r12, rax, [\b + 24]
    adc     r11, rax
    adc     r12, 0
    mov     rdx, [\a + 8]
    add_row \b, r9, r10, r11, r12, r13
    mov     rdx, [\a + 16]
    add_row \b, r10, r11, r12, r13, r14
    mov     rdx, [\a + 24]
    add_row \b, r11, r12, r13, r14, r15
    reduce_product \out
.endm

// Doubles two words with one carry flag, and adds the square of `word` to them with the other.
.macro add_diagonal low, high, word:vararg
    mov     rdx, \word
    mulx    rbx, rax, rdx
    adcx    \low, \low
    adox    \low, rax
    adcx    \high, \high
    adox    \high, rbx
.endm

.macro square out, a
    mov     rdx, [\a]                   // the six products of different words, into r9 to r14
    mulx    r10, r9, [\a + 8]
    mulx    r12, r11, [\a + 24]
    mulx    rbx, rax, [\a + 16]
    mov     rdx, [\a + 24]
    add     r10, rax
    adc     r11, rbx
    mulx    rbx, rax, [\a + 8]
    mulx    r14, r13, [\a + 16]
    adc     r12, rax
    adc     r13, rbx
    adc     r14, 0
    mov     rdx, [\a + 8]
    mulx    rbx, rax, [\a + 16]
    add     r11, rax
    adc     r12, rbx
    adc     r13, 0
    adc     r14, 0
    xor     r15d, r15d
    mov     rdx, [\a]
    mulx    rbx, r8, rdx
    adcx    r9, r9
    adox    r9, rbx
    add_diagonal r10, r11, [\a + 8]
    add_diagonal r12, r13, [\a + 16]
    add_diagonal r14, r15, [\a + 24]
    reduce_product \out
.endm

.macro begin_x25519 name
    .globl  \name
    .p2align 4
\name:
    .irp register, rbx, r12, r13, r14, r15
        push    \register
    .endr
.endm

.macro finish_x25519
    .irp register, r15, r14, r13, r12, rbx
        pop     \register
    .endr
    ret
.endm

begin_x25519 {multiply}
    mov     rcx, rdx
    product rdi, rsi, rcx
    product rdi+32, rsi+32, rcx+32
    finish_x25519

begin_x25519 {sum_and_difference}
    butterfly rdi, rdi+64, rsi, rdx
    butterfly rdi+32, rdi+96, rsi+32, rdx+32
    finish_x25519

// Offsets from rdi, and from rsp.
.set .Lx2, 0
.set .Lz2, 32
.set .Lx3, 64
.set .Lz3, 96
.set .La, 0
.set .Lb, 32
.set .Lc, 64
.set .Ld, 96
.set .Laa, 128
.set .Lbb, 160
.set .Lda, 192
.set .Lcb, 224
.set .Le, 256
.set .Lf, 288
.set .Lswaps, 320
.set .Lframe, 344

// Sets the carry flag to this step's bit.
.macro test_swap
    mov     rax, rcx
    shr     eax, 6
    mov     rdx, [rsp + .Lswaps]
    shrx    rax, [rdx + 8 * rax], rcx
    shr     eax, 1
.endm

// The sum of the two points does not depend on their order, so a swap only chooses which one to double.
begin_x25519 {ladder}
    sub     rsp, .Lframe
    mov     [rsp + .Lswaps], rdx
2:  dec     rcx
    butterfly rsp+.La, rsp+.Lb, rdi+.Lx2, rdi+.Lz2
    butterfly rsp+.Lc, rsp+.Ld, rdi+.Lx3, rdi+.Lz3
    test_swap
    four_words cmovnc, cmovnc, rsp+.La
    four_words cmovnc, cmovnc, rsp+.Lb, r12, r13, r14, r15
    store_element rsp+.Laa
    store_element rsp+.Lbb, r12, r13, r14, r15

    product rsp+.Lcb, rsp+.Lc, rsp+.Lb
    product rsp+.Lda, rsp+.Ld, rsp+.La
    square  rsp+.Lbb, rsp+.Lbb
    square  rsp+.Laa, rsp+.Laa
    butterfly rsp+.La, rsp+.Lb, rsp+.Lda, rsp+.Lcb
    tight_difference rsp+.Laa, rsp+.Lbb
    store_element rsp+.Le
    square  rsp+.Lb, rsp+.Lb

    four_words mov, mov, rsp+.Lbb       // AA + 121665 E = BB + 121666 E
    mov     edx, 121666
    add_row rsp+.Le, r8, r9, r10, r11, r12
    fold    rsp+.Lf
    square  rdi+.Lx3, rsp+.La
    product rdi+.Lx2, rsp+.Laa, rsp+.Lbb
    product rdi+.Lz2, rsp+.Le, rsp+.Lf
    product rdi+.Lz3, rsp+.Lb, rsi
    test    rcx, rcx
    jnz     2b
    add     rsp, .Lframe
    finish_x25519

.irp name, four_words, store_element, lost_multiple, tight_sum, tight_difference, butterfly, add_word_product
    .purgem \name
.endr
.irp name, add_row, fold, reduce_product, product, add_diagonal, square, begin_x25519, finish_x25519, test_swap
    .purgem \name
.endr
