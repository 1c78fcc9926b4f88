//! The test data groups of a Kattis scoring problem, as subtasks.

use serde_json::Value;

use super::Draft;
use super::metadata::{scalar, words};
use super::test_data::{Settings, inherited};
use crate::error::{Error, Result};
use crate::message::message;
use crate::order::Order;
use crate::problem::{Points, Subtask};

const SECRET: &str = "data/secret";
/// Drafts of the new format still had these.
const LEGACY_KEYS: [&str; 4] = ["accept_score", "grader_flags", "on_reject", "range"];

/// A subtask, and the package's folder that has its tests.
pub type Part = (String, Subtask);

struct Groups<'a> {
    draft: &'a Draft<'a>,
    settings: &'a Settings,
}

impl Draft<'_> {
    /// Subtasks are named as their groups are, and so is what they require.
    pub(super) fn parts(&self, settings: &Settings) -> Result<Vec<Part>> {
        let groups = Groups { draft: self, settings };
        if let Some(place) = settings.iter().find(|(_, it)| !it["scoring"].is_null()) {
            return Err(groups.refuse(place.0, "scoring"));
        }
        let yaml = &self.metadata.yaml;
        if [&yaml["grading"], &yaml["scoring"]].iter().any(|it| it["objective"] == "min") {
            return Err(self.package.unsupported(message!(import_uses_lowest_best)));
        }
        let has_legacy_key = |map: &Value| LEGACY_KEYS.iter().any(|key| !map[key].is_null());
        match self.metadata.is_legacy() || settings.values().any(has_legacy_key) {
            true => groups.legacy(),
            false => groups.of_2025(),
        }
    }
}

fn whole(subtask: Subtask) -> Vec<Part> {
    let Subtask { name, bounds, .. } = Subtask::whole();
    vec![(SECRET.to_owned(), Subtask { name, bounds, ..subtask })]
}

fn all_or_nothing(points: Points) -> Subtask {
    Subtask { points, ..Subtask::default() }
}

fn name_of(folder: &str) -> String {
    folder.rsplit('/').next().unwrap_or_default().to_owned()
}

