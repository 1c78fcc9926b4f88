//! What a learner needs around the judge.

pub mod attempt;
pub mod course;
pub mod history;
pub mod starter;
pub mod watch;
