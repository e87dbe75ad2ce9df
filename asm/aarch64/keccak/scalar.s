// A round of Keccak-f[1600] on one state in the general registers.
//
// A logical instruction can rotate its second operand, so rho need not be carried out at all: a
// register may lag behind its lane, with  lane = rotate_left(register, lag).  The assembler keeps
// each register's lag in a symbol, and each instruction makes up the difference between its two
// operands. That is free on the Cortex-A76. The Cortex-A72 has one pipe for such instructions beside
// two for plain ones, so there only some lanes, the stragglers, stay behind and `ror` settles the rest.
//
// permute.s supplies `scalar`, which emits one instruction, and the slots of the stack frame.

lane00 .req x0          // laneXY is column X, row Y
lane10 .req x1
lane20 .req x2
lane30 .req x3
lane40 .req x4
lane01 .req x5
lane11 .req x6
lane21 .req x7
lane31 .req x8
lane41 .req x9
lane02 .req x10
lane12 .req x11
lane22 .req x12
lane32 .req x13
lane42 .req x14
lane03 .req x15
lane13 .req x16
lane23 .req x17
lane33 .req x19
lane43 .req x20
lane04 .req x21
lane14 .req x22
lane24 .req x23
lane34 .req x24
lane44 .req x25
temp0  .req x26
temp1  .req x27
temp2  .req x28
temp3  .req x29
temp4  .req x30

// out = a OP rotate_left(b, turn), with the lag of a.
.macro combine op, out, a, b, turn=0
    .set .Lskew, (.Llag_\a - .Llag_\b - \turn) & 63
    .set .Llag_\out, .Llag_\a
    .if .Lskew
        scalar \op \out, \a, \b, ror #.Lskew
    .else
        scalar \op \out, \a, \b
    .endif
.endm

// Removes the lag of lane (x, y), unless bit x + 5y of .Lstragglers lets it stay behind.
.macro settle x, y
    .if .Llag_lane\x\y && ((.Lstragglers >> (\x + 5 * \y)) & 1) == 0
        scalar ror lane\x\y, lane\x\y, #(64 - .Llag_lane\x\y)
        .set .Llag_lane\x\y, 0
    .endif
.endm

