//! Making problems, and checking them.

pub mod copy;
pub mod generate;
mod generators;
pub mod scaffold;
mod validation;
pub mod verify;
