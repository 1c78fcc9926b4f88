//! What `export` and `import` did.

use super::output::{WARNING, paint};
use super::shell::shell_word;
use crate::exchange::export::Exported;
use crate::exchange::import::Imported;
use crate::files::text::visible;

pub fn exported(exported: &Exported) -> String {
    let contents = contents(exported.tests, exported.submissions);
    format!("Wrote {}: {contents}.\n{}", visible(&exported.path), notes(&exported.notes))
}

pub fn imported(imported: &Imported) -> String {
    format!(
        "Imported {} into {}: {}, {} s, {} MiB.\n{}Check it with: judge verify {}\n",
        visible(&imported.title),
        visible(&imported.path),
        contents(imported.tests, imported.submissions),
        imported.time_limit,
        imported.memory_limit,
        notes(&imported.notes),
        shell_word(&imported.path),
    )
}

fn contents(tests: usize, submissions: usize) -> String {
    let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    format!("{}, {}", counted(tests, "test"), counted(submissions, "example submission"))
}

fn notes(notes: &[String]) -> String {
    notes.iter().map(|note| format!("{} {}\n", paint(WARNING, "note:"), visible(note))).collect()
}
