//! Making problems, and checking them.

pub mod generate;
mod generators;
mod validation;
pub mod verify;
