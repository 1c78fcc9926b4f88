//! A package's tests, and the arguments that its validators get on them.

use std::collections::BTreeMap;

use serde_json::Value;

use super::Draft;
use super::metadata::words;
use crate::error::Result;
use crate::exchange::numbered_name;
use crate::message::message;
use crate::order::Order;
use crate::problem::{DISPLAY_EXTENSIONS, natural_order};

/// Each key has had two names.
const OUTPUT_ARGUMENTS: [&str; 2] = ["output_validator_args", "output_validator_flags"];
const INPUT_ARGUMENTS: [&str; 2] = ["input_validator_args", "input_validator_flags"];
/// With these, a failed test need not fail a submission.
const LENIENT_GRADER_FLAGS: [&str; 3] =
    ["accept_if_any_accepted", "always_accept", "ignore_sample"];

/// The settings of each group and test that has any, by its path.
pub type Settings = BTreeMap<String, Value>;

pub struct Tests {
    pub count: usize,
    pub output_arguments: Vec<String>,
    /// Each different setting that some test has.
    pub input_arguments: Vec<Value>,
}

impl Draft<'_> {
    pub(super) fn add_tests(&mut self) -> Result<Tests> {
        let settings = self.settings()?;
        let mut folders = vec![("data/secret".to_owned(), "data/secret".to_owned())];
        if self.metadata.has_points() && !self.package.under("data/secret").is_empty() {
            let (origins, subtasks): (Vec<_>, _) = self.parts(&settings)?.into_iter().unzip();
            folders = origins.into_iter().zip(self.set_subtasks(subtasks)).collect();
        }
        let mut names = self.add_group("data/sample", "data/sample")?;
        for (from, to) in &folders {
            names.extend(self.add_group(from, to)?);
        }
        if names.is_empty() {
            return Err(self.package.refuse(message!(import_no_tests)));
        }
        let mut tests =
            Tests { count: names.len(), output_arguments: Vec::new(), input_arguments: Vec::new() };
        for (index, name) in names.iter().enumerate() {
            let inherited = |keys: &[&str]| inherited(&settings, name, keys);
            if !words(inherited(&["args"])).is_empty() {
                return Err(self
                    .package
                    .unsupported(message!(import_uses_submission_arguments, name)));
            }
            let output = output_words(inherited(&OUTPUT_ARGUMENTS));
            if index > 0 && output != tests.output_arguments {
                let reason = message!(import_uses_differing_arguments, first = names[0], name);
                return Err(self.package.unsupported(reason));
            }
            tests.output_arguments = output;
            let input = inherited(&INPUT_ARGUMENTS);
            if !tests.input_arguments.contains(input) {
                tests.input_arguments.push(input.clone());
            }
        }
        Ok(tests)
    }

    /// Returns the tests' paths in the package, without the extension.
    fn add_group(&mut self, folder: &str, to: &str) -> Result<Vec<String>> {
        let package = self.package;
        let files = package.under(folder);
        if let Some((name, _)) = files.iter().find(|(name, _)| name.contains(".files/")) {
            let name = format!("{folder}/{name}");
            return Err(package.unsupported(message!(import_uses_submission_files, name)));
        }
        let file =
            |stem: &str, extension: &str| package.path(&format!("{folder}/{stem}.{extension}"));
        let mut stems = Vec::new();
        for (name, _) in &files {
            let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
            let name = format!("{folder}/{name}");
            let partner = match extension {
                "in" => "ans",
                "ans" => "in",
                _ if ["in", "ans"].contains(&&*extension.trim().to_lowercase()) => {
                    return Err(package.refuse(message!(import_bad_ending, name)));
                }
                _ => continue,
            };
            if file(stem, partner).is_none() {
                return Err(package.refuse(message!(import_no_partner, name, extension = partner)));
            }
            stems.extend((extension == "in").then_some(stem));
        }
        // The format runs tests in lexicographical order, and this judge in natural order.
        stems.order_by(|left, right| left.split('/').cmp(right.split('/')));
        let is_plain = |part: &str| part.starts_with(char::is_alphanumeric);
        let keep_names = stems.is_sorted_by(|left, right| natural_order(left, right).is_lt())
            && stems.iter().all(|stem| stem.split('/').all(is_plain));
        for (index, stem) in stems.iter().enumerate() {
            let name = if keep_names {
                (*stem).to_owned()
            } else {
                numbered_name(index, stems.len(), stem)
            };
            let shown = DISPLAY_EXTENSIONS.into_iter().filter(|_| to == "data/sample");
            for extension in ["in", "ans"].into_iter().chain(shown) {
                if let Some(path) = file(stem, extension) {
                    self.files.copy(format!("{to}/{name}.{extension}"), path);
                }
            }
        }
        Ok(stems.iter().map(|stem| format!("{folder}/{stem}")).collect())
    }

    fn settings(&self) -> Result<Settings> {
        let mut settings = BTreeMap::new();
        for (name, _) in self.package.under("data") {
            let name = format!("data/{name}");
            let Some(stem) = name.strip_suffix(".yaml") else { continue };
            let yaml = self.package.yaml(&name, &self.metadata.fill(&self.package.text(&name)?))?;
            let flags = words(&yaml["grader_flags"]);
            if let Some(flag) =
                flags.iter().find(|flag| LENIENT_GRADER_FLAGS.contains(&flag.as_str()))
                && !self.metadata.has_points()
            {
                return Err(self.package.unsupported(message!(
                    import_uses_grader_flag,
                    flag,
                    name
                )));
            }
            if yaml["grading"] == "custom" {
                return Err(self.package.unsupported(message!(import_uses_grader, name)));
            }
            let group = stem.strip_suffix("/testdata").or(stem.strip_suffix("/test_group"));
            settings.insert(group.unwrap_or(stem).to_owned(), yaml);
        }
        Ok(settings)
    }
}

/// The value that the test, or the nearest group above it, gives to one of `keys`.
pub fn inherited<'a>(settings: &'a Settings, test: &str, keys: &[&str]) -> &'a Value {
    let places = std::iter::successors(Some(test), |place| Some(place.rsplit_once('/')?.0));
    let mut maps = places.filter_map(|place| settings.get(place));
    maps.find_map(|map| keys.iter().find_map(|key| map.get(key))).unwrap_or(&Value::Null)
}

/// The legacy format also allows `{name: ..., flags: ...}`.
fn output_words(value: &Value) -> Vec<String> {
    words(value.get("flags").unwrap_or(value))
}
