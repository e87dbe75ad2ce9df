//! Sealed files that say who wrote them.
