// How a routine begins and ends in an ELF object. Each gets its own section, so that the linker
// can drop those that a program does not call.
.ifndef .Lpqtool_prelude
.set .Lpqtool_prelude, 1

.macro routine name
    .pushsection .text.pqtool_\name, "ax", %progbits
    .globl   pqtool_\name
    .hidden  pqtool_\name
    .type    pqtool_\name, %function
    .p2align 4
pqtool_\name:
    .cfi_startproc
.endm

.macro end_routine name
    .cfi_endproc
    .size    pqtool_\name, . - pqtool_\name
    .popsection
.endm

.endif
