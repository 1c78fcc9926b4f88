//! The `toolchain` layer.
