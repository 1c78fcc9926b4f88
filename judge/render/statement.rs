//! Presents `statement` results.
