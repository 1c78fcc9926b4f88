//! The `tutor` layer.
