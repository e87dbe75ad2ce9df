// Forgets the names that the other files of this folder define.

.macro forget_generals name, rest:vararg
    forget_registers x_\name, w_\name
    .ifnb \rest
    forget_generals \rest
    .endif
.endm

forget_vectors left0, left1, left2, left3, left4, wrapped0, wrapped1, wrapped2, wrapped3, wrapped4
forget_vectors right0, right1, right2, right3, right4, crossed0, crossed1, crossed2, crossed3
forget_vectors crossed4, spare0, spare1, doubling, limb0, limb2, limb4, limb6, limb8, limb1, limb3
forget_vectors limb5, limb7, limb9, twice0, twice1, twice2, twice3, twice4, twice5, twice6, twice7
forget_vectors scaled5, scaled6, scaled7, scaled8, scaled9, sum0, sum1, sum2, sum3, sum4, sum5, sum6
forget_vectors sum7, sum8, sum9, excess, masks, wide_mask, scales, term0, term1, term2, term3, term4
forget_vectors low_limbs, difference0, difference1, difference2, difference3, difference4, choice
forget_vectors signs, bias0, bias, first0, first1, first2, first3, first4, first5, second0, second1
forget_vectors second2, second3, second4, second5, entry0, entry1, entry2, entry3, entry4, entry5
forget_vectors first_size, second_size, index, first_match, second_match, digits, word0, word1, word2
forget_vectors word3, part0, part1, part2, part3, part4, odd, negative
forget_generals limb0, limb1, limb2, limb3, limb4, limb5, limb6, limb7, limb8, limb9, twice0, twice1
forget_generals twice2, twice3, twice4, twice5, twice6, twice7, scaled5, scaled6, scaled7, scaled8
forget_generals scaled9, twice9, fixed0, fixed1, fixed2, fixed3, fixed4, fixed5, fixed6, fixed7, fixed8
forget_generals fixed9, sum0, sum2, sum4, sum6, sum1, sum3, sum5, sum7, sum8, sum9, excess, step, word
forget_generals swap, weight0, weight1, carry, lowest, first, second, next_first, next_second, factor
forget_generals wide
forget_registers state, addends, row, first, second, neutral, constants
forget_macros later, enqueue, dequeue, emit_queued, pace, now, catch_up, load_constants, exchange_halves
forget_macros ready_product, term, product_terms, product_term, square_term, square_column, low_term, carry
forget_macros keep_low_bits, narrow, store_limbs, carry_midway, carry_into_previous, all_columns
forget_macros product_column, vector_square_column, words, centre, whole_pair, generals, scalar_term
forget_macros scalar_carry, scalar_mask, scalar_settle, scalar_columns_from, scalar_columns
forget_macros scalar_square_column, scalar_square, load_fixed, fixed_term, fixed_column, load_for_fixed
forget_macros scalar_times_point, next_swap, access, choose, ready_cross_products, scalar_factors
forget_macros factor_limbs, ready_square, multiples_of_limb, ready_doubling, ready_products, load_addend
forget_macros take_if_matching, exchange_if, split_limbs, forget_generals
