//! Rules of games.
