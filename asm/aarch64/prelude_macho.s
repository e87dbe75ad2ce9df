// How a routine begins and ends in a Mach-O object, where symbols have a leading underscore.
.ifndef Lpqtool_prelude
.set Lpqtool_prelude, 1

.macro routine name
    .text
    .globl          _pqtool_\name
    .private_extern _pqtool_\name
    .p2align 4
_pqtool_\name:
    .cfi_startproc
.endm

.macro end_routine name
    .cfi_endproc
.endm

.endif
