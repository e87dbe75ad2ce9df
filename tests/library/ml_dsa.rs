//! ML-DSA against FIPS 204.
