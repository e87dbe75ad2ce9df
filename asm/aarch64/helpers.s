// Macros for every file. They follow the prelude, and stay defined.
//
// A routine moves `sp` and saves registers only through these, which write the unwind directives.
.ifndef .Lpqtool_helpers
.set .Lpqtool_helpers, 1

// vectors name, number, ...: calls register v<number> `name`, and its 128-bit view `name_q`.
.macro vectors name, number, rest:vararg
    \name      .req v\number
    \name\()_q .req q\number
    .ifnb \rest
    vectors \rest
    .endif
.endm

// Names and macros outlive their file, so it ends with these three.
.macro forget_vectors name, rest:vararg
    forget_registers \name, \name\()_q
    .ifnb \rest
    forget_vectors \rest
    .endif
.endm

.macro forget_registers names:vararg
    .irp name, \names
    .unreq \name
    .endr
.endm

.macro forget_macros names:vararg
    .irp name, \names
    .purgem \name
    .endr
.endm

// One step of a transposition: `even` gets the even lanes of a and b in turn, and `odd` the odd ones.
.macro transpose_lanes even, odd, a, b, lanes
    trn1    \even\().\lanes, \a\().\lanes, \b\().\lanes
    trn2    \odd\().\lanes, \a\().\lanes, \b\().\lanes
.endm

// Opens and closes `bytes` of stack at `sp`, a multiple of 16 below 4096.
.macro reserve_stack bytes:vararg
    sub     sp, sp, #(\bytes)
    .cfi_adjust_cfa_offset \bytes
.endm

.macro release_stack bytes:vararg
    add     sp, sp, #(\bytes)
    .cfi_adjust_cfa_offset -(\bytes)
.endm

// Pushes the first `pairs` of the listed pairs of registers, which is number `index`.
.macro save_pairs pairs, index, first, second, rest:vararg
    .if \index == 0
    stp     \first, \second, [sp, #-16 * \pairs]!
    .cfi_adjust_cfa_offset 16 * \pairs
    .else
    stp     \first, \second, [sp, #16 * \index]
    .endif
    .cfi_rel_offset \first, 16 * \index
    .cfi_rel_offset \second, 16 * \index + 8
    .if \index + 1 < \pairs
    save_pairs \pairs, (\index+1), \rest
    .endif
.endm

.macro restore_pairs pairs, index, first, second, rest:vararg
    .if \index + 1 < \pairs
    restore_pairs \pairs, (\index+1), \rest
    .endif
    .if \index == 0
    ldp     \first, \second, [sp], #16 * \pairs
    .cfi_adjust_cfa_offset -16 * \pairs
    .else
    ldp     \first, \second, [sp, #16 * \index]
    .endif
    .cfi_restore \first
    .cfi_restore \second
.endm

// Callers keep the low halves of v8 to v15. These push and pop the first `pairs` pairs of them.
.macro save_vectors pairs=4
    save_pairs \pairs, 0, d8, d9, d10, d11, d12, d13, d14, d15
.endm

.macro restore_vectors pairs=4
    restore_pairs \pairs, 0, d8, d9, d10, d11, d12, d13, d14, d15
.endm

// The same for x19 to x30.
.macro save_general pairs=6
    save_pairs \pairs, 0, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29, x30
.endm

.macro restore_general pairs=6
    restore_pairs \pairs, 0, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29, x30
.endm

.endif
