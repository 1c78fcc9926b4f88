//! The reference solution is right and fast, and each pitfall gets its verdict.

use std::slice;
use std::time::Duration;

use super::report::quote;
use super::{Check, PitfallResult, Report, Subject, Timing};
use crate::error::{Error, Kind, Result};
use crate::grading::{Contender, Grade, Judged, Stop, Verdict};
use crate::parallel;
use crate::problem::{Pitfall, Test};
use crate::rules::{Bound, Info, Search, SearchedFile, Shape, input_file};
use crate::sandbox::Launcher;
use crate::toolchain::{Compiled, Options, Source};

/// The time limit must be this many times the reference's slowest test.
const MARGIN: u32 = 3;
const ENOUGH_GAMES: usize = 10_000;
const PITFALLS_IN_THE_COURSE: usize = 3;

pub fn check_search(
    subject: &Subject,
    reference: Option<&Contender>,
    search: Search,
    launchers: &mut [Launcher],
    report: &mut Report,
) -> Result<()> {
    for finding in &search.findings {
        report.find(Check::Search, format!("rules.rs: {finding}"));
    }
    let Some(reference) = reference else { return Ok(()) };
    // Stops at the first file that fails, or at an error.
    let outcome = parallel::try_map(&search.files, launchers, |file, launcher| {
        first_disagreement(subject, reference, file, launcher).transpose().map_or(Ok(()), Err)
    });
    if let Some((message, judged)) = outcome.err().transpose()? {
        report.find_in_run(Check::Search, message, &judged, reference);
        return Ok(());
    }
    report.games_searched = search.files.iter().map(|file| file.games.len()).sum();
    let possible = subject.game.and_then(|(_, info)| possible_games(info)).unwrap_or(usize::MAX);
    if report.games_searched < ENOUGH_GAMES.min(possible) {
        let games = report.games_searched;
        report.note(format!("`small` has {games} games; aim at {ENOUGH_GAMES} if search allows"));
    }
    Ok(())
}

/// How many valid games there are at most, for a format of single numbers with constant bounds.
fn possible_games(info: &Info) -> Option<usize> {
    let mut product: usize = 1;
    for block in &info.layout {
        for field in &block.fields {
            let (Shape::Line, Bound::Number(low), Bound::Number(high)) =
                (block.shape, &field.low, &field.high)
            else {
                return None;
            };
            let values = usize::try_from(high.checked_sub(*low)?).ok()?.checked_add(1)?;
            product = product.checked_mul(values)?;
        }
    }
    Some(product)
}

fn first_disagreement(
    subject: &Subject,
    reference: &Contender,
    SearchedFile { games, answers }: &SearchedFile,
    launcher: &mut Launcher,
) -> Result<Option<(String, Box<Judged>)>> {
    let mut run = |start: usize, end: usize| {
        let input = input_file(&games[start..end]);
        let answer = answers[start..end].join("\n") + "\n";
        let trial =
            subject.grader.trial(reference, input.as_bytes(), answer.as_bytes(), launcher)?;
        Ok::<_, Error>(Some(Box::new(trial.judged)).filter(|judged| judged.failure.is_some()))
    };
    let Some(mut judged) = run(0, games.len())? else { return Ok(None) };
    if judged.verdict() == Verdict::TimeLimit {
        return Ok(Some(("the reference solution is too slow on the small games".into(), judged)));
    }
    // The shortest start of the file that fails.
    let (mut passes, mut fails) = (0, games.len());
    while fails - passes > 1 {
        let middle = passes.midpoint(fails);
        match run(0, middle)? {
            Some(failed) => (fails, judged) = (middle, failed),
            None => passes = middle,
        }
    }
    let (game, answer) = (quote(&games[passes]), quote(&answers[passes]));
    let message = format!(
        "the reference solution disagrees with exhaustive search, which gives {answer} for the game {game}"
    );
    Ok(Some(match run(passes, fails)? {
        Some(alone) => (message, alone),
        None => (format!("{message}, but only after other games"), judged),
    }))
}

pub fn check_reference(
    subject: &Subject,
    reference: &Contender,
    tests: &[Test],
    launchers: &mut [Launcher],
    report: &mut Report,
) -> Result<()> {
    let mut grade =
        |tests| subject.grader.grade(reference, tests, Stop::AtFirstFailure, launchers, |_| {});
    let all = grade(tests)?;
    if let Some(failed) = all.first_failure() {
        let (name, verdict) = (&failed.name, failed.judged.verdict());
        let message = if verdict == Verdict::WrongAnswer && !subject.problem.is_interactive() {
            format!("the stored answer of {name} is not the reference solution's")
        } else {
            format!("the reference solution gets {} on {name}", verdict.name())
        };
        report.find_in_run(Check::Reference, message, &failed.judged, reference);
        return Ok(());
    }
    if !subject.options.timing {
        return Ok(());
    }
    let limit = reference.limits().cpu;
    let mut slowest = (Duration::ZERO, "");
    for (test, result) in tests.iter().zip(&all.results) {
        let mut cpu = result.judged.cpu;
        // A busy machine only ever adds time, so the better of two runs is the truer.
        if cpu * MARGIN >= limit && cpu > slowest.0 {
            cpu = cpu.min(grade(slice::from_ref(test))?.cpu());
        }
        slowest = slowest.max((cpu, &test.name));
    }
    let (slowest, name) = slowest;
    let share = slowest.as_secs_f64() / limit.as_secs_f64();
    let suggested_seconds = suggested_seconds(share * subject.problem.limits().seconds);
    report.timing = Some(Timing { slowest, limit, suggested_seconds });
    if slowest * MARGIN >= limit {
        let message = format!(
            "the reference solution takes {:.3} s on {name}, which is not under a third of the time \
             limit; make it faster, or set `time_limit = {suggested_seconds:.1}`",
            slowest.as_secs_f64()
        );
        report.find(Check::Timing, message);
    }
    Ok(())
}

