//! Verdicts, and the reasons for them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Mismatch, Score};
use crate::message::{Argument, Message, message};
use crate::sandbox::{Exit, Limit, Side, Unwritten};

/// Serialises as its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "MLE")]
    MemoryLimit,
    #[serde(rename = "OLE")]
    OutputLimit,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "CE")]
    CompileError,
    /// The problem or the judge is at fault.
    #[serde(rename = "JE")]
    JudgeError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::JudgeError => "JE",
        }
    }
}

/// Spelled out, for people.
impl Argument for Verdict {
    fn to_message(&self) -> Message {
        match self {
            Self::Accepted => message!(verdict_accepted),
            Self::WrongAnswer => message!(verdict_wrong_answer),
            Self::TimeLimit => message!(verdict_time_limit),
            Self::MemoryLimit => message!(verdict_memory_limit),
            Self::OutputLimit => message!(verdict_output_limit),
            Self::RuntimeError => message!(verdict_runtime_error),
            Self::CompileError => message!(verdict_compile_error),
            Self::JudgeError => message!(verdict_judge_error),
        }
    }
}

/// Why a run was not accepted. All text in it is short.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    Mismatch(Box<Mismatch>),
    /// By the checker or the interactor. Rules also tell which game it was, from 1.
    Rejected {
        why: Option<Message>,
        game: Option<usize>,
    },
    /// The checker or the interactor gave this share of the test's points, below 1.
    Partial {
        share: f64,
        why: Option<Message>,
    },
    /// It left no output file.
    Unwritten(Box<Unwritten>),
    Limit(Limit),
    /// The runtime gave up before the resident memory passed the limit.
    OutOfMemory,
    /// The program kept talking until the interactor's own time ran out.
    EndlessDialogue,
    StackOverflow(Exit),
    Crash(Exit),
    /// What went wrong with the checker or the interactor.
    Broken(Message),
}

impl Failure {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Mismatch(_)
            | Self::Rejected { .. }
            | Self::Partial { .. }
            | Self::Unwritten(_) => Verdict::WrongAnswer,
            Self::Limit(Limit::Cpu | Limit::Wall) | Self::EndlessDialogue => Verdict::TimeLimit,
            Self::Limit(Limit::Memory) | Self::OutOfMemory => Verdict::MemoryLimit,
            Self::Limit(Limit::Output | Limit::Scratch) => Verdict::OutputLimit,
            Self::Limit(_) | Self::StackOverflow(_) | Self::Crash(_) => Verdict::RuntimeError,
            Self::Broken(_) => Verdict::JudgeError,
        }
    }
}

/// The last lines of a dialogue, each short and printable.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub lines: Vec<(Side, String)>,
    pub lacks_start: bool,
    pub lacks_end: bool,
}

/// One judged run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Judged {
    /// `None` if it was accepted.
    pub failure: Option<Failure>,
    pub cpu: Duration,
    pub wall: Duration,
    /// The part of `wall` that was not spent waiting for a processor.
    pub active: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
    /// Capped and printable. In a [`Grade`], only failures keep this and the transcript.
    pub stderr: String,
    /// For an interactive problem.
    pub transcript: Option<Transcript>,
    /// The start of what it printed, if it failed a test.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub output_start: Vec<u8>,
}

impl Judged {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, Failure::verdict)
    }

    /// Of the test's points.
    pub fn share(&self) -> f64 {
        match self.failure {
            None => 1.0,
            Some(Failure::Partial { share, .. }) => share,
            Some(_) => 0.0,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TestResult {
    pub name: String,
    pub judged: Judged,
}

/// The results of a submission that compiled.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Grade {
    /// In test order. Only [`Stop::WhenScored`](super::Stop) leaves gaps.
    pub results: Vec<TestResult>,
}

impl Grade {
    pub fn first_failure(&self) -> Option<&TestResult> {
        self.results.iter().find(|result| result.judged.failure.is_some())
    }

    /// The first failure in a subtask, which says more than one on a sample beyond its bounds.
    pub fn first_lost(&self, score: Option<&Score>) -> Option<&TestResult> {
        let is_lost = |result: &&TestResult| {
            !result.name.starts_with("sample/") && result.judged.failure.is_some()
        };
        score.and_then(|_| self.results.iter().find(is_lost)).or_else(|| self.first_failure())
    }

    pub fn verdict(&self) -> Verdict {
        self.first_failure().map_or(Verdict::Accepted, |result| result.judged.verdict())
    }

    /// The CPU time of the slowest test.
    pub fn cpu(&self) -> Duration {
        self.results.iter().map(|result| result.judged.cpu).max().unwrap_or_default()
    }

    /// The peak memory of the hungriest test, in bytes.
    pub fn memory(&self) -> u64 {
        self.results.iter().map(|result| result.judged.memory).max().unwrap_or_default()
    }
}
