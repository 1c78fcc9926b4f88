//! The `contest` layer.
