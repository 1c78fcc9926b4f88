//! What only the jury, or a class's coach, may do.

use std::fs::DirBuilder;
use std::os::unix::fs::DirBuilderExt;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use super::accounts::{self, Edit};
use super::store::Decisions;
use super::{Account, Allowed, Clock, Due, Phase, Reason, Refusal, Room, Submission, Topic};
use crate::contest::MINUTES_IN_A_YEAR;
use crate::error::{Action, IoContext};
use crate::grading::Verdict;
use crate::message::message;
use crate::queue::Fleet;

pub enum Order<'a> {
    /// All that have this id and this problem, where those are given.
    Rejudge {
        id: Option<u64>,
        problem: Option<&'a str>,
    },
    Extend {
        minutes: u64,
    },
    Unfreeze,
    PublishEditorials,
    PublishFeedback,
    Answer {
        id: u64,
        text: &'a str,
        is_public: bool,
    },
    Accounts(Edit<'a>),
    SetHomework {
        problem: &'a str,
        due: Option<Date>,
    },
    DropHomework {
        problem: &'a str,
    },
    BackUp,
}

/// What the jury's page reports.
pub struct Overview {
    pub submissions: usize,
    pub waiting: usize,
    pub judge_errors: usize,
    pub are_editorials_out: bool,
    pub is_feedback_out: bool,
    pub last_backup: Option<String>,
    pub fleet: Option<Arc<Fleet>>,
}

impl Account {
    pub fn must_be_jury(&self) -> Allowed<()> {
        self.is_jury()
            .then_some(())
            .ok_or_else(|| Reason::Forbidden.saying(message!(serve_jury_only)))
    }
}

impl Room {
    pub fn overview(&self, viewer: &Account) -> Allowed<Overview> {
        viewer.must_be_jury()?;
        let (all, decisions) = (self.store.submissions(&|_| true), self.store.decisions());
        let backups = crate::files::children(&self.folder.join("backups"));
        Ok(Overview {
            submissions: all.len(),
            waiting: all.iter().filter(|it| it.status.due == Due::Verdict).count(),
            judge_errors: all
                .iter()
                .filter(|it| it.status.verdict == Some(Verdict::JudgeError))
                .count(),
            are_editorials_out: decisions.are_editorials_out,
            is_feedback_out: decisions.is_feedback_out,
            fleet: self.judges.fleet(),
            last_backup: backups.max().map(|path| path.display().to_string()),
        })
    }

    pub fn obey(&self, sender: &Account, order: Order) -> Allowed<()> {
        sender.must_be_jury()?;
        match order {
            Order::Rejudge { id, problem } => self.make_due(Due::Verdict, &|it| {
                id.is_none_or(|id| it.id == id)
                    && problem.is_none_or(|problem| it.problem == problem)
            })?,
            Order::Extend { minutes } => {
                self.store.decide(&|decisions| self.extend(decisions, minutes))?
            }
            Order::Unfreeze => {
                self.after_the_end(&|it| it.thawed = it.thawed.or(Some(Timestamp::now())))?
            }
            Order::PublishEditorials => self.after_the_end(&|it| it.are_editorials_out = true)?,
            Order::PublishFeedback => {
                self.after_the_end(&|it| it.is_feedback_out = true)?;
                self.make_due(Due::Explanation, &|it| {
                    it.status.due != Due::Verdict
                        && !matches!(
                            it.status.verdict,
                            Some(Verdict::Accepted | Verdict::JudgeError)
                        )
                })?;
            }
            Order::Answer { id, text, is_public } => return self.answer(id, text, is_public),
            Order::Accounts(edit) => {
                accounts::edit(&self.folder, &edit, self.toolchain.legacy())?;
                self.accounts.refresh(&self.report);
            }
            Order::SetHomework { problem, due } => {
                let id = self.problem(sender, problem)?.id;
                self.store.decide(&|it| {
                    it.homework.insert(id.clone(), due);
                    Ok(())
                })?;
            }
            Order::DropHomework { problem } => self.store.decide(&|it| {
                it.homework.remove(problem);
                Ok(())
            })?,
            Order::BackUp => return self.back_up(),
        }
        self.changes.announce(&[Topic::Everyone]);
        Ok(())
    }

    fn make_due(&self, due: Due, is_wanted: &dyn Fn(&Submission) -> bool) -> Allowed<()> {
        let submissions = self.store.submissions(is_wanted);
        let ids = Vec::from_iter(submissions.iter().map(|it| it.id));
        self.store.update(&ids, None, &|status| {
            status.orders += u32::from(due == Due::Verdict);
            if status.due != Due::Verdict {
                status.due = due;
            }
        })?;
        self.enqueue(&submissions);
        Ok(())
    }

    fn extend(&self, decisions: &mut Decisions, minutes: u64) -> Allowed<()> {
        let contest = self.contest().ok_or_else(Refusal::missing)?;
        let limit = MINUTES_IN_A_YEAR.saturating_sub(contest.duration + decisions.extension);
        if decisions.thawed.is_some() || decisions.are_editorials_out || decisions.is_feedback_out {
            return Err(Reason::Forbidden.saying(message!(serve_too_late_to_extend)));
        } else if !(1..=limit).contains(&minutes) {
            return Err(Reason::Invalid.saying(message!(serve_bad_minutes, limit)));
        }
        if Clock::decided(contest, decisions).is_frozen() {
            decisions.extension_while_frozen += minutes;
        }
        decisions.extension += minutes;
        Ok(())
    }

    fn after_the_end(&self, edit: &dyn Fn(&mut Decisions)) -> Allowed<()> {
        let contest = self.contest().ok_or_else(Refusal::missing)?;
        self.store.decide(&|decisions| match Clock::decided(contest, decisions).phase() {
            Phase::Over => {
                edit(decisions);
                Ok(())
            }
            _ => Err(Reason::Forbidden.saying(message!(serve_not_over))),
        })
    }

    /// The database and the accounts, into a new folder of `backups`.
    fn back_up(&self) -> Allowed<()> {
        let now = Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system());
        let backups = self.folder.join("backups");
        DirBuilder::new()
            .recursive(true)
            .mode(0o700)
            .create(&backups)
            .cannot(Action::CreateFolder, &backups)?;
        let folder = backups.join(now.strftime("%Y-%m-%d-%H%M%S%.3f").to_string());
        let draft = crate::files::Draft::of_new_folder(&folder)?;
        self.store.copy_to(&draft.path().join(super::store::FILE))?;
        let copy = draft.path().join(accounts::FILE);
        std::fs::copy(self.folder.join(accounts::FILE), &copy).cannot(Action::Write, &copy)?;
        Ok(draft.finish()?)
    }
}
