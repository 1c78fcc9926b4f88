//! Test files from a seed. Any change to what this writes needs a new `VERSION`.

use std::collections::BTreeMap;

use super::rules::{Rules, now_doing};
use crate::budget::ONE_SECOND;
use crate::case::{Case, sort_distinct};
use crate::column::Column;
use crate::format::{Field, Formula, Place, Shape, fitting_prefix};
use crate::message::Message;
use crate::rng::Rng;
use crate::say;
use crate::solver::Solver;

const GAMES_IN_A_GROUP: u64 = 3000;
const MOST_FILES_IN_A_GROUP: u64 = 12;
const MOST_ROUNDS_PER_LIMIT: usize = 200;
const NUMBERS_PER_LIMIT: usize = 3000;
const NUMBERS_IN_THE_FULL_FILE: usize = 400_000;
const LARGEST_SHARE_PERCENT: usize = 60;

pub(super) struct TestFile {
    pub name: String,
    pub cases: Vec<Case>,
}

/// `stored` is empty, or has how many games each file of the small groups holds. Those are then left out.
pub(super) fn generate(rules: &Rules, seed: u64, stored: &[u64]) -> Result<Vec<TestFile>, Message> {
    let mut seeds = Rng::new(seed);
    let mut stream = || Rng::new(seeds.next_u64());
    let hard = hard_games(rules, &mut stream(), u64::MAX)?;
    let special = special_games(rules)?;
    let largest = largest_games(rules, &mut stream())?;
    let others = hard.iter().chain(&special).chain(&largest);
    let rng = &mut stream();
    let small = if stored.is_empty() { small_games(rules, rng, others)? } else { Vec::new() };
    let alone: Vec<Case> = small.last().cloned().into_iter().collect();

    let (mut files, mut order) = (Vec::new(), stream());
    stored.iter().for_each(|&games| order.shuffle(&mut vec![(); games as usize]));
    let groups = [
        ("small", small),
        ("alone", alone),
        ("special", special),
        ("hard", hard),
        ("largest", largest),
        // Last, and left out of the balance, so that it changes no other file.
        ("extra", rules.extra()?),
    ];
    for (group, cases) in groups {
        let lengths: Vec<usize> = rules.format.pack(&cases).iter().map(|file| file.len()).collect();
        let mut rest = cases.into_iter();
        for length in lengths {
            // Unlike games side by side show state that leaks from one to the next.
            let mut cases: Vec<Case> = rest.by_ref().take(length).collect();
            order.shuffle(&mut cases);
            let number = stored.len() + files.len() + 1;
            files.push(TestFile { name: format!("{number:02}-{group}"), cases });
        }
    }
    Ok(files)
}

fn quota(rules: &Rules) -> usize {
    GAMES_IN_A_GROUP.min(rules.format.most_games.saturating_mul(MOST_FILES_IN_A_GROUP)) as usize
}

/// Hard games at every magnitude up to `ceiling`, smallest first.
pub(super) fn hard_games(rules: &Rules, rng: &mut Rng, ceiling: u64) -> Result<Vec<Case>, Message> {
    let top = rules.format.top();
    let mut limits: Vec<u64> = (1..64).map(|bits| 1 << bits).filter(|&limit| limit < top).collect();
    limits.push(top);
    let games_per_limit = quota(rules) / limits.len();
    let mut share: Vec<u64> = rules.format.capacity().iter().map(|most| most / 4).collect();
    share[0] = games_per_limit as u64;
    let mut all = Vec::new();
    for limit in limits.into_iter().filter(|&limit| limit <= ceiling) {
        all.extend(rounds(rules, rng, limit, &share, NUMBERS_PER_LIMIT, MOST_ROUNDS_PER_LIMIT)?);
    }
    Ok(sort_distinct(all))
}

/// Calls `hard` at least once, and on until the games fill `capacity` or hold `most_numbers`.
fn rounds(
    rules: &Rules,
    rng: &mut Rng,
    limit: u64,
    capacity: &[u64],
    most_numbers: usize,
    most_rounds: usize,
) -> Result<Vec<Case>, Message> {
    let (mut cases, mut used, mut numbers) = (Vec::new(), vec![0u64; capacity.len()], 0);
    for _ in 0..most_rounds {
        for case in rules.hard(rng, limit)? {
            for (used, load) in used.iter_mut().zip(rules.format.load(&case)) {
                *used = used.saturating_add(load);
            }
            numbers += case.length();
            cases.push(case);
        }
        if numbers >= most_numbers || used.iter().zip(capacity).any(|(used, most)| used >= most) {
            break;
        }
    }
    Ok(cases)
}

