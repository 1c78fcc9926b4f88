//! What a learner needs around the judge.

pub mod course;
pub mod history;
