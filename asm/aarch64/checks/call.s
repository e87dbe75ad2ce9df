// checked_call(frame): calls a routine on another stack, between two marks, with the callee-saved
// registers loaded from the frame, and stores them back. For tests on Linux only.
// The offsets are those of `Frame` in src/kernels/assembly/checked.rs.

frame .req x9

// Applies `op` (ldp or stp) to all the registers that a routine must keep.
.macro saved_registers op, base
    \op     d8,  d9,  [\base, #0]
    \op     d10, d11, [\base, #16]
    \op     d12, d13, [\base, #32]
    \op     d14, d15, [\base, #48]
    \op     x18, x19, [\base, #64]
    \op     x20, x21, [\base, #80]
    \op     x22, x23, [\base, #96]
    \op     x24, x25, [\base, #112]
    \op     x26, x27, [\base, #128]
    \op     x28, x29, [\base, #144]
.endm

// write(-77, x1, x2), which fails harmlessly and which a qemu plugin sees.
.macro mark
    mov     x0, #-77
    mov     x8, #64
    svc     #0
.endm

routine checked_call
    mov     frame, x0
    sub     sp, sp, #176
    saved_registers stp, sp
    str     x30, [sp, #160]

    ldp     x16, x10, [frame, #224]         // the routine, and the top of its stack
    mov     x11, sp
    mov     sp, x10
    stp     frame, x11, [sp, #-16]!         // found again only if the routine restores sp

    ldp     x1, x2, [frame, #240]
    mark
    saved_registers ldp, frame
    ldp     x0, x1, [frame, #160]
    ldp     x2, x3, [frame, #176]
    ldp     x4, x5, [frame, #192]
    ldp     x6, x7, [frame, #208]
    blr     x16
    ldp     frame, x11, [sp]
    str     x0, [frame, #160]
    saved_registers stp, frame
    mov     x2, #0
    mark

    mov     sp, x11
    saved_registers ldp, sp
    ldr     x30, [sp, #160]
    add     sp, sp, #176
    ret
end_routine checked_call

.purgem saved_registers
.purgem mark
.unreq frame
