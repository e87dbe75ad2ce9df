// Keccak-p[1600] on one, three or four states, built from the rounds in scalar.s and vector.s.
//
// The scalar and the vector pipes work at the same time if their instructions alternate. Each round
// is written once, and `scalar` deals the vector round's instructions between its own.
//
// keccak_x1_<core>(constants, rounds, a), keccak_x3_<core>(..., a, b, c), keccak_x4_a76(..., a, b, c, d)
//
//   constants   one word for each round
//   rounds      even, and not 0
//   a to d      states of 200 bytes
//
// Stack: at most 240 bytes. The one slot that holds part of a state is cleared.

.set .Lframe_constant,    0       // the vector round's constant; first, since `ld1r` takes no offset
.set .Lframe_spill,       8
.set .Lframe_next,        16      // the scalar round's place in the constants
.set .Lframe_end,         24
.set .Lframe_vector_next, 32
.set .Lframe_first,       40      // the first constant
.set .Lframe_states,      48      // four addresses
.set .Lframe_size,        80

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

// Opens the frame, and points temp0 at the first state.
.macro enter with_vectors=0
    save_general
    .if \with_vectors
        save_vectors
    .endif
    reserve_stack .Lframe_size
    add  x1, x0, x1, lsl #3
    stp  x0, x1, [sp, #.Lframe_next]
    stp  x2, x3, [sp, #.Lframe_states]
    mov  temp0, x2
.endm

.macro leave with_vectors=0
    str  xzr, [sp, #.Lframe_spill]
    release_stack .Lframe_size
    .if \with_vectors
        restore_vectors
    .endif
    restore_general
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
    enter with_vectors=1
    str  x4, [sp, #(.Lframe_states + 16)]
    load_pairs x3, x4
    load_lanes
1:  weave 1, 1
    b.ne 1b
    ldr  temp0, [sp, #.Lframe_states]
    ldp  temp1, temp2, [sp, #(.Lframe_states + 8)]
    store_lanes
    store_pairs temp1, temp2
    leave with_vectors=1
end_routine \name
.endm

// The first two states one after the other in the general registers, at twice the speed of the
// last two in the vector registers.
.macro four_states name, stragglers
routine \name
    .set .Lshare_constant, 0
    plan_lags \stragglers
    enter with_vectors=1
    stp  x4, x5, [sp, #(.Lframe_states + 16)]
    stp  x0, x0, [sp, #.Lframe_vector_next]     // and .Lframe_first
    load_pairs x4, x5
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
    ldr  temp3, [sp, #.Lframe_first]
    str  temp3, [sp, #.Lframe_next]
    cmp  temp1, temp2                           // have the vectors finished too?
    b.ne 1b

    ldp  temp1, temp2, [sp, #(.Lframe_states + 16)]
    store_pairs temp1, temp2
    leave with_vectors=1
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
