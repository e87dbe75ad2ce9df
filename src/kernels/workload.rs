//! How a piece of code offers itself to the benchmark.

use super::Backend;

/// Takes the code to be measured, and calls it as often as the measurement needs.
pub(crate) type Measure<'a> = &'a mut dyn FnMut(&mut dyn FnMut());

/// Prepares inputs, which is not measured, then hands the measured code to [`Measure`] once.
pub(crate) type Run = fn(Backend, Measure<'_>);

/// A kernel as `bench --kernels` lists it.
pub(crate) struct Workload {
    /// The scheme family or shared component, such as `keccak`.
    pub(crate) family: &'static str,
    pub(crate) name: &'static str,
    pub(crate) run: Run,
}
