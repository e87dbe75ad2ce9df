//! Key files and arguments as people really bring them.
