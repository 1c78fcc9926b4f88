//! The judge's questions. A reply is the last line of stdout: `{"Ok": ...}`, `{"Err": why}` when the
//! input is at fault, or `{"Broken": why}` and a failing exit code when the rules are.

use super::info::{info, limits};
use super::json::{Json, array, object};
use super::rules::{Rules, now_doing};
use super::{audit, explain, generate, picture, play, pool, read_stdin, shrink, subtask, table};
use crate::case::{Case, sort_distinct};
use crate::column::Column;
use crate::format::Spacing;
use crate::message::Message;
use crate::rng::Rng;
use crate::say;

/// The outer fault is the rules', and the inner the input's.
pub(super) type Reply = Result<Result<Json, Message>, Message>;

pub(super) fn encode(reply: Reply) -> Json {
    object([match reply {
        Ok(Ok(body)) => ("Ok", body),
        Ok(Err(why)) => ("Err", (&why).into()),
        Err(why) => ("Broken", (&why).into()),
    }])
}

pub(super) fn reply(rules: &Rules, words: &[&str]) -> Reply {
    let unknown = || say::unknown_request(words.join(" "));
    let number = |word: &str| word.parse::<u64>().map_err(|_| unknown());
    let with_game = |text: &[u8], then: &dyn Fn(&Case) -> Reply| match rules.read_game(text) {
        Ok(case) => {
            now_doing(say::on_game(rules.quote(&case)));
            then(&case)
        }
        Err(why) => Ok(Err(why)),
    };
    let narrowed = |bounds: &str| {
        let bounds: Option<Vec<i128>> = bounds.split(',').map(|it| it.parse().ok()).collect();
        bounds.and_then(|bounds| rules.within(&bounds)).ok_or_else(unknown)
    };
    let body = match *words {
        ["within", bounds, ref request @ ..] => return reply(&narrowed(bounds)?, request),
        ["misfits", ref subtasks @ ..] => {
            let cases = match rules.read_file(&read_stdin()?, Spacing::Free) {
                Ok(cases) => cases,
                Err(why) => return Ok(Err(why)),
            };
            let misfit = |bounds: &&str| Ok(narrowed(bounds)?.holds(&cases).err());
            array(subtasks.iter().map(misfit).collect::<Result<Vec<_>, Message>>()?)
        }
        ["info"] => info(rules),
        ["inspect"] => match rules.read_file(&read_stdin()?, Spacing::Strict) {
            Ok(cases) => inspect(rules, &cases)?,
            Err(why) => return Ok(Err(why)),
        },
        ["split"] => {
            return Ok(rules
                .read_file(&read_stdin()?, Spacing::Free)
                .map(|cases| games(rules, &cases)));
        }
        ["generate", seed, ref stored @ ..] => {
            let stored: Result<Vec<u64>, Message> = stored.iter().copied().map(number).collect();
            tests(rules, number(seed)?, &stored?)?
        }
        ["search"] => search(rules)?,
        ["small", skip, take] => {
            let cases: Vec<Case> = rules
                .small()?
                .into_iter()
                .skip(number(skip)? as usize)
                .take(number(take)? as usize)
                .collect();
            games(rules, &cases)
        }
        ["hard", seed, ceiling] => {
            let rng = &mut Rng::new(number(seed)?);
            let mut cases = if rules.is_narrowed {
                subtask::hard_games(rules, rng)?
            } else {
                generate::hard_games(rules, rng, number(ceiling)?)?
            };
            cases.extend(generate::special_games(rules)?);
            cases.extend(rules.extra()?);
            games(rules, &sort_distinct(cases))
        }
        ["largest", seed] if pool::is_needed(rules)? => {
            games(rules, &pool::full_games(rules, &mut Rng::new(number(seed)?), 2))
        }
        ["largest", seed] => {
            games(rules, &generate::largest_games(rules, &mut Rng::new(number(seed)?))?)
        }
        ["measure"] => return with_game(&read_stdin()?, &|case| Ok(Ok(measures(case)))),
        ["smaller"] => {
            return with_game(&read_stdin()?, &|case| {
                Ok(Ok(games(rules, &shrink::smaller(rules, case))))
            });
        }
        ["explain", effort] => {
            return with_game(&read_stdin()?, &|case| {
                explain::explain(rules, case, effort == "search").map(Ok)
            });
        }
        ["map"] => picture::picture(rules)?,
        ["opening", seed] => rules.format.write(&play::opening(rules, number(seed)?)?).into(),
        ["table", ref request @ ..] => {
            return table::reply(rules, request, &String::from_utf8_lossy(&read_stdin()?));
        }
        ["turn", start] => {
            let start = number(start)? as usize;
            let text = String::from_utf8_lossy(&read_stdin()?).into_owned();
            let game = text.lines().next().unwrap_or_default();
            return with_game(game.as_bytes(), &|case| {
                play::turn(rules, case, start, text.lines().skip(1))
            });
        }
        _ => return Err(unknown()),
    };
    Ok(Ok(body))
}

