//! Describe a game once, and get its validator, solver, tests, checker and opponent.
//!
//! A rules program implements [`Game`] and [`Problem`], and calls [`run`].

// The build script has already compiled `judge/gamekit`, for the built-in rules.
extern crate gamekit as built;

#[doc(inline)]
pub use built::*;
