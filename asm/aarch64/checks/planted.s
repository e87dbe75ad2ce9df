// Routines with one fault each, which the checks must catch. For tests only.

routine planted_clobbers_word
    mov     x18, #0
    ret
end_routine planted_clobbers_word

routine planted_clobbers_vector
    movi    v15.16b, #0
    ret
end_routine planted_clobbers_vector

routine planted_writes_input
    strb    wzr, [x0]
    ret
end_routine planted_writes_input

routine planted_secret_branch
    tbz     w0, #0, 1f
    nop
1:  ret
end_routine planted_secret_branch

routine planted_secret_address
    ldrb    w0, [x0, w1, sxtw]
    ret
end_routine planted_secret_address
