// Undoes begin.s.

.irp name, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7
    .unreq \name\()l
    .unreq \name\()h
    .unreq q_\name\()l
    .unreq q_\name\()h
.endr

.purgem name_element
.purgem load_element
.purgem store_element
.purgem both
.purgem both_by
.purgem rotate
.purgem exchange_lanes
.purgem transpose
.purgem store_powers
.purgem store_half_group
.purgem store_group
.purgem load_powers
.purgem load_group
