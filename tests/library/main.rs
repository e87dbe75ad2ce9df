//! The library through its public API: known answers, published vectors and independent implementations.

mod csidh;
mod haetae;
mod saber;
mod smaug;
mod smaug_round1;
mod support;
