// Forgets what several of these files share.

forget_registers block_len, groups, target, source, table, other, addends, count, cursor, stride
forget_vectors constants, quotient, spare, root, root_quotient, early, late, result
forget_vectors left0, left1, left2, left3, left4, left5, left6, left7
forget_vectors right0, right1, right2, right3, right4, right5, right6, right7
forget_vectors low0, low1, low2, low3, high0, high1, high2, high3
forget_macros next_beat, after, run_through, survey, beats, staggered, pipelined
forget_macros begin_routine, finish_routine, bit_weights, by_block_len, by_shape, with_nine_groups
forget_macros fetch, put, fetch_root, times, reduce, accumulate, sum_in, dot, both
forget_macros forward_butterfly, inverse_butterfly, fetch_block, each_block
