//! Games that several problems share, each with its strategy.
//!
//! `judge new --from` pastes a game's source in place of a line `use gamekit::games::NAME::*;`,
//! so that the copy can be edited. A game therefore uses only the public interface.

pub mod coins;
pub mod fibonacci;
pub mod graphs;
pub mod hackenbush;
pub mod kayles;
pub mod nim;
pub mod ring;
pub mod subtraction;
pub mod sums;
pub mod wythoff;
