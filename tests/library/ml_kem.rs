//! ML-KEM against FIPS 203.
