//! How a piece of code offers itself to the benchmark.

use super::Backend;

/// Takes the code to be measured, and calls it as often as the measurement needs.
pub type Measure<'a> = &'a mut dyn FnMut(&mut dyn FnMut());

/// Prepares inputs, which is not measured, then hands the measured code to [`Measure`] once.
pub type Run = fn(Backend, Measure<'_>);

/// A kernel as `bench --kernels` lists it.
pub struct Workload {
    /// The scheme family or shared component, such as `keccak`.
    pub family: &'static str,
    pub name: &'static str,
    pub run: Run,
}
