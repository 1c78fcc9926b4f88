//! Presents `contest` results.
