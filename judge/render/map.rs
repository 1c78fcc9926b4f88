//! Presents `map` results.
