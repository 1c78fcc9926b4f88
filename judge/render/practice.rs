//! Presents `practice` results.
