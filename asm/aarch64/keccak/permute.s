// Keccak-f[1600] on one, three or four states, built from the rounds in scalar.s and vector.s.
//
// The scalar and the vector pipes work at the same time if their instructions alternate. Each round
// is written once, and `scalar` deals the vector round's instructions between its own.
//
// Every routine takes the 24 round constants in x0 and its states, 200 bytes each, from x1 on.
// Stack: .Lframe_size bytes. The one slot that holds part of a state is cleared.

.set .Lframe_constant,    0       // the vector round's constant; first, since `ld1r` takes no offset
.set .Lframe_spill,       8
.set .Lframe_next,        16      // the scalar round's place in the constants
.set .Lframe_end,         24
.set .Lframe_vector_next, 32
.set .Lframe_states,      48      // four addresses
.set .Lframe_general,     80      // x19-x30
.set .Lframe_vectors,     176     // d8-d15
.set .Lframe_size,        240

// Time is counted in tenths of a scalar instruction from the top of a loop. After each scalar
// instruction the vector round is run through, and emits only what has fallen due since the last.
.macro scalar instruction:vararg
    .if .Ldry_run == 0
        \instruction
        deal_until .Lnow + 10
    .endif
.endm

.macro deal_until time:vararg
    .set .Ldealt, .Lnow
    .set .Lnow, \time
    .set .Ldue, 0
    .if .Lwith_vectors
        neon_round
    .endif
.endm

.macro vector instruction:vararg
    .if .Ldealt <= .Ldue && .Ldue < .Lnow
        \instruction
    .endif
    .set .Ldue, .Ldue + .Lpace
.endm

.macro pace tenths
    .set .Lpace, \tenths
.endm

// Tenths of a scalar instruction for each vector instruction, in each phase of the vector round.
.macro neon_paces parity, effect, rho, chi
    .set .Lpace_parity, \parity
    .set .Lpace_effect, \effect
    .set .Lpace_rho, \rho
    .set .Lpace_chi, \chi
.endm

// `rounds` scalar rounds, woven with one vector round or none.
.macro weave rounds, vector_rounds
    .set .Lwith_vectors, \vector_rounds
    .set .Lnow, 0
    scalar_round 0, \rounds
    .if \rounds == 2
        scalar_round 1, \rounds
    .endif
    deal_until 0x7fffffff                       // whatever is left
.endm

// Saves with `stp`, or restores with `ldp`.
.macro transfer_general op
    \op x19, x20, [sp, #.Lframe_general]
    \op x21, x22, [sp, #(.Lframe_general + 16)]
    \op x23, x24, [sp, #(.Lframe_general + 32)]
    \op x25, x26, [sp, #(.Lframe_general + 48)]
    \op x27, x28, [sp, #(.Lframe_general + 64)]
    \op x29, x30, [sp, #(.Lframe_general + 80)]
.endm

.macro transfer_vectors op
    \op d8,  d9,  [sp, #.Lframe_vectors]
    \op d10, d11, [sp, #(.Lframe_vectors + 16)]
    \op d12, d13, [sp, #(.Lframe_vectors + 32)]
    \op d14, d15, [sp, #(.Lframe_vectors + 48)]
.endm

// Opens the frame, and points temp0 at the first state.
.macro enter
    sub  sp, sp, #.Lframe_size
    transfer_general stp
    add  x5, x0, #(8 * 24)
    stp  x0, x5, [sp, #.Lframe_next]
    stp  x1, x2, [sp, #.Lframe_states]
    mov  temp0, x1
.endm

.macro leave
    str  xzr, [sp, #.Lframe_spill]
    transfer_general ldp
    add  sp, sp, #.Lframe_size
    ret
.endm

// One state in the general registers.
.macro one_state name, stragglers
routine \name
    .set .Lshare_constant, 0
    plan_lags \stragglers
    enter
    load_lanes
1:  weave 2, 0
    b.ne 1b
    ldr  temp0, [sp, #.Lframe_states]
    store_lanes
    leave
end_routine \name
.endm

// The first state in the general registers, beside two in the vector registers.
.macro three_states name, stragglers
routine \name
    .set .Lshare_constant, 1                    // both rounds are at the same constant
    plan_lags \stragglers
    enter
    transfer_vectors stp
    str  x3, [sp, #(.Lframe_states + 16)]
    load_pairs x2, x3
    load_lanes
1:  weave 1, 1
    b.ne 1b
    ldr  temp0, [sp, #.Lframe_states]
    ldp  temp1, temp2, [sp, #(.Lframe_states + 8)]
    store_lanes
    store_pairs temp1, temp2
    transfer_vectors ldp
    leave
end_routine \name
.endm

// The first two states one after the other in the general registers, at twice the speed of the
// last two in the vector registers.
.macro four_states name, stragglers
routine \name
    .set .Lshare_constant, 0
    plan_lags \stragglers
    enter
    transfer_vectors stp
    stp  x3, x4, [sp, #(.Lframe_states + 16)]
    str  x0, [sp, #.Lframe_vector_next]
    load_pairs x3, x4
1:  load_lanes
2:  ldr  temp0, [sp, #.Lframe_vector_next]
    ldr  temp1, [temp0], #8
    str  temp0, [sp, #.Lframe_vector_next]
    str  temp1, [sp, #.Lframe_constant]
    weave 2, 1
    b.ne 2b
    ldr  temp0, [sp, #.Lframe_states]
    store_lanes

    ldr  temp0, [sp, #(.Lframe_states + 8)]     // the second state becomes the first
    str  temp0, [sp, #.Lframe_states]
    ldp  temp1, temp2, [sp, #.Lframe_end]       // and .Lframe_vector_next
    sub  temp3, temp1, #(8 * 24)
    str  temp3, [sp, #.Lframe_next]
    cmp  temp1, temp2                           // have the vectors finished too?
    b.ne 1b

    ldp  temp1, temp2, [sp, #(.Lframe_states + 16)]
    store_pairs temp1, temp2
    transfer_vectors ldp
    leave
end_routine \name
.endm

// The routines. Stragglers have a bit for each lane, lane44 first. They and the paces are those
// that did best on each core's pipeline model. With three states, the paces must let the scalar
// round store .Lframe_constant before the vector round loads it.

// On the Cortex-A72 a straggler saves one instruction and moves five to the single shifting pipe.
// With one state, a third of the instructions should go there. Beside the vectors there is time for more.
one_state    keccak_x1_a72, 0b0100000100001100000100010
neon_paces   6, 11, 9, 4
three_states keccak_x3_a72, 0b1001011011000100001101110

.set .Lall_but_lane40, 0b1111111111111111111101111
one_state    keccak_x1_a76, .Lall_but_lane40
neon_paces   5, 10, 7, 5
three_states keccak_x3_a76, .Lall_but_lane40
neon_paces   12, 18, 13, 12
four_states  keccak_x4_a76, .Lall_but_lane40
