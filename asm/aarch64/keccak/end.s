// Macros and register names outlive their file, so this ends those of the files beside it.

.irp y, 0, 1, 2, 3, 4
    forget_registers lane0\y, lane1\y, lane2\y, lane3\y, lane4\y, temp\y
    forget_registers pair0\y, pair1\y, pair2\y, pair3\y, pair4\y, work\y
.endr
forget_registers spare0, spare1

forget_macros combine, settle, scalar_theta, scalar_move, scalar_rho_pi, chi_term, chi_add, scalar_chi
forget_macros scalar_round, each_lane, clear_lag, fall_behind, catch_up, plan_lags, transfer_lanes
forget_macros load_lanes, store_lanes, bitwise, rotate_start, rotate_finish, neon_theta, neon_effect
forget_macros neon_rho_pi, neon_move, neon_chi, neon_round, each_four_pairs, load_four_pairs
forget_macros store_four_pairs, load_pairs, store_pairs, scalar, deal_until, vector, pace, neon_paces, weave
forget_macros enter, leave, one_state, three_states, four_states, ternary, sha3_effect, sha3_move, sha3_chi
forget_macros sha3_round
