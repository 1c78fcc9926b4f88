//! The `grading` layer.
