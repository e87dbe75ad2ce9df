//! The commands in the README and the recipes.
