//! A live contest's own pages.

use askama::Template;

use super::attempts::Row;
use super::{Follows, Page, Reader, problem_path};
use crate::contest::{Contest, Feedback};
use crate::files::text::visible;
use crate::grading::Verdict;
use crate::lang::Lang;
use crate::problem::Problem;
use crate::render::contest::scoreboard::Scoreboard;
use crate::render::submit::one_line;
use crate::render::words;
use crate::room::standings::Standings;
use crate::room::{Clock, Notice, Overview, Phase, limits};

const ROWS_ON_A_PAGE: usize = 100;

#[derive(Template)]
#[template(path = "contest.html", config = "judge/render/askama.toml")]
struct Home<'a> {
    lang: Lang,
    reader: Reader<'a>,
    contest: &'a Contest,
    clock: Clock,
    /// Each with the attempt that tells most of how the reader did.
    problems: Vec<(&'a Problem, Option<Row>)>,
}

#[derive(Template)]
#[template(path = "board.html", config = "judge/render/askama.toml")]
struct Board<'a> {
    lang: Lang,
    is_jury: bool,
    as_a_team: bool,
    is_frozen: bool,
    table: Scoreboard<'a>,
    page: usize,
    pages: usize,
}

#[derive(Template)]
#[template(path = "messages.html", config = "judge/render/askama.toml")]
struct Messages<'a> {
    lang: Lang,
    reader: Reader<'a>,
    labels: Vec<String>,
    notices: Vec<Notice>,
}

#[derive(Template)]
#[template(path = "jury.html", config = "judge/render/askama.toml")]
struct Jury<'a> {
    lang: Lang,
    reader: Reader<'a>,
    clock: Clock,
    overview: Overview,
}

impl Home<'_> {
    fn rules(&self) -> Vec<String> {
        let (lang, reader, Clock { start, end, freeze, .. }) = (self.lang, self.reader, self.clock);
        let hours = words!(lang, site_hours, start = reader.when(&start), end = reader.when(&end));
        let feedback = match self.contest.feedback() {
            Feedback::Verdict => words!(lang, site_feedback_verdict),
            Feedback::Counterexample => words!(lang, site_feedback_counterexample),
            Feedback::Samples => words!(lang, site_feedback_samples),
        };
        let freeze = freeze.map(|time| words!(lang, site_freezes, time = reader.when(&time)));
        let scoring = crate::render::contest::booklet::scoring(self.contest);
        let [ranking, counting] = scoring.map(|rule| crate::render::say(lang, &rule));
        [hours, ranking, counting, feedback].into_iter().chain(freeze).collect()
    }
}

pub fn home(reader: Reader, contest: &Contest, clock: Clock) -> Page {
    let Reader { lang, room, account, .. } = reader;
    let ids = room.problem_ids(account);
    let problems =
        room.contest_problems.iter().map(|judge| &judge.problem).filter(|it| ids.contains(&it.id));
    let telling = |problem: &Problem| {
        let own = room.submissions(account, Some(&account.login), Some(&problem.id));
        let is_last_that_counts = contest.scoring == crate::contest::Scoring::Oi;
        let merit = |it: &crate::room::Seen| {
            (!is_last_that_counts).then(|| {
                (it.verdict == Some(Verdict::Accepted), it.score.as_ref().map(|it| it.total()))
            })
        };
        own.max_by_key(merit).map(|seen| Row::of(lang, &seen))
    };
    let problems = problems.map(|problem| (problem, telling(problem))).collect();
    Page::of(
        words!(lang, site_problems),
        Follows::Own,
        &Home { lang, reader, contest, clock, problems },
    )
}

/// The reader's own row is on every page of it.
pub fn scoreboard(
    reader: Reader,
    contest: &Contest,
    standings: &Standings,
    page: usize,
    as_a_team: bool,
) -> Page {
    let Reader { lang, room, account, .. } = reader;
    let has_started = !room.problem_ids(account).is_empty();
    let problems = room
        .contest_problems
        .iter()
        .map(|it| (&*it.problem.id, if has_started { it.problem.title(lang) } else { "" }));
    let mut table = Scoreboard::new(lang, contest, &Vec::from_iter(problems), &standings.rows);
    let pages = standings.rows.len().div_ceil(ROWS_ON_A_PAGE).max(1);
    let page = page.clamp(1, pages);
    for (index, (row, (login, unknown))) in standings.rows.iter().zip(&standings.teams).enumerate()
    {
        if *login == account.login || index / ROWS_ON_A_PAGE + 1 == page {
            table.add(row, unknown, *login == account.login);
        }
    }
    let (is_jury, is_frozen) = (account.is_jury(), standings.is_frozen);
    let board = Board { lang, is_jury, as_a_team, is_frozen, table, page, pages };
    Page::of(words!(lang, board_title), Follows::Everyone, &board)
}

pub fn messages(reader: Reader) -> Page {
    let Reader { lang, room, account, .. } = reader;
    let messages = Messages {
        lang,
        reader,
        labels: room.problem_ids(account),
        notices: room.notices(account),
    };
    Page::of(words!(lang, site_messages), Follows::Own, &messages)
}

pub fn jury(reader: Reader, clock: Clock, overview: Overview) -> Page {
    let lang = reader.lang;
    Page::of(words!(lang, site_jury), Follows::Everyone, &Jury { lang, reader, clock, overview })
}
