//! Sealing, opening and resealing with slips of the hand.
