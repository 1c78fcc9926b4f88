//! The problems that are served. An id from a request is looked up here, and never taken as a path.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{Account, Allowed, Phase, Purpose, Reason, Refusal, Room};
use crate::error::{Error, Result};
use crate::files::children;
use crate::message::message;
use crate::order::Order;
use crate::problem::{self, Problem, catalogue, natural_order};

impl Room {
    pub fn homework(&self) -> BTreeMap<String, Option<Date>> {
        self.store.decisions().homework.clone()
    }

    /// In order. A class's own problems are the coach's secret until they are set.
    pub fn problem_ids(&self, viewer: &Account) -> Vec<String> {
        let mut ids = self.all_ids();
        match self.purpose {
            _ if viewer.is_jury() => {}
            Purpose::Alone => {}
            Purpose::Class(_) => {
                let homework = &self.store.decisions().homework;
                ids.retain(|id| catalogue::entry(id).is_some() || homework.contains_key(id));
            }
            Purpose::Contest(_) => ids.retain(|_| self.has_started()),
        }
        ids
    }

    fn has_started(&self) -> bool {
        self.clock().is_none_or(|clock| clock.phase() != Phase::Before)
    }

    fn all_ids(&self) -> Vec<String> {
        match &self.purpose {
            Purpose::Alone => problem::all_ids(),
            Purpose::Class(folder) => {
                let folders = children(&folder.join("problems"))
                    .filter(|it| it.join("problem.toml").is_file());
                let mut own = Vec::from_iter(
                    folders.filter_map(|it| Some(it.file_name()?.to_str()?.to_owned())),
                );
                own.retain(|id| catalogue::entry(id).is_none());
                own.order_by(|left, right| natural_order(left, right));
                catalogue::PROBLEMS.iter().map(|entry| entry.id.to_owned()).chain(own).collect()
            }
            Purpose::Contest(_) => {
                self.contest_problems.iter().map(|judge| judge.problem.id.clone()).collect()
            }
        }
    }

    pub fn problem(&self, viewer: &Account, id: &str) -> Allowed<Problem> {
        if !viewer.is_jury() && !self.has_started() {
            return Err(Reason::Forbidden.saying(message!(serve_not_started)));
        } else if !self.problem_ids(viewer).iter().any(|known| known == id) {
            return Err(Refusal::missing());
        }
        Ok(self.open_problem(id).map_err(Error::blaming_the_problem)?)
    }

    /// `id` is one that was served.
    pub(super) fn open_problem(&self, id: &str) -> Result<Problem> {
        match (&self.purpose, catalogue::entry(id)) {
            (Purpose::Alone, _) => problem::find(id),
            (Purpose::Class(_), Some(entry)) => entry.open(),
            (Purpose::Class(folder), None) => {
                let problem = Problem::open(&folder.join("problems").join(id))?;
                // Its folder may be a link to one of another name.
                Ok(problem.named(id))
            }
            (Purpose::Contest(_), _) => {
                let judge = self.contest_problems.iter().find(|judge| judge.problem.id == id);
                let gone = || Error::problem(message!(serve_problem_gone, label = id));
                Ok(judge.ok_or_else(gone)?.problem.clone())
            }
        }
    }
}
