//! The stored answers agree with a second method, and cannot be guessed.

use std::collections::{HashMap, HashSet};

use super::report::quote;
use super::{Check, Report, Subject};
use crate::error::{Error, Result};
use crate::grading::Failure;
use crate::message::{Message, message};
use crate::order::Order;
use crate::problem::{Comparison, Judging, Test};
use crate::rules::data::secret_name;
use crate::rules::{GeneratedInput, Inspection, Rules, Task};

const LARGEST_SHARE_PERCENT: f64 = 70.0;
/// A constant that passes would be a common answer, so only the commonest are tried.
const CONSTANTS_TRIED: usize = 3;

/// A valid test of a game, with a line of its answer for each game.
struct Sheet<'a> {
    test: &'a Test,
    seen: &'a Inspection,
    lines: Vec<String>,
}

pub fn check(
    subject: &Subject,
    tests: &[Test],
    inspections: &[Option<Inspection>],
    made: &[GeneratedInput],
    report: &mut Report,
) -> Result<()> {
    match subject.problem.judging()? {
        Judging::Checker(_) => check_checker(subject, tests, report)?,
        Judging::Compare(comparison) => report.notes.extend(loose_tolerance(&comparison, tests)?),
        Judging::Interactor { .. } => {}
    }
    let Some((rules, info)) = subject.game else {
        return check_one_output(subject, tests, report);
    };
    let mut sheets = Vec::new();
    for (test, seen) in tests.iter().zip(inspections) {
        let Some(seen) = seen else { continue };
        let text = test.answer.text()?;
        let mut lines: Vec<String> = text.trim_end().lines().map(str::to_owned).collect();
        if seen.games.len() == 1 && !rules.has_moves() {
            lines = vec![lines.join(" ")];
        }
        if lines.len() == seen.games.len() {
            sheets.push(Sheet { test, seen, lines });
        } else if !rules.has_moves() {
            // A format does not say how long a game's answer is.
            return check_one_output(subject, tests, report);
        } else if !(lines.is_empty() && info.task == Task::Duel) {
            let (name, games, lines) = (&test.name, seen.games.len(), lines.len());
            report.find(Check::Answers, message!(verify_answer_lines, name, games, lines));
        }
    }
    let answers = Answers { subject, task: info.task, words: &info.words, sheets };
    answers.check_second_method(made, tests.len(), report)?;
    answers.check_subtasks(report);
    answers.check_balance(report)
}

/// A warning if the tolerance lets a whole number be off by one.
fn loose_tolerance(comparison: &Comparison, tests: &[Test]) -> Result<Option<Message>> {
    let absolute = comparison.absolute_tolerance.unwrap_or(0.0);
    let relative = comparison.relative_tolerance.unwrap_or(0.0);
    let is_blurred = |token: &&str| {
        token.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit())
            && token.parse().is_ok_and(|whole: f64| {
                absolute.max(relative * whole.abs()) >= 1.0 || whole.abs() >= 2f64.powi(53)
            })
    };
    let has_tolerance = comparison.absolute_tolerance.or(comparison.relative_tolerance).is_some();
    for test in tests.iter().filter(|_| has_tolerance) {
        if let Some(number) = test.answer.text()?.split_ascii_whitespace().find(is_blurred) {
            return Ok(Some(message!(verify_tolerance_loose, test = test.name, number)));
        }
    }
    Ok(None)
}

/// A checker may never look at the answer file, so the reference's verdict says nothing of it.
fn check_checker(subject: &Subject, tests: &[Test], report: &mut Report) -> Result<()> {
    for test in tests {
        let failure = subject.grader.judge_output(test, &test.answer.read()?)?;
        if let Some(failure) = failure {
            let why = match failure {
                Failure::Rejected { why: Some(why), .. } | Failure::Broken(why) => why,
                _ => Message::verbatim(""),
            };
            let message = message!(verify_checker_rejects_answer, test = test.name, why);
            // Some checkers read a summary from the answer file, which is no output at all.
            if subject.rules().is_some_and(Rules::has_moves) {
                report.find(Check::Answers, message);
            } else {
                report.note(message);
            }
            break;
        }
    }
    Ok(())
}

