// Macros for all the files of this folder. They are assembled after this one and before `end.s`.

// vectors name, number, ...: calls register v<number> `name`, and its 128-bit view `name_q`.
.macro vectors name, number, rest:vararg
    \name      .req v\number
    \name\()_q .req q\number
    .ifnb \rest
    vectors \rest
    .endif
.endm

.macro forget_vectors name, rest:vararg
    .unreq \name
    .unreq \name\()_q
    .ifnb \rest
    forget_vectors \rest
    .endif
.endm

// The calling convention keeps the low halves of v8 to v15.
.macro save_vectors
    stp     d8, d9, [sp, #-64]!
    stp     d10, d11, [sp, #16]
    stp     d12, d13, [sp, #32]
    stp     d14, d15, [sp, #48]
.endm

.macro restore_vectors
    ldp     d10, d11, [sp, #16]
    ldp     d12, d13, [sp, #32]
    ldp     d14, d15, [sp, #48]
    ldp     d8, d9, [sp], #64
.endm
