//! The two Montgomery reductions on 32-bit words that the Cortex-M7 paper on CSIDH-512 compares.
//!
//! On 32-bit Arm they are `asm/arm/reduction.s`, inside the rest of that back end's arithmetic.

#[cfg(armv7)]
pub(crate) mod armv7;
pub(crate) mod portable;
#[cfg(test)]
mod tests;

/// The order in which a reduction adds its 256 word products.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Order {
    /// The baseline: column by column.
    Scanning,
    /// The paper's method: square blocks, halved three times.
    Hybrid,
}

/// Evaluates `$body` with `$field` bound to a field that reduces in `$order`.
macro_rules! with_reduction {
    ($backend:expr, $order:expr, |$field:ident| $body:expr) => {
        $crate::kernels::dispatch::dispatch!($backend, {
            Armv7(cpu) => {
                let $field = $crate::kernels::papers::reduction::armv7::Assembly(cpu, $order);
                $body
            },
            _ => {
                let $field = $crate::kernels::papers::reduction::portable::Plain($order);
                $body
            },
        })
    };
}
pub(crate) use with_reduction;
