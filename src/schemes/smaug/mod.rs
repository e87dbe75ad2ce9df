use super::scheme::Scheme;

pub(super) static SETS: &[&Scheme] = &[];
