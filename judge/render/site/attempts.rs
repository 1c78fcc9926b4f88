//! Submissions and runs: in a list, and one by one.

use askama::Template;
use jiff::Timestamp;

use super::{Follows, Page, Reader, encoded, problem_path, sentence};
use crate::contest::Outcome;
use crate::diagnosis::Cause;
use crate::files::text::visible;
use crate::grading::Verdict;
use crate::lang::Lang;
use crate::markup::code::{Syntax, code_to_html};
use crate::markup::escape_html;
use crate::render::contest::card::{self, Card, GameView};
use crate::render::output::without_colour;
use crate::render::submit::{failure, one_line};
use crate::render::{say, words};
use crate::room::{OwnRun, Seen, Trial, Tried};
use crate::tutor::history::Record;

const TRANSCRIPT_LINES: usize = 24;

#[derive(Template)]
#[template(path = "rows.html", config = "judge/render/askama.toml")]
pub struct Rows<'a> {
    pub lang: Lang,
    pub reader: Reader<'a>,
    /// The latest first.
    pub rows: Vec<Row>,
    /// Else they are all one sender's, at one problem.
    pub is_mixed: bool,
}

pub struct Row {
    path: String,
    pub time: Timestamp,
    login: String,
    problem: String,
    language: String,
    /// Its colour and its words.
    pub verdict: (&'static str, String),
    pub score: String,
}

#[derive(Template)]
#[template(path = "submission.html", config = "judge/render/askama.toml")]
struct SubmissionPage<'a> {
    lang: Lang,
    reader: Reader<'a>,
    row: Row,
    card: Card,
    /// HTML.
    source: String,
    /// None for one from the command line.
    id: Option<u64>,
}

impl Row {
    pub fn of(lang: Lang, seen: &Seen) -> Self {
        Self {
            path: format!("/submissions/{}", seen.id),
            time: seen.time,
            login: seen.login.clone(),
            problem: seen.problem.clone(),
            language: seen.language.clone(),
            verdict: match seen.verdict {
                None => ("unknown", words!(lang, site_judging)),
                Some(Verdict::Accepted) if seen.is_on_samples => {
                    ("unknown", words!(lang, site_samples_passed))
                }
                Some(verdict) if seen.is_on_samples => {
                    (card::colour(verdict), words!(lang, site_on_samples, verdict))
                }
                Some(verdict) => (card::colour(verdict), say(lang, &verdict)),
            },
            score: seen.score.as_ref().map(card::points).unwrap_or_default(),
        }
    }

    pub fn of_history(lang: Lang, number: usize, record: &Record) -> Self {
        let verdict = match record.verdict {
            verdict @ Verdict::Accepted if !record.full => {
                ("unknown", words!(lang, history_not_full, verdict))
            }
            verdict => (card::colour(verdict), say(lang, &verdict)),
        };
        let score =
            record.score.zip(record.max_score).map(|(score, most)| format!("{score} / {most}"));
        Self {
            path: format!("/history/{number}"),
            time: record.time,
            login: String::new(),
            problem: record.problem.clone(),
            language: record.language.clone(),
            verdict,
            score: score.unwrap_or_default(),
        }
    }
}

impl Reader<'_> {
    pub(super) fn name_of(&self, login: &str) -> String {
        one_line(self.room.accounts.now().name_of(login))
    }

    pub(super) fn language_name(&self, id: &str) -> String {
        self.room
            .toolchain
            .languages()
            .named(id)
            .map_or_else(|_| id.to_owned(), |it| it.name.clone())
    }
}

/// With the dialogue, which a team's feedback leaves out.
fn explained(lang: Lang, outcome: &Outcome) -> Card {
    let mut card = Card::of(lang, outcome);
    let run = outcome
        .counterexample
        .as_ref()
        .map(|it| &it.judged)
        .or(outcome.failure.as_ref().map(|it| &it.1));
    if let Some(dialogue) = run.and_then(|run| run.transcript.as_ref()) {
        let dialogue = without_colour(&failure::transcript(lang, dialogue, TRANSCRIPT_LINES));
        card.message = format!("{}\n{}", dialogue.trim(), card.message).trim_end().to_owned();
        card.game.iter_mut().for_each(|game| game.got = excerpt_of_a_duel(&game.got));
    }
    card
}

/// The side that it chose. The dialogue has the rest.
fn excerpt_of_a_duel(printed: &str) -> String {
    printed.lines().next().unwrap_or_default().to_owned()
}

