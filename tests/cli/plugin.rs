//! The age plugin, alone and under age and sops.
