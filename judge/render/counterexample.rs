//! Presents `counterexample` results.