pub(super) fn special_games(rules: &Rules) -> Result<Vec<Case>, Message> {
    let mut cases = rules.admit("special", rules.special)?;
    let blocks = &rules.format.blocks;
    let is_flat = blocks.iter().all(|block| block.shape == Shape::Line)
        && !rules.format.fields().any(Field::has_runs);
    if is_flat && rules.format.fields().count() <= 4 {
        let mut corners = vec![Case::new()];
        for field in rules.format.fields() {
            let extend = |case: &Case| -> Vec<Case> {
                // A subtask moves only a constant bound: released tests have these corners.
                let end = |bound: Formula, narrowed: i128| match bound {
                    Formula::Number(_) => narrowed,
                    _ => bound.value(case, Place::default()),
                };
                let (least, most) = field.choices(case, 0, 0);
                let (low, high) = (end(field.low, least), end(field.high, most));
                let with = |value: &i128| {
                    let mut corner = case.clone();
                    corner.put(Column::plain(field.name, field.kind, vec![*value as u64]));
                    corner
                };
                let values = [low, low.saturating_add(1), high.saturating_sub(1), high];
                values.iter().filter(|value| (least..=most).contains(value)).map(with).collect()
            };
            corners = corners.iter().flat_map(extend).collect();
        }
        cases.extend(corners.into_iter().filter_map(|case| rules.validate(case).ok()));
    }
    Ok(sort_distinct(cases))
}

pub(super) fn largest_games(rules: &Rules, rng: &mut Rng) -> Result<Vec<Case>, Message> {
    let chosen = rules.admit("largest", || (rules.largest)(rng))?;
    if !chosen.is_empty() {
        return Ok(chosen);
    }
    let (format, capacity) = (&rules.format, rules.format.capacity());
    let most_rounds = format.most_games.min(NUMBERS_IN_THE_FULL_FILE as u64) as usize;
    let mut cases =
        rounds(rules, rng, format.top(), &capacity, NUMBERS_IN_THE_FULL_FILE, most_rounds)?;
    cases.truncate(fitting_prefix(cases.iter().map(|case| format.load(case)), &capacity));
    Ok(cases)
}

/// The very smallest games, then a sample of the rest that evens out the answers of all tests.
fn small_games<'a>(
    rules: &Rules,
    rng: &mut Rng,
    others: impl Iterator<Item = &'a Case>,
) -> Result<Vec<Case>, Message> {
    let mut chosen = rules.small()?;
    let mut rest = chosen.split_off((quota(rules) / 8).clamp(1, chosen.len()));
    rng.shuffle(&mut rest);
    now_doing(say::while_balancing());
    let mut solver = Solver::new(30 * ONE_SECOND);
    let has_theory = rules.theory(&chosen[0])?.is_some();
    let mut class_of = |case: &Case| -> Result<String, Message> {
        let answer = match rules.label(case) {
            Some(known) => known,
            None => rules.theory(case)?.map_or_else(|| rules.answer(case, &mut solver), Ok)?,
        };
        Ok(rules.essence(&answer).to_owned())
    };
    // For each answer: how many games have it, and the games that could be added.
    let mut classes: BTreeMap<String, (usize, Vec<Case>)> = BTreeMap::new();
    // Games with long inputs are too few to matter, and slow to solve.
    for case in others.filter(|case| has_theory && case.numbers().nth(NUMBERS_PER_LIMIT).is_none())
    {
        classes.entry(class_of(case)?).or_default().0 += 1;
    }
    for case in &chosen {
        classes.entry(class_of(case)?).or_default().0 += 1;
    }
    for case in rest {
        classes.entry(class_of(&case)?).or_default().1.push(case);
    }
    let mut classes: Vec<(usize, Vec<Case>)> = classes.into_values().collect();
    let mut total: usize = classes.iter().map(|class| class.0).sum();
    classes.retain(|class| !class.1.is_empty());
    rng.shuffle(&mut classes);
    while chosen.len() < quota(rules) {
        let rarest =
            classes.iter_mut().filter(|class| !class.1.is_empty()).min_by_key(|class| class.0);
        match rarest.filter(|class| class.0 * 100 <= total * LARGEST_SHARE_PERCENT) {
            Some((count, cases)) => {
                chosen.extend(cases.pop());
                *count += 1;
                total += 1;
            }
            None => break,
        }
    }
    Ok(sort_distinct(chosen))
}