fn inspect(rules: &Rules, cases: &[Case]) -> Result<Json, Message> {
    let mut theory = Vec::new();
    for case in cases {
        now_doing(say::on_game(rules.quote(case)));
        theory.push(rules.theory(case)?);
    }
    let theory: Option<Vec<String>> = theory.into_iter().collect();
    let limits = limits(&rules.format, cases);
    let reached = limits.iter().filter(|limit| limit.1).map(|limit| &limit.0);
    Ok(object([
        ("games", array(cases.iter().map(|case| rules.format.write(case)))),
        ("theory", theory.map(array).into()),
        ("reached", array(reached)),
    ]))
}

/// Finished files, or a pool for the judge to pick from.
fn tests(rules: &Rules, seed: u64, stored: &[u64]) -> Result<Json, Message> {
    let labels = |cases: &[Case]| array(cases.iter().map(|case| rules.label(case)));
    if pool::is_needed(rules)? {
        let tier = |cases: &Vec<Case>| array([games(rules, cases), labels(cases)]);
        let groups = pool::pool(rules, seed)?.into_iter().map(|group| {
            object([
                ("name", group.name.into()),
                ("room", (group.room as u64).into()),
                ("files", (group.files as u64).into()),
                ("tiers", array(group.tiers.iter().map(tier))),
            ])
        });
        return Ok(object([("Pool", array(groups))]));
    }
    let files = match rules.is_narrowed {
        true => subtask::generate(rules, seed)?,
        false => generate::generate(rules, seed, stored)?,
    };
    let files = files.into_iter().map(|file| {
        object([
            ("name", file.name.into()),
            ("input", rules.format.write_file(&file.cases).into()),
            ("labels", labels(&file.cases)),
        ])
    });
    Ok(object([("Files", array(files))]))
}

fn games(rules: &Rules, cases: &[Case]) -> Json {
    // There are thousands, so their fields go by place.
    let game = |case: &Case| {
        array([
            rules.format.write(case).into(),
            case.size().into(),
            case.numbers().max().unwrap_or(0).into(),
            array(rules.format.load(case)),
            (!rules.format.has_count).into(),
        ])
    };
    object([("capacity", array(rules.format.capacity())), ("games", array(cases.iter().map(game)))])
}

fn search(rules: &Rules) -> Result<Json, Message> {
    let audit = audit::audit(rules)?;
    let mut answers = audit.answers.iter().map(String::as_str);
    let files = rules.format.pack(&audit.cases).into_iter().map(|cases| {
        let games = array(cases.iter().map(|case| rules.format.write(case)));
        object([("games", games), ("answers", array(answers.by_ref().take(cases.len())))])
    });
    Ok(object([("files", array(files)), ("findings", array(&audit.findings))]))
}

/// Each name's values or, for a long list, the one that is furthest from 0. A word has its length.
fn measures(case: &Case) -> Json {
    const LONGEST_LIST: usize = 6;
    let measure = |column: &Column| {
        let is_most = column.measures().nth(LONGEST_LIST).is_some();
        let most = column.measures().max_by_key(|value| value.abs());
        let bars = if column.is_word() { "|" } else { "" };
        object([
            ("name", format!("{bars}{}{bars}", column.name).into()),
            ("values", if is_most { array(most.map(i128::abs)) } else { array(column.measures()) }),
            ("is_most", is_most.into()),
        ])
    };
    array(case.columns.iter().filter(|column| !column.values.is_empty()).map(measure))
}
