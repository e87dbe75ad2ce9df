//! The library through its public API: known answers, published vectors and independent implementations.

mod contract;
mod csidh;
mod haetae;
mod hybrid;
mod ml_dsa;
mod ml_kem;
mod ntru_plus;
mod saber;
mod smaug;
mod smaug_round1;
mod support;
mod x_wing;
