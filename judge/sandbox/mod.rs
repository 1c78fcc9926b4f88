//! The `sandbox` layer.
