//! The `diagnosis` layer.