pub fn card(reader: Reader, seen: &Seen) -> Card {
    let Reader { lang, room, account, .. } = reader;
    let reasons = room.reasons(account, seen);
    let mut card =
        reasons.as_ref().map_or_else(|| Card { lang, ..Card::default() }, |it| explained(lang, it));
    ((card.class, card.title), card.score) = (Row::of(lang, seen).verdict, seen.score.clone());
    card.facts.insert(0, format!("#{} · {}", seen.id, reader.when(&seen.time)));
    card.facts
        .extend(reasons.as_ref().filter(|_| seen.is_open()).and_then(|it| card::usage(lang, it)));
    if let Some(Outcome { worker: Some(worker), compiler, .. }) = &reasons
        && account.is_jury()
    {
        card.facts.push(words!(lang, site_judged_by, worker = one_line(worker)));
        card.facts.extend(compiler.as_deref().map(one_line));
    }
    match seen.verdict {
        Some(Verdict::JudgeError) => card.remarks.push(words!(lang, site_judge_error)),
        Some(verdict) if seen.is_at_work && verdict != Verdict::Accepted => {
            card.remarks.push(words!(lang, site_looking))
        }
        _ => {}
    }
    if let Some(found) =
        reasons.and_then(|it| it.counterexample).filter(|_| room.may_study(account))
    {
        let (path, id) = (problem_path(&seen.problem), seen.id);
        let link = |class: &str, page: &str, words: String| {
            format!("<a class=\"button {class}\" href=\"{path}{page}?from={id}\">{words}</a> ")
        };
        card.actions += "<p class=\"actions\">";
        if found.cause == Cause::Game && found.analysis.is_some() {
            card.actions += &link("main", "/play", words!(lang, site_play_this));
            card.actions += &link("", "/explain", words!(lang, site_explain_this));
        }
        let (input, words) = (escape_html(&found.input), words!(lang, site_use_as_input));
        if !found.input.ends_with('…') {
            card.actions +=
                &format!("<button type=\"button\" hidden data-input=\"{input}\">{words}</button>");
        }
        card.actions += "</p>";
    }
    card
}

pub fn trial_card(Reader { lang, room, account, .. }: Reader, trial: &Trial) -> Card {
    let plain = |class, title| Card { lang, class, title, ..Card::default() };
    let mut card = match trial.result.get() {
        None => plain("unknown", words!(lang, site_running)),
        Some(Err(refusal)) => {
            let why = sentence(lang, &refusal.told_to(room, Some(account)));
            Card { remarks: vec![why], ..plain("partial", words!(lang, site_not_run)) }
        }
        Some(Ok(Tried { outcome, own })) => {
            let mut card = explained(lang, outcome);
            card.facts.extend(card::usage(lang, outcome));
            match own {
                Some(OwnRun { input, output, stderr, expected }) => {
                    if expected.is_none() && outcome.verdict == Verdict::Accepted {
                        (card.class, card.title) = ("unknown", words!(lang, site_ran));
                    }
                    let (input, got, expected) =
                        (input.clone(), output.clone(), expected.clone().unwrap_or_default());
                    card.game = Some(GameView { input, got, expected, ..GameView::default() });
                    if card.message.is_empty() {
                        card.message = stderr.trim().to_owned();
                    }
                }
                None if outcome.verdict == Verdict::Accepted => {
                    card.title = words!(lang, site_samples_passed)
                }
                None => {}
            }
            card
        }
    };
    card.facts.insert(0, words!(lang, site_only_a_run));
    card
}

/// `older` is the query for the next page of them.
pub fn list(rows: &Rows, older: Option<String>) -> Page {
    let (title, words) = (words!(rows.lang, site_submissions), words!(rows.lang, site_older));
    let older =
        older.map(|query| format!("<p><a href=\"?{}\">{words}</a></p>", escape_html(&query)));
    let body = format_args!(
        "<h1>{title}</h1>\n<div id=\"list\" data-live>{rows}{}</div>",
        older.as_deref().unwrap_or_default()
    );
    let follows = if rows.reader.account.is_jury() { Follows::Everyone } else { Follows::Own };
    Page::of(&title, follows, &body)
}

fn whole(reader: Reader, row: Row, card: Card, source: &str, id: Option<u64>) -> Page {
    let language = reader.room.toolchain.languages().named(&row.language).ok();
    let source = code_to_html(
        visible(source).trim_end(),
        language.and_then(|it| Syntax::named(it.extension())),
    );
    let (lang, title) = (reader.lang, row.problem.clone());
    let follows = if reader.account.is_jury() { Follows::Everyone } else { Follows::Own };
    Page::of(title, follows, &SubmissionPage { lang, reader, row, card, source, id })
}

pub fn submission(reader: Reader, seen: &Seen, source: &str) -> Page {
    whole(reader, Row::of(reader.lang, seen), card(reader, seen), source, Some(seen.id))
}

pub fn from_history(reader: Reader, number: usize, record: &Record, source: &str) -> Page {
    let (lang, row) = (reader.lang, Row::of_history(reader.lang, number, record));
    let test =
        record.failed_test.iter().map(|test| words!(lang, feedback_test, test = one_line(test)));
    let facts =
        [reader.when(&record.time), one_line(&record.file)].into_iter().chain(test).collect();
    let card =
        Card { lang, class: row.verdict.0, title: row.verdict.1.clone(), facts, ..Card::default() };
    whole(reader, row, card, source, None)
}
