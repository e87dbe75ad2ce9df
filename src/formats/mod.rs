pub(crate) mod age;
