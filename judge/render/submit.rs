//! Presents `submit` results.
