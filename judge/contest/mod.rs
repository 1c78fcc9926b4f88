//! Contests: their file, building them, and grading a class.

pub mod build;
pub mod copies;
pub mod create;
mod earlier;
pub mod grade;
mod intake;
mod judging;
mod note;
mod outcome;
mod publish;
pub mod scoring;
mod settings;
pub mod summary;

pub use intake::{Attempt as Arrival, HandedIn, Intake, folded};
pub use judging::ProblemJudge;
pub use note::Note;
pub use outcome::{Outcome, SmallTest};
pub use publish::Replacement;
pub use settings::{Contest, Entry, Feedback, MINUTES_IN_A_YEAR, Scoring};
