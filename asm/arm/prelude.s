// How a Thumb-2 routine begins and ends. Each gets its own section, so that the linker can drop
// those that a program does not call.
.ifndef .Lpqtool_prelude
.set .Lpqtool_prelude, 1

.macro routine name
    .pushsection .text.pqtool_\name, "ax", %progbits
    .syntax unified
    .thumb
    .globl   pqtool_\name
    .hidden  pqtool_\name
    .type    pqtool_\name, %function
    .p2align 2
    .thumb_func
pqtool_\name:
.endm

.macro end_routine name
    .size    pqtool_\name, . - pqtool_\name
    .popsection
.endm

.endif