/// The margin with room for noise, rounded up to whole seconds.
fn suggested_seconds(slowest: f64) -> f64 {
    (slowest * f64::from(MARGIN + 1)).ceil().max(1.0)
}

enum Tried {
    LeftOut,
    CompileError(String),
    Graded(Grade, Box<Contender>),
}

pub fn check_pitfalls(
    subject: &Subject,
    tests: &[Test],
    launchers: &mut [Launcher],
    report: &mut Report,
) -> Result<()> {
    let mut pitfalls = Vec::new();
    for source in subject.problem.pitfall_sources() {
        pitfalls.extend(report.attempt(Check::Pitfalls, Pitfall::read(&source))?);
    }
    let wrong = pitfalls.iter().filter(|pitfall| !pitfall.is_accepted()).count();
    if subject.problem.is_in_course() && wrong < PITFALLS_IN_THE_COURSE {
        let fault = format!(
            "a problem of the course needs {PITFALLS_IN_THE_COURSE} pitfalls, and it has {wrong}"
        );
        report.find(Check::Pitfalls, fault);
    }
    let tries = parallel::try_map(&pitfalls, launchers, |pitfall, launcher| {
        match try_pitfall(subject, pitfall, tests, launcher) {
            Err(error) if error.kind == Kind::Interrupted => Err(error),
            // The other pitfalls can do without this one's compiler.
            Err(error) if error.kind == Kind::Toolchain => {
                Ok(Err(Error::problem(format!("pitfalls/{} was not run: {error}", pitfall.name))))
            }
            tried => Ok(tried),
        }
    })?;
    for (pitfall, tried) in pitfalls.iter().zip(tries) {
        if let Some(tried) = report.attempt(Check::Pitfalls, tried)? {
            record(pitfall, &tried, report);
        }
    }
    Ok(())
}

fn try_pitfall(
    subject: &Subject,
    pitfall: &Pitfall,
    tests: &[Test],
    launcher: &mut Launcher,
) -> Result<Tried> {
    if pitfall.is_too_slow() && !subject.options.timing {
        return Ok(Tried::LeftOut);
    }
    let mut source = Source::read(&pitfall.source, None, subject.toolchain.languages())?;
    source.name = format!("pitfalls/{}", pitfall.name);
    let contender = match subject.toolchain.compile(&source, &Options::default())? {
        Compiled::Built(program) => subject.contender(program),
        Compiled::Failed(message) => return Ok(Tried::CompileError(message)),
    };
    let launchers = slice::from_mut(launcher);
    let grade = subject.grader.grade(&contender, tests, Stop::AtFirstFailure, launchers, |_| {})?;
    Ok(Tried::Graded(grade, Box::new(contender)))
}

fn record(pitfall: &Pitfall, tried: &Tried, report: &mut Report) {
    let (verdict, failed) = match tried {
        Tried::LeftOut => (None, None),
        Tried::CompileError(_) => (Some(Verdict::CompileError), None),
        Tried::Graded(grade, _) => (Some(grade.verdict()), grade.first_failure()),
    };
    let test = failed.map(|failed| failed.name.clone());
    let Pitfall { name, mistake, .. } = pitfall.clone();
    report.pitfalls.push(PitfallResult { name, mistake, verdict, test });
    let Some(verdict) = verdict else { return };
    let name = format!("pitfalls/{}", pitfall.name);
    if pitfall.expect.contains(&verdict.code()) {
        report.second_methods.extend(pitfall.is_accepted().then_some(name));
        return;
    }
    let start = format!("{name} should get {}, but", pitfall.expect.join(" or "));
    match (tried, failed) {
        (Tried::CompileError(message), _) => {
            report.find(Check::Pitfalls, format!("{start} does not compile:\n{message}"));
        }
        (Tried::Graded(_, contender), Some(failed)) => {
            let message = format!("{start} gets {} on {}", verdict.code(), failed.name);
            report.find_in_run(Check::Pitfalls, message, &failed.judged, contender);
        }
        _ => report
            .find(Check::Pitfalls, format!("{start} passes every test; add one that it fails")),
    }
}
