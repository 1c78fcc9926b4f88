//! A problem's routes: its page, its starters, and what is sent from its editor.

use std::sync::Arc;

use super::response::{Response, TEXT};
use super::routes::Visit;
use crate::article::{Article, Listing};
use crate::message::message;
use crate::parallel::lock;
use crate::problem::Problem;
use crate::render::site::attempts::{self, Rows};
use crate::render::site::problem::{self, Texts, Workplace};
use crate::render::site::{Page, Reader, class, problem_path};
use crate::render::{starter, words};
use crate::room::{Allowed, Reason, Refusal, Upload};
use crate::rules::Rules;
use crate::toolchain::{Language, Source};

const ATTEMPTS_LISTED: usize = 8;

impl Visit<'_> {
    pub(super) fn about_problem(
        &self,
        id: &str,
        is_post: bool,
        rest: &[&str],
    ) -> Allowed<Response> {
        let (Reader { lang, room, account, .. }, request) = (self.reader, self.request);
        let problem = &room.problem(account, id)?;
        let back = || Ok(Response::see(problem_path(id) + "#latest"));
        let page = match (is_post, rest) {
            (true, ["submit"]) => {
                return room
                    .submit(account, problem, &self.source(problem)?, request.time)
                    .and_then(|_| back());
            }
            (true, ["run"]) => {
                let (input, debug) = (
                    (words!(lang, your_input), request.text("input")),
                    request.given("debug").is_some(),
                );
                return room
                    .try_out(account, problem, self.source(problem)?, input, debug)
                    .and_then(|()| back());
            }
            // Only the server can tell Big5 from GBK.
            (true, ["read"]) => return Ok(Response::of(TEXT, self.source(problem)?.text)),
            (_, ["play"]) => self.play(problem, is_post)?,
            (true, _) => return Err(Refusal::missing()),
            (_, ["starter"]) => {
                let language = room.languages().find(|it| it.id == request.text("language"));
                return Ok(Response::of(
                    TEXT,
                    &*self.starter(problem, language.ok_or_else(Refusal::missing)?),
                ));
            }
            (_, []) => self.workplace(problem)?,
            (_, ["editorial"]) => self.editorial(problem)?,
            (_, ["explain"]) => self.explain(problem)?,
            (_, ["map"]) => self.map(problem)?,
            (_, ["table"]) => self.table(problem)?,
            (_, ["mistakes"]) => {
                class::mistakes(self.reader, problem, &room.mistakes(account, id)?.summary())
            }
            _ => return Err(Refusal::missing()),
        };
        Ok(page.into())
    }

    /// The file that was chosen, or else what was typed.
    fn source(&self, problem: &Problem) -> Allowed<Source> {
        let (Reader { lang, room, .. }, request) = (self.reader, self.request);
        let (typed, language) =
            (request.text("source").replace("\r\n", "\n"), request.given("language"));
        let upload = match request
            .field("file")
            .and_then(|it| Some((it.file.as_deref().filter(|name| !name.is_empty())?, &it.bytes)))
        {
            Some((file, bytes)) => {
                let suits = |id: &&str| {
                    let usual = room.toolchain.languages().for_file(file.as_ref());
                    let chosen = room.toolchain.languages().named(id).ok();
                    usual
                        .zip(chosen)
                        .is_none_or(|(usual, chosen)| usual.extension() == chosen.extension())
                };
                Upload { file: Some(file), bytes, language: language.filter(suits), lang }
            }
            None => Upload { file: None, bytes: typed.as_bytes(), language, lang },
        };
        room.read_source(problem, &upload)
    }

    /// A coach may be editing any other.
    fn is_fixed(&self, problem: &Problem) -> bool {
        problem.built_in || self.reader.room.contest().is_some()
    }

    fn texts(&self, problem: &Problem) -> Allowed<Arc<Texts>> {
        let (key, contest) = ((problem.id.clone(), self.reader.lang), self.reader.room.contest());
        if let Some(texts) = lock(&self.site.texts).get(&key).filter(|_| self.is_fixed(problem)) {
            return Ok(texts.clone());
        }
        let shown = contest.map_or_else(|| problem.clone(), |contest| contest.as_shown(problem));
        let texts = Texts::of(&shown, key.1, contest.map(|_| &*problem.id));
        let texts = Arc::new(texts.map_err(|error| error.blaming_the_problem())?);
        lock(&self.site.texts).insert(key, texts.clone());
        Ok(texts)
    }

    /// Empty if there is none.
    fn starter(&self, problem: &Problem, language: &Language) -> Arc<str> {
        let key = (problem.id.clone(), language.id.clone(), self.reader.lang);
        if let Some(text) = lock(&self.site.starters).get(&key).filter(|_| self.is_fixed(problem)) {
            return text.clone();
        }
        let rules = Rules::open(problem, &self.reader.room.toolchain);
        let info = rules.and_then(|rules| rules.map(|rules| rules.info()).transpose());
        let program =
            info.and_then(|info| starter::program(key.2, problem, language, info.as_ref(), None));
        let Ok(bytes) = program else { return "".into() };
        let text: Arc<str> = String::from_utf8_lossy(&bytes).into();
        lock(&self.site.starters).insert(key, text.clone());
        text
    }

    fn workplace(&self, problem: &Problem) -> Allowed<Page> {
        let (reader @ Reader { lang, room, account, .. }, id) = (self.reader, &*problem.id);
        let last = room.submissions(account, Some(&account.login), Some(id)).next_back();
        let installed = |id: &str| room.languages().find(|it| it.id == id).cloned();
        let language = last
            .as_ref()
            .and_then(|last| installed(&last.language))
            .or_else(|| self.usual_language());
        let language =
            language.or_else(|| installed("cpp")).or_else(|| room.languages().next().cloned());
        let language =
            language.ok_or_else(|| Reason::Invalid.saying(message!(serve_no_languages)))?;
        let source = match last.as_ref().filter(|last| last.language == language.id) {
            Some(last) => room.source(last)?.into(),
            None => self.starter(problem, &language),
        };
        let trial = room
            .latest_trial(account, id)
            .filter(|trial| last.as_ref().is_none_or(|last| last.time < trial.time));
        let is_solve = trial.is_none()
            && last
                .as_ref()
                .is_some_and(|it| it.verdict == Some(crate::grading::Verdict::Accepted));
        let course = is_solve.then(|| self.course().ok()).flatten();
        let rows = self.rows(Some(&account.login), Some(id), 0, ATTEMPTS_LISTED)?;
        let workplace = Workplace {
            lang,
            reader,
            problem,
            texts: &*self.texts(problem)?,
            language: &language,
            source: &source,
            latest: trial
                .map(|it| attempts::trial_card(reader, &it))
                .or_else(|| Some(attempts::card(reader, last.as_ref()?))),
            attempts: Rows { lang, reader, rows, is_mixed: false },
            next: course.as_ref().and_then(|course| course.next_after(id)),
            is_drill: self.request.field("drill").is_some(),
        };
        Ok(workplace.page())
    }

    fn editorial(&self, problem: &Problem) -> Allowed<Page> {
        let Reader { lang, room, account, .. } = self.reader;
        room.check_editorial(account, &problem.id)?;
        let written = |error: crate::error::Error| error.blaming_the_problem();
        if problem.editorial(lang).map_err(written)?.is_none() {
            return Err(Reason::Missing.saying(message!(serve_no_editorial)));
        }
        let solutions = Listing::for_reader(problem, self.usual_language().as_deref(), lang)
            .map_err(written)?;
        Ok(problem::editorial(self.reader, problem, &Article::editorial(problem, lang, solutions)?))
    }
}
