//! The `problem` layer.