// Leaves in tempX what theta adds to column X. Five parities and a sixth register for mixing them
// are one too many, so lane42 waits on the stack and its register is free afterwards.
.macro scalar_theta
    scalar  str lane42, [sp, #.Lframe_spill]
    .set    .Llag_spill, .Llag_lane42
    combine eor, temp1,  lane00, lane01
    combine eor, temp2,  lane10, lane11
    combine eor, temp3,  lane20, lane21
    combine eor, temp4,  lane30, lane31
    combine eor, temp0,  lane40, lane41
    combine eor, temp1,  temp1,  lane02
    combine eor, temp2,  temp2,  lane12
    combine eor, temp3,  temp3,  lane22
    combine eor, temp4,  temp4,  lane32
    combine eor, lane42, temp0,  lane42
    .irp y, 3, 4
        combine eor, temp1,  temp1,  lane0\y
        combine eor, temp2,  temp2,  lane1\y
        combine eor, temp3,  temp3,  lane2\y
        combine eor, temp4,  temp4,  lane3\y
        combine eor, lane42, lane42, lane4\y
    .endr
    combine eor, temp0, lane42, temp2,  1
    combine eor, temp2, temp2,  temp4,  1
    combine eor, temp4, temp4,  temp1,  1
    combine eor, temp1, temp1,  temp3,  1
    combine eor, temp3, temp3,  lane42, 1
.endm

// out = rotate_left(in ^ effect, rho), where the rotation only adds to the lag.
.macro scalar_move out, in, effect, rho
    combine eor, \out, \effect, \in
    .set .Llag_\out, (.Llag_\out + \rho) & 63
.endm

// Pi is one cycle of 24 lanes. Walking it backwards, each lands in the register just vacated.
.macro scalar_rho_pi
    scalar_move lane00, lane00, temp0, 0
    scalar_move lane42, lane04, temp0, 18
    scalar_move lane04, lane20, temp2, 62
    scalar_move lane20, lane22, temp2, 43
    scalar_move lane22, lane32, temp3, 25
    scalar_move lane32, lane43, temp4, 8
    scalar_move lane43, lane34, temp3, 56
    scalar_move lane34, lane03, temp0, 41
    scalar_move lane03, lane40, temp4, 27
    scalar_move lane40, lane44, temp4, 14
    scalar_move lane44, lane14, temp1, 2
    scalar_move lane14, lane31, temp3, 55
    scalar_move lane31, lane13, temp1, 45
    scalar_move lane13, lane01, temp0, 36
    scalar_move lane01, lane30, temp3, 28
    scalar_move lane30, lane33, temp3, 21
    scalar ldr  temp3, [sp, #.Lframe_spill]     // column 3 is done
    .set        .Llag_temp3, .Llag_spill
    scalar_move lane33, lane23, temp2, 15
    scalar_move lane23, lane12, temp1, 10
    scalar_move lane12, lane21, temp2, 6
    scalar_move lane21, lane02, temp0, 3
    scalar_move lane02, lane10, temp1, 1
    scalar_move lane10, lane11, temp1, 44
    scalar_move lane11, lane41, temp4, 20
    scalar_move lane41, lane24, temp2, 61
    scalar_move lane24, temp3,  temp4, 39
.endm

// term = ~b & c, or its complement b | ~c if only that has the lag of a, the lane it is meant for.
.macro chi_term term, a, b, c
    .set .Lcomplement_\term, .Llag_\b == .Llag_\a && .Llag_\c != .Llag_\a
    .if .Lcomplement_\term
        combine orn, \term, \b, \c
    .else
        combine bic, \term, \c, \b
    .endif
.endm

.macro chi_add a, term
    .if .Lcomplement_\term
        combine eon, \a, \a, \term
    .else
        combine eor, \a, \a, \term
    .endif
.endm

// Chi on row y, in place and without temp4, while row `next` is settled.
.macro scalar_chi y, next
    chi_term temp0, lane0\y, lane1\y, lane2\y
    settle   0, \next
    chi_term temp1, lane1\y, lane2\y, lane3\y
    chi_term temp2, lane4\y, lane0\y, lane1\y
    settle   1, \next
    chi_term temp3, lane3\y, lane4\y, lane0\y
    chi_add  lane0\y, temp0
    settle   2, \next
    chi_term temp0, lane2\y, lane3\y, lane4\y
    chi_add  lane1\y, temp1
    settle   3, \next
    chi_add  lane4\y, temp2
    chi_add  lane3\y, temp3
    settle   4, \next
    chi_add  lane2\y, temp0
.endm

// Round `index` of a loop that does `rounds` at a time. The first moves .Lframe_next past the
// constants of them all, and leaves the flags saying `eq` if that has reached .Lframe_end. There is
// no register to spare for the pointer, and its loads are spread out so that nothing waits for them.
.macro scalar_round index, rounds
    scalar_theta
    scalar_rho_pi
    scalar ldr temp4, [sp, #.Lframe_next]
    .irp x, 2, 3, 4, 1
        settle \x, 0
    .endr
    scalar_chi 0, 1
    .if \index == 0
        scalar ldr temp0, [sp, #.Lframe_end]
        scalar add temp4, temp4, #(8 * \rounds)
        scalar str temp4, [sp, #.Lframe_next]
        scalar cmp temp4, temp0
    .endif
    scalar ldur temp4, [temp4, #(8 * (\index - \rounds))]
    scalar_chi 1, 2
    .if .Lshare_constant
        scalar str temp4, [sp, #.Lframe_constant]
    .endif
    scalar_chi 2, 3
    scalar eor lane00, lane00, temp4            // iota; this lane never lags
    scalar_chi 3, 4
    scalar_chi 4, 4                             // already settled
.endm

// Applies `action` to the name of every lane.
.macro each_lane action
    .irp y, 0, 1, 2, 3, 4
        .irp lane, lane0\y, lane1\y, lane2\y, lane3\y, lane4\y
            \action \lane
        .endr
    .endr
.endm

.macro clear_lag lane
    .set .Llag_\lane, 0
.endm

.macro fall_behind lane
    .if .Llag_\lane
        ror \lane, \lane, #.Llag_\lane
    .endif
.endm

.macro catch_up lane
    .if .Llag_\lane
        ror \lane, \lane, #(64 - .Llag_\lane)
    .endif
.endm

// Finds the lags that a round leaves as it found them, so that it can be a loop body. Lane (4, 0)
// must not be among the stragglers: then column 0 has no lag, and each dry run fixes one more column.
.macro plan_lags stragglers
    .set .Lstragglers, \stragglers
    each_lane clear_lag
    .set .Ldry_run, 1
    .rept 5
        scalar_round 0, 1
    .endr
    .set .Ldry_run, 0
.endm

// Moves the state at temp0 with `ldp, ldr` or `stp, str`.
.macro transfer_lanes two, one
    \two lane00, lane10, [temp0, #0]
    \two lane20, lane30, [temp0, #16]
    \two lane40, lane01, [temp0, #32]
    \two lane11, lane21, [temp0, #48]
    \two lane31, lane41, [temp0, #64]
    \two lane02, lane12, [temp0, #80]
    \two lane22, lane32, [temp0, #96]
    \two lane42, lane03, [temp0, #112]
    \two lane13, lane23, [temp0, #128]
    \two lane33, lane43, [temp0, #144]
    \two lane04, lane14, [temp0, #160]
    \two lane24, lane34, [temp0, #176]
    \one lane44, [temp0, #192]
.endm

.macro load_lanes
    transfer_lanes ldp, ldr
    each_lane fall_behind
.endm

.macro store_lanes
    each_lane catch_up
    transfer_lanes stp, str
.endm
