//! The `rules` layer.

pub mod data;
