//! A run on the samples or on an input of one's own. It is not kept, and counts for nothing.

use std::sync::{Arc, OnceLock};

use jiff::Timestamp;

use super::queue::{Task, Ticket};
use super::{Account, Allowed, Reason, Refusal, Room, Topic, limits};
use crate::contest::Outcome;
use crate::diagnosis;
use crate::grading::{Verdict, preview};
use crate::judging::{Job, Selection};
use crate::message::message;
use crate::parallel::lock;
use crate::problem::Problem;
use crate::toolchain::{Source, Toolchain};

const SHOWN_BYTES: usize = 8 << 10;

pub struct Trial {
    pub problem: String,
    pub time: Timestamp,
    pub result: OnceLock<Allowed<Tried>>,
    login: String,
    /// Until it runs.
    work: std::sync::Mutex<Option<(Job, Source)>>,
    /// The reference solution's answer would give the game away, or there is none.
    is_blind: bool,
}

pub struct Tried {
    pub outcome: Outcome,
    /// For an input of one's own.
    pub own: Option<OwnRun>,
}

pub struct OwnRun {
    pub input: String,
    pub output: String,
    pub stderr: String,
    /// None where the output is not judged.
    pub expected: Option<String>,
}

impl Room {
    /// Without an `input`, on the samples. `name` is what messages call it.
    pub fn try_out(
        &self,
        sender: &Account,
        problem: &Problem,
        source: Source,
        (name, input): (String, &str),
        debug: bool,
    ) -> Allowed<()> {
        let wants_answer = problem.is_interactive() || diagnosis::has_oracle(problem);
        let is_blind = !(input.trim().is_empty() || wants_answer && self.may_study(sender));
        if input.len() > limits::INPUT_BYTES {
            let kib = limits::INPUT_BYTES >> 10;
            return Err(Reason::TooLarge.saying(message!(serve_input_too_large, kib)));
        } else if is_blind && problem.is_interactive() {
            return Err(Reason::Forbidden.saying(message!(serve_samples_only)));
        }
        self.admit(sender)?;
        let selection = match input.trim() {
            "" => Selection::Samples,
            _ => Selection::Own { name, text: input.replace("\r\n", "\n"), wants_answer },
        };
        let limits = if debug { problem.limits().for_debugging() } else { problem.limits() };
        let job = Job { selection, debug, limits, advise: !is_blind, ..Job::new(problem, &source) };
        let trial = Arc::new(Trial {
            problem: problem.id.clone(),
            time: Timestamp::now(),
            result: OnceLock::new(),
            login: sender.login.clone(),
            work: Some((job, source)).into(),
            is_blind,
        });
        // Only the latest is shown, so an earlier one need not run.
        let earlier = lock(&self.trials).insert(sender.login.clone(), trial.clone());
        earlier.inspect(|earlier| *lock(&earlier.work) = None);
        self.queue.add([Ticket::new(&sender.login, Task::Trial(trial), false)]);
        self.changes.announce(&[Topic::Own(sender.login.clone())]);
        Ok(())
    }

    pub fn latest_trial(&self, viewer: &Account, problem: &str) -> Option<Arc<Trial>> {
        lock(&self.trials).get(&viewer.login).filter(|trial| trial.problem == problem).cloned()
    }

    pub(super) fn carry_out(&self, trial: &Trial, toolchain: &Toolchain) {
        let Some((job, source)) = lock(&trial.work).take() else { return };
        let judged = self.judges.judge(&job, toolchain, None).judged;
        let tried = judged.map_err(Refusal::from).map(|judged| {
            let own = judged.ran().and_then(|ran| {
                let (own, run) = (ran.own.as_ref()?, &ran.grade.results.first()?.judged);
                let [input, output, expected] = [own.input.as_bytes(), &own.output, &own.expected]
                    .map(|it| preview::head(it, SHOWN_BYTES));
                let expected = (!trial.is_blind).then_some(expected);
                Some(OwnRun { input, output, stderr: run.stderr.clone(), expected })
            });
            let (mut outcome, _) = Outcome::of(Ok(judged).into(), &job, &source, false, toolchain);
            if trial.is_blind
                && matches!(outcome.verdict, Verdict::WrongAnswer | Verdict::JudgeError)
            {
                outcome = Outcome {
                    verdict: Verdict::Accepted,
                    failure: None,
                    small_test: None,
                    ..outcome
                };
            }
            Tried { outcome, own }
        });
        if let Err(Refusal { reason: Reason::Trouble, message }) = &tried {
            (self.report)(message.clone());
        }
        trial.result.get_or_init(|| tried);
        self.changes.announce(&[Topic::Own(trial.login.clone())]);
    }
}
