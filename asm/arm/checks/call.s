// checked_call(frame): calls a routine on another stack, between two marks, with the callee-saved
// registers loaded from the frame, and stores them back. For tests on Linux only.
// The offsets are those of `Frame` in src/kernels/assembly/checked.rs.

frame .req r12

// write(-77, r1, r2), which fails harmlessly and which a qemu plugin sees.
.macro mark
    mvn     r0, #76
    mov     r7, #4
    svc     #0
.endm

routine checked_call
    .fpu    vfpv3-d16
    mov     frame, r0
    push    {r3-r11, lr}
    vpush   {d8-d15}

    ldr     r1, [frame, #116]               // the top of the routine's stack
    mov     r2, sp
    mov     sp, r1
    push    {r0, r2}                        // found again only if the routine restores sp

    ldrd    r1, r2, [frame, #120]
    mark
    vldm    frame!, {d8-d15}
    ldm     frame!, {r4-r11}
    ldm     frame, {r0-r3, r12}             // the arguments, then the routine
    blx     r12
    ldr     frame, [sp]
    vstm    frame!, {d8-d15}
    stm     frame!, {r4-r11}
    str     r0, [frame]
    mov     r2, #0
    mark

    ldr     r2, [sp, #4]
    mov     sp, r2
    vpop    {d8-d15}
    pop     {r3-r11, pc}
end_routine checked_call

.purgem mark
.unreq frame
