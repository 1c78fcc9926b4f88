//! Which verdicts a package expects of an example submission.

use serde_json::Value;

use super::metadata::words;
use crate::exchange::{
    DOMJUDGE_VERDICTS, EXPECTED_RESULTS, KATTIS_VERDICTS, PARTLY_ACCEPTED, SUBMISSION_FOLDERS,
    permitted_verdicts,
};
use crate::order::Order;

const ANY: &[&str] = &["AC", "WA", "TLE", "RTE"];
/// Bounds the work that one pattern with braces can cause.
const MAX_ALTERNATIVES: usize = 1000;

/// The verdicts, in this judge's codes, that the submission `folder/name` may get. `rules` is
/// `submissions.yaml`. Empty if the package expects nothing that can be checked. The folder's own
/// verdict comes first.
pub fn expected(folder: &str, name: &str, rules: &Value, is_legacy: bool) -> Vec<&'static str> {
    let (mut verdicts, mut is_known) = (ANY.to_vec(), false);
    // A rule under the folder's own name replaces the default, key by key.
    let (permitted, required) = defaults(folder, is_legacy).unwrap_or_default();
    verdicts.order_by_key(|verdict| !required.contains(verdict));
    let own = |key: &str, default: Vec<&str>| {
        Some(words(&rules[folder][key]))
            .filter(|stated| !stated.is_empty())
            .unwrap_or_else(|| default.into_iter().map(str::to_owned).collect())
    };
    let of_folder = (own("permitted", permitted), own("required", required));
    let others = matching(folder, name, rules)
        .map(|rule| (words(&rule["permitted"]), words(&rule["required"])));
    for (permitted, required) in others.chain([of_folder]) {
        let has = |list: &[String], verdict: &str| {
            list.is_empty() || list.iter().any(|own| own == verdict)
        };
        // The verdict is the first failure, which may be any permitted one.
        verdicts.retain(|verdict| {
            has(&permitted, verdict) && (*verdict != "AC" || has(&required, "AC"))
        });
        is_known |= !permitted.is_empty() || !required.is_empty();
    }
    if !is_known {
        return codes(folder).to_vec();
    }
    verdicts.into_iter().flat_map(|verdict| lookup(&KATTIS_VERDICTS, verdict)).copied().collect()
}

/// The verdicts that a comment in `source` states to DOMjudge. Empty if one cannot be checked.
pub fn annotated(source: &str) -> Option<Vec<&'static str>> {
    // DOMjudge takes verdicts under either tag.
    let source = source.to_uppercase().replace("@EXPECTED_SCORE@:", EXPECTED_RESULTS);
    let [_, after] = source.split(&format!("{EXPECTED_RESULTS} ")).collect::<Vec<_>>()[..] else {
        return None;
    };
    let mut verdicts = Vec::new();
    for name in after.lines().next()?.split(',') {
        let codes = codes(name.trim_matches(|c: char| !c.is_alphabetic()));
        if codes.is_empty() {
            return Some(Vec::new());
        }
        verdicts.extend(Vec::from_iter(codes.iter().filter(|code| !verdicts.contains(*code))));
    }
    Some(verdicts)
}

/// Our codes for a verdict, which DOMjudge lets one name as it does, or as Kattis names the folder.
fn codes(name: &str) -> &'static [&'static str] {
    match SUBMISSION_FOLDERS.iter().find(|(folder, _)| is_spelling(name, folder)) {
        Some((_, verdict)) => lookup(&KATTIS_VERDICTS, verdict),
        None => lookup(&DOMJUDGE_VERDICTS, name),
    }
}

fn lookup(names: &[(&str, &'static [&'static str])], name: &str) -> &'static [&'static str] {
    names.iter().find(|(own, _)| is_spelling(name, own)).map_or(&[], |(_, codes)| codes)
}

fn is_spelling(one: &str, other: &str) -> bool {
    one.replace('-', "_").eq_ignore_ascii_case(&other.replace('-', "_"))
}

/// The rules whose patterns match the submission or its folder.
pub fn matching<'a>(folder: &str, name: &str, rules: &'a Value) -> impl Iterator<Item = &'a Value> {
    let matches = move |pattern: &String| match pattern.split_once('/') {
        Some((for_folder, for_name)) => is_match(for_folder, folder) && is_match(for_name, name),
        None => is_match(pattern, folder),
    };
    let rules = rules.as_object().into_iter().flatten();
    rules
        .filter(move |(pattern, _)| alternatives(pattern).iter().any(matches))
        .map(|(_, rule)| rule)
}

/// What each test may get, and what at least one must get.
fn defaults(folder: &str, is_legacy: bool) -> Option<(Vec<&'static str>, Vec<&'static str>)> {
    let verdict = match &*folder.to_lowercase().replace('-', "_") {
        "rejected" | PARTLY_ACCEPTED => return Some((ANY.to_vec(), vec!["WA", "TLE", "RTE"])),
        "brute_force" => return Some((vec!["AC", "TLE", "RTE"], vec!["TLE", "RTE"])),
        folder => KATTIS_VERDICTS.iter().find(|(_, own)| *own == codes(folder))?.0,
    };
    Some((permitted_verdicts(verdict, is_legacy), vec![verdict]))
}

/// `a.{c,py}` is `a.c` and `a.py`.
fn alternatives(pattern: &str) -> Vec<String> {
    let (mut open, mut done) = (vec![pattern.to_owned()], Vec::new());
    while let Some(pattern) = open.pop().filter(|_| done.len() < MAX_ALTERNATIVES) {
        let innermost =
            pattern.split_once('}').and_then(|(head, tail)| Some((head.rsplit_once('{')?, tail)));
        match innermost {
            Some(((head, choices), tail)) => {
                open.extend(choices.split(',').map(|choice| format!("{head}{choice}{tail}")));
            }
            None => done.push(pattern),
        }
    }
    done
}

/// `*` stands for any run of characters.
fn is_match(pattern: &str, name: &str) -> bool {
    let mut pieces = pattern.split('*');
    let Some(rest) = name.strip_prefix(pieces.next().unwrap_or_default()) else { return false };
    let Some(last) = pieces.next_back() else { return rest.is_empty() };
    let rest = pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1));
    rest.is_some_and(|rest| rest.ends_with(last))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn folders_and_patterns_narrow_the_verdicts() {
        let rules = json!({
            "time_limit_exceeded": { "permitted": ["AC", "WA", "TLE"] },
            "{mixed,rejected}/a*.{c,py}": { "permitted": ["AC", "RTE"] },
        });
        let expected = |folder, name, rules| expected(folder, name, rules, false);
        assert_eq!(expected("accepted", "a.c", &rules), ["AC"]);
        assert_eq!(expected("time_limit_exceeded", "a.c", &rules), ["TLE", "WA"]);
        assert_eq!(expected("rejected", "ab.py", &rules), ["RE", "MLE"]);
        assert_eq!(expected("rejected", "b.py", &rules), ["WA", "TLE", "RE", "MLE"]);
        assert_eq!(expected("mixed", "a.c", &rules), ["AC", "RE", "MLE"]);
        assert!(expected("mixed", "b.c", &rules).is_empty());
    }
}