/// For a problem that is not a game: printing nothing, or the first answer every time, must fail.
fn check_one_output(subject: &Subject, tests: &[Test], report: &mut Report) -> Result<()> {
    let [first, _, ..] = tests else { return Ok(()) };
    if subject.problem.is_interactive() || subject.problem.manifest.imbalance_reason.is_some() {
        return Ok(());
    }
    let outputs = [
        (message!(verify_silence_passes), Vec::new()),
        (message!(verify_one_output_passes, test = first.name), first.answer.read()?),
    ];
    for (fault, output) in outputs {
        if passes_all(subject, tests.iter().map(|test| (test, &output)))? {
            report.find(Check::Answers, fault);
            break;
        }
    }
    Ok(())
}

fn passes_all<'a>(
    subject: &Subject,
    outputs: impl Iterator<Item = (&'a Test, impl AsRef<[u8]>)>,
) -> Result<bool> {
    for (test, output) in outputs {
        match subject.grader.judge_output(test, output.as_ref())? {
            Some(Failure::Broken(why)) => {
                return Err(Error::problem(message!(verify_checker_broke, test = test.name, why)));
            }
            Some(_) => return Ok(false),
            None => {}
        }
    }
    Ok(true)
}

enum Claimant {
    Theory,
    Label,
}

struct Answers<'a> {
    subject: &'a Subject<'a>,
    task: Task,
    words: &'a [String],
    sheets: Vec<Sheet<'a>>,
}

