//! Presents `explain` results.
