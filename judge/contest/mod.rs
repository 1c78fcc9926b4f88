//! Contests: their file, building them, and grading a class.

pub mod build;
pub mod create;
pub mod grade;
mod intake;
mod judging;
mod pdf;
mod publish;
pub mod scoring;
mod settings;
pub mod summary;

pub use intake::Note;
pub use judging::Outcome;
pub use publish::Draft;
pub use settings::Contest;