impl Answers<'_> {
    /// The words that all right answers to a game share.
    fn essence<'line>(&self, line: &'line str) -> impl Iterator<Item = &'line str> + use<'line> {
        line.split_whitespace().take(if self.task == Task::Answer { usize::MAX } else { 1 })
    }

    fn check_second_method(
        &self,
        made: &[GeneratedInput],
        test_count: usize,
        report: &mut Report,
    ) -> Result<()> {
        let (mut agreed, mut theory_fault, mut label_fault) = (0, None, None);
        for index in 0..self.sheets.len() {
            let Sheet { test, seen, .. } = self.sheets[index];
            if let Some(theory) = seen.theory.as_ref().filter(|_| theory_fault.is_none()) {
                let claims: Vec<_> = theory.iter().cloned().map(Some).collect();
                theory_fault = self.disagreement(index, &claims, Claimant::Theory)?;
                agreed += usize::from(theory_fault.is_none());
            }
            let input = made.iter().find(|made| secret_name(&made.name) == test.name);
            if let Some(input) = input.filter(|_| label_fault.is_none())
                && input.input.as_bytes() == test.input.read()?
            {
                label_fault = self.disagreement(index, &input.labels, Claimant::Label)?;
            }
        }
        let has_theory = self.sheets.iter().all(|sheet| sheet.seen.theory.is_some());
        if agreed == test_count {
            report.second_methods.insert(0, message!(verify_theory));
        } else if !has_theory && report.second_methods.is_empty() {
            let fault = match self.subject.problem.rules() {
                Some(_) => message!(verify_no_second_method),
                None => message!(verify_no_second_solution),
            };
            if self.subject.problem.is_in_course() {
                report.find(Check::Answers, fault);
            } else {
                report.note(fault);
            }
        }
        theory_fault
            .into_iter()
            .chain(label_fault)
            .for_each(|fault| report.find(Check::Answers, fault));
        Ok(())
    }

    /// The first game of a sheet whose answer is not the one claimed for it.
    fn disagreement(
        &self,
        sheet: usize,
        claims: &[Option<String>],
        claimant: Claimant,
    ) -> Result<Option<Message>> {
        let Sheet { test, seen, lines } = &self.sheets[sheet];
        let folded = |line| self.essence(line).map(str::to_ascii_lowercase);
        let differing =
            claims.iter().zip(lines).zip(&seen.games).find_map(|((claim, line), game)| {
                claim
                    .as_ref()
                    .filter(|claim| !folded(claim).eq(folded(line)))
                    .map(|claim| (game, line, claim))
            });
        let Some((game, line, claim)) = differing else { return Ok(None) };
        if self.task == Task::Answer {
            // A tolerance or a checker may allow both.
            let claimed =
                claims.iter().zip(lines).map(|(claim, line)| claim.as_ref().unwrap_or(line));
            let output: String = claimed.flat_map(|line| [line, "\n"]).collect();
            if self.subject.grader.judge_output(test, output.as_bytes())?.is_none() {
                return Ok(None);
            }
        }
        let (name, game, line, claim) = (&test.name, quote(game), quote(line), quote(claim));
        Ok(Some(match claimant {
            Claimant::Theory => message!(verify_theory_differs, name, game, line, claim),
            Claimant::Label => message!(verify_label_differs, name, game, line, claim),
        }))
    }

    /// A subtask may be meant as a gift, so this is only a note.
    fn check_subtasks(&self, report: &mut Report) {
        for (index, subtask) in self.subject.problem.subtasks().iter().enumerate() {
            let sheets = self.sheets.iter().filter(|sheet| sheet.test.subtasks.contains(&index));
            let mut words =
                sheets.flat_map(|sheet| &sheet.lines).flat_map(|line| self.essence(line));
            if let Some(word) = words.next().filter(|first| words.all(|word| word == *first)) {
                report.note(message!(verify_subtask_constant, name = subtask.name, word));
            }
        }
    }

    fn check_balance(&self, report: &mut Report) -> Result<()> {
        let (mut games, mut shares) = (HashSet::new(), HashMap::<&str, f64>::new());
        for Sheet { seen, lines, .. } in &self.sheets {
            for (_, line) in seen.games.iter().zip(lines).filter(|(game, _)| games.insert(*game)) {
                // A line with several words shares its game's weight among them.
                let weight = 1.0 / self.essence(line).count() as f64;
                self.essence(line).for_each(|word| *shares.entry(word).or_default() += weight);
            }
        }
        let mut shares: Vec<(&str, f64)> = shares.into_iter().collect();
        shares.order_by(|left, right| right.1.total_cmp(&left.1).then(left.0.cmp(right.0)));
        let Some(&(commonest, weight)) = shares.first() else { return Ok(()) };
        let percent = 100.0 * weight / games.len() as f64;
        report.games_tested = games.len();
        report.commonest = Some((commonest.to_owned(), percent));

        for &(word, _) in shares.iter().take(CONSTANTS_TRIED) {
            let outputs = self
                .sheets
                .iter()
                .map(|sheet| (sheet.test, constant(word, self.words, &sheet.lines)));
            let passes = match self.task {
                Task::Duel => shares.len() == 1,
                _ => passes_all(self.subject, outputs)?,
            };
            if passes {
                let fault = message!(verify_constant_passes, word);
                report.find(Check::Answers, fault);
                return Ok(());
            }
        }
        if percent > LARGEST_SHARE_PERCENT
            && self.subject.problem.manifest.imbalance_reason.is_none()
        {
            let (percent, most) = (format!("{percent:.1}"), LARGEST_SHARE_PERCENT);
            let fault = message!(verify_imbalance, commonest, percent, games = games.len(), most);
            report.find(Check::Answers, fault);
        }
        Ok(())
    }
}

/// An output in the shape of `lines`, with `word` in place of each winner or number asked for.
fn constant(word: &str, winners: &[String], lines: &[String]) -> String {
    let is_winner = |word: &&str| winners.iter().any(|winner| winner == word);
    let line = |line: &String| {
        let count = line.split_whitespace().filter(is_winner).count().max(1);
        vec![word; count].join(" ") + "\n"
    };
    lines.iter().map(line).collect()
}
