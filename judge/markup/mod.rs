//! The `markup` layer.
