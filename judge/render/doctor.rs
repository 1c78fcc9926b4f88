//! Presents `doctor` results.
