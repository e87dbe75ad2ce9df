// Macros and register names outlive their file, so this ends those of the files beside it.

.irp y, 0, 1, 2, 3, 4
    .irp name, lane0\y, lane1\y, lane2\y, lane3\y, lane4\y, temp\y
        .unreq \name
    .endr
    .irp name, pair0\y, pair1\y, pair2\y, pair3\y, pair4\y, work\y
        .unreq \name
    .endr
.endr
.unreq spare0
.unreq spare1

.irp name, combine, settle, scalar_theta, scalar_move, scalar_rho_pi, chi_term, chi_add, scalar_chi
    .purgem \name
.endr
.irp name, scalar_round, each_lane, clear_lag, fall_behind, catch_up, plan_lags, transfer_lanes, load_lanes
    .purgem \name
.endr
.irp name, store_lanes, bitwise, rotate_start, rotate_finish, neon_theta, neon_effect, neon_rho_pi
    .purgem \name
.endr
.irp name, neon_move, neon_chi, neon_round, each_four_pairs, load_four_pairs, store_four_pairs, load_pairs
    .purgem \name
.endr
.irp name, store_pairs, scalar, deal_until, vector, pace, neon_paces, weave, transfer_general
    .purgem \name
.endr
.irp name, transfer_vectors, enter, leave, one_state, three_states, four_states, ternary, sha3_effect
    .purgem \name
.endr
.irp name, sha3_move, sha3_chi, sha3_round
    .purgem \name
.endr
