//! What the server received, for `contest grade`.

use std::fs;

use super::accounts::{self, Accounts};
use super::judges::recorded;
use super::standings::Entrants;
use super::store::{self, Store};
use super::{Clock, Due};
use crate::contest::{Arrival, Contest, HandedIn, Intake, Note};
use crate::error::{Action, Error, IoContext, Result};
use crate::grading::Verdict;
use crate::message::message;
use crate::toolchain::Toolchain;

/// Also gives `contest` the time that the jury added.
pub fn read(contest: &mut Contest, toolchain: &Toolchain) -> Result<Intake> {
    let folder = contest.folder.clone();
    if !folder.join(store::FILE).exists() {
        return Err(Error::usage(message!(received_nothing, folder)));
    }
    let (store, files) = (Store::open(&folder)?, toolchain.cache().temporary()?);
    let (decisions, submissions) = (store.decisions(), store.submissions(&|it| !it.is_jurys));
    contest.duration += decisions.extension;
    contest.freeze += decisions.extension_while_frozen;
    let accounts = Accounts::of(accounts::read(&folder.join(accounts::FILE), contest.legacy)?);
    let (entrants, clock) = (Entrants::of(&accounts, &submissions), Clock::of(contest));
    let (mut sources, mut attempts, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for submission in submissions {
        let (id, status) = (submission.id, &submission.status);
        let name = format!("{}/{id}/{}", submission.login, submission.file);
        let Some((problem, time)) = submission.place(contest, &clock) else {
            notes.push(Note::new(name, message!(received_not_counted)));
            continue;
        };
        let path = files.path().join(id.to_string());
        fs::write(&path, store.source(id)?).cannot(Action::Write, &path)?;
        let announced = (status.due != Due::Verdict && status.verdict != Some(Verdict::JudgeError))
            .then(|| Box::new((status.basis.clone(), recorded(store.outcome(id, false), status))));
        let team = entrants.by_login[&submission.login];
        attempts.push(Arrival { team, problem, time: Some(time), source: sources.len() });
        let language = toolchain.languages().named(&submission.language)?;
        sources.push(HandedIn { problem, name, path, language, announced });
    }
    let (teams, files) = (entrants.names, Box::new(files));
    Ok(Intake { teams, sources, attempts, is_log_newest_first: false, notes, files })
}
