//! Presents `authoring` results.
