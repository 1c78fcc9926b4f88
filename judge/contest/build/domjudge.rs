//! What DOMjudge imports: `contest.yaml`, `problems.yaml` and a zip for each problem.

use serde_json::json;

use crate::contest::{Contest, Draft};
use crate::error::Result;
use crate::exchange::export::{Format, Options, export, yaml_string};
use crate::exchange::slug;
use crate::files::sha256_hex;
use crate::problem::Problem;
use crate::toolchain::Toolchain;

const FOLDER: &str = "jury/domjudge";

/// Returns the exports' notes.
pub(super) fn write(
    contest: &Contest,
    problems: &[Problem],
    draft: &Draft,
    toolchain: &Toolchain,
) -> Result<Vec<String>> {
    let contest_id = match slug(&contest.name).to_lowercase() {
        name if name.is_empty() => format!("contest-{}", &sha256_hex(contest.name.as_bytes())[..6]),
        name => name,
    };
    let (id, name) = (json!(contest_id), yaml_string(&contest.name));
    let start = contest.start.strftime("%Y-%m-%dT%H:%M:%S%:z");
    let (hours, minutes, penalty) = (contest.duration / 60, contest.duration % 60, contest.penalty);
    draft.write(
        &format!("{FOLDER}/contest.yaml"),
        format!(
            "id: {id}\nname: {name}\nformal_name: {name}\nstart_time: \"{start}\"\n\
             duration: \"{hours}:{minutes:02}:00\"\npenalty_time: {penalty}\n"
        ),
    )?;

    let (mut list, mut notes) = (String::new(), Vec::new());
    for problem in problems {
        let label = &problem.id;
        // DOMjudge takes a problem's id from its zip's name, and ids are shared by all its contests.
        let id = format!("{contest_id}-{}", label.to_lowercase());
        let (title, seconds) =
            (yaml_string(problem.title(contest.language)), problem.limits().seconds);
        list += &format!(
            "- id: {}\n  label: {}\n  name: {title}\n  time_limit: {seconds}\n",
            json!(id),
            json!(label)
        );
        let options = Options {
            format: Format::Domjudge,
            lang: contest.language,
            label: Some(label.clone()),
        };
        let exported =
            export(problem, &draft.path(&format!("{FOLDER}/{id}.zip")), &options, toolchain)?;
        notes.extend(
            exported.notes.iter().map(|note| format!("problem {label}, for DOMjudge: {note}")),
        );
    }
    draft.write(&format!("{FOLDER}/problems.yaml"), list)?;
    Ok(notes)
}
