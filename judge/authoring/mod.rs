//! The `authoring` layer.
