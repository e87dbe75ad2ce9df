// Routines with one fault each, which the checks must catch. For tests only.

routine planted_clobbers_word
    mov     r9, #0
    bx      lr
end_routine planted_clobbers_word

routine planted_clobbers_vector
    .fpu    vfpv3-d16
    vmov    d15, r0, r0
    bx      lr
end_routine planted_clobbers_vector

routine planted_writes_input
    mov     r1, #0
    strb    r1, [r0]
    bx      lr
end_routine planted_writes_input

routine planted_secret_branch
    tst     r0, #1
    beq     1f
    nop
1:  bx      lr
end_routine planted_secret_branch

routine planted_secret_address
    ldrb    r0, [r0, r1]
    bx      lr
end_routine planted_secret_address
