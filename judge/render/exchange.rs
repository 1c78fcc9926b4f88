//! Presents `exchange` results.
