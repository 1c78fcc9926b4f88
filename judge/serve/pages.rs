//! The routes that anyone who has logged in may read, but for a problem's.

use std::sync::Arc;

use super::response::Response;
use super::routes::Visit;
use crate::article::Article;
use crate::contest::Contest;
use crate::order::Order;
use crate::render::site::attempts::{self, Row, Rows};
use crate::render::site::{Page, Reader, contest, course, encoded, problem_path};
use crate::room::{Allowed, Refusal};
use crate::toolchain::Language;
use crate::tutor::history::History;

const ROWS_ON_A_PAGE: usize = 100;

impl Visit<'_> {
    pub(super) fn contest(&self) -> Allowed<&Contest> {
        self.reader.room.contest().ok_or_else(Refusal::missing)
    }

    /// The course is no part of a contest.
    pub(super) fn course(&self) -> Allowed<crate::tutor::course::Course> {
        let Reader { lang, room, account, .. } = self.reader;
        if room.contest().is_some() { Err(Refusal::missing()) } else { room.course(account, lang) }
    }

    /// That of the reader's last submission.
    pub(super) fn usual_language(&self) -> Option<Arc<Language>> {
        let Reader { room, account, .. } = self.reader;
        let id = match room.is_alone() {
            true => History::of_user().ok()?.latest()?.language,
            false => room.submissions(account, Some(&account.login), None).next_back()?.language,
        };
        room.languages().find(|language| language.id == id).cloned()
    }

    pub(super) fn home(&self) -> Allowed<Page> {
        let room = self.reader.room;
        Ok(match room.contest().zip(room.clock()) {
            Some((live, clock)) => contest::home(self.reader, live, clock),
            None => course::course(self.reader, &self.course()?),
        })
    }

    pub(super) fn lesson(&self, number: &str) -> Allowed<Page> {
        let (course, lang, chapter) =
            (self.course()?, self.reader.lang, number.parse().unwrap_or(0));
        let lesson = Article::lesson(chapter, lang, self.usual_language().as_deref())
            .map_err(|_| Refusal::missing())?;
        let first =
            course.stages.iter().find(|stage| stage.chapter == Some(chapter) && !stage.is_solved());
        Ok(course::lesson(lang, &lesson, first))
    }

    pub(super) fn drill(&self) -> Allowed<Response> {
        let course = self.course()?;
        let drill = course.drill(getrandom::u64().unwrap_or(0));
        Ok(Response::see(drill.map_or("/".to_owned(), |stage| problem_path(&stage.id) + "?drill")))
    }

    /// The latest first.
    pub(super) fn rows(
        &self,
        login: Option<&str>,
        problem: Option<&str>,
        skipped: usize,
        most: usize,
    ) -> Allowed<Vec<Row>> {
        let Reader { lang, room, account, .. } = self.reader;
        let served =
            room.submissions(account, login, problem).rev().take(skipped.saturating_add(most));
        let mut rows = Vec::from_iter(served.map(|seen| Row::of(lang, &seen)));
        let recorded = room.command_line_records()?;
        let wanted = recorded
            .iter()
            .rev()
            .filter(|it| problem.is_none_or(|problem| it.1.problem == problem));
        rows.extend(wanted.map(|(number, record)| Row::of_history(lang, *number, record)));
        rows.order_by_key(|row| std::cmp::Reverse(row.time));
        Ok(rows.into_iter().skip(skipped).take(most).collect())
    }

    pub(super) fn submissions(&self) -> Allowed<Page> {
        let [login, problem] = ["login", "problem"].map(|name| self.request.given(name));
        let skipped = self.request.number("skip").unwrap_or(0) as usize;
        let mut rows = self.rows(login, problem, skipped, ROWS_ON_A_PAGE + 1)?;
        let older = rows.drain(ROWS_ON_A_PAGE.min(rows.len())..).next().map(|_| {
            let [login, problem] = [login, problem].map(|it| encoded(it.unwrap_or_default()));
            format!("login={login}&problem={problem}&skip={}", skipped + ROWS_ON_A_PAGE)
        });
        Ok(attempts::list(
            &Rows { lang: self.reader.lang, reader: self.reader, rows, is_mixed: true },
            older,
        ))
    }

    pub(super) fn submission(&self, id: &str) -> Allowed<Page> {
        let seen = self.reader.room.submission(self.reader.account, id)?;
        Ok(attempts::submission(self.reader, &seen, &self.reader.room.source(&seen)?))
    }

    pub(super) fn recorded(&self, number: &str) -> Allowed<Page> {
        let recorded = self.reader.room.command_line_records()?;
        let (number, record) =
            recorded.iter().find(|it| number.parse() == Ok(it.0)).ok_or_else(Refusal::missing)?;
        Ok(attempts::from_history(
            self.reader,
            *number,
            record,
            &History::of_user()?.source(record)?,
        ))
    }

    pub(super) fn scoreboard(&self) -> Allowed<Page> {
        let (live, as_a_team) = (self.contest()?, self.request.given("public").is_some());
        let standings = self.reader.room.standings(self.reader.account, as_a_team)?;
        let page = self.request.number("page").unwrap_or(1) as usize;
        Ok(contest::scoreboard(self.reader, live, &standings, page, as_a_team))
    }

    pub(super) fn messages(&self) -> Allowed<Page> {
        self.contest().map(|_| contest::messages(self.reader))
    }

    pub(super) fn post_message(&self) -> Allowed<Response> {
        let (_, Reader { room, account, .. }) = (self.contest()?, self.reader);
        room.post_notice(account, self.request.given("problem"), self.request.text("text"))?;
        Ok(Response::see("/messages"))
    }
}