impl Groups<'_> {
    fn value(&self, folder: &str, key: &str) -> &Value {
        inherited(self.settings, folder, &[key])
    }

    fn refuse(&self, folder: &str, key: &str) -> Error {
        let value = match self.value(folder, key) {
            Value::Null => message!(import_default_value),
            value => message!(
                import_stated_value,
                value = scalar(value).unwrap_or_else(|| value.to_string())
            ),
        };
        self.draft.package.unsupported(message!(import_uses_scoring_rule, folder, key, value))
    }

    fn count(&self, folder: &str) -> usize {
        self.draft.package.under(folder).iter().filter(|(name, _)| name.ends_with(".in")).count()
    }

    /// Those that have tests. There may be none beside them.
    fn subfolders(&self, folder: &str) -> Result<Vec<String>> {
        let children = self.draft.package.children(folder).into_iter();
        let mut folders = Vec::from_iter(children.map(|name| format!("{folder}/{name}")));
        folders.retain(|folder| self.count(folder) > 0);
        folders.order();
        let inside: usize = folders.iter().map(|folder| self.count(folder)).sum();
        if inside > 0 && inside < self.count(folder) {
            return Err(self.draft.package.unsupported(message!(import_uses_loose_tests, folder)));
        }
        Ok(folders)
    }

    fn of_2025(&self) -> Result<Vec<Part>> {
        let own =
            |folder: &str, key: &str| self.settings.get(folder).map_or(&Value::Null, |it| &it[key]);
        let subtask = |folder: &str, usual_points: Option<f64>, usual_rule: &str| {
            let stated = own(folder, "max_score");
            let points = stated.as_f64().or(usual_points.filter(|_| stated.is_null()));
            let unbounded =
                || self.draft.package.unsupported(message!(import_uses_unbounded, folder));
            let rule = own(folder, "score_aggregation").as_str().unwrap_or(usual_rule);
            let required = words(own(folder, "require_pass"));
            if !["pass-fail", "sum", "min"].contains(&rule) {
                return Err(self.refuse(folder, "score_aggregation"));
            } else if required.iter().any(|name| name == "sample") {
                return Err(self.draft.package.unsupported(message!(import_uses_sample_scores)));
            }
            Ok(Subtask {
                name: name_of(folder),
                each: rule == "sum",
                lowest: rule == "min",
                requires: required.iter().map(|folder| name_of(folder)).collect(),
                ..all_or_nothing(Points(points.ok_or_else(unbounded)?))
            })
        };
        let secret = subtask(SECRET, Some(100.0), "sum")?;
        let is_group = |name: &&str| self.settings.contains_key(&format!("{SECRET}/{name}"));
        if secret.is_all_or_nothing() || !self.draft.package.children(SECRET).iter().any(is_group) {
            return Ok(whole(secret));
        } else if secret.lowest {
            return Err(self.refuse(SECRET, "score_aggregation"));
        }
        let part = |folder: String| subtask(&folder, None, "pass-fail").map(|it| (folder, it));
        self.subfolders(SECRET)?.into_iter().map(part).collect()
    }

    /// The last of `choices` among the grader's flags, or else the first.
    fn mode(&self, folder: &str, choices: &[&'static str]) -> &'static str {
        let flags = words(self.value(folder, "grader_flags"));
        let known = |flag: &String| choices.iter().find(|choice| *choice == flag);
        flags.iter().rev().find_map(known).unwrap_or(&choices[0])
    }

    fn aggregation(&self, folder: &str) -> &'static str {
        self.mode(folder, &["sum", "avg", "min", "max"])
    }

    fn has_flag(&self, folder: &str, flag: &'static str) -> bool {
        self.mode(folder, &["", flag]) == flag
    }

    fn always_accepts(&self, folder: &str) -> bool {
        self.mode(folder, &["worst_error", "first_error", "always_accept"]) == "always_accept"
    }

    /// Whether it is accepted when only some of it is. What is not accepted in the end scores 0.
    fn is_lenient(&self, folder: &str) -> bool {
        self.always_accepts(folder) || self.has_flag(folder, "accept_if_any_accepted")
    }

    fn goes_on(&self, folder: &str) -> bool {
        self.value(folder, "on_reject") == "continue"
    }

    fn number(&self, folder: &str, key: &str, usual: f64) -> Result<f64> {
        let stated = scalar(self.value(folder, key));
        stated.map_or(Ok(usual), |text| text.parse().map_err(|_| self.refuse(folder, key)))
    }

    fn legacy(&self) -> Result<Vec<Part>> {
        let samples_count = self.count("data/sample") > 0
            && !(self.goes_on("data")
                && (self.has_flag("data", "ignore_sample")
                    || [self.is_lenient("data"), self.is_lenient(SECRET)] == [true; 2]
                        && self.aggregation("data") == "sum"
                        && self.number("data/sample", "accept_score", 1.0)? == 0.0));
        if samples_count {
            return Err(self.draft.package.unsupported(message!(import_uses_sample_scores)));
        }
        let is_forgiven = self.always_accepts("data") || self.always_accepts(SECRET);
        let is_lenient = is_forgiven || self.is_lenient(SECRET);
        let folders = self.subfolders(SECRET)?;
        if folders.is_empty() || !is_lenient || self.aggregation(SECRET) == "min" {
            return self.legacy_group(SECRET, is_lenient, !is_lenient).map(whole);
        }
        let share = match self.aggregation(SECRET) {
            "sum" => 1.0,
            "avg" if self.goes_on(SECRET) => 1.0 / folders.len() as f64,
            _ => return Err(self.refuse(SECRET, "grader_flags")),
        };
        let mut parts: Vec<Part> = Vec::new();
        for folder in folders {
            let mut subtask = self.legacy_group(&folder, is_forgiven, false)?;
            subtask.points.0 *= share;
            if let Some((before, earlier)) = parts.last().filter(|_| !self.goes_on(SECRET)) {
                if self.is_lenient(before) {
                    return Err(self.refuse(SECRET, "on_reject"));
                }
                subtask.requires.push(earlier.name.clone());
            }
            parts.push((folder, subtask));
        }
        Ok(parts)
    }

    /// Its score counts whatever its verdict if it `is_forgiven`, and only if accepted if it `is_strict`.
    fn legacy_group(&self, folder: &str, is_forgiven: bool, is_strict: bool) -> Result<Subtask> {
        if self.number(folder, "reject_score", 0.0)? != 0.0 {
            return Err(self.refuse(folder, "reject_score"));
        }
        let (aggregation, count) = (self.aggregation(folder), self.count(folder));
        let inner = |inside: &String| {
            let fails_whole = aggregation == "min" && self.aggregation(inside) == "min";
            if self.is_lenient(inside) && !fails_whole {
                return Err(self.refuse(inside, "grader_flags"));
            }
            self.legacy_group(inside, false, is_strict).map(|it| it.points.0)
        };
        let mut scores: Vec<f64> =
            self.subfolders(folder)?.iter().map(inner).collect::<Result<_>>()?;
        let is_leaf = scores.is_empty();
        if is_leaf {
            scores = vec![self.number(folder, "accept_score", 1.0)?; count];
        }
        let (sum, is_marked) = (scores.iter().sum::<f64>(), self.draft.metadata.is("score"));
        let mut points = match aggregation {
            "sum" => sum,
            "avg" if !is_marked => sum / scores.len() as f64,
            "min" => scores.iter().copied().fold(f64::INFINITY, f64::min),
            _ => return Err(self.refuse(folder, "grader_flags")),
        };
        if is_marked {
            let most = words(self.value(folder, "range")).pop().and_then(|it| it.parse().ok());
            let unbounded =
                || self.draft.package.unsupported(message!(import_uses_unbounded, folder));
            points = most.filter(|most: &f64| most.is_finite()).ok_or_else(unbounded)?;
        }
        let subtask = Subtask { name: name_of(folder), ..all_or_nothing(Points(points)) };
        if aggregation == "min" || count == 1 {
            Ok(Subtask { lowest: is_marked, ..subtask })
        } else if is_strict && !is_marked {
            Ok(subtask)
        } else if !is_leaf || !(is_forgiven || self.is_lenient(folder)) {
            Err(self.refuse(folder, "grader_flags"))
        } else if !self.goes_on(folder) {
            Err(self.refuse(folder, "on_reject"))
        } else {
            Ok(Subtask { each: true, ..subtask })
        }
    }
}
