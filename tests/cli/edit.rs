//! Editing a sealed file.
